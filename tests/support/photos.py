"""Seeded photographs of cards on a table, with where their corners truly are."""

import math
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from dreadtable import folders

TABLES = {"wood": (150, 105, 62), "green": (30, 96, 58), "white": (238, 236, 230), "black": (22, 22, 24)}
_SIZE = 1200, 1600
_ART = sorted((folders.bundled_pack("doom-pilgrim") / "pictures").glob("[a-d]*.webp"))


def _face(chance):
    """Light or dark, with a framed picture that must not be taken for the card."""
    paper, ink = chance.choice([((216, 216, 211), "black"), ((69, 67, 71), "white")])
    face = Image.new("RGBA", (315, 440))
    pen = ImageDraw.Draw(face)
    pen.rounded_rectangle((0, 0, 314, 439), 16, paper)
    with Image.open(chance.choice(_ART)) as art:
        face.paste(art.resize((170, 250)), (72, 24))
    pen.multiline_text((30, 300), "Draw a card, and say\nwhat you have lost.\nThen go on.", ink, font_size=24)
    return face


def _table(chance, colour, grain):
    noise = Image.frombytes("L", (150, 8), chance.randbytes(1200)).resize(_SIZE, Image.Resampling.BICUBIC)
    return Image.blend(Image.new("RGB", _SIZE, colour), noise.convert("RGB"), grain)


def photograph(seed, count, table="wood", *, touching=False):
    """The picture, and each card's corners as fractions, in reading order."""
    chance, columns = Random(seed), math.ceil(math.sqrt(count))
    rows = math.ceil(count / columns)
    image = _table(chance, TABLES[table], 0.16 if table == "wood" else 0.03)
    scale = min(_SIZE[0] / columns / 315, _SIZE[1] / rows / 440) * 0.66
    cards = []
    for number in range(count):
        row, column = divmod(number, columns)
        step = (315 * scale, 440 * scale) if touching else (0.9 * _SIZE[0] / columns, 0.9 * _SIZE[1] / rows)
        x, y = (
            _SIZE[0] / 2 + (column - (columns - 1) / 2) * step[0],
            _SIZE[1] / 2 + (row - (rows - 1) / 2) * step[1],
        )
        angle = 0 if touching else chance.uniform(-7, 7)
        face = _face(chance).resize((round(315 * scale), round(440 * scale)))
        half, turn = (face.width / 2, face.height / 2), -math.radians(angle)
        face = face.rotate(angle, Image.Resampling.BICUBIC, expand=True)
        left, top = round(x - face.width / 2), round(y - face.height / 2)
        image.paste("black", (left + 2, top + 3), face.getchannel("A").point(lambda alpha: alpha // 4))
        image.paste(face, (left, top), face)
        cos, sin = math.cos(turn), math.sin(turn)
        ends = [(a * half[0], b * half[1]) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        cards.append([(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in ends])
    # The phone leans, and the light falls off to one side.
    lean = chance.uniform(2e-5, 7e-5)
    slant = 1, lean * _SIZE[0] / 2, 0, 0, 1 + lean * _SIZE[1], 0, 0, lean
    image = image.transform(_SIZE, Image.Transform.PERSPECTIVE, slant, Image.Resampling.BICUBIC)
    light = Image.linear_gradient("L").point(lambda shade: 205 + shade // 5).resize(_SIZE).convert("RGB")

    def seen(x, y):
        down = y / (slant[4] - lean * y)
        return (x * (1 + lean * down) - slant[1] * down) / _SIZE[0], down / _SIZE[1]

    image = ImageChops.multiply(image, light).filter(ImageFilter.BoxBlur(1))
    return image, [[seen(*point) for point in card] for card in cards]


def worst_miss(plan, cards):
    """The farthest that a corner is from its place, as a share of its card's width."""
    found = [pair.front.corners for pair in plan.pairs]
    if len(found) != len(cards) or None in found:
        return math.inf
    return max(
        math.dist(one, other) / math.dist(true[0], true[1])
        for corners, true in zip(found, cards, strict=True)
        for one, other in zip(corners, true, strict=True)
    )
