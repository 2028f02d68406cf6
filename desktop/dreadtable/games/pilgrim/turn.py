"""A turn: three pictures, one card walked, and doom or the road ahead."""

from functools import partial
from typing import assert_never

from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim import effects, events, standing, wayside
from dreadtable.games.pilgrim.cards import Choose, Manual, Thing
from dreadtable.games.pilgrim.ending import ending_of
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.state import (
    PLACES,
    BeginScene,
    CheckRules,
    ChoosePath,
    Deal,
    Do,
    Doomed,
    EndPath,
    EndScene,
    Finish,
    KeepSheet,
    Place,
    RunRule,
    Step,
    WalkOn,
)
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action

PATHS = 3
_VERBS = {"reject": "Reject", "put-off": "Put off", "walk": "Walk"}
_SIDES = {1: ("last",), 2: ("left", "right"), 3: ("left", "middle", "right")}


class Turn(Quill):
    @property
    def by_hand(self) -> bool:
        """Whether the sheet is the player's to keep now. It reads the agenda, so ask before `pending`."""
        match self.state.agenda:
            case (KeepSheet() | Do(Manual()), *_):
                return True
        return self._unscripted

    @property
    def _unscripted(self) -> bool:
        return any(not self.world.encounter(card).choices for card in self.pile("present"))

    def perform(self, step: Step) -> Ask | None:
        match step:
            case Do():
                return effects.perform(self, step)
            case Deal():
                self.deal()
            case ChoosePath():
                return None if standing.begin_due(self, step) else self._choose_path()
            case EndPath():
                standing.end_path(self)
            case CheckRules():
                standing.check_rules(self)
            case RunRule(number):
                standing.run_rule(self, number)
            case BeginScene(key):
                standing.begin_scene(self, key)
            case EndScene():
                return standing.end_scene(self)
            case Finish():
                self._survive()
            case Doomed():
                return self._doom(step)
            case WalkOn():
                return self._way_on()
            case KeepSheet():
                return self._keep_sheet()
            case _:
                assert_never(step)
        return None

    def deal(self) -> None:
        future = self.pile("future")
        if standing.begin_due(self, Deal()):
            return
        if not future:
            if not standing.begin_climax(self):
                self._survive()
            return
        if not wayside.tell_milestone(self):
            wayside.remark(self, None)
        dealt, shown = future[:PATHS], self.state.shown
        self.set(
            zones={**self.state.zones, "future": future[PATHS:], "paths": dealt},
            dealt=dealt,
            placed={},
            last_turn=len(future) <= PATHS,
            shown=shown + tuple(card for card in dealt if card not in shown),
            used=(),
        )
        self.push(ChoosePath())

    def _choose_path(self) -> Ask:
        state = self.state
        places = ["walk"] if state.last_turn else [place for place in PLACES if place not in state.placed]
        offers = [
            Offer(
                Action(place, PILGRIM, f"{_VERBS[place]} the {side} path", card, target=place),
                partial(self._place, card, place),
            )
            for card, side in zip(state.dealt, _SIDES[len(state.dealt)], strict=True)
            for place in PLACES
            if place in places and card not in state.placed.values()
        ]
        if not state.placed:
            offers += wayside.uses(self)
        if len(state.dealt) == 1:
            text = "The last turn. One path is left to walk."
        elif state.last_turn:
            text = "The last turn. Walk one path; the rest are lost."
        elif state.placed:
            wanted = {"reject": "reject one", "put-off": "put one off", "walk": "walk one"}
            text = f"Now {' or '.join(wanted[place] for place in places)}. That settles the other."
        else:
            text = "Reject one path. Put one off. Walk the last."
        return Ask(effects.prompt(self, "path", text), offers)

    def _place(self, card: str, place: Place) -> None:
        self._settle_card(card, place)
        rest = [other for other in self.state.dealt if other not in self.state.placed.values()]
        if self.state.last_turn:
            self.move_all(rest, "box")
        elif len(rest) == 1:
            self._settle_card(rest[0], next(free for free in PLACES if free not in self.state.placed))
        else:
            self.push(ChoosePath())
            return
        self.turn_card(self.state.placed["walk"])

    def _settle_card(self, card: str, place: Place) -> None:
        self.set(placed={**self.state.placed, place: card})
        if place == "reject":
            self.move(card, "box")
        elif place == "put-off":
            self.move(card, "future", bottom=True)

    def turn_card(self, card: str) -> None:
        self.move(card, "present")
        self.set(dealt=(), placed={})
        encounter = self.world.encounter(card)
        self.emit(events.CardTurned(card))
        standing.tell_opening(self, card)
        wayside.remark(self, card)
        self.push(WalkOn())
        if self.world.asked or self.world.contents.rules:
            self.push(EndPath())
        if encounter.choices:
            self.push(Do(Choose(encounter.choices)))

    def _way_on(self) -> Ask:
        label, note = "Walk on" if self.pile("future") else "Reach the end of the road", ""
        if not self._unscripted:
            prompt = effects.prompt(self, "continue", "The card is done. Put it in your past, and walk on.")
        else:
            prompt = effects.prompt(self, "manual", "Do as the card says, mark your sheet, and walk on.")
            if doom := self.any_limit():
                label, note = "Face your doom", f"{self.world.name(doom.limit)}: the limit is reached"
        action = Action("continue", PILGRIM, label, self.present, note=note, target="past")
        return Ask(prompt, [Offer(action, self._walk_on)])

    def _keep_sheet(self) -> Ask | None:
        if doom := self.any_limit():
            self.push(doom)
            return None
        survive = Offer(Action("survive", PILGRIM, "Declare survival"), self.deal)
        text = "Play with your own cards, and mark here what they do to you."
        return Ask(effects.prompt(self, "manual", text), [survive])

    def _walk_on(self) -> None:
        if doom := self.any_limit():
            self.push(doom, WalkOn())
            return
        self.move_all(self.pile("present"), "past")
        self.push(Deal())

    def _doom(self, doom: Doomed) -> Ask | None:
        # The sheet may have been corrected while the rescue was on offer.
        if doom.limit and not self.reached(doom.limit):
            return None
        offers = [
            Offer(
                Action("rescue", PILGRIM, f"Give up your {charm.name}", self.present, charm.id, charm.text),
                partial(self._rescue, doom, charm),
            )
            for charm in self.world.held(self.sheet)
            if charm.rescue
        ]
        offers.append(
            Offer(Action("perish", PILGRIM, "Meet your doom", self.present), partial(self._perish, doom))
        )
        return Ask(
            effects.prompt(self, "rescue", "Doom has come, but you may yet turn it aside."), offers, True
        )

    def _rescue(self, doom: Doomed, charm: Thing) -> None:
        self.write(charm.id, -1, "rescue")
        self.step_back(doom.limit)
        self.push(*map(Do, charm.rescue))

    def _perish(self, doom: Doomed) -> None:
        self.set(outcome="doomed", doom=doom, agenda=())
        self.emit(events.EpitaphTold(self.present, doom.epitaph))
        self.move_all(self.pile("present"), "past")
        # A thing may have been used with the paths already dealt.
        self.move_all(reversed(self.pile("paths")), "future")
        self.set(dealt=(), placed={})
        self.emit(events.Perished())

    def _survive(self) -> None:
        self.set(outcome="survived")
        ending = ending_of(self.world, self.state)
        assert ending is not None
        self.emit(events.Survived(ending.title))
        for paragraph in ending.paragraphs:
            self.emit(events.EndingTold(paragraph))
