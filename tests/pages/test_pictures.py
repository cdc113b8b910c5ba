import struct
from io import BytesIO

import pillow_heif
import pytest
from django.core.files.base import ContentFile
from PIL import Image, ImageCms

from pages.pictures import square_webp, whole_webp
from rules.refusal import Refusal

# By the conversion in CSS Color 4, this colour of Display P3 is the second one in sRGB.
IN_P3, IN_SRGB = (200, 100, 50), (215, 93, 31)


def saved(image, kind, **options):
    file = BytesIO()
    if kind == "HEIC":
        pillow_heif.from_pillow(image).save(file, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def colour_of(data, at=(240, 240)):
    return Image.open(BytesIO(square_webp(ContentFile(data)))).convert("RGB").getpixel(at)


def display_p3():
    """An sRGB profile with P3's three primaries put in, since the two share all else."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (place,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, place + 8, *(round(each * 65536) for each in xyz))
    return bytes(profile)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIC", "WEBP", "GIF", "AVIF"])
def test_each_format_gives_its_picture_and_a_cut_file_gives_a_message(kind):
    data = saved(Image.new("RGB", (101, 67), IN_P3), kind)
    assert colour_of(data) == pytest.approx(IN_P3, abs=4)
    for length in (0, 20, len(data) // 2):
        with pytest.raises(Refusal, match="damaged"):
            colour_of(data[:length])


def test_sixteen_bit_grey_keeps_its_shade():
    quarter = saved(Image.new("I;16", (40, 40), 16384), "PNG")
    assert colour_of(quarter) == pytest.approx((64, 64, 64), abs=2)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIC"])
def test_a_photograph_in_display_p3_keeps_its_colours(kind):
    data = saved(Image.new("RGB", (64, 64), IN_P3), kind, icc_profile=display_p3())
    assert colour_of(data) == pytest.approx(IN_SRGB, abs=5)


def test_a_heic_may_name_display_p3_by_its_number():
    named = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6}
    data = saved(Image.new("RGB", (64, 64), IN_P3), "HEIC", **named)
    assert colour_of(data) == pytest.approx(IN_SRGB, abs=5)


@pytest.mark.parametrize("kind", ["JPEG", "HEIC"])
def test_a_photograph_taken_sideways_stands_upright(kind):
    image = Image.new("RGB", (64, 64), "white")
    image.paste("black", (0, 0, 32, 64))
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(image, kind, exif=exif.tobytes())
    assert max(colour_of(data, (400, 40))) < 10 < 245 < min(colour_of(data, (40, 440)))


def test_a_fifty_megapixel_photograph_is_taken():
    photograph = saved(Image.new("L", (8160, 6144), 90), "JPEG")
    assert colour_of(photograph) == pytest.approx((90, 90, 90), abs=2)


def whole(data):
    return Image.open(BytesIO(whole_webp(ContentFile(data)).webp))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIC", "WEBP", "GIF", "AVIF"])
def test_a_whole_picture_keeps_its_size_and_a_cut_one_gives_a_message(kind):
    data = saved(Image.new("RGB", (101, 67), IN_P3), kind)
    assert whole(data).size == (101, 67)
    assert whole(data).getpixel((100, 66)) == pytest.approx(IN_P3, abs=4)
    with pytest.raises(Refusal, match="damaged"):
        whole(data[: len(data) // 2])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_whole_photograph_is_turned_upright_and_loses_its_metadata(kind):
    sideways, exif = Image.new("RGB", (80, 40), "blue"), Image.Exif()
    sideways.paste("red", (0, 0, 40, 40))
    # Orientation 6 asks for a quarter turn clockwise, which brings the left to the top.
    exif[0x0112], exif[0x013B] = 6, "The photographer"
    upright = whole(saved(sideways, kind, exif=exif))
    assert (upright.size, dict(upright.getexif())) == ((40, 80), {})
    assert upright.getpixel((20, 10)) == pytest.approx((255, 0, 0), abs=6)


def test_cmyk_becomes_rgb_and_an_animation_its_first_frame():
    cyan = whole(saved(Image.new("CMYK", (32, 32), (255, 0, 0, 0)), "JPEG"))
    assert cyan.getpixel((9, 9)) == pytest.approx((0, 255, 255), abs=6)
    red, blue = (Image.new("RGB", (32, 32), colour) for colour in ("red", "blue"))
    still = whole(saved(red, "GIF", save_all=True, append_images=[blue]))
    assert (still.n_frames, still.getpixel((9, 9))) == (1, pytest.approx((255, 0, 0), abs=6))


def test_a_large_map_keeps_each_fine_line():
    plan = Image.new("L", (9600, 600), 255)
    for x in (3000, 6001, 9002):
        plan.paste(0, (x, 0, x + 1, 600))
    shrunk = whole(saved(plan, "PNG")).convert("L")
    assert shrunk.size == (3200, 200)
    assert all(shrunk.getpixel((x, y)) < 210 for x in (1000, 2000, 3000) for y in range(200))
