"""The clue board: what players do to it, its own undo, and what all of its windows show together."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Protocol
from weakref import WeakSet

from dreadtable.controller import board_slots as slots
from dreadtable.controller.board_places import Room, packed, tidied
from dreadtable.views.board import BoardView, Box, Point, card_box
from dreadtable.views.evil import EvilView
from dreadtable.views.stage import Known

# What was done, and the text that its slots had before.
_Step = tuple[str, dict[str, str]]


class Watcher(Protocol):
    def board_changed(self) -> None: ...


class ClueBoard:
    def __init__(self, texts: Mapping[str, str], write: Callable[[str, str], None]) -> None:
        self._texts, self._write = texts, write
        self._known: dict[str, Known] = {}
        self._view: BoardView | None = None
        self._calls: tuple[object, ...] = ()
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._before: dict[str, str] = {}
        self._nudged = ""
        self.watchers: WeakSet[Watcher] = WeakSet()
        # These three are shared, so that the Game Master's copy drives the television. They are not saved.
        self.is_open = False
        self.selected = ""
        # None shows the whole board.
        self.looking_at: Box | None = None

    @property
    def view(self) -> BoardView:
        if self._view is None:
            self._view = slots.board_view(self._texts, self._known.values())
        return self._view

    @property
    def new_cards(self) -> int:
        return sum(not self._texts.get(slots.SEEN + card) for card in self._known)

    def follow(self, table: EvilView) -> None:
        """The board makes way for a prompt, and for whatever it cannot show."""
        stage, known = table.stage, slots.on_board(table.known)
        scene = stage.latest if stage.latest and stage.latest.kind == "scene" else None
        calls = (table.prompt, table.check, scene, stage.question, stage.countdown)
        called = any(now and now != was for now, was in zip(calls, self._calls, strict=False))
        self._calls = calls
        if known != self._known or (called and self.is_open):
            if known.keys() - self._known.keys():
                self.looking_at = None
            self._known, self._view = known, None
            self.is_open &= not called
            self._tell()

    def open(self) -> None:
        self.is_open, self._view = True, None
        if self.new_cards:
            self.selected, self.looking_at = "", None
        self._pin()
        self._tell()

    def close(self) -> None:
        self.is_open = False
        self._pin()
        for card in self._known:
            self._keep(slots.SEEN + card, "yes")
        self._tell()

    def make_way(self) -> None:
        """Close it, but keep the new cards new."""
        self.is_open = False
        self._tell()

    def select(self, thing: str) -> None:
        self.selected, self._nudged = thing, self._nudged if thing == self.selected else ""
        if thing in self._known:
            self._keep(slots.SEEN + thing, "yes")
        self._tell()

    def look_at(self, part: Box | None) -> None:
        self.looking_at = part
        self._tell()

    def nudge(self, thing: str, by: Point) -> None:
        """A run of nudges is undone as one."""
        again, steps = self._nudged == thing, len(self._done)
        with self._step("Move"):
            self._shift(thing, by)
        if again and len(self._done) > steps > 0:
            self._done[steps - 1 :] = [("Move", self._done[-1][1] | self._done[-2][1])]
        self._nudged = thing

    def move(self, thing: str, by: Point, group: str = "") -> None:
        """A card ends up in `group`, or in none."""
        with self._step("Move"):
            self._shift(thing, by)
            if thing in self.view.cards:
                self._set(slots.MEMBER + thing, group)
            if grown := thing if thing in self.view.groups else group:
                self._make_room(grown)

    def gather(self, name: str, *cards: str) -> None:
        """A new group, where the first of the cards is."""
        with self._step("Group"):
            group = self._unused(slots.GROUP, "group")
            self._set(slots.GROUP + group, name.strip() or "Unnamed group")
            self._pack(group, cards, self.view.cards[cards[0]].at)

    def join(self, card: str, group: str) -> None:
        with self._step("Group"):
            others = [one for one in self.view.groups[group].cards if one != card]
            lefts, tops = zip(*(self.view.cards[one].at for one in others or [card]), strict=True)
            self._pack(group, (*others, card), (min(lefts), min(tops)))

    def leave_group(self, card: str) -> None:
        with self._step("Leave the group"):
            group = self.view.cards[card].group
            self._set(slots.MEMBER + card, "")
            if group in self.view.groups:
                self._make_room(group)

    def tie(self, one: str, other: str, label: str = "") -> None:
        with self._step("Thread"):
            self._set(slots.thread_slot(one, other), slots.TIED + label.strip())

    def cut(self, one: str, other: str) -> None:
        with self._step("Cut a thread"):
            self._set(slots.thread_slot(one, other), "")

    def annotate(self, card: str, note: str) -> None:
        with self._step("Note"):
            self._set(slots.NOTE + card, note.strip())

    def add_theory(self, words: str, at: Point | None = None) -> str:
        """Returns its id. Blank words add nothing."""
        if not words.strip():
            return ""
        with self._step("Add a theory"):
            card = self._unused(slots.THEORY, "theory")
            self._set(slots.THEORY + card, words.strip())
            self._set(slots.PLACE + card, slots.place_text(at or self.view.cards[card].at))
        return card

    def rename(self, thing: str, words: str) -> None:
        """A theory or a group. Blank words change nothing."""
        if words.strip():
            with self._step("Reword"):
                self._set((slots.GROUP if thing in self.view.groups else slots.THEORY) + thing, words.strip())

    def remove(self, thing: str) -> None:
        """A theory, or a group, whose cards stay."""
        with self._step("Remove"):
            for prefix in (slots.GROUP,) if thing in self.view.groups else (slots.THEORY, slots.PLACE):
                self._set(prefix + thing, "")

    def tidy(self) -> None:
        with self._step("Tidy"):
            self._place(tidied(self.view))
            self.looking_at = None

    def can_undo(self, *, redo: bool = False) -> bool:
        return bool(self._undone if redo else self._done)

    def undo(self, *, redo: bool = False) -> str:
        """Returns the name of the step, or nothing if there was none."""
        source, other = (self._undone, self._done) if redo else (self._done, self._undone)
        if not source:
            return ""
        (name, texts), self._before, self._nudged = source.pop(), {}, ""
        for slot, text in texts.items():
            self._set(slot, text)
        other.append((name, self._before))
        self._tell()
        return name

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        self._pin()
        self._before, self._nudged = {}, ""
        yield
        if self._before:
            # A card that was taken back must not return underneath another.
            boxes = [card_box(card.at) for card in self.view.cards.values()]
            for card, at in slots.places(self._texts).items():
                if card not in self.view.cards and any(map(card_box(at).meets, boxes)):
                    self._set(slots.PLACE + card, "")
            self._done.append((name, self._before))
            self._undone.clear()
        self._tell()

    def _pin(self) -> None:
        """Until its place is written down, a card would move to fill any gap."""
        for card in self.view.cards.values():
            self._keep(slots.PLACE + card.id, slots.place_text(card.at))

    def _keep(self, slot: str, text: str) -> None:
        if self._texts.get(slot, "") != text:
            self._view = None
            self._write(slot, text)

    def _set(self, slot: str, text: str) -> None:
        """As part of a step that can be undone."""
        if (was := self._texts.get(slot, "")) != text:
            self._before.setdefault(slot, was)
            self._keep(slot, text)

    def _place(self, places: Mapping[str, Point]) -> None:
        for card, at in places.items():
            self._set(slots.PLACE + card, slots.place_text(at))

    def _shift(self, thing: str, by: Point) -> None:
        cards = [self.view.cards[card] for card in self.view.members(thing)]
        self._place({card.id: (card.at[0] + by[0], card.at[1] + by[1]) for card in cards})

    def _pack(self, group: str, cards: tuple[str, ...], corner: Point) -> None:
        for card in cards:
            self._set(slots.MEMBER + card, group)
        self._place(packed(cards, corner))
        self._make_room(group)

    def _make_room(self, group: str) -> None:
        """Whatever lies within a group's border would seem to belong to it."""
        view = self.view
        loose = (card.id for card in view.cards.values() if not card.group)
        boxes = {thing: view.box(thing) for thing in (*view.groups, *loose)}
        in_the_way = [thing for thing, box in boxes.items() if thing != group and box.meets(boxes[group])]
        room = Room(box for thing, box in boxes.items() if thing not in in_the_way)
        for thing in in_the_way:
            self._shift(thing, room.shift_to_fit(boxes[thing]))
            room.take(self.view.box(thing))

    def _unused(self, prefix: str, kind: str) -> str:
        """An emptied slot is never used again, since notes and threads may still name it."""
        return next(name for at in count(1) if prefix + (name := f"{kind}-{at:03}") not in self._texts)

    def _tell(self) -> None:
        if self.selected and self.selected not in self.view.cards and self.selected not in self.view.groups:
            self.selected = ""
        for watcher in list(self.watchers):
            watcher.board_changed()
