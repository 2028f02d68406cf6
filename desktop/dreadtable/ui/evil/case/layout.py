"""The table between checks: a passage to read, the places and their subjects, picks, or a danger to face."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from dreadtable.ui.evil.case.art import (
    ButtonArt,
    LineArt,
    PartArt,
    PassageArt,
    Shaded,
    WoodcutCard,
)
from dreadtable.ui.evil.case.offer import lay_choices
from dreadtable.ui.evil.case.places import lay_places
from dreadtable.ui.evil.case.plates import LeadArt, PowerArt, width_of
from dreadtable.ui.evil.case.sheet import (
    GAP,
    Sheet,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    shared_out,
)
from dreadtable.ui.evil.case.words import bearing, latest_passage, why_not_on
from dreadtable.ui.evil.layout import playable
from dreadtable.ui.evil.rail import HOW_TO_MOVE, lay_rail
from dreadtable.ui.evil.stage.papers import PaperArt
from dreadtable.ui.evil.stage.plates import MovePlate, NamePlate
from dreadtable.ui.evil.stage.ready import rule_of
from dreadtable.ui.evil.tiles import SeatArt, condition
from dreadtable.ui.table.art import Magnified, art_of, shape_of
from dreadtable.ui.table.layout import Layout, Spot, Zone
from dreadtable.views.case import CaseView, SubjectView
from dreadtable.views.evil import ASPECTS, Aspect, EvilView, InvestigatorView, Odds
from dreadtable.views.stage import Known
from dreadtable.views.table import Action, CardView, counted, listed, signed

MAIN = "main"
_RAIL = 196


class Hands(Protocol):
    """What a spot may ask of the table."""

    @property
    def passage_aside(self) -> bool: ...
    @property
    def clue_held(self) -> bool: ...
    def put_clue_by(self) -> None: ...
    def play(self, action: Action) -> None: ...
    def go(self, action: Action) -> None: ...
    def choose(self, number: int) -> None: ...
    def explain(self, words: str) -> None: ...
    def zoom(self, known: Known) -> None: ...
    def open_plan(self, question: int | None = None) -> None: ...
    def open_debrief(self) -> None: ...
    def browse(self, name: str) -> None: ...


def leaders(view: EvilView) -> list[str]:
    return list(dict.fromkeys(action.actor for action in view.actions if action.kind == "move"))


def whose_lead(view: EvilView) -> str:
    names = listed([one.name for one in view.investigators if one.seat in leaders(view)], "or")
    if view.prompt and view.prompt.kind == "threat":
        return f"It {'falls to' if view.twist else 'has come for'} {names}."
    return f"Everyone leads once before anyone leads again. It is for {names} now."


def say_how_to_move(layout: Layout) -> None:
    """Here a move is made on something, and is not dropped on an investigator."""
    words = dict(zip(HOW_TO_MOVE, ("Drag a move on to a card", "that calls for it"), strict=True))
    layout.captions = [replace(one, text=words.get(one.text, one.text)) for one in layout.captions]


class CaseArrangement(Sheet):
    def __init__(
        self, view: EvilView, case: CaseView, seat: InvestigatorView, size: QSizeF, scale: float,
        odds: dict[Aspect, Odds], hands: Hands,
    ) -> None:  # fmt: skip
        super().__init__(size, scale)
        self.view, self.case, self.seat, self._hands = view, case, seat, hands
        self.layout.actions = playable(view, seat)
        self.layout.ominous = view.twist or bool(
            view.prompt and view.prompt.kind in ("threat", "candle", "offer")
        )
        area, kind = QRectF(self.whole), view.prompt.kind if view.prompt else ""
        moving = bool(case.facing) or (case.phase == "search" and not kind and not hands.clue_held)
        if moving and self.compact:
            foot = cut_bottom(area, 22, 4)
            self._names(foot)
            self._way_on(foot)
            moves = cut_bottom(area, 32, 6)
            self._main_button(moves, kind, 96)
            self._moves_in_a_row(moves)
        else:
            if moving:
                self._rail(cut_left(area, _RAIL, 14), odds)
            foot = cut_bottom(area, 26 if self.compact else 40, 5 if self.compact else GAP)
            self._main_button(foot, kind)
            if not hands.clue_held:
                self._way_on(foot)
        if any(one.chosen for one in case.plan) and case.phase != "plan":
            self._plan_so_far(cut_top(area, 40 if self.compact else 66))
        if case.facing:
            self._face(case.facing, area)
        elif moving:
            self._places(area)
            self._subjects(area)
        elif kind == "pick":
            self._picks(area)
        elif kind == "offer":
            self._offer(area)
        else:
            self._passage(area)
        if moving:
            self._tableau(foot)

    def _card(self, card: CardView, rect: QRectF, art: MovePlate | PowerArt, pile: str) -> None:
        small, large = Magnified(art, self.scale), Magnified(art_of(card), self.scale)
        self.layout.spots.append(
            Spot(
                card.id,
                self.scaled(rect),
                small,
                card.spoken,
                pile,
                card.id,
                large,
                shape_of(card),
                flat=True,
            )
        )

    def _standing(self, one: InvestigatorView, width: float = inf) -> str:
        """As much as fits in `width`."""
        team = len(self.view.investigators) > 1
        turn = "may lead" if one.seat in leaders(self.view) else "waits"
        harm = condition(one) * bool(one.injuries or one.shocks or one.marked or one.dead or not team)
        lost = sum(len(moves) for seat, moves in self.case.forbidden if seat == one.seat)
        harm = harm or f"{counted(lost, 'move')} lost" * bool(lost)
        brief = "marked" if one.marked else counted(one.skulls, "Skull") if one.skulls else harm
        turn, exposed = turn * (team and not one.dead), "exposed" * (one.seat in self.case.exposed)
        ways = ((turn, exposed, harm), (turn, exposed, harm if one.dead else brief), (exposed or turn, brief))
        lines = [" · ".join(filter(None, parts)) for parts in ways]
        return next((line for line in lines if width_of(line) <= width), lines[-1])

    def _rail(self, rail: QRectF, odds: dict[Aspect, Odds]) -> None:
        layout = self.layout
        lay_rail(layout, self.view, self.seat, odds, self.scaled(rail), self.scale)
        team = {f"seat/{one.seat}": one for one in self.view.investigators}
        for number, spot in enumerate(layout.spots):
            if (one := team.get(spot.key)) and isinstance(spot.art, SeatArt):
                room = spot.art.room_for_words(spot.rect) / max(1, spot.art.unit)
                art = replace(spot.art, details=(one.role, self._standing(one, room)))
                layout.spots[number] = replace(spot, art=art, name=f"{one.name}, {self._standing(one)}")
        say_how_to_move(layout)

    def _names(self, foot: QRectF) -> None:
        """Those who must wait to lead are in shadow."""
        team = self.view.investigators
        for one in team:
            name, key = one.short_name, f"seat/{one.seat}"
            plate = NamePlate(name, name, one.picture, one.skulls, one.marked, one.dead, one is self.seat)
            art = Magnified(plate if one.seat in leaders(self.view) else Shaded(plate), self.scale)
            rect = self.scaled(cut_left(foot, min(120, self.whole.width() * 0.7 / len(team)), 3))
            spoken = f"{one.name}, {self._standing(one)}"
            self.layout.spots.append(Spot(key, rect, art, spoken, key, loose=False, flat=True))

    def _moves_in_a_row(self, row: QRectF) -> None:
        moves = [move for move in self.view.moves if move.aspect]
        widths = [38 + 2.9 * len(move.card.spoken) for move in moves]
        for move, rect in zip(moves, shared_out(row, widths, row.width(), 3), strict=True):
            self._card(
                move.card, rect, MovePlate(move.card.spoken, move.aspect, move.strength), "basic-moves"
            )

    def _tableau(self, foot: QRectF) -> None:
        """The seat's cards, which are played by a click or by a drop anywhere above them."""
        tableau = self.seat.tableau
        arts = [PowerArt(card.spoken, rule_of(card)) for card in tableau.cards]
        widths, row = [art.least_width for art in arts], QRectF(foot)
        if sum(widths) + 4 * len(widths[1:]) > row.width():
            # Names that are cut short say nothing, so the rest are behind a button.
            place = cut_right(row, min(row.width(), 62), 4)
            while widths and sum(widths) + 4 * len(widths[1:]) > row.width():
                widths.pop()
            words = f"+{len(arts) - len(widths)} more" if widths else counted(len(arts), "card")
            job = partial(self._hands.browse, tableau.name)
            self.put("more-powers", place, ButtonArt(words, size=15), f"Tableau: {words}", job, lit=False)
        for card, art, rect in zip(tableau.cards, arts, shared_out(row, widths, 300, 4), strict=False):
            self._card(card, rect, art, tableau.name)
        above = QRectF(foot.x(), self.whole.y(), self.whole.right() - foot.x(), foot.y() - self.whole.y() - 4)
        self.layout.zones.insert(0, Zone("check", self.scaled(above)))

    def _main_button(self, foot: QRectF, kind: str, width: float = 0) -> None:
        """Always in the same corner."""
        hands, view = self._hands, self.view
        if kind == "passage":
            self.buttons(
                foot, [(MAIN, ButtonArt("Go on (Space)", "main"), partial(hands.play, view.actions[0]))]
            )
        elif hands.clue_held:
            self.buttons(foot, [(MAIN, ButtonArt("Go on (Space)", "main"), hands.put_clue_by)])
        elif self.case.debrief and not kind:
            self.buttons(foot, [(MAIN, ButtonArt("What really happened", "main"), hands.open_debrief)])
        elif self.case.phase in ("search", "plan") and kind in ("", "plan", "pick", "offer"):
            art = ButtonArt("The Plan (P)", "main" if kind == "plan" else "plain")
            self.buttons(foot, [(MAIN if kind == "plan" else "plan", art, hands.open_plan)], width)

    def _way_on(self, foot: QRectF) -> None:
        if self.case.road and (go := next((one for one in self.view.actions if one.kind == "go"), None)):
            # Its tile names the stop, where there is no room to here.
            words = self.case.words.onward.removesuffix(" to") if self.compact else go.label
            rect = cut_right(
                foot, 76 if self.compact else min(300, foot.width() * 0.45), 4 if self.compact else GAP
            )
            self.put("onward", rect, ButtonArt(words, "chosen"), go.label, partial(self._hands.go, go))

    def _passage(self, area: QRectF, *, pictured: bool = True, beside: Sequence[str] = ()) -> None:
        """The place's picture stands in for one that is missing, or is `beside` it already."""
        stage = self.view.stage
        if not (known := latest_passage(self.view, self.case)):
            return
        picture = known.picture
        if stage.place and (not picture or (picture in beside and known.kind != "clue")):
            picture = stage.place.picture
        art: PassageArt | PaperArt = PassageArt(known.title, known.text, picture * pictured, known.label)
        if known.kind == "clue":
            narrow = area.width() < 400 and area.height() < 330
            art = PaperArt(
                Known(known.id, "clue", known.title, known.text, "" if narrow else picture, known.label)
            )
        zoom = partial(self._hands.zoom, known)
        self.put(known.id, area, art, known.name, zoom, lit=False, flat=False)

    def _places(self, area: QRectF) -> None:
        lay_places(self, self.view, self.case, area, self._hands.go, self._hands.explain)

    def _offer(self, area: QRectF) -> None:
        if any(one.called for one in self.case.places) and not (self.view.check or self.case.road):
            # What else is in danger bears on the choice.
            self._places(area)
        column = cut_right(
            area, area.width() * (0.46 if self.compact and self.case.choices[2:] else 0.38), 10
        )
        self._passage(area)
        lay_choices(self, self.view, self.case, column, self._hands.choose)

    def _plan_so_far(self, strip: QRectF) -> None:
        now = next((one for one in self.case.plan if one.right is None), None)
        rects = columns(strip, len(self.case.plan))
        for number, (question, rect) in enumerate(zip(self.case.plan, rects, strict=True)):
            answer = next(one for one in question.answers if one.id == question.chosen)
            trying = question is now and self.case.phase != "over"
            art = PartArt(question.ask, answer.name, answer.picture, question.right, trying)
            job = partial(self._hands.open_plan, number)
            self.put(f"part/{question.id}", rect, art, answer.name, job, lit=False)

    def _subjects(self, area: QRectF) -> None:
        subjects = self.case.subjects
        if not self._hands.passage_aside:
            width = max(area.width() * 0.31, area.width() - len(subjects) * (250 + GAP))
            self._passage(cut_left(area, width, 10), beside=[one.picture for one in subjects])
        for subject, rect in zip(subjects, columns(area, len(subjects)), strict=True):
            self._subject(subject, rect)

    def _face(self, danger: SubjectView, area: QRectF) -> None:
        card, latest = cut_right(area, min(290, area.width() * 0.36), 10), self.view.stage.latest
        self._passage(area, pictured=bool(latest and latest.picture != danger.picture))
        self._subject(danger, card)

    def _subject(self, subject: SubjectView, rect: QRectF, *, idle: bool = False) -> None:
        target = f"subject/{subject.id}"
        offers = [one for one in self.view.actions if one.target == target]
        leads = self._leads(subject, offers)
        spent, words = not (offers or idle), self.case.words
        ribbons = (
            (
                subject.called,
                f"{words.called}: {words.lost.lower()} "
                + ("on the hour" if words.hour == "hour" else "soon"),
            ),
            (
                spent and subject.picks,
                "Nobody who may lead can try this" if rect.width() > 220 else "Nobody can, for now",
            ),
            (spent, "Nothing more to learn"),
            (subject.rescues, "Rescue"),
            (subject.hinted, "You know what to ask"),
            (subject.altered, "Not as it was"),
        )
        ribbon = next((one for holds, one in ribbons if holds), "")
        art = WoodcutCard(
            subject.name, subject.text, subject.picture, 0, ribbon,
            bearing(self.case, subject.bears_on), "off" if spent else "plain",
        )  # fmt: skip
        # Who else is best gives way to the words.
        for shown in (leads, [one for one in leads if one[0].move]):
            heights = [lead.height(rect.width() - 8, compact=self.compact) for lead, _ in shown]
            art = replace(art, foot=sum(heights) + 2 * len(heights))
            if art.arrange(rect)[2].whole:
                break
        mine = [action for lead, action in leads if lead.move]
        barred = whose_lead(self.view) if offers else why_not_on(subject)
        why = "Choose one of the two moves beneath it." if mine else barred
        job = partial(self._hands.play, mine[0]) if len(mine) == 1 else partial(self._hands.explain, why)
        large = None if art.arrange(rect)[2].whole else replace(art, foot=0)
        self.put(
            target,
            rect,
            art,
            subject.name,
            None if idle else job,
            lit=len(mine) == 1,
            large=large,
            flat=False,
        )
        self.target(target, rect)
        foot = rect.adjusted(4, rect.height() - art.foot - 2, -4, 0)
        for (lead, action), height in zip(shown, heights, strict=True):
            key, play = f"{target}/{action.card}/{action.actor}", partial(self._hands.play, action)
            self.put(key, cut_top(foot, height, 2), lead, action.label, play, lit=len(mine) > 1)

    def _leads(self, subject: SubjectView, offers: Sequence[Action]) -> list[tuple[LeadArt, Action]]:
        """Each move as the seat would make it, and then anyone who may lead and is better at it."""
        team, leads = {one.seat: one for one in self.view.investigators}, []
        for move in (one for one in self.view.moves if one.card.id in subject.moves):
            aspect, actions = (
                move.aspect or "",
                {one.actor: one for one in offers if one.card == move.card.id},
            )
            if not actions:
                continue
            strength = {
                seat: team[seat].aspects[ASPECTS.index(move.aspect)] if move.aspect else 0 for seat in actions
            }
            best = max(strength, key=strength.__getitem__)
            # Whoever is seated may have lost this move.
            seat = self.seat.seat if self.seat.seat in actions else best
            if seat != self.seat.seat and self.seat.seat not in leaders(self.view):
                continue
            bettered = strength[best] > strength[seat]
            who = team[seat].short_name + " is best" * (len(actions) > 1 and not bettered)
            art = LeadArt(move.card.spoken, aspect, who, signed(strength[seat]), subject.modifier)
            leads.append((art, actions[seat]))
            if bettered:
                who = f"Best: {team[best].short_name}"
                leads.append((LeadArt("", aspect, who, signed(strength[best])), actions[best]))
        return leads

    def _picks(self, area: QRectF) -> None:
        picks = [one for one in self.view.actions if one.kind == "pick"]
        subject = next((one for one in self.case.subjects if one.id == self.case.target), None)
        column, latest = (
            cut_right(area, area.width() * (0.42 if self.compact else 0.31), 10),
            self.view.stage.latest,
        )
        # A failure is told under the subject's own name.
        answered = bool(
            latest and subject and latest.picture == subject.picture and latest.title != subject.name
        )
        if subject and not (answered and self.compact and subject.kind == "danger"):
            card = cut_right(area, area.width() * (0.44 if self.compact else 0.37), 10) if answered else area
            if answered:
                self._subject(subject, card, idle=True)
            else:
                self.put(
                    subject.id, card, PassageArt(subject.name, subject.text, subject.picture), subject.name
                )
        if answered or not subject:
            self._passage(area, pictured=False)
        if prompt := self.view.prompt:
            words = (
                f"{self.seat.short_name}: {prompt.text.removeprefix(f'{subject.name}. ' if subject else '')}"
            )
            self.put("asking", cut_top(column, 24 if self.compact else 34, 6), LineArt(words, size=22), words)
        height = min(92, (column.height() + 6) / len(picks) - 6)
        for action in picks:
            art = ButtonArt(
                action.label,
                "main" if subject and action.option in subject.hinted else "chosen",
                action.note,
                size=21,
            )
            rect, play = cut_top(column, height, 6), partial(self._hands.play, action)
            self.put(f"pick/{action.option}", rect, art, action.label, play, flat=False)
