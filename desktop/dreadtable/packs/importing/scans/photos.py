"""Photographs of cards that lie on a table, one to nine at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import atan2, degrees, prod

from cachetools import LRUCache
from PIL import Image, ImageChops, ImageFilter, ImageStat

from dreadtable.packs.importing.plan import (
    Answer,
    CannotImport,
    Corners,
    Doubt,
    Grid,
    Page,
    Side,
    side_within,
)
from dreadtable.packs.importing.scans.ink import in_reading_order, over, profile_of, strongest
from dreadtable.packs.importing.scans.outlines import SEARCHED, area, find_outlines, is_bare_around
from dreadtable.packs.importing.scans.page import ScannedPage
from dreadtable.packs.importing.scans.similarity import GLANCE, glance
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.packs.importing.scans.warnings import Findings, some
from dreadtable.views.table import counted

EVIDENCE = "their outlines"
_PIXELS = 1400
_SMALLEST_PHOTO = 300
# In degrees. Cards that lie straighter than this are a scan's or a sheet's, and are cut by its grid.
_ASKEW = 0.8
_MIDDLE: Corners = ((0.2, 0.15), (0.8, 0.15), (0.8, 0.85), (0.2, 0.85))
_ADVICE = "Leave a gap round each card, on a table of another colour, or drag the corners in the window."
# Dragging one corner surveys every photograph again.
_SEEN: LRUCache[tuple[Page, int, tuple[Corners, ...] | None], tuple[ScannedPage, bool]] = LRUCache(500)


def scan_photos(pages: Sequence[Page], findings: Findings, step: Callable[[], object]) -> list[ScannedPage]:
    """Nothing, if these pictures are not photographs."""
    options = findings.options
    if pages[0].number or options.grid or not (options.photos or _are_photos(pages, findings)):
        return []
    scanned_pages, doubtful, faults = [], [], []
    for page in pages:
        try:
            scanned, sure = _scan(findings.sources, page, dict(options.corners).get(page))
        except CannotImport as error:
            faults.append(str(error))
        else:
            scanned_pages.append(replace(scanned, cells=list(scanned.cells)))
            doubtful += [page] * (not sure)
        step()
    if faults:
        findings.incomplete(f"{counted(len(faults), 'file')} cannot be read. {faults[0]}", "Leave them out")
    if doubtful:
        fault = f"Not every card can be made out in {some(doubtful)}. {_ADVICE}"
        findings.incomplete(fault, "Take them as they are outlined")
    total = sum(len(scanned.cells) for scanned in scanned_pages)
    findings.notes.append(
        f"{counted(total, 'card')} cropped from {counted(len(scanned_pages), 'photograph')}."
    )
    return scanned_pages


def _are_photos(pages: Sequence[Page], findings: Findings) -> bool:
    """Most of a few must show cards. With no camera's record, they must lie askew on a clear table."""
    sources, votes = findings.sources, []
    for page in dict.fromkeys((pages[0], pages[len(pages) // 2], pages[-1])):
        try:
            size, from_a_camera = sources.size(page), sources.is_from_a_camera(page)
            shape = min(size) / max(size)
            if min(size) < _SMALLEST_PHOTO or not (from_a_camera or (prod(size) < 60e6 and shape > 0.42)):
                return False
            found = find_outlines(image := sources.image(Side(page), 2 * SEARCHED))
        except CannotImport:
            continue
        askew = any(map(_is_askew, found.cards))
        if not from_a_camera and not (askew and not found.more and is_bare_around(image, found.cards)):
            return False
        votes.append(bool(found.cards))
        if len(pages) == len(found.cards) == 1 and not from_a_camera and 0.66 < shape < 0.735:
            _ask(page, findings)
    return 2 * sum(votes) >= len(votes) > 0


def _is_askew(card: Corners) -> bool:
    """One slanting side is not enough: a sheet with a short last row has that outline."""
    angles = (degrees(atan2(y - top, x - left)) for (left, top), (x, y) in pairwise((*card, card[0])))
    return sum(abs((angle + 45) % 90 - 45) > _ASKEW for angle in angles) > 1


def _ask(page: Page, findings: Findings) -> None:
    """The picture has a card's own shape, so what lies askew in it may be part of its art."""
    options = findings.options
    answers = (
        Answer("A photograph: crop to the card", replace(options, photos=True), "--photos"),
        Answer("The card itself: take it whole", replace(options, grid=Grid(1, 1)), "--grid 1x1"),
    )
    findings.doubts.append(
        Doubt(f"Is {page} a photograph of a card on a table, or the card itself?", answers)
    )


def _scan(sources: Sources, page: Page, given: tuple[Corners, ...] | None) -> tuple[ScannedPage, bool]:
    """With whether its cards are beyond doubt."""
    file = page.file / page.member if page.file.is_dir() else page.file
    size = sources.size(page)
    key = page, file.stat().st_mtime_ns, given
    if key not in _SEEN:
        image, cards, sure = sources.image(Side(page), _PIXELS), given, True
        if cards is None:
            found = find_outlines(image)
            cards = tuple(_as_fractions(card, image) for card in found.cards)
            areas = list(map(area, cards))
            sure = bool(cards) and not found.more and min(areas) > 0.62 * max(areas)
        sides = {side.box: side for side in (side_within(page, card) for card in cards or [_MIDDLE])}
        places = in_reading_order(sides)
        faces = [sources.image(sides[box], GLANCE) for box in places]
        sure = sure and (given is not None or not any(map(_has_a_seam, faces)))
        cells = [glance(sides[box], face) for box, face in zip(places, faces, strict=True)]
        _SEEN[key] = ScannedPage(page, size, EVIDENCE, places, cells), sure
    return _SEEN[key]


def _as_fractions(card: Corners, image: Image.Image) -> Corners:
    a, b, c, d = ((min(1, max(0, x / image.width)), min(1, max(0, y / image.height))) for x, y in card)
    return a, b, c, d


def _has_a_seam(face: Image.Image) -> bool:
    """Two, four or nine cards that touch have the shape of one, with a line or a notch where they meet."""
    changes = strongest(ImageChops.difference(face, ImageChops.offset(face, 2, 0)))
    # A notch is a few pixels, so it must stand clear of the grain of a dim photograph.
    grain = min(24, max(10, 6 * ImageStat.Stat(changes).median[0]))
    faint, clear = (over(changes, least).filter(ImageFilter.MaxFilter(3)) for least in (10, grain))
    width, height = face.size

    def crossed(steps: Image.Image, at: float, top: float, bottom: float) -> bool:
        part = steps.crop(((at - 0.03) * width, top * height, (at + 0.03) * width + 1, bottom * height + 1))
        return max(profile_of(part, 0)) > 0.9 * 255

    def notched(at: float) -> bool:
        ends = (0, 0.006), (0.99, 0.996)
        return all(crossed(clear, at, *end) and not crossed(clear, at + 0.09, *end) for end in ends)

    return any(crossed(faint, at, 0, 0.99) or notched(at) for at in (1 / 3, 1 / 2))
