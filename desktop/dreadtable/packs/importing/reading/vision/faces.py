"""Reading one picture: the face of a Drawn to Evil card, or the reverse of a Doom Pilgrim card."""

import re
from dataclasses import replace
from pathlib import Path
from statistics import median

import cv2
import numpy as np
from PIL import Image, ImageOps

from dreadtable.games.evil.cards import KEYWORDS
from dreadtable.packs.importing.reading.findings import Finding, Symbol
from dreadtable.packs.importing.reading.vision import words
from dreadtable.packs.importing.reading.vision.digits import read_value
from dreadtable.packs.importing.reading.vision.geometry import (
    CIRCLE,
    HEIGHT,
    NO_CIRCLE,
    PAPER,
    WIDTH,
    Circle,
    Circles,
    evened,
    framings,
    grey,
    is_dark,
)
from dreadtable.packs.importing.reading.vision.likeness import icon_in
from dreadtable.packs.importing.reading.vision.ocr import Pixels, TextLine, read_line, read_lines
from dreadtable.packs.importing.reading.vision.rail import empty_slots, find_discs, fits_slot
from dreadtable.packs.importing.reading.vision.symbols import read_symbol
from dreadtable.views.evil import ASPECTS
from dreadtable.views.print_review import PARTS

_LONGEST = 1500
_BANNER, _FLAVOUR, _BODY = 0.885 * HEIGHT, 0.67 * HEIGHT, 0.79 * HEIGHT
_LEGIBLE = 0.85
_STRANGE = "The card is not laid out as expected. It may be turned, cut short or too faint."
_HIDDEN = "No disc was found here, but the place does not look empty."


def _opened(file: Path) -> Pixels:
    with Image.open(file) as image:
        upright = ImageOps.exif_transpose(image).convert("RGB")
    upright.thumbnail((_LONGEST, _LONGEST))
    return cv2.cvtColor(np.asarray(upright), cv2.COLOR_RGB2BGR)


def _lines(image: Pixels, shrink: float) -> list[TextLine]:
    if min(image.shape[:2]) * shrink < 32:
        return []
    lines = (replace(line, text=words.tidied(line.text)) for line in read_lines(image, shrink))
    return [line for line in lines if len(words.letters(line.text)) > 1 and line.score > 0.5]


def read_reverse(file: Path) -> Finding:
    """Its title is a short first line in capitals, or in larger print than the rest."""
    image = _opened(file)
    lines = _lines(image, min(1, 1000 / max(image.shape)))
    name = ""
    if len(lines) > 1 and lines[0].score > _LEGIBLE and len(lines[0].text) <= 50:
        first, usual = lines[0], median(line.height for line in lines[1:])
        if first.text.isupper() or first.height > 1.15 * usual:
            name, lines = words.as_title(first.text) if first.text.isupper() else first.text, lines[1:]
    return Finding(name, "\n".join(map(words.joined, words.paragraphs(lines))))


def read_face(file: Path) -> Finding:
    image = _opened(file)
    for card in framings(image) if min(image.shape[:2]) > 100 else ():
        dark = is_dark(card)
        card = card if dark else evened(card)
        circles = Circles(card)
        medallion = circles.best(WIDTH / 2, 0.84 * HEIGHT, 40, (60, 92), whole=False)
        if medallion.score >= NO_CIRCLE and abs(medallion.x / WIDTH - 0.5) < 0.045:
            return _read(card, dark, medallion, find_discs(circles))
    lines = _lines(image, min(1, 700 / max(image.shape)))
    name = words.as_title(lines.pop().text) if lines and lines[-1].text.isupper() else ""
    printed = "\n".join(map(words.joined, words.paragraphs(lines)))
    return Finding(name, printed, doubts=dict.fromkeys(PARTS, _STRANGE))


