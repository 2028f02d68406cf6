"""Where the cards of Drawn to Evil lie, for the investigator in the seat."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import inset
from dreadtable.ui.evil.dealing import SEALS, card_in, dealt_from, origin, stow, stow_seats
from dreadtable.ui.evil.rail import lay_rail
from dreadtable.ui.evil.stage.composition import Composition, is_empty, is_ominous
from dreadtable.ui.evil.stage.ready import ReadyArt, rule_fits, rule_of
from dreadtable.ui.evil.tiles import ChangesArt, WordsArt
from dreadtable.ui.table.art import CARD_SHAPE, BackArt, Magnified, art_of, shape_of
from dreadtable.ui.table.layout import Caption, Layout, Spot, Zone, row
from dreadtable.views.evil import Aspect, EvilView, InvestigatorView, Odds
from dreadtable.views.table import Action, CardView, PileView, counted

_HINT = "Say what you do. Then drag a Basic Move or a card from your tableau here, or click it."
# More tableau cards than this lie as a row of small cards.
_MOST_READY = 8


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


def cards_come_forward(view: EvilView) -> bool:
    """Whether the rules need the middle of the table. Otherwise the story has it."""
    return bool(view.check or view.offered or view.in_play or view.still_to_draft or harm_piles(view))


def rule_breaks_in(view: EvilView) -> bool:
    """Whether a mystery's own rule has taken the table from a check."""
    return bool(view.check and view.prompt and view.prompt.kind in ("offer", "passage"))


