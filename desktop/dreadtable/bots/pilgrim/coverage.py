"""Which parts of a pack the bots reach.

The rules do not say which branch they took. So the bots play a copy of the pack in which the prose
gives way to numbered markers, and the markers that turn up in the journal tell what was reached.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.pilgrim.cards import (
    Choice,
    Choose,
    Contents,
    Effect,
    Encounter,
    Ending,
    If,
    Rule,
    Scene,
    Tell,
    Thing,
)
from dreadtable.games.pilgrim.conditions import terms
from dreadtable.games.pilgrim.ending import told
from dreadtable.games.pilgrim.events import PilgrimEvent, Remarked, SceneTold, SheetChanged, Told
from dreadtable.games.pilgrim.state import Do, Sheet, State
from dreadtable.games.pilgrim.world import World
from dreadtable.views.table import Action

# YAML cannot hold a bare NUL, so no card's own text starts like a marker.
_MARK = "\0"
P = TypeVar("P", Encounter, Scene, Rule)


class Part(Struct, frozen=True):
    """`where` is the id of a card, scene or thing, or the name of a list; `what` is the way to the part."""

    where: str
    what: str


@dataclass(frozen=True)
class _Marked:
    part: Part
    # The ids and categories that a thing could be used as here.
    asks: frozenset[str]
    is_choice: bool
    # An omitted branch is not counted as an outcome, though taking it can count as using a thing.
    is_empty: bool


def _names(conditions: Iterable[str]) -> frozenset[str]:
    return frozenset(term.name for condition in conditions for term in terms(condition))


class Coverage:
    def __init__(self, contents: Contents) -> None:
        self._marks: dict[str, _Marked] = {}
        self._opened: set[str] = set()
        self._reached: set[str] = set()
        self._used: set[str] = set()
        self._endings: set[int] = set()
        self._afterwords: set[int] = set()
        self.contents = replace(
            contents,
            cards=tuple(map(self._page, contents.cards)),
            climax=tuple(map(self._page, contents.climax)),
            rules=tuple(map(self._page, contents.rules)),
            things=tuple(map(self._thing, contents.things)),
            remarks=tuple(
                replace(
                    one, text=self._mark(one.card or "remarks", f"remark “{one.text[:40]}”", one.conditions)
                )
                for one in contents.remarks
            ),
        )
        self._world = World(self.contents)

    def _mark(
        self,
        where: str,
        what: str,
        conditions: Sequence[str],
        is_choice: bool = False,
        is_empty: bool = False,
    ) -> str:
        marker = f"{_MARK}{len(self._marks)}"
        self._marks[marker] = _Marked(Part(where, what), _names(conditions), is_choice, is_empty)
        return marker

    def _page(self, page: P) -> P:
        openings = tuple(
            replace(one, scene=self._mark(page.id, f"opening when {', '.join(one.when)}", one.when))
            for one in page.openings
        )
        marked = replace(page, scene="", openings=openings, choices=self._choices(page.choices, page.id, ()))
        if isinstance(page, Scene):
            return replace(marked, do=self._outcome(page.do or (Tell("."),), page.id, ("scene",), page.when))
        return marked

    def _thing(self, thing: Thing) -> Thing:
        uses = tuple(
            replace(use, do=self._outcome(use.do, thing.id, (f"use “{use.label}”",), [thing.id]))
            for use in thing.uses
        )
        rescue = thing.rescue and self._outcome(thing.rescue, thing.id, ("rescue",), [thing.id])
        return replace(thing, rescue=rescue, uses=uses)

    def _choices(self, choices: tuple[Choice, ...], where: str, way: tuple[str, ...]) -> tuple[Choice, ...]:
        return tuple(
            replace(
                choice,
                do=self._outcome(
                    choice.do,
                    where,
                    (*way, f"“{choice.label}”"),
                    choice.needs + choice.spends,
                    is_choice=True,
                ),
            )
            for choice in choices
        )

    def _outcome(
        self,
        effects: tuple[Effect, ...],
        where: str,
        way: tuple[str, ...],
        conditions: Sequence[str],
        is_choice: bool = False,
    ) -> tuple[Effect, ...]:
        marked: list[Effect] = [Tell(self._mark(where, " > ".join(way), conditions, is_choice, not effects))]
        for effect in effects:
            match effect:
                case Tell():
                    pass
                case If(tests, then, otherwise):
                    test = ", ".join(tests)
                    then, otherwise = (
                        self._outcome(branch, where, (*way, f"{word} {test}"), tests)
                        for word, branch in (("if", then), ("unless", otherwise))
                    )
                    marked.append(If(tests, then, otherwise))
                case Choose(choices):
                    marked.append(Choose(self._choices(choices, where, way)))
                case _:
                    marked.append(effect)
        return tuple(marked)

    def offered(self, state: State, actions: Iterable[Action]) -> None:
        match state.agenda[0]:
            case Do(Choose(choices)):
                markers = (choices[int(action.option) - 1].do[0] for action in actions)
                self._opened.update(marker.text for marker in markers if isinstance(marker, Tell))

    def played(self, before: Sheet, after: Sheet, events: Sequence[PilgrimEvent]) -> None:
        for event in events:
            text = event.text if isinstance(event, Told | Remarked) else ""
            if isinstance(event, SceneTold):
                text = self._world.encounter(event.card).opening(event.opening)
            if marked := self._marks.get(text):
                self._reached.add(text)
                self._use(marked.asks, before.things + after.things)
            elif isinstance(event, SheetChanged) and event.cause == "armour":
                self._used.add(event.name)

    def survived(self, state: State) -> None:
        sheet = state.sheet
        endings, afterwords = (told(self._world, state, listed) for listed in ("endings", "afterwords"))
        self._endings.update(endings[:1])
        self._afterwords.update(afterwords)
        first: list[Ending] = [self.contents.endings[number] for number in endings[:1]]
        for text in first + [self.contents.afterwords[number] for number in afterwords]:
            self._use(_names(text.when), sheet.things)

    def _use(self, asks: frozenset[str], held: Iterable[str]) -> None:
        if asks:
            self._used.update(thing for thing in held if thing in asks or self._world.category(thing) in asks)

    def choices_never_open(self) -> list[Part]:
        return [mark.part for key, mark in self._marks.items() if mark.is_choice and key not in self._opened]

    def outcomes_never_reached(self) -> list[Part]:
        """A choice that was never open is not named again here."""
        missed = [
            mark.part
            for key, mark in self._marks.items()
            if key not in self._reached and (key in self._opened if mark.is_choice else not mark.is_empty)
        ]
        for where, texts, reached in (
            ("endings", self.contents.endings, self._endings),
            ("afterwords", self.contents.afterwords, self._afterwords),
        ):
            missed += (
                Part(where, text.name or f"when {', '.join(text.when) or 'nothing else holds'}")
                for number, text in enumerate(texts)
                if number not in reached
            )
        return missed

    def things_never_used(self) -> list[str]:
        return [thing.id for thing in self.contents.things if thing.id not in self._used]
