"""Our own Drawn to Evil cards, drawn in the published layout and spoilt as scans are.

`USUAL` is the box that the reader was tuned on. `HELD_OUT` has another font, other icons, other
proportions and other faults: measure on it, and do not tune on it.
"""

import math
import random
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from dreadtable.packs.loading.pack import read_words
from dreadtable.views.evil import ASPECTS, GM_KINDS
from support.look_alike_icons import OTHER_ICONS, USUAL_ICONS, icon

W, H = 750, 1050
SLOTS = (0.072, 0.187, 0.303, 0.419, 0.535, 0.652)
COLOURS = ("#6ca8c8", "#c298c5", "#ba838d", "#dbca9a", "#a9c9a0", "#a8a8a8")


@dataclass(frozen=True)
class Style:
    # A file, or nothing for Pillow's own sans serif.
    font: str
    icons: dict
    minus: str
    rail: tuple[float, float, str]
    # How far everything on the rail is from its nominal place.
    offset: tuple[float, float]
    watermark: str
    bed: str
    margin: float
    turn: float
    blur: tuple[float, float]
    noise: float
    cast: float
    heights: tuple[int, int]
    quality: tuple[int, int]
    # How much darker one side is than the other.
    shade: float = 0


_CRIMSON = str(min(files("fontpkg_crimson_pro").joinpath("files").iterdir(), key=lambda one: len(one.name)))
USUAL = Style(
    _CRIMSON, USUAL_ICONS, "−", (0, 0.165, "#a3a3a0"), (0, 0), "#c8c8c3", "#ffffff",
    margin=0.02, turn=2, blur=(0.4, 1.4), noise=6, cast=0.06, heights=(600, 1050), quality=(55, 85),
)  # fmt: skip
HELD_OUT = Style(
    "", OTHER_ICONS, "-", (0.045, 0.145, "#8d8d90"), (0.008, 0.012), "#e6e6e2", "#202024",
    margin=0.04, turn=3, blur=(0.6, 1.8), noise=9, cast=0.1, heights=(480, 900), quality=(40, 70), shade=0.12,
)  # fmt: skip


@cache
def our_cards():
    return {card.id: card for card in read_words(Path("drawn-to-evil")).contents.cards}


def is_dark(card):
    return card.kind in (*GM_KINDS, "basic-move")


def paragraphs(card):
    """Each label, and the words after it."""
    if card.kind == "basic-move":
        return [("", card.activate.text)]
    lore = {"Motivation": card.motivation, "Impulse": card.impulse, "Twist": card.twist}
    said = {keyword: one.printed for keyword, one in card.instructions.items()} | lore
    return [(label, words) for label, words in said.items() if words or label.isupper()]


@cache
def _font(file, size, weight=500):
    if not file:
        return ImageFont.load_default(size * 0.88)
    font = ImageFont.truetype(file, size if file == _CRIMSON else round(size * 0.8))
    if file == _CRIMSON:
        font.set_variation_by_axes([weight])
    return font


def _stamp(image, shape, x, y, size, colour):
    image.paste(colour, (round(x - size / 2), round(y - size / 2)), icon(shape, round(size)))


def _circle(pen, x, y, radius, **how):
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), **how)


def _write(image, card, style, left, ink):
    pen, y = ImageDraw.Draw(image), 0.05 * H
    size = 38 if sum(len(words) for _, words in paragraphs(card)) < 330 else 31
    font = _font(style.font, size)
    for label, words in paragraphs(card):
        x = left
        if label.isupper():
            _stamp(image, style.icons[label], x + 15, y + size / 2, 30, ink)
            x += 38
        if label:
            bold = _font(style.font, size - 4 * label.isupper(), 800)
            pen.text((x, y + size * 0.8), f"{label}:", ink, bold, "ls")
            x += bold.getlength(f"{label}: ")
        for word in words.replace("−", style.minus).split():
            if x + font.getlength(word) > 0.92 * W:
                x, y = left, y + size * 1.1
            coloured = word.strip(".,").lower() in ASPECTS and not is_dark(card)
            pen.text((x, y + size * 0.8), word, "#5a3a78" if coloured else ink, font, "ls")
            x += font.getlength(f"{word} ")
        y += size * 1.5
        pen.polygon([(left + 60, y), (W / 2, y - 2), (0.92 * W - 60, y), (W / 2, y + 2)], "#77777a")
        y += size * 0.4
    font, lines = _font(style.font, 28, 400), [""]
    for word in card.flavour.split():
        if font.getlength(lines[-1] + word) > 0.74 * W:
            lines.append("")
        lines[-1] += f"{word} "
    for row, line in enumerate(lines):
        pen.text(
            (W / 2, (0.712 + 0.03 * row) * H), line, "#b4b4b4" if is_dark(card) else "#68686a", font, "mm"
        )


