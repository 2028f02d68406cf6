"""The cards for a game: those of the bundled pack, or of several packs together."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from dreadtable import folders
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.packs.limits import MOST_COPIES
from dreadtable.packs.listing import HEADER
from dreadtable.packs.pack import C, Pack, merged, read_pack
from dreadtable.packs.problems import PackError, Problem
from dreadtable.views.table import GAME_TITLES


@cache
def _bundled(game: str) -> Pack:
    return read_pack(folders.bundled_pack(game))


def contents_for(game: str, kind: type[C], paths: Sequence[Path] | None) -> C:
    """The cards of these packs together, or with None the bundled ones. Raises PackError."""
    packs = [_bundled(game)] if paths is None else [read_pack(path) for path in paths]
    errors, parts = [], []
    for pack in packs:
        errors += pack.errors
        if isinstance(pack.contents, kind):
            parts.append(pack.contents)
        elif pack.game and pack.game != game:
            message = f"This pack is for {GAME_TITLES[pack.game]}, not {GAME_TITLES[game]}."
            errors.append(Problem(str(pack.folder / HEADER), 1, message, "Leave it out."))
    if errors:
        raise PackError(errors)
    whole = merged(kind, parts)
    if sum(card.copies for card in whole.cards) > MOST_COPIES:
        message = f"Together these packs have over {MOST_COPIES:,} cards, counting copies."
        raise PackError.at(packs[-1].folder, 1, message, "Leave one out.")
    return _one_world(whole, packs) if isinstance(whole, pilgrim.Contents) and len(packs) > 1 else whole


def _one_world(whole: pilgrim.Contents, packs: Sequence[Pack]) -> pilgrim.Contents:
    """Packs that share an id share the entry, as the first of them wrote it."""
    homes: dict[str, tuple[str, Pack]] = {}
    kept: dict[str, list[pilgrim.Named]] = {name: [] for name in pilgrim.SHEET_LISTS}
    clashes = []
    for pack, name in product(packs, pilgrim.SHEET_LISTS):
        for entry in getattr(pack.contents, name):
            if entry.id not in homes:
                homes[entry.id] = (name, pack)
                kept[name].append(entry)
            elif (home := homes[entry.id])[0] != name:
                message = f"“{entry.id}” is among the {name} here, but the {home[0]} of {home[1].folder}."
                clashes.append(Problem(str(pack.folder / HEADER), 1, message, "Change its id in one pack."))
    if clashes:
        raise PackError(clashes)
    return replace(
        whole,
        **{name: tuple(entries) for name, entries in kept.items()},
        # One pack's ending for everybody must not hide all those of the next.
        endings=tuple(sorted(whole.endings, key=lambda ending: not ending.when)),
        afterwords=tuple(dict.fromkeys(whole.afterwords)),
    )
