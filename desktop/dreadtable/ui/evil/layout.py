"""Where the cards of Drawn to Evil lie, for the investigator in the seat."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSizeF

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import inset
from dreadtable.ui.evil.dealing import SEALS, card_in, dealt_from, origin, stow, stow_seats
from dreadtable.ui.evil.rail import lay_rail
from dreadtable.ui.evil.tiles import ChangesArt
from dreadtable.ui.table.art import CARD_SHAPE, BackArt, CardArt, art_of, shape_of
from dreadtable.ui.table.layout import Caption, Layout, Moment, Spot, Zone, row
from dreadtable.views.evil import Aspect, EvilView, InvestigatorView, Odds
from dreadtable.views.table import Action, CardView, PileView, counted


def playable(view: EvilView, seat: InvestigatorView) -> tuple[Action, ...]:
    """The Basic Moves are shared, so they act for whoever is in the seat."""
    return tuple(one for one in view.actions if one.kind not in ("move", "help") or one.actor == seat.seat)


def harm_piles(view: EvilView) -> list[PileView]:
    """The piles that the Game Master is choosing between."""
    return [pile for pile in view.supply if any(one.origin == pile.name for one in view.actions)]


def harm_art(pile: PileView) -> BackArt:
    return BackArt(SEALS[pile.name], pile.title)


def headline(view: EvilView, seat: InvestigatorView) -> str:
    if view.check and (view.prompt is None or view.prompt.kind in ("draw", "accept")):
        return view.check.heading + (f" · {view.check.waiting}" if view.check.waiting else "")
    if view.prompt:
        return f"{view.prompt.who}: {view.prompt.text}"
    return view.verdict or f"{seat.name}, what do you do?"


def moments(view: EvilView) -> list[Moment]:
    marked = [
        Moment(f"marked/{one.seat}", "Marked for death", f"{one.name} has drawn three Skulls.")
        for one in view.investigators
        if one.marked
    ]
    return marked + [
        Moment(f"dead/{one.seat}", f"{one.name} is dead") for one in view.investigators if one.dead
    ]


class Arrangement:
    def __init__(
        self,
        view: EvilView,
        seat: InvestigatorView,
        size: QSizeF,
        unit: float,
        odds: dict[Aspect, Odds],
        *,
        free: bool,
    ) -> None:
        self.view, self.seat, self.unit = view, seat, unit
        self.layout = Layout(actions=playable(view, seat), free=free, moments=moments(view))
        self._idle = view.prompt is None and view.phase == "story"
        self._harms = harm_piles(view)
        self._gap, self._line = 10 * unit, theme.by_text_size(24, 30) * unit
        whole = inset(QRectF(0, 0, size.width(), size.height()), self._gap)
        rail = QRectF(whole.x(), whole.y(), theme.by_text_size(196, 230) * unit, whole.height())
        main = whole.adjusted(rail.width() + 1.6 * self._gap, -4 * unit, 0, 0)
        top = theme.by_text_size(32, 60) * unit
        cards = main.height() - top - 2 * self._line - 4.2 * self._gap
        stage = QRectF(main.x(), main.y() + top, main.width(), cards * 0.475)
        middle = QRectF(main.x(), stage.bottom() + self._gap + self._line, main.width(), cards * 0.225)
        mat = QRectF(main.x(), middle.bottom() + 1.2 * self._gap, main.width(), 0)
        mat.setBottom(main.bottom())
        self.layout.captions.append(
            Caption(
                headline(view, seat), QRectF(main.x(), main.y(), main.width(), top - 4 * unit), "headline"
            )
        )
        lay_rail(self.layout, view, seat, odds, rail, unit)
        # The supplies are not on the table: their cards are dealt from beyond its edge.
        self._beyond = QRectF(size.width(), middle.y(), middle.height() * CARD_SHAPE, middle.height())
        self._harm_places = row(stage, len(SEALS), CARD_SHAPE, self._gap * 2, centred=True)
        self._seats = stow_seats(self.layout, view, seat.seat)
        self._mat(mat)
        self._middle(middle)
        self._stage(stage)

    def _heading(self, text: str, above: QRectF, width: float = 0) -> None:
        rect = QRectF(above.x(), above.y() - self._line - 1, width or above.width(), self._line)
        self.layout.captions.append(Caption(text, rect))

    def _card(
        self, card: CardView, rect: QRectF, pile: str, aspect: str = "", stamp: str = "", **more: Any
    ) -> None:
        # A card that is offered on the stage also lies in its pile, which then shows a stand-in.
        shown = any(one.id == card.id for one in self.view.offered) and pile != "offered"
        twin = next((spot for spot in self.layout.spots if spot.key == card.id), None)
        key = f"under/{card.id}" if shown or twin else card.id
        if key != card.id:
            more |= {"comes_from": twin and card_in(twin.rect), "back": None}
        art, shape = art_of(card, aspect, stamp), shape_of(card)
        self.layout.spots.append(
            Spot(key, rect, art, card.spoken, pile, card.id, art_of(card), shape, **more)
        )

    def _row(self, cards: Sequence[CardView], area: QRectF, pile: str, **more: Any) -> None:
        for card, rect in zip(cards, row(area, len(cards), CARD_SHAPE, self._gap), strict=True):
            self._card(card, rect, pile, **more)

    def _pile(self, pile: PileView, rect: QRectF, **more: Any) -> None:
        self._heading(
            f"{pile.title} · {pile.count}", rect, rect.width() + theme.by_text_size(22, 12) * self.unit
        )
        self.layout.zones.append(
            Zone(pile.name, inset(rect, -5 if pile.count else 0), "area" if pile.count else "slot")
        )
        if pile.cards:
            self._open_pile(pile.cards, rect, pile.name, **more)
        elif pile.count:
            name = f"{pile.title}, {counted(pile.count, 'card')}"
            self.layout.spots.append(
                Spot(pile.name, rect, BackArt(), name, pile.name, depth=pile.count, **more)
            )
        elif pile.name == self.seat.deck.name and self.seat.discard.count:
            art, name = BackArt("hourglass", "Shuffle"), "Empty deck: the next draw shuffles the discard"
            self.layout.spots.append(Spot(pile.name, rect, art, name, pile.name, under=BackArt(), **more))

    def _open_pile(self, cards: Sequence[CardView], rect: QRectF, pile: str, **more: Any) -> None:
        under = art_of(cards[1]) if len(cards) > 1 else None
        self._card(cards[0], rect, pile, depth=len(cards), browse=True, under=under, **more)
        stow(self.layout, cards[1:], rect)

    def _mat(self, mat: QRectF) -> None:
        seat, gap = self.seat, self._gap
        self.layout.zones.append(Zone("", mat, "mat"))
        inner = mat.adjusted(1.6 * gap, self._line + 0.4 * gap, -1.4 * gap, -1.2 * gap)
        width = inner.height() * CARD_SHAPE
        deck = self._deck = QRectF(inner.x(), inner.y(), width, inner.height())
        discard = deck.translated(inner.width() - width, 0)
        discarded = seat.discard.cards
        gathered = frozenset(card.id for card in discarded)
        self._pile(seat.deck, deck, shuffles=seat.deck.shuffles, shuffles_in=gathered)
        unseen = origin(discarded[0], deck, self._beyond, self._harm_places) if discarded else {}
        self._pile(seat.discard, discard, **unseen)
        tableau = QRectF(deck.right() + 2 * gap, inner.y(), 0, inner.height())
        tableau.setRight(discard.left() - 2 * gap)
        aside = [
            card
            for card in seat.aside.cards
            if card != self.view.in_play or self.view.check or self.view.offered
        ]
        if aside:
            spent = QRectF(tableau.right() - width * 0.8, inner.y(), width * 0.8, inner.height() * 0.8)
            self._heading("In use", spent)
            self._open_pile(aside, spent, seat.aside.name)
            tableau.setRight(spent.left() - 2 * gap)
        waiting = f" · next check {seat.next_check}" if seat.next_check else ""
        self._heading(f"Tableau{waiting}", tableau)
        hint = (
            "Drag the cards that you keep here"
            if self.view.creating
            else "Roles and powers wait here, once drawn"
        )
        self.layout.zones.append(
            Zone(seat.tableau.name, inset(tableau, -5), hint="" if seat.tableau.cards else hint)
        )
        self._row(seat.tableau.cards, tableau, seat.tableau.name, **dealt_from(deck))

    def _middle(self, area: QRectF) -> None:
        view, gap = self.view, self._gap
        width = area.height() * CARD_SHAPE
        box = QRectF(area.right() - width - 1.4 * gap, area.y(), width, area.height())
        area = area.adjusted(0, 0, -width - 3.4 * gap, 0)
        upgrades = QRectF(area.x(), area.y(), min(4 * (width + gap), area.width() * 0.66), area.height())
        # A choice may cover these for a while; they are not dealt again afterwards.
        stow(self.layout, view.box.cards, box)
        stow(self.layout, view.revealed, box.translated(-width - 3.4 * gap, 0))
        places = row(upgrades, len(view.upgrades.cards), CARD_SHAPE, gap)
        self.layout.stowed |= {
            card.id: place for card, place in zip(view.upgrades.cards, places, strict=True)
        }
        dealt = dealt_from(self._beyond)
        if view.still_to_draft:
            self._heading("Still to choose from", area)
            self._row(view.still_to_draft, area.adjusted(0, 0, width + 3.4 * gap, 0), "draft", **dealt)
            return
        if any(action.target == "supply" for action in view.actions):
            self.layout.zones.append(Zone("supply", box, "slot", "Heal"))
        else:
            self._pile(view.box, box)
        if self._harms and view.check:
            self._heading("Choose", area)
            self._harm_piles(area)
            return
        if view.offered and view.check:
            self._heading("Choose", area)
            self._row(view.offered, area, "offered", **dealt_from(self._deck))
            return
        lying = [card for card in view.upgrades.cards if card not in view.offered]
        if lying:
            self._heading("Upgrades", upgrades)
            self._row(lying, upgrades, view.upgrades.name, **dealt)
        area.setLeft(upgrades.right() + gap)
        if view.revealed and not self._idle:
            self._heading("Revealed", area)
            self._row(view.revealed, area, "revealed", back=BackArt())

    def _harm_piles(self, area: QRectF, *, middle: bool = False) -> None:
        places = row(area, len(self._harms), CARD_SHAPE, self._gap * 2, centred=middle)
        for pile, rect in zip(self._harms, places, strict=True):
            art = harm_art(pile)
            self.layout.spots.append(Spot(pile.name, rect, art, pile.title, pile.name, depth=pile.count))

    def _stage(self, stage: QRectF) -> None:
        view, check, hint = self.view, self.view.check, ""
        if check and not check.cards:
            hint = "Drag cards here from the deck, or click it"
        elif self._idle and not view.revealed:
            hint = "Say what you do.\nThen drag a Basic Move or a card from your tableau here, or click it."
        self.layout.zones.insert(0, Zone("check", inset(stage, -4), "slot" if hint else "area", hint=hint))
        if check:
            deck = self._deck if check.seat == self.seat.seat else self._seats[check.seat]
            for card, rect in zip(
                check.cards, row(stage, len(check.cards), CARD_SHAPE, self._gap), strict=True
            ):
                stamp = "Ignored" if card.id in check.ignored else ""
                self._card(card, rect, "check", check.aspect, stamp, **dealt_from(deck))
        elif self._harms:
            self._harm_piles(stage, middle=True)
        elif view.offered:
            self._offer(stage)
        elif view.in_play:
            self._card(view.in_play, row(stage, 1, CARD_SHAPE, 0, centred=True)[0], "in-play", loose=False)
        elif self._idle:
            self._reveals(stage)
        else:
            self._portraits(stage, only=self.seat if view.creating else None)

    def _offer(self, stage: QRectF) -> None:
        changes, strip = self.view.draft_changes, 21 * self.unit
        source = self._beyond if changes else self._deck
        area = stage.adjusted(0, 0, 0, -strip if changes else 0)
        for card, rect in zip(
            self.view.offered,
            row(area, len(self.view.offered), CARD_SHAPE, self._gap, centred=True),
            strict=True,
        ):
            self._card(card, rect, "offered", **dealt_from(source))
            if card.id in changes:
                below = QRectF(rect.x(), rect.bottom() + 6, rect.width(), strip - 3)
                art = ChangesArt(changes[card.id])
                large = art if theme.enlarged() else None
                self.layout.spots.append(
                    Spot(
                        f"changes/{card.id}",
                        below,
                        art,
                        art.spoken,
                        large=large,
                        shape=10,
                        loose=False,
                        flat=True,
                    )
                )

    def _reveals(self, stage: QRectF) -> None:
        """Between checks, what has been revealed has the middle of the table."""
        revealed, gap = self.view.revealed, self._gap
        shapes = [shape_of(card) for card in revealed]
        height = min(stage.height(), (stage.width() - gap * (len(shapes) - 1)) / (sum(shapes) or 1))
        if height < stage.height() * 0.6:
            self._row(revealed, stage, "revealed", back=BackArt())
            return
        left = stage.center().x() - (height * sum(shapes) + gap * (len(shapes) - 1)) / 2
        for card, shape in zip(revealed, shapes, strict=True):
            self._card(card, QRectF(left, stage.y(), height * shape, height), "revealed", back=BackArt())
            left += height * shape + gap

    def _portraits(self, stage: QRectF, only: InvestigatorView | None = None) -> None:
        """With nothing in play, the stage shows who the question is about."""
        shown = [one for one in self.view.investigators if only in (None, one) and one.card]
        for one, rect in zip(shown, row(stage, len(shown), CARD_SHAPE, self._gap, centred=True), strict=True):
            assert one.card is not None
            art = CardArt(one.card, stamp="Dead" if one.dead else "")
            self.layout.spots.append(Spot(one.card.id, rect, art, one.name, f"seat/{one.seat}", loose=False))
