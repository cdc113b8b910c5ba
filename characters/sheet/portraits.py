"""Portraits are stored re-encoded, so no metadata and nothing but a picture survives."""

import hashlib
import warnings
from io import BytesIO

from django.core.files import File
from PIL import Image, ImageOps

from campaigns.models import Member
from characters.models import Character, Portrait
from characters.sheet.editing import PROSE
from characters.writing import changing
from rules.refusal import Refusal

LARGEST_FILE = 15 * 1024 * 1024
MOST_PIXELS = 50_000_000
SIDE = 480
WORKING_PIXELS = 4_000_000


def set_portrait(character: Character, *, picture: "File[bytes] | None", by: Member) -> None:
    webp = _re_encoded(picture) if picture else None
    with changing(character, by) as page:
        Portrait.objects.filter(character=character).delete()
        if webp:
            Portrait.objects.create(character=character, webp=webp)
        character.portrait_tag = hashlib.sha256(webp).hexdigest()[:12] if webp else ""
        character.save(update_fields=["portrait_tag"])
        told = (
            f"{character} has a new portrait." if webp else f"{character}'s portrait was removed."
        )
        page.add(PROSE, told, audience=character.audience, about=[character])


def _re_encoded(file: "File[bytes]") -> bytes:
    if file.size > LARGEST_FILE:
        raise Refusal("A portrait is at most 15 MB.", field="picture")
    too_large = Refusal("A portrait is at most 50 megapixels.", field="picture")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(file, formats=["JPEG", "PNG", "WEBP", "GIF", "AVIF"])
        if image.width * image.height > MOST_PIXELS:
            raise too_large
        image.draft("RGB", (SIDE * 2, SIDE * 2))
        upright = ImageOps.exif_transpose(_thinned(image)).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        message = "That file is damaged, or is not a JPEG, PNG, WebP, GIF or AVIF picture."
        raise Refusal(message, field="picture") from error
    # A face is usually in the upper part of a tall picture.
    square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.2))
    square.info.clear()
    webp = BytesIO()
    square.save(webp, "WEBP", quality=82)
    return webp.getvalue()


def _thinned(image: Image.Image) -> Image.Image:
    """Each later step copies the picture, which at full size is 200 MB a time."""
    scale = (WORKING_PIXELS / (image.width * image.height)) ** 0.5
    if scale >= 1:
        return image
    size = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
    return image.resize(size, Image.Resampling.NEAREST)
