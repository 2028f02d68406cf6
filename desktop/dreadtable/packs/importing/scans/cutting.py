"""Carrying out a plan: each side cut out, and the pack written."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image

from dreadtable.core.progress import Progress
from dreadtable.packs.editing.create import PackWriter, new_pack
from dreadtable.packs.importing.plan import CannotImport, Pair, Plan, Side
from dreadtable.packs.importing.scans.copies import Copies
from dreadtable.packs.importing.scans.files import readable
from dreadtable.packs.importing.scans.ink import grown
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.packs.problems import PackError
from dreadtable.views.table import DOOM_PILGRIM, GAME_TITLES

# Over 400 dpi on a playing card, and taller than most screens. A photo needs more, for its background.
PRINTED_PIXELS, PICTURE_PIXELS = 1500, 2000
_MAX_COPIES = 99


def write_cards(plan: Plan, game: str, name: str, out: Path, progress: Progress) -> Path:
    if game not in GAME_TITLES:
        raise CannotImport(f"“{game}” is not a game. Use one of: {', '.join(GAME_TITLES)}.")
    if not plan.pairs:
        raise CannotImport("Every card has been dropped, so there is nothing to import. Keep at least one.")
    try:
        with new_pack(out, game, name, f"Imported from {readable(plan.source.name)}.") as pack:
            files = _cut(plan, pack, progress, None if game == DOOM_PILGRIM else Copies())
            cards = _encounters if game == DOOM_PILGRIM else _scans
            for card in cards(plan.pairs, files, pack):
                pack.add_card(card)
    except PackError as error:
        told = (f"{problem.file}: {problem.message} {problem.mend}" for problem in error.problems)
        raise CannotImport("\n".join(told)) from error
    return out


def _cut(plan: Plan, pack: PackWriter, progress: Progress, copies: Copies | None) -> dict[Side, str]:
    """The file for each side. Identical sides share one, and so do those that `copies` knows."""
    stems: dict[Side, str] = {}
    for pair in plan.pairs:
        stems.setdefault(pair.front, pair.title)
        if pair.back:
            stems.setdefault(pair.back, f"{pair.title} reverse")
    files: dict[Side, str] = {}
    written: dict[bytes, str] = {}
    # Page by page, so that each is decoded once.
    sides = sorted(
        stems, key=lambda side: (side.page.file, side.page.number, side.page.member, side.page.frame)
    )
    progress(0, len(sides))
    with closing(Sources()) as sources:
        alone = _with_words_of_their_own(sides, sources) if copies else set()
        for done, side in enumerate(sides, 1):
            image = _full_size(sources, side)
            data = _encoded(image)
            digest = sha256(data).digest()
            if digest not in written:
                first = copies.first_like(image, digest) if copies and side not in alone else digest
                written[digest] = written.get(first) or pack.add_picture(stems[side], data)
            files[side] = written[digest]
            progress(done, len(sides))
    return files


def _with_words_of_their_own(sides: Iterable[Side], sources: Sources) -> set[Side]:
    """A side whose type says what no other's does is no copy, and need not be compared."""
    words = {
        side: sources.pdf(side.page).words(side.page.number, grown(side.box, -0.005))
        for side in sides
        if side.page.number
    }
    counts = Counter(words.values())
    return {side for side, said in words.items() if counts[said] == 1}


def as_jpeg(sources: Sources, side: Side) -> bytes:
    return _encoded(_full_size(sources, side))


def _full_size(sources: Sources, side: Side) -> Image.Image:
    return sources.image(side, PRINTED_PIXELS if side.page.number else PICTURE_PIXELS)


def _encoded(image: Image.Image) -> bytes:
    data = BytesIO()
    # Red print blurs unless colour is kept at full resolution.
    image.save(data, "JPEG", quality=88, subsampling=0)
    return data.getvalue()


def _named(pair: Pair, pack: PackWriter) -> dict[str, object]:
    return {"id": pack.free_id(pair.title), "name": pair.title}


def _encounters(pairs: Iterable[Pair], files: dict[Side, str], pack: PackWriter) -> list[dict[str, object]]:
    return [
        _named(pair, pack)
        | ({"copies": count} if count > 1 else {})
        | {"picture": files[pair.front], "reverse": files[pair.back or pair.front]}
        for pair in pairs
        for count in (min(pair.copies - start, _MAX_COPIES) for start in range(0, pair.copies, _MAX_COPIES))
    ]


def _scans(pairs: Iterable[Pair], files: dict[Side, str], pack: PackWriter) -> list[dict[str, object]]:
    """Copies of a card are one card, so that its values are entered once."""
    copies: dict[tuple[str, ...], list[Pair]] = {}
    for pair in pairs:
        key = (
            files[pair.front],
            files[pair.back] if pair.back else "",
            pair.kind,
            pair.name.rstrip("0123456789 ()"),
        )
        copies.setdefault(key, []).extend([pair] * pair.copies)
    return [
        _named(same[start], pack)
        | {"kind": kind or "unsorted"}
        | ({"copies": count} if (count := min(len(same) - start, _MAX_COPIES)) > 1 else {})
        | {"picture": picture, "scanned": True, "unread": True}
        | ({"reverse": reverse} if reverse else {})
        for (picture, reverse, kind, _), same in copies.items()
        for start in range(0, len(same), _MAX_COPIES)
    ]