def offer_places(area: QRectF, count: int, gap: float) -> list[QRectF]:
    """Cards are chosen by their words, so short of height they are drawn wider instead."""
    shape = min((area.width() + gap) / count - gap, 25 * gap) / area.height()
    return row(area, count, max(CARD_SHAPE, min(1.3, shape)), gap, centred=True)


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
        self._text = unit * theme.by_text_size(1, 1.6)
        self.layout = Layout(actions=playable(view, seat), free=free, ominous=is_ominous(view))
        self._idle = view.prompt is None and view.phase == "story"
        self._harms = harm_piles(view)
        self._gap, self._line = 10 * unit, theme.by_text_size(24, 30) * unit
        whole = inset(QRectF(0, 0, size.width(), size.height()), self._gap)
        rail = QRectF(whole.x(), whole.y(), theme.by_text_size(196, 230) * unit, whole.height())
        main = whole.adjusted(rail.width() + 1.6 * self._gap, -4 * unit, 0, 0)
        top = theme.by_text_size(32, 60) * unit
        self._story = Composition(self.layout, self._text)
        wanted = {action.target for action in view.actions}
        telling = not (cards_come_forward(view) or free or view.creating or "supply" in wanted)
        mat = QRectF(main)
        mat.setTop(main.bottom() - self._mat_height(main))
        title = QRectF(main.x(), main.y(), main.width(), top - 4 * unit)
        lay_rail(self.layout, view, seat, odds, rail, unit)
        stage = QRectF(main.x(), main.y() + top, main.width(), mat.top() - main.y() - top - 1.2 * self._gap)
        stage = self._story.band(view, stage, 44 if telling and not theme.enlarged() else 26)
        middle = QRectF(stage)
        middle.setTop(stage.bottom() - (stage.height() - self._line) * 0.27)
        if not telling:
            stage.setBottom(middle.top() - self._line - 0.6 * self._gap)
        # The supplies are not on the table: their cards are dealt from beyond its edge.
        self._beyond = QRectF(size.width(), middle.y(), middle.height() * CARD_SHAPE, middle.height())
        self._harm_places = row(stage, len(SEALS), CARD_SHAPE, self._gap * 2, centred=True)
        self._seats = stow_seats(self.layout, view, seat.seat)
        self._mat(mat)
        if telling:
            self._tuck_away(title)
        elif view.check and not (free or view.offered or self._harms or "supply" in wanted):
            labels = QRectF(middle.x(), middle.bottom() - self._line, middle.width(), self._line)
            self._tuck_away(labels)
            middle.setRight(labels.right())
            self._story.aside(view.stage, middle.adjusted(0, -self._line * 0.6, 0, 0))
        else:
            self._middle(middle)
        self.layout.captions.insert(0, Caption(headline(view, seat), title, "headline"))
        self._stage(stage)

    def _ready_grid(self, width: float) -> tuple[int, int]:
        """The columns and rows of the tableau's rules, or none if its cards lie upright."""
        cards = self.seat.tableau.cards
        if self.view.creating or not 0 < len(cards) <= _MOST_READY or not any(map(rule_of, cards)):
            return 0, 0
        each, height = (width / len(cards) - self._gap) / self._text, 96 * self.unit / self._text
        rows = 1 if len(cards) == 1 or all(rule_fits(card, each, height) for card in cards) else 2
        columns = ceil(len(cards) / rows)
        return (columns, rows) if width / columns >= 110 * self.unit else (0, 0)

    def _mat_height(self, main: QRectF) -> float:
        _, rows = self._ready_grid(main.width() - 230 * self.unit)
        return self._line + 1.6 * self._gap + (170 if rows > 1 else 96) * self.unit

    def _tuck_away(self, title: QRectF) -> None:
        """The upgrades and the box are only labels, which take the end of this line."""
        for pile in (self.view.box, self.view.upgrades):
            label, words = QRectF(title), f"{pile.title} · {pile.count}"
            label.setLeft(title.right() - (20 + 6.6 * len(words)) * self._text)
            label.setHeight(23 * self._text)
            label.moveTop(title.center().y() - label.height() / 2)
            art = Magnified(WordsArt(words, dark=True), self._text)
            self.layout.spots.append(
                Spot(pile.name, label, art, words, pile.name, loose=False, flat=True, browse=True)
            )
            self.layout.zones.append(Zone(pile.name, label))
            stow(self.layout, pile.cards, card_in(label))
            title.setRight(label.left() - self._gap / 2)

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
            art, name = BackArt("hourglass", "Empty"), "Empty deck: the next draw shuffles the discard"
            self.layout.spots.append(Spot(pile.name, rect, art, name, pile.name, under=BackArt(), **more))

    def _open_pile(self, cards: Sequence[CardView], rect: QRectF, pile: str, **more: Any) -> None:
        under = art_of(cards[1]) if len(cards) > 1 else None
        self._card(cards[0], rect, pile, depth=len(cards), browse=True, under=under, **more)
        stow(self.layout, cards[1:], rect)

    def _mat(self, mat: QRectF) -> None:
        seat, gap = self.seat, self._gap
        self.layout.zones.append(Zone("", mat, "mat"))
        inner = mat.adjusted(1.6 * gap, self._line + 0.4 * gap, -1.4 * gap, -1.2 * gap)
        width = 96 * self.unit * CARD_SHAPE
        deck = self._deck = QRectF(inner.x(), inner.y(), width, width / CARD_SHAPE)
        discard = deck.translated(inner.width() - width - gap, 0)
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
            spent = QRectF(tableau.right() - width, inner.y(), width, deck.height())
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
        columns, rows = self._ready_grid(mat.width() - 230 * self.unit)
        if not rows:
            self._row(seat.tableau.cards, tableau, seat.tableau.name, **dealt_from(deck))
            return
        step = QSizeF(
            min((tableau.width() + gap) / columns, 400 * self._text), (tableau.height() + gap) / rows
        )
        for number, card in enumerate(seat.tableau.cards):
            line, column = divmod(number, columns)
            rect = QRectF(tableau.topLeft(), step - QSizeF(gap, gap))
            self._card(
                card,
                rect.translated(column * step.width(), line * step.height()),
                seat.tableau.name,
                **dealt_from(deck),
            )
            if rule_of(card):
                self.layout.spots[-1] = replace(
                    self.layout.spots[-1], art=Magnified(ReadyArt(card), self._text)
                )

    def _middle(self, area: QRectF) -> None:
        view, gap = self.view, self._gap
        width = area.height() * CARD_SHAPE
        box = QRectF(area.right() - width - 1.4 * gap, area.y(), width, area.height())
        area = area.adjusted(0, 0, -width - 3.4 * gap, 0)
        upgrades = QRectF(area)
        upgrades.setLeft(area.right() - min(4 * (width + gap) - gap, area.width() * 0.55))
        # A choice may cover these for a while; they are not dealt again afterwards.
        stow(self.layout, view.box.cards, box)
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
        told = QRectF(area)
        told.setRight(upgrades.left() - 2 * gap)
        if self._harms and view.check:
            self._heading("Choose", upgrades)
            self._harm_piles(upgrades)
        elif view.offered and view.check:
            self._heading("The check", upgrades)
            self._check(upgrades)
        elif lying := [card for card in view.upgrades.cards if card not in view.offered]:
            self._heading("Upgrades", upgrades)
            self._row(lying, upgrades, view.upgrades.name, **dealt)
        if cards_come_forward(view):
            self._story.aside(view.stage, told.adjusted(0, -self._line * 0.6, 0, 0))

    def _harm_piles(self, area: QRectF, *, middle: bool = False) -> None:
        places = row(area, len(self._harms), CARD_SHAPE, self._gap * 2, centred=middle)
        for pile, rect in zip(self._harms, places, strict=True):
            art = harm_art(pile)
            self.layout.spots.append(Spot(pile.name, rect, art, pile.title, pile.name, depth=pile.count))

    def _check(self, area: QRectF) -> None:
        check = self.view.check
        assert check is not None
        deck = self._deck if check.seat == self.seat.seat else self._seats[check.seat]
        for card, rect in zip(check.cards, row(area, len(check.cards), CARD_SHAPE, self._gap), strict=True):
            stamp = "Ignored" if card.id in check.ignored else ""
            self._card(card, rect, "check", check.aspect, stamp, **dealt_from(deck))

    def _stage(self, stage: QRectF) -> None:
        view, check = self.view, self.view.check
        bare = check and not (check.cards or view.offered)
        hint = "Drag cards here from the deck, or click it" if bare else ""
        self.layout.zones.insert(0, Zone("check", inset(stage, -4), "slot" if hint else "area", hint=hint))
        if view.offered:
            self._offer(stage)
        elif check:
            self._check(stage)
        elif self._harms:
            self._harm_piles(stage, middle=True)
        elif view.in_play:
            self._card(view.in_play, offer_places(stage, 1, self._gap)[0], "in-play", loose=False)
        elif view.verdict:
            self._story.ending(view, stage)
        elif not is_empty(view.stage):
            self._story.story(view.stage, stage)
        else:
            if self._idle:
                stage = stage.adjusted(0, 0, 0, -self._line)
                foot = QRectF(stage.x(), stage.bottom() + 2, stage.width(), self._line)
                self.layout.captions.append(Caption(_HINT, foot, "quiet", centred=True))
            self._story.team([self.seat] if view.creating else view.investigators, stage)

    def _offer(self, stage: QRectF) -> None:
        changes, strip = self.view.draft_changes, 21 * self.unit
        source = self._beyond if changes else self._deck
        area = stage.adjusted(0, 0, 0, -strip if changes else 0)
        for card, rect in zip(
            self.view.offered,
            offer_places(area, len(self.view.offered), self._gap),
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
