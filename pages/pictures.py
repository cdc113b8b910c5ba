"""An uploaded picture in sRGB, square or whole, with nothing of its file left but the pixels."""

import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pillow_heif
from django.core.files import File
from PIL import Image, ImageCms, ImageFilter, ImageOps, JpegImagePlugin

from rules.refusal import Refusal

LARGEST_MB = 25
LONGEST_SIDE = 65_500
SIDE = 480
# A picture that is kept whole fits in a square of this side, where a map's lettering stays sharp.
WHOLE_SIDE = 3200
WORKING_PIXELS = 2_000_000
# As many megapixels as each decoder can unpack in about 260 MB.
MEGAPIXELS = {
    "A picture": 64,
    "A HEIC picture": 52,
    "A progressive JPEG with its colour at full resolution": 32,
    "A HEIC picture with HDR, transparency or its colour at full resolution": 16,
    "A WebP or AVIF picture": 16,
}
ANY, HEIC, RICH_JPEG, RICH_HEIC, WEBP_OR_AVIF = MEGAPIXELS
# The number by which a HEIC file with no profile names Display P3, and its way to linear sRGB.
DISPLAY_P3 = 12
P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))

# One picture at a time, and on one thread, which then uses the same memory for the next.
_decoder = ThreadPoolExecutor(1)


class Encoded(NamedTuple):
    webp: bytes
    width: int
    height: int


def square_webp(file: "File[bytes]") -> bytes:
    """It can take seconds, so call it before taking a lock."""
    return _decoder.submit(_re_encoded, _within_limit(file), _square).result().webp


def whole_webp(file: "File[bytes]") -> Encoded:
    """It can take seconds, so call it before taking a lock."""
    return _decoder.submit(_re_encoded, _within_limit(file), _whole).result()


def _within_limit(file: "File[bytes]") -> "File[bytes]":
    if file.size > LARGEST_MB * 1024 * 1024:
        raise Refusal(f"A picture is at most {LARGEST_MB} MB.", field="picture")
    return file


def _re_encoded(file: "File[bytes]", shaped: Callable[["File[bytes]"], Image.Image]) -> Encoded:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _in_srgb(shaped(file))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_large(ANY) from None
    # Each decoder has errors of its own for a file that is cut short or garbled.
    except Exception as error:
        message = "That file is damaged, or is not a JPEG, PNG, HEIC, WebP, GIF or AVIF picture."
        raise Refusal(message, field="picture") from error
    image.info.clear()
    image.save(webp := BytesIO(), "WEBP", quality=82)
    return Encoded(webp.getvalue(), *image.size)


def _square(file: "File[bytes]") -> Image.Image:
    image = _thinned_heic(file) if _is_heic(file) else _thinned(file)
    # A face is usually in the upper part of a tall picture.
    return ImageOps.fit(_in_eight_bits(image), (SIDE, SIDE), centering=(0.5, 0.2))


def _whole(file: "File[bytes]") -> Image.Image:
    if _is_heic(file):
        heif = _open_heic(file)
        return _shrunk(heif.size, lambda top, bottom: _rows_of_heic(heif, top, bottom - top))
    image = _open(file)
    image.draft(None, _fitted(image.size))
    shrunk = _shrunk(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))
    image.close()
    return ImageOps.exif_transpose(shrunk)


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(WHOLE_SIDE / max(size), 1)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _shrunk(size: tuple[int, int], rows: Callable[[int, int], Image.Image]) -> Image.Image:
    """Thinning would drop a map's fine lines, so it is resampled, a band at a time for memory."""
    width, height = _fitted(size)
    scale, sample = size[1] / height, _in_eight_bits(rows(0, 1))
    shrunk = Image.new(sample.mode, (width, height))
    shrunk.info = sample.info
    # Lanczos reads three of the new rows to either side. Without those, the bands would show.
    margin, band = ceil(3 * scale), ceil(WORKING_PIXELS / size[0] / scale)
    for first in range(0, height, band):
        last = min(first + band, height)
        start, end = first * scale, min(last * scale, size[1])
        top, bottom = max(int(start) - margin, 0), min(ceil(end) + margin, size[1])
        part, box = _in_eight_bits(rows(top, bottom)), (0, start - top, size[0], end - top)
        shrunk.paste(part.resize((width, last - first), Image.Resampling.LANCZOS, box), (0, first))
    return shrunk