def _read(card: Pixels, dark: bool, medallion: Circle, discs: list[Circle]) -> Finding:
    bare = 255 - card if dark else card.copy()
    for circle in (one for one in discs if one.score >= CIRCLE):
        cv2.circle(bare, (round(circle.x), round(circle.y)), round(circle.radius) + 8, (PAPER,) * 3, -1)
    lines = _lines(bare, 0.55)
    body = [line for line in lines if line.middle < _BODY and not _is_within(line, medallion)]
    doubts: dict[str, str] = {}
    name = _name(bare, [line for line in lines if line.middle > _BANNER], doubts)
    printed, flavour = _text(bare, body, dark, doubts)
    empty = [disc.score < NO_CIRCLE for disc in discs] if dark else empty_slots(card, discs, body)
    reason, weird, passion, soul, might = (
        0 if empty[slot] else _value(card, discs[slot], slot, doubts) for slot in range(len(ASPECTS))
    )
    marked = discs[-1].score >= CIRCLE
    return Finding(
        name,
        printed,
        flavour,
        (reason, weird, passion, soul, might),
        "" if empty[-1] else _symbol(card, discs[-1], doubts),
        doubts,
        dark,
        icon_in(card, medallion, 54),
        icon_in(card, discs[-1], 40) if marked else None,
    )


def _is_within(line: TextLine, circle: Circle) -> bool:
    return line.right - line.left < 2 * circle.radius and line.middle > circle.y - circle.radius


def _value(card: Pixels, disc: Circle, slot: int, doubts: dict[str, str]) -> int | None:
    if disc.score < CIRCLE:
        doubts[ASPECTS[slot]] = _HIDDEN
        return None
    value, sure = read_value(card, disc)
    if not fits_slot(card, disc, slot):
        doubts[ASPECTS[slot]] = "The disc’s colour does not fit its place."
    elif not sure:
        doubts[ASPECTS[slot]] = "The sign or the digit is not clear."
    return value


def _symbol(card: Pixels, disc: Circle, doubts: dict[str, str]) -> Symbol | None:
    symbol = read_symbol(card, disc) if disc.score >= CIRCLE else None
    if not symbol:
        doubts["symbol"] = "It could be a Stop or a Skull." if disc.score >= CIRCLE else _HIDDEN
    return symbol


def _name(card: Pixels, lines: list[TextLine], doubts: dict[str, str]) -> str:
    """It is read twice, cut in two ways."""
    name = words.as_title(words.joined(lines))
    again = ""
    if len(lines) == 1:
        line = lines[0]
        rows = slice(round(line.top) + 2, round(line.bottom) - 1)
        crop = grey(card)[rows, max(0, round(line.left) - 8) : round(line.right) + 8]
        again = words.as_title(
            read_line(cv2.cvtColor(cv2.GaussianBlur(crop, (0, 0), 0.7), cv2.COLOR_GRAY2BGR))[0]
        )
    if not name or name != again or lines[0].score < 0.93:
        doubts["name"] = "The name is not clear."
    return max(name, again, key=len)


def _text(card: Pixels, lines: list[TextLine], dark: bool, doubts: dict[str, str]) -> tuple[str, str]:
    """The rules and the flavour."""
    opened = [words.with_keyword(line.text) for line in lines]
    lines = [replace(line, text=text) for line, (text, _) in zip(lines, opened, strict=True)]
    rules: list[list[TextLine]] = []
    flavour: list[list[TextLine]] = []
    for paragraph in words.paragraphs(lines):
        low = paragraph[0].middle > _FLAVOUR and not paragraph[0].text.startswith(KEYWORDS)
        (flavour if low else rules).append(paragraph)
    # The dark cards have no keywords that the rules need.
    if not dark:
        if not all(sure for _, sure in opened) or any(one[0].score < _LEGIBLE for one in rules):
            doubts["keywords"] = "A keyword is not clear."
        elif rules and _may_have_lost_keyword(rules[0][0]):
            doubts["keywords"] = "The text does not open with a keyword."
        elif _has_unread_print(card, lines):
            doubts["keywords"] = "Some of the print could not be read."
    return "\n".join(map(words.joined, rules)), " ".join(map(words.joined, flavour))


def _may_have_lost_keyword(first: TextLine) -> bool:
    whole = re.match(r"[A-Z][a-z ][^:]{12}", first.text) and first.left < 0.22 * WIDTH and first.score > 0.95
    return not (whole or first.text.startswith(KEYWORDS))


def _has_unread_print(card: Pixels, lines: list[TextLine]) -> bool:
    """Whether something as thick as a line of text lies outside the lines that were read."""
    ink = np.asarray(cv2.blur(grey(card), (31, 9)) < PAPER - 38, "uint8")
    for line in lines:
        ink[max(0, round(line.top) - 8) : round(line.bottom) + 8] = 0
    body = ink[30 : round(_FLAVOUR), round(0.23 * WIDTH) : round(0.9 * WIDTH)]
    return bool(cv2.erode(body, np.ones((12, 50), "uint8"), borderValue=(0,)).any())
