"""The demo's map and picture, in a few strokes of ink."""

from io import BytesIO
from math import cos, radians, sin

from PIL import Image, ImageDraw

from pages.pictures import Encoded

PAPER, INK, WATER, PINE, RED = "#efe6d0", "#3a332b", "#a9c1c6", "#6f8163", "#b0301b"


def river_province() -> Encoded:
    image = Image.new("RGB", (1200, 800), PAPER)
    pen = ImageDraw.Draw(image)
    course = [(x, 330 + x * 0.16 + 95 * sin(x / 150)) for x in range(-20, 1240, 10)]
    banks = [(x, y - 18 - x / 50) for x, y in course] + [(x, y + 22) for x, y in course[::-1]]
    pen.polygon(banks, WATER, INK, 2)
    for nth in range(9):
        x, foot, height = 70 + nth * 58, 150 + 26 * (nth % 3), 70 + 17 * (nth % 4)
        peak = [(x - 55, foot), (x, foot - height), (x + 55, foot)]
        pen.polygon(peak, PAPER)
        pen.line(peak, INK, 3)
        pen.line([(x, foot - height), (x + 10, foot - height / 3)], INK, 2)
    for nth in range(34):
        x, y = 70 + nth * 97 % 380, 600 + nth * 53 % 150
        pen.line([(x, y), (x, y + 20)], INK, 2)
        pen.regular_polygon((x, y, 15), 3, fill=PINE)
    for nth in range(40):
        x, y = 960 + nth * 47 % 190, 660 + nth * 31 % 80
        pen.line([(x - 5, y - 14), (x, y), (x + 4, y - 18)], PINE, 2)
    pen.line([(880, 220), (760, 260), (700, 290), (690, 420), (600, 560), (560, 780)], INK, 2)
    pen.rectangle((678, 300, 712, 385), PAPER, INK, 3)
    for storey, half in enumerate((56, 42, 28)):
        y = 205 - storey * 34
        pen.rectangle((900 - half + 10, y - 22, 900 + half - 10, y), PAPER, INK, 2)
        eaves = [(892 - half, y - 20), (914 - half, y - 36), (886 + half, y - 36)]
        pen.polygon([*eaves, (908 + half, y - 20)], INK)
    pen.rectangle((12, 12, 1187, 787), None, INK, 3)
    return _encoded(image)


def lily_seal() -> Encoded:
    image = Image.new("RGB", (720, 540), PAPER)
    pen = ImageDraw.Draw(image)
    pen.circle((360, 270), 205, RED)
    pen.circle((360, 270), 180, None, PAPER, 6)
    for petal in range(0, 360, 60):
        outline = ((12, 0), (95, -20), (165, 0), (95, 20))
        turned = [(reach, radians(petal + turn - 90)) for reach, turn in outline]
        pen.polygon([(360 + r * cos(angle), 270 + r * sin(angle)) for r, angle in turned], PAPER)
    pen.line([(470, 60), (420, 190), (455, 250), (400, 490)], PAPER, 7)
    return _encoded(image)


def _encoded(image: Image.Image) -> Encoded:
    image.save(webp := BytesIO(), "WEBP", lossless=True, method=0)
    return Encoded(webp.getvalue(), *image.size)