def _is_heic(file: "File[bytes]") -> bool:
    file.seek(0)
    start = file.read(64)
    file.seek(0)
    return b"avif" not in start and pillow_heif.get_file_mimetype(start).startswith("image/hei")


def _open_heic(file: "File[bytes]") -> pillow_heif.HeifFile:
    heif = pillow_heif.open_heif(file.read(), remove_stride=False)
    is_plain = (heif.mode, heif.info["bit_depth"], heif.info.get("chroma")) == ("RGB", 8, 420)
    _must_fit(heif.size, HEIC if is_plain else RICH_HEIC)
    # Its size is certain only once it has been decoded.
    _ = heif.data
    return heif


def _rows_of_heic(heif: pillow_heif.HeifFile, top: int, rows: int, step: int = 1) -> Image.Image:
    """Only some of its rows are copied out, since a whole copy would double the memory."""
    pixels, mode = memoryview(heif.data), heif.mode
    from_top, size = pixels[top * heif.stride :], (heif.size[0], rows)
    image = Image.frombytes(mode, size, from_top, "raw", mode, heif.stride * step)
    # The decoder has already turned it upright, so its EXIF is left behind.
    image.info = {key: heif.info.get(key) for key in ("icc_profile", "nclx_profile")}
    return image


def _thinned_heic(file: "File[bytes]") -> Image.Image:
    heif = _open_heic(file)
    step = _step(heif.size)
    image = _rows_of_heic(heif, 0, max(heif.size[1] // step, 1), step)
    del heif
    return image.resize((max(image.width // step, 1), image.height), Image.Resampling.NEAREST)


def _open(file: "File[bytes]") -> Image.Image:
    image: Image.Image = Image.open(file, formats=["JPEG", "PNG", "WEBP", "GIF", "AVIF"])
    if image.format in ("WEBP", "AVIF"):
        _must_fit(image.size, WEBP_OR_AVIF)
    elif image.info.get("progressive") and JpegImagePlugin.get_sampling(image) != 2:
        _must_fit(image.size, RICH_JPEG)
    _must_fit(image.size, ANY)
    return image


def _thinned(file: "File[bytes]") -> Image.Image:
    image = _open(file)
    image.draft(None, (SIDE * 2, SIDE * 2))
    # Each later step copies the picture, which at full size is 250 MB a time.
    step = _step(image.size)
    thinned = (max(image.width // step, 1), max(image.height // step, 1))
    image = image.resize(thinned, Image.Resampling.NEAREST)
    return ImageOps.exif_transpose(image)


def _step(size: tuple[int, int]) -> int:
    """How far to thin a large picture: one row and one column in this many are kept."""
    to_fit = ceil((size[0] * size[1] / WORKING_PIXELS) ** 0.5)
    # Twice the portrait's side is all the detail that it can use.
    return max(to_fit, min(size) // (2 * SIDE))


def _must_fit(size: tuple[int, int], sort: str) -> None:
    if size[0] * size[1] > MEGAPIXELS[sort] * 1_000_000:
        raise _too_large(sort)
    if max(size) > LONGEST_SIDE:
        raise Refusal(f"A picture is at most {LONGEST_SIDE:,} pixels long.", field="picture")


def _too_large(sort: str) -> Refusal:
    advice = "Save it smaller." if sort == ANY else "Save it smaller, or as an ordinary JPEG."
    return Refusal(f"{sort} is at most {MEGAPIXELS[sort]} megapixels. {advice}", field="picture")


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Left to itself, Pillow would cut 16-bit grey off at 255, which is nearly all white."""
    if image.mode.startswith("I"):
        image.info.pop("transparency", None)
        return image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    """A browser takes a picture with no profile for sRGB."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile := image.info.get("icc_profile"):
        # A profile that cannot be used is no reason to refuse the picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    elif (image.info.get("nclx_profile") or {}).get("color_primaries") == DISPLAY_P3:
        return image.convert(mode).filter(_from_display_p3())
    return image.convert(mode)


@cache
def _from_display_p3() -> ImageFilter.Color3DLUT:
    def converted(*colour: float) -> tuple[float, ...]:
        light = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour]
        mixed = [sum(a * b for a, b in zip(row, light, strict=True)) for row in P3_TO_SRGB]
        return tuple(c * 12.92 if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in mixed)

    return ImageFilter.Color3DLUT.generate(33, converted)
