"""How the clue board is kept: as typed text, in one small slot for each card, group and thread.

An empty slot is the same as none. Nothing is erased when a card is taken back, so it returns as it was.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from msgspec import DecodeError, json

from dreadtable.controller.board_places import Room
from dreadtable.views.board import BoardCard, BoardView, Group, Point, Thread, card_box, group_box
from dreadtable.views.stage import Known

PLACE, NOTE, THEORY, SEEN = "board/place/", "board/note/", "board/theory/", "board/seen/"
# The group that a card is in, and a group's name.
MEMBER, GROUP = "board/member/", "board/group/"
THREAD = "board/thread/"
# A thread's text starts with this, so that one with no label is not an empty slot.
TIED = "~"
REACH = 50_000


def thread_slot(one: str, other: str) -> str:
    return THREAD + "+".join(sorted((one, other)))


def place_text(at: Point) -> str:
    return json.encode([max(-REACH, min(REACH, one)) for one in at]).decode()


def under(texts: Mapping[str, str], prefix: str) -> dict[str, str]:
    found = ((slot, text) for slot, text in texts.items() if slot.startswith(prefix) and text.strip())
    return {slot.removeprefix(prefix): text for slot, text in found}


def places(texts: Mapping[str, str]) -> dict[str, Point]:
    """A card whose place is damaged has none, and is pinned afresh."""
    found = {}
    for card, text in under(texts, PLACE).items():
        with suppress(DecodeError, RecursionError):
            at = json.decode(text, type=tuple[int, int])
            if max(map(abs, at)) <= REACH:
                found[card] = at
    return found


def on_board(known: Iterable[Known]) -> dict[str, Known]:
    return {one.id: one for one in known if one.kind != "scene"}


def board_view(texts: Mapping[str, str], known: Iterable[Known]) -> BoardView:
    shown, at = on_board(known), places(texts)
    theories = {key: text for key, text in sorted(under(texts, THEORY).items()) if key.startswith("theory-")}
    names = {key: text for key, text in sorted(under(texts, GROUP).items()) if key.startswith("group-")}
    group_of = {card: group for card, group in under(texts, MEMBER).items() if group in names}
    ids = [*shown, *theories]
    members = {group: tuple(card for card in ids if group_of.get(card) == group) for group in names}
    if unpinned := [card for card in ids if card not in at]:
        pinned = ([at[card] for card in cards if card in at] for cards in members.values())
        room = Room([*map(card_box, at.values()), *map(group_box, filter(None, pinned))])
        for card in unpinned:
            at[card] = room.next_place()
            room.take(card_box(at[card]))
    cards = {
        card: BoardCard(
            card,
            at[card],
            shown.get(card),
            theories.get(card, ""),
            texts.get(NOTE + card, "").strip(),
            group_of.get(card, ""),
            new=card in shown and not texts.get(SEEN + card),
        )
        for card in ids
    }
    threads = []
    for key, text in sorted(under(texts, THREAD).items()):
        one, _, other = key.partition("+")
        if one < other and one in cards and other in cards:
            ends = (one, other) if ids.index(one) < ids.index(other) else (other, one)
            threads.append(Thread(ends, text.removeprefix(TIED).strip()))
    groups = {group: Group(group, names[group], inside) for group, inside in members.items() if inside}
    return BoardView(cards, groups, tuple(threads))