def draw(card, style=USUAL):
    """The card as it was printed."""
    dark, chance = is_dark(card), np.random.default_rng(list(card.id.encode()))
    image = Image.new("RGB", (W, H), "#454347" if dark else "#d8d8d3")
    pen, ink = ImageDraw.Draw(image), "#f0f0ec" if dark else "#141414"
    _circle(pen, W / 2, 0.27 * H + 0.6 * W, 0.6 * W, outline="#504e52" if dark else "#cbcbc6", width=9)
    if card.stop:
        _stamp(image, style.icons["stop"], 0.56 * W, 0.44 * H, 0.5 * H, style.watermark)
    mottle = Image.fromarray(chance.normal(0, 3, (42, 30)).astype("float32")).resize((W, H), Image.BICUBIC)
    across, down = np.meshgrid(np.linspace(-1, 1, W, dtype="f"), np.linspace(-1, 1, H, dtype="f"))
    shading = np.asarray(mottle) - dark * 25 * np.maximum(abs(across), abs(down)) ** 4
    image = Image.fromarray((np.asarray(image) + shading[..., None]).clip(0, 255).astype("uint8"))
    pen = ImageDraw.Draw(image)
    railed = not dark and (not card.goes_to_tableau or card.stop or card.skull)
    if railed:
        pen.rounded_rectangle((style.rail[0] * W, -30, style.rail[1] * W, 0.69 * H), 24, style.rail[2])
    marks = [*(card.values.get(one, 0) for one in ASPECTS), "stop" * card.stop or "skull" * card.skull]
    for slot, colour, mark, emblem in zip(SLOTS, COLOURS, marks, style.icons["emblems"], strict=True):
        x, y = (0.09 + style.offset[0]) * W, (slot + style.offset[1]) * H
        if mark:
            _circle(pen, x, y, 0.0485 * H, fill=colour, outline="#242424", width=4)
        if mark and isinstance(mark, str):
            _stamp(image, style.icons[mark], x, y, 74, "#101010")
        elif mark:
            _stamp(
                image, style.icons[emblem], x, y, 76, tuple(round(c * 0.86) for c in image.getpixel((x, y)))
            )
            text = f"{mark:+d}".replace("-", style.minus)
            pen.text(
                (x, y), text, "#101010", _font(style.font, 64, 700), "mm", stroke_width=int(not style.font)
            )
    _write(image, card, style, (0.19 if railed else 0.09) * W, ink)
    _circle(
        pen, W / 2, 0.84 * H, 0.0725 * H, fill="#7b63a5" if dark else "#a5a5a5", outline="#242424", width=4
    )
    _stamp(image, style.icons[card.kind], W / 2, 0.832 * H, 100, "#ffffff" if dark else "#101010")
    banner = [(0.06, 0.93), (0.1, 0.897), (0.9, 0.897), (0.94, 0.93), (0.9, 0.968), (0.1, 0.968)]
    pen.polygon([(x * W, y * H) for x, y in banner], "#2c2a2e" if dark else "#ebebe6", "#242424", 3)
    name = card.name.upper()
    size = next(n for n in range(48, 10, -2) if _font(style.font, n, 700).getlength(name) < 0.76 * W)
    pen.text((W / 2, 0.937 * H), name, ink, _font(style.font, size, 700), "mm")
    return image


def scan(image, chance, style=USUAL):
    """As a JPEG, lying a little askew on the scanner's bed."""
    margin = [round(style.margin * side) for side in (W, H)]
    bed = Image.new("RGB", (W + 2 * margin[0], H + 2 * margin[1]), style.bed)
    corners = Image.new("L", (W, H))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, W, H), 36, 255)
    bed.paste(image, tuple(round(one * chance.uniform(0.2, 1.8)) for one in margin), corners)
    bed = bed.rotate(chance.uniform(-style.turn, style.turn), Image.BILINEAR, fillcolor=style.bed)
    bed = bed.filter(ImageFilter.GaussianBlur(chance.uniform(*style.blur)))
    height = chance.randint(*style.heights)
    bed = bed.resize((math.ceil(bed.width * height / bed.height), height), Image.LANCZOS)
    pixels = np.asarray(bed, "f") * [1 + chance.uniform(-style.cast, style.cast) for _ in range(3)]
    pixels *= np.linspace(1 - style.shade, 1, height)[:: chance.choice((1, -1)), None, None]
    pixels += np.random.default_rng(chance.getrandbits(32)).normal(0, style.noise, (*pixels.shape[:2], 1))
    data = BytesIO()
    Image.fromarray(pixels.clip(0, 255).astype("uint8")).save(
        data, "JPEG", quality=chance.randint(*style.quality)
    )
    return data.getvalue()


def write_box(folder, style=USUAL, seed=1, ids=None):
    """Every copy is scanned on its own, in no order. Returns the card in each file, from scan-001.jpg on."""
    chance = random.Random(seed)
    if ids:
        cards = [our_cards()[one] for one in ids]
    else:
        cards = [card for card in our_cards().values() for _ in range(card.copies)]
        chance.shuffle(cards)
    folder.mkdir(parents=True)
    for number, card in enumerate(cards, 1):
        (folder / f"scan-{number:03}.jpg").write_bytes(scan(draw(card, style), chance, style))
    return cards
