"""Where the cards of Drawn to Evil lie, for the investigator in the seat."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSizeF

from dreadtable.ui.evil.tiles import MoveArt, SeatArt, condition
from dreadtable.ui.painting import inset
from dreadtable.ui.table.art import CARD_SHAPE, BackArt, CardArt
from dreadtable.ui.table.layout import Caption, Layout, Spot, Zone, row
from dreadtable.views.evil import ASPECTS, EvilView, InvestigatorView
from dreadtable.views.table import CardView, PileView

_SEALS = {"injury-pile": "might", "shock-pile": "weird"}


class Arrangement:
    def __init__(
        self, view: EvilView, seat: InvestigatorView, size: QSizeF, unit: float, *, free: bool
    ) -> None:
        self.view, self.seat, self.unit = view, seat, unit
        mine = tuple(
            action
            for action in view.actions
            if action.kind not in ("move", "help") or action.actor == seat.seat
        )
        self.layout = Layout(actions=mine, free=free)
        self._gap, self._line = 10 * unit, 24 * unit
        whole = inset(QRectF(0, 0, size.width(), size.height()), self._gap)
        rail = QRectF(whole.x(), whole.y(), 196 * unit, whole.height())
        main = whole.adjusted(rail.width() + 1.6 * self._gap, -4 * unit, 0, 0)
        cards = main.height() - 32 * unit - 2 * self._line - 4.2 * self._gap
        stage = QRectF(main.x(), main.y() + 32 * unit, main.width(), cards * 0.475)
        middle = QRectF(main.x(), stage.bottom() + self._gap + self._line, main.width(), cards * 0.225)
        mat = QRectF(main.x(), middle.bottom() + 1.2 * self._gap, main.width(), 0)
        mat.setBottom(main.bottom())
        self.layout.captions.append(
            Caption(self._headline(), QRectF(main.x(), main.y(), main.width(), 28 * unit), "headline")
        )
        self._rail(rail)
        self._deck = self._mat(mat)
        self._middle(middle)
        self._stage(stage)

    def _headline(self) -> str:
        view = self.view
        if view.check and (view.prompt is None or view.prompt.kind in ("draw", "accept")):
            return view.check.heading + (f" · {view.check.waiting}" if view.check.waiting else "")
        if view.prompt:
            return f"{view.prompt.who}: {view.prompt.text}"
        return view.verdict or f"Anyone may act. {self.seat.name} is in the seat: what do you do?"

    def _heading(self, text: str, above: QRectF, width: float = 0) -> None:
        rect = QRectF(above.x(), above.y() - self._line - 1, width or above.width(), self._line)
        self.layout.captions.append(Caption(text, rect))

    def _card(
        self, card: CardView, rect: QRectF, pile: str, aspect: str = "", stamp: str = "", **more: Any
    ) -> None:
        # A card that is offered on the stage also lies in its pile, which then shows a stand-in.
        shown = any(one.id == card.id for one in self.view.offered) and pile != "offered"
        key = (
            f"under/{card.id}" if shown or any(spot.key == card.id for spot in self.layout.spots) else card.id
        )
        art = CardArt(card, aspect, stamp)
        self.layout.spots.append(
            Spot(key, rect, art, card.spoken, pile, card.id, CardArt(card), CARD_SHAPE, **more)
        )

    def _row(self, cards: Sequence[CardView], area: QRectF, pile: str, **more: Any) -> None:
        for card, rect in zip(cards, row(area, len(cards), CARD_SHAPE, self._gap), strict=True):
            self._card(card, rect, pile, **more)

    def _pile(self, pile: PileView, rect: QRectF, title: str = "") -> None:
        self._heading(title or f"{pile.title} · {pile.count}", rect, rect.width() + 22 * self.unit)
        self.layout.zones.append(
            Zone(pile.name, inset(rect, -5 if pile.count else 0), "area" if pile.count else "slot")
        )
        if pile.cards:
            self._card(pile.cards[0], rect, pile.name, depth=pile.count, browse=True)
        elif pile.count:
            self.layout.spots.append(
                Spot(
                    pile.name,
                    rect,
                    BackArt(),
                    f"{pile.title}, {pile.count} cards",
                    pile.name,
                    depth=pile.count,
                )
            )

        elif any(action.origin == pile.name for action in self.view.actions):
            art = BackArt("hourglass", "Shuffle")
            self.layout.spots.append(Spot(pile.name, rect, art, "Shuffle the discard and draw", pile.name))

    def _rail(self, rail: QRectF) -> None:
        view, unit, gap = self.view, self.unit, 5 * self.unit
        creating = view.creating
        tiles = len(ASPECTS) if creating else len(view.moves)
        room = rail.height() - self._line - gap * (len(view.investigators) + tiles + 1)
        share = room / (len(view.investigators) * 1.4 + tiles)
        seat_height, tile_height = min(share * 1.4, 70 * unit), min(share, 50 * unit)
        place = QRectF(rail.x(), rail.y(), rail.width(), seat_height)
        for one in view.investigators:
            details = (
                (one.role, condition(one))
                if one.role
                else ("not yet made",)
                if creating
                else (condition(one),)
            )
            art = SeatArt(one.name, one.picture, details, one.marked, one is self.seat, unit)
            self.layout.spots.append(
                Spot(
                    f"seat/{one.seat}",
                    QRectF(place),
                    art,
                    one.name,
                    f"seat/{one.seat}",
                    loose=False,
                    flat=True,
                )
            )
            place.translate(0, seat_height + gap)
        place = QRectF(rail.x(), place.y() + self._line + gap, rail.width(), tile_height)
        self._heading("Aspects so far" if creating else "Basic moves", place)
        for aspect, total in zip(ASPECTS, self.seat.aspects, strict=True) if creating else ():
            tile = MoveArt(aspect.title(), aspect, True, unit, total)
            self.layout.spots.append(
                Spot(aspect, QRectF(place), tile, aspect, "aspects", loose=False, flat=True)
            )
            place.translate(0, tile_height + gap)
        for move in () if creating else view.moves:
            card = move.card
            tile = MoveArt(
                card.spoken, move.aspect, any(action.card == card.id for action in self.layout.actions), unit
            )
            spot = Spot(
                card.id,
                QRectF(place),
                tile,
                card.spoken,
                "basic-moves",
                card.id,
                CardArt(card),
                CARD_SHAPE,
                flat=True,
            )
            self.layout.spots.append(spot)
            place.translate(0, tile_height + gap)

    def _mat(self, mat: QRectF) -> QRectF:
        seat, gap = self.seat, self._gap
        self.layout.zones.append(Zone("", mat, "mat"))
        inner = mat.adjusted(1.6 * gap, self._line + 0.4 * gap, -1.4 * gap, -1.2 * gap)
        width = inner.height() * CARD_SHAPE
        deck = QRectF(inner.x(), inner.y(), width, inner.height())
        discard = deck.translated(inner.width() - width, 0)
        self._pile(seat.deck, deck)
        self._pile(seat.discard, discard)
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
            self._card(aside[0], spent, seat.aside.name, depth=len(aside), browse=True)
            tableau.setRight(spent.left() - 2 * gap)
        waiting = f" · next check {seat.next_check}" if seat.next_check else ""
        self._heading(f"{'Kept' if self.view.creating else 'Tableau'}{waiting}", tableau)
        hint = (
            "Drag the cards that you keep here"
            if self.view.creating
            else "Roles and powers wait here, once drawn"
        )
        self.layout.zones.append(
            Zone(seat.tableau.name, inset(tableau, -5), hint="" if seat.tableau.cards else hint)
        )
        self._row(seat.tableau.cards, tableau, seat.tableau.name, comes_from=deck)
        return deck

    def _middle(self, area: QRectF) -> None:
        view, gap = self.view, self._gap
        width = area.height() * CARD_SHAPE
        box = QRectF(area.right() - width - 1.4 * gap, area.y(), width, area.height())
        area = area.adjusted(0, 0, -width - 3.4 * gap, 0)
        if view.still_to_draft:
            self._heading("Still to choose from", area)
            self._row(view.still_to_draft, area.adjusted(0, 0, width + 3.4 * gap, 0), "draft")
            return
        self._pile(view.box, box)
        if view.offered and view.check:
            self._heading("Choose", area)
            self._row(view.offered, area, "offered", comes_from=self._deck)
            return
        upgrades = QRectF(area.x(), area.y(), min(4 * (width + gap), area.width() * 0.66), area.height())
        lying = [card for card in view.upgrades.cards if card not in view.offered]
        if lying:
            self._heading("Upgrades", upgrades)
            self._row(lying, upgrades, view.upgrades.name)
        area.setLeft(upgrades.right() + gap)
        if view.revealed:
            self._heading("Revealed", area)
            self._row(view.revealed, area, "revealed")

    def _stage(self, stage: QRectF) -> None:
        view, check = self.view, self.view.check
        harms = [pile for pile in view.supply if any(action.origin == pile.name for action in view.actions)]
        cards = check.cards if check else view.offered or tuple(filter(None, [view.in_play]))
        hint = ""
        if check and not cards:
            hint = "Drag cards here from the deck, or click it"
        elif view.prompt is None and view.phase == "story":
            hint = "Say what you do.\nThen drag a Basic Move or a card from your tableau here, or click it."
        self.layout.zones.insert(0, Zone("check", inset(stage, -4), "slot" if hint else "area", hint=hint))
        if harms and not check:
            for pile, rect in zip(
                harms, row(stage, len(harms), CARD_SHAPE, self._gap * 2, centred=True), strict=True
            ):
                art = BackArt(_SEALS[pile.name], pile.title)
                self.layout.spots.append(Spot(pile.name, rect, art, pile.title, pile.name, depth=pile.count))
            return
        places = row(stage, len(cards), CARD_SHAPE, self._gap, centred=not check)
        for card, rect in zip(cards, places, strict=True):
            if check:
                stamp = "Ignored" if card.id in check.ignored else ""
                self._card(card, rect, "check", check.aspect, stamp, comes_from=self._deck)
            else:
                self._card(card, rect, "offered" if view.offered else "in-play", loose=bool(view.offered))
        if not cards and not hint and view.phase != "creation":
            self._portraits(stage)
        elif not cards and not hint:
            self._portraits(stage, only=self.seat)

    def _portraits(self, stage: QRectF, only: InvestigatorView | None = None) -> None:
        """With nothing in play, the stage shows who the question is about."""
        shown = [one for one in self.view.investigators if only in (None, one) and one.card]
        for one, rect in zip(shown, row(stage, len(shown), CARD_SHAPE, self._gap, centred=True), strict=True):
            assert one.card is not None
            art = CardArt(one.card, stamp="Dead" if one.dead else "")
            self.layout.spots.append(Spot(one.card.id, rect, art, one.name, f"seat/{one.seat}", loose=False))
