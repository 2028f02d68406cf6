"""The cards for a game: those of the bundled pack, or of several packs together."""

import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from dreadtable import folders
from dreadtable.core.files import claim
from dreadtable.games.evil import cards as evil
from dreadtable.games.evil.mystery import Part, as_own
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.packs.limits import MAX_COPIES
from dreadtable.packs.loading.listing import HEADER
from dreadtable.packs.loading.mixing_pilgrim import one_world
from dreadtable.packs.loading.pack import C, merged, read_pack
from dreadtable.packs.loading.references import references_of, with_references
from dreadtable.packs.parsing.nodes import SAVE_AS_UTF8
from dreadtable.packs.problems import PackError, Problem
from dreadtable.views.evil import Kind
from dreadtable.views.table import DRAWN_TO_EVIL, GAME_TITLES

_read_once = cache(read_pack)


def contents_for(
    game: str, kind: type[C], paths: Sequence[Path] | None, without: frozenset[str] = frozenset()
) -> C:
    """The cards of these packs together, or with None of the game's first pack. Raises PackError.

    `without` names files of that first pack to leave unread.
    """
    if paths is None:
        packs = [_read_once(folders.bundled_pack(game), without=without)]
    else:
        ids = map(folders.bundled_pack_id, paths)
        packs = [
            (_read_once if own else read_pack)(path, without=without if own == game else frozenset())
            for path, own in zip(paths, ids, strict=True)
        ]
    errors: list[Problem] = []
    parts: list[Any] = []
    for pack in packs:
        errors += pack.errors
        for problem in pack.problems:
            if problem.severity == "warning" and problem.mend == SAVE_AS_UTF8:
                warnings.warn(str(problem), UnicodeWarning, stacklevel=1)
        if isinstance(pack.contents, kind):
            parts.append(pack.contents)
        elif pack.game and pack.game != game:
            message = f"This pack is for {GAME_TITLES[pack.game]}, not {GAME_TITLES[game]}."
            errors.append(Problem(str(pack.folder / HEADER), 1, message, "Leave it out."))
    if errors:
        raise PackError(errors)
    if len(parts) > 1 and kind is evil.Contents:
        parts = _with_own_casts(_with_own_references(parts))
    whole = merged(kind, parts)
    if sum(card.copies for card in whole.cards) > MAX_COPIES:
        message = f"Together these packs have over {MAX_COPIES:,} cards, counting copies."
        raise PackError.at(packs[-1].folder, 1, message, "Leave one out.")
    if isinstance(whole, evil.Contents):
        return _with_stand_ins(whole)
    if isinstance(whole, pilgrim.Contents) and len(packs) > 1:
        return one_world(parts, [pack.folder for pack in packs])
    return whole


def _with_own_references(packs: Sequence[evil.Contents]) -> list[evil.Contents]:
    """An id that effects use must mean one card, so a different card with that id is given another.

    Base cards always keep their ids: only five are dealt, so one pack's stand in for another's.
    """
    used = [references_of(pack) for pack in packs]
    wanted, taken = set().union(*used), {card.id for pack in packs for card in pack.cards}
    holders = [(card, card.id in own) for pack, own in zip(packs, used, strict=True) for card in pack.cards]
    meant: dict[str, str] = {}
    for card, _ in sorted(holders, key=lambda holder: (holder[0].kind != "base", not holder[1])):
        meant.setdefault(card.id, card.name)

    def separated(pack: evil.Contents) -> evil.Contents:
        ids = {
            card.id: claim(card.id, taken)
            for card in pack.cards
            if card.id in wanted and card.kind != "base" and card.name != meant[card.id]
        }
        return with_references(_renamed(pack, ids), ids)

    return [separated(pack) for pack in packs]


def _with_own_casts(parts: Sequence[evil.Contents]) -> list[evil.Contents]:
    """A mystery names its cards by id, so one that an earlier pack has used is given another."""
    taken = {card.id for part in parts for card in part.cards}
    earlier: set[str] = set()
    apart = []
    for part in parts:
        own = {card.id for card in part.cards}
        cast = {one.card for mystery in part.mysteries for _, one in mystery.parts}
        apart.append(_renamed(part, {old: claim(old, taken) for old in sorted(cast & own & earlier)}))
        earlier |= own
    return apart


def _renamed(contents: evil.Contents, ids: dict[str, str]) -> evil.Contents:
    def recast(_: Kind, part: Part) -> Part:
        return replace(part, card=ids[part.card], id=part.id or part.card) if part.card in ids else part

    cards = (replace(card, id=ids[card.id]) if card.id in ids else card for card in contents.cards)
    mysteries = (one.with_parts(recast) for one in contents.mysteries)
    return replace(contents, cards=tuple(cards), mysteries=tuple(mysteries))


def _with_stand_ins(whole: evil.Contents) -> evil.Contents:
    """A mystery may cast bundled cards in a game that is played without them."""
    have = {(card.kind, card.id) for card in whole.cards}

    def cast(kind: Kind, part: Part) -> Part:
        if not part.card or (kind, part.card) in have:
            return part
        return as_own(part, f"{DRAWN_TO_EVIL}/{part.card}")

    return replace(whole, mysteries=tuple(one.with_parts(cast) for one in whole.mysteries))
