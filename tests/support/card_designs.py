"""Seeded decks in the styles that people print, for generated layouts. Nothing marks them for a reader."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

STYLES = ("art", "framed", "words", "dark", "shaded", "halved")
_WORDS = "draw a card then rest lose one coin the road is long take harm if you have rope go on".split()  # noqa: SIM905


@cache
def _font(size):
    return ImageFont.load_default(max(7, round(size)))


def colour(random, low=0, high=256):
    return tuple(random.randrange(low, high) for _ in "rgb")


def painting(random, size):
    """Soft colours with a few shapes on them, running out to the edges."""
    wash = Image.frombytes("RGB", (3, 4), bytes(random.randrange(20, 220) for _ in range(36)))
    image = wash.resize(size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    for _ in range(random.randint(4, 9)):
        x, y, reach = (random.random() * length for length in (*size, size[0] / 4))
        draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour(random))
    return image


class Deck:
    def __init__(self, random, style=None, size=None):
        self.style = style or random.choice(STYLES)
        height = random.randrange(130, 190)
        self.size = size or (round(height * random.choice((5 / 7, 63 / 88, 0.65))), height)
        self._seed = random.random()
        self._tint, self._border = colour(random, 190, 240), random.uniform(0.03, 0.06)
        self._panel = random.uniform(0.45, 0.62)

    def face(self, number):
        random, (width, height) = Random(f"{self._seed} {number}"), self.size
        paper = {"words": "white", "dark": (34, 34, 36)}.get(self.style, self._tint)
        image = painting(random, self.size) if self.style == "art" else Image.new("RGB", self.size, paper)
        draw, ink = ImageDraw.Draw(image), "cyan" if self.style == "dark" else "black"
        edge, foot = round(self._border * width), round(self._panel * height)
        if self.style == "shaded":
            shade = Image.linear_gradient("L").resize(self.size)
            image.paste(ImageOps.colorize(shade, "white", (190, 190, 190)))
            draw.rounded_rectangle((2 * edge, height * 0.2, width - 2 * edge, foot), 5, "white", "grey")
        elif self.style == "halved":
            image.paste(painting(random, (width, foot)))
        elif self.style == "framed":
            draw.rectangle((0, 0, width - 1, height - 1), outline="black", width=edge)
            top = round(height * 0.2)
            image.paste(painting(random, (width - 4 * edge, foot - top)), (2 * edge, top))
        elif self.style == "dark":
            draw.rounded_rectangle((0, 0, width - 1, height - 1), 2 * edge, outline="white", width=2)
        draw.text((width * 0.14, height * 0.07), f"Card {number}", ink, _font(height / 11))
        for line in range(0 if self.style == "art" else random.randint(1, 4)):
            words = " ".join(random.sample(_WORDS, 4))[:15]
            draw.text((width * 0.14, foot + height * (0.03 + line * 0.07)), words, ink, _font(height / 18))
        return image

    def back(self, number=0):
        random, (width, height) = Random(f"{self._seed} back {number}"), self.size
        image = Image.new("RGB", self.size, colour(random, 0, 110))
        draw, ink = ImageDraw.Draw(image), colour(random, 170)
        pattern = random.choice(("ring", "lattice", "title"))
        if pattern == "lattice":
            for x in range(-height, width + height, max(6, width // random.randint(4, 9))):
                draw.line((x, 0, x + height, height), ink)
                draw.line((x, 0, x - height, height), ink)
        elif pattern == "title":
            draw.text((width * 0.15, height * 0.15), "Tales\nof the\nMarsh", ink, _font(height / 8))
        draw.ellipse((width * 0.3, height * 0.6, width * 0.7, height * 0.85), outline=ink, width=3)
        return image
