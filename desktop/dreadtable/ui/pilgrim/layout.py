"""Where a pilgrimage's cards lie."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import centred
from dreadtable.ui.pilgrim.art import PaperArt, WalkedArt, fitted, shape_of, side_art
from dreadtable.ui.pilgrim.between_paths import Uses, lay_uses
from dreadtable.ui.table.art import PICTURE_SHAPE, ReverseArt
from dreadtable.ui.table.layout import Caption, Layout, Moment, Spot, Zone
from dreadtable.views.pilgrim import Chapter, EndingView, PilgrimView
from dreadtable.views.table import CardView, counted

_PLACES = {
    "reject": ("Reject", "into the box, unread", "box", "R", "Rejected"),
    "put-off": ("Not now", "to the bottom of your future", "hourglass", "N", "Put off"),
    "walk": ("Walk", "turn the card and read", "boot", "W", "To be walked"),
}

# The prefix of the key of a turned card's text side.
REVERSE = "reverse/"


class Extras(NamedTuple):
    """What the screen shows besides the view. `wayside` gives that slip's height for a width."""

    errand: Chapter | None
    uses: Uses
    wayside: Callable[[float], float]
    # Whether a picture is to be marked as walked before.
    walked: Callable[[str], bool]


def _letters(paragraphs: Iterable[str]) -> int:
    """Roughly the room that they take, counting each one's unfilled last line."""
    return sum(len(text) + 40 for text in paragraphs)


def _wordy(paragraphs: Iterable[str]) -> bool:
    """They need some of the picture's room."""
    return _letters(paragraphs) > 1100


class Arrangement:
    """`page` is where the text goes, when there is any."""

    def __init__(
        self, view: PilgrimView, size: QSizeF, unit: float, note_on: Callable[[str], str], extras: Extras
    ) -> None:
        self.view, self.unit, self._note_on, self._extras = view, unit, note_on, extras
        present = view.present.card.id if view.present else ""
        self.layout = Layout(actions=(*view.actions, *(move for move in view.moves if move.card == present)))
        self.page: QRectF | None = None
        self.wayside: QRectF | None = None
        # Where the note on the card that is being read goes.
        self.note: QRectF | None = None
        gap = 14 * unit
        whole = QRectF(gap, gap * 0.6, size.width() - 2 * gap, size.height() - gap * 1.6)
        if extras.errand:
            self.layout.actions = ()
            self._errand(whole, extras.errand)
            return
        if view.ending:
            self._ending(whole, view.ending)
            return
        if view.arrived and view.present:
            self._climax(whole, view.present)
            return
        self.layout.ominous = bool(view.present and view.present.kind == "scene")
        rail = min(
            150 * unit,
            whole.width() * 0.155,
            (whole.height() / 2 - theme.by_text_size(62, 78) * unit) * PICTURE_SHAPE + 24 * unit,
        )
        self._future = self._rail(QRectF(whole.x(), whole.y(), rail, whole.height()))
        main = whole.adjusted(rail + gap, 0, 0, 0)
        if view.present and (view.present.reverse or theme.enlarged()):
            # Small print and large text need all the height there is, so the page has the prompt.
            (self._printed if view.present.reverse else self._reading)(main, view.present)
            return
        slip = min(main.width(), 860 * unit * theme.text_size())
        told = 0 if view.present else min(extras.wayside(slip), main.height() * 0.26)
        headline = QRectF(main.x(), main.y(), main.width(), theme.by_text_size(34, 48 if told else 84) * unit)
        if view.prompt:
            self.layout.captions.append(Caption(view.prompt.text, headline, "headline", centred=True))
        main.setTop(headline.bottom() + gap * 0.4)
        if view.present:
            self._reading(main, view.present)
            return
        if told:
            self.wayside = QRectF(main.center().x() - slip / 2, main.y(), slip, told)
            main.setTop(self.wayside.bottom() + gap)
        self._paths(main)

    def _picture(self, card: CardView, rect: QRectF, pile: str, **more: Any) -> None:
        art, shape = side_art(card.picture), shape_of(card.picture)
        rect = fitted(rect, shape)
        large = art if rect.height() < 300 * self.unit else None
        name = card.seen or "A picture"
        if pile == "paths" and self._extras.walked(card.picture):
            art, name = WalkedArt(card.picture, self.unit), f"{name.rstrip('.')}, walked before"
        self.layout.spots.append(Spot(card.id, rect, art, name, pile, card.id, large, shape, **more))

    def _rail(self, rail: QRectF) -> QRectF:
        view, unit = self.view, self.unit
        width = rail.width() - 24 * unit
        line, height = theme.by_text_size(26, 34) * unit, width / PICTURE_SHAPE
        places = []
        piles = (
            ("future", view.future.count, rail.y() + 4 * unit),
            ("past", len(view.past), rail.bottom() - height - 2 * line),
        )
        for name, count, top in piles:
            place = QRectF(rail.center().x() - width / 2, top + line, width, height)
            below = QRectF(rail.x(), place.bottom() + 6 * unit, rail.width(), line)
            self.layout.captions += [
                Caption(f"Your {name}", QRectF(rail.x(), top, rail.width(), line), centred=True),
                Caption(counted(count, "card"), below, "quiet", centred=True),
            ]
            self.layout.zones.append(Zone(name, place.adjusted(-8, -3, 6, 8), "area" if count else "slot"))
            places.append(place)
        for card in view.future.cards:
            # With nothing else left, the card just put off is on top, and still on show in its slot.
            if card.id not in view.placed:
                self._picture(
                    card, places[0], "future", depth=view.future.count, shuffles=view.future.shuffles
                )
        if view.past and (face := view.past[-1].card.face):
            card, reverse = view.past[-1].card, view.past[-1].reverse
            art = side_art(reverse) if reverse else ReverseArt(face)
            self.layout.stowed[REVERSE + card.id] = place = fitted(places[1], shape_of(reverse))
            spot = Spot(
                card.id,
                place,
                art,
                f"Your past: {face.name}",
                "past",
                card.id,
                depth=len(view.past),
                browse=True,
            )
            self.layout.spots.append(spot)
        return places[0]

    def _paths(self, main: QRectF) -> None:
        view, unit = self.view, self.unit
        gap, slot = 16 * unit, theme.by_text_size(122, 140) * unit
        aside = theme.by_text_size(116, 170) * unit
        if self._extras.uses:
            main = main.adjusted(0, 0, -aside - gap, 0)
        notes = [self._note_on(card.picture) for card in view.paths]
        between = theme.by_text_size(44, 76) * unit if any(notes) else gap
        shape = max([PICTURE_SHAPE, *(shape_of(card.picture) for card in view.paths)])
        tallest = min([shape, *(max(PICTURE_SHAPE, shape_of(card.picture)) for card in view.paths)])
        height = min(main.height() - slot - between, (main.width() - 2 * gap) / 3 / tallest)
        width = min(height * shape * theme.text_size(), (main.width() - 2 * gap) / 3)
        slot = min(main.height() - height - between, theme.by_text_size(150, 190) * unit)
        top = main.y() + (main.height() - height - between - slot) / 2

        def column(place: int, of: int, y: float, tall: float) -> QRectF:
            return QRectF(main.center().x() + (place - of / 2) * (width + gap) + gap / 2, y, width, tall)

        names = ["walk"] if view.last_turn else list(_PLACES)
        slots = {
            name: column(place, len(names), top + height + between, slot) for place, name in enumerate(names)
        }
        if uses := self._extras.uses:
            left = column(3, 3, 0, 0).x()
            tiles, drop = QRectF(left, top, aside, height), QRectF(left, top + height + between, aside, slot)
            lay_uses(self.layout, view, uses, tiles, drop, unit)
        for name, rect in slots.items():
            title, hint, symbol, key, done = _PLACES[name]
            if name in view.placed.values():
                self.layout.zones.append(Zone(name, rect, "mat", key=key))
                words = rect.adjusted(slot * PICTURE_SHAPE, 0, -6, 0)
                self.layout.captions.append(Caption(done, words, "heading", centred=True))
            else:
                self.layout.zones.append(Zone(name, rect, "slot", title, hint, symbol, key))
        for place, (card, note) in enumerate(zip(view.paths, notes, strict=True)):
            home = column(place, len(view.paths), top, height)
            if fate := view.placed.get(card.id):
                tall = slot - 16 * unit
                self.layout.zones.append(Zone("", fitted(home, shape_of(card.picture)), "mat"))
                rect = QRectF(
                    slots[fate].x() + 8 * unit, slots[fate].y() + 8 * unit, tall * PICTURE_SHAPE, tall
                )
                self._picture(card, rect, "paths", goes_to=self._future if fate == "put-off" else None)
            else:
                # A card that may be going to the box fades out where it is.
                boxed = (view.last_turn or view.placed) and "reject" not in view.placed.values()
                goes_to = fitted(home, shape_of(card.picture)) if boxed else None
                self._picture(card, home, "paths", comes_from=self._future, goes_to=goes_to)
                if note:
                    under = QRectF(home.x(), home.bottom() + 3, width, between - 4)
                    self.layout.captions.append(Caption(" ".join(note.split()), under, "note", centred=True))

    def _spread(self, main: QRectF, card: CardView, *, noted: bool = False, wordy: bool = False) -> QRectF:
        """A picture as large as it can be, which is not a card in play, and the page. Returns its place."""
        shape, gap = shape_of(card.picture), 18 * self.unit * bool(card.picture)
        share = theme.by_text_size(0.3 if wordy else 0.5, 0.25) * bool(card.picture)
        note = self._note_height * bool(noted and card.picture)
        width = min((main.height() - note) * shape, main.width() * share)
        page = min(main.width() - width - gap, (760 if wordy else 620) * self.unit * theme.text_size())
        both = centred(main, width + gap + page, main.height())
        self.page = QRectF(both.right() - page, both.y(), page, both.height())
        place = fitted(QRectF(both.x(), both.y(), width, both.height() - note), shape)
        if note:
            self._note_under(place)
        if card.picture:
            art, name = side_art(card.picture), card.seen or "A picture"
            self.layout.spots.append(Spot(card.id, place, art, name, "scene", loose=False))
        return place

    @property
    def _note_height(self) -> float:
        return theme.by_text_size(58, 130) * self.unit

    def _note_under(self, picture: QRectF) -> None:
        gap = 6 * self.unit
        self.note = QRectF(picture.x(), picture.bottom() + gap, picture.width(), self._note_height - gap)

    def _errand(self, whole: QRectF, errand: Chapter) -> None:
        """A short one is given a shorter page."""
        self._spread(whole, errand.card)
        letters = _letters(line.text for line in errand.lines)
        if self.page and letters < 400 and not theme.enlarged():
            self.page = centred(self.page, self.page.width(), self.page.height() * 0.7)

    def _climax(self, whole: QRectF, chapter: Chapter) -> None:
        # By the opening alone, so that the page keeps its place once a choice is made.
        opening = takewhile(lambda line: line.tone != "choice", chapter.lines)
        self._spread(whole, chapter.card, wordy=_wordy(line.text for line in opening))
        if road := self.view.road:
            art = side_art(road.picture) if road.picture else None
            words = f"After {counted(self.view.walked, 'path')}, you have arrived."
            look = road.landmark, art, shape_of(road.picture)
            self.layout.moments.append(
                Moment("arrival", road.destination, words, *look, hopeful=True, grand=True, spoken=words)
            )

    def _reading(self, main: QRectF, chapter: Chapter) -> None:
        card, gap = chapter.card, 16 * self.unit
        if chapter.kind != "card":
            # A thing's picture is small, and so is what there is to say.
            tall = main.height() if chapter.kind == "scene" or theme.enlarged() else 340 * self.unit
            room = centred(main, min(main.width(), tall * 2.6), min(main.height(), tall))
            self._spread(room, card)
            return
        shape, note = shape_of(card.picture), self._note_height
        width = min((main.height() - note) * shape, main.width() * theme.by_text_size(0.41, 0.2))
        page = min(main.width() - width - gap, 560 * self.unit * theme.text_size())
        both = centred(main, width + gap + page, main.height())
        picture = fitted(QRectF(both.x(), both.y(), width, both.height() - note), shape)
        self._note_under(picture)
        self._picture(card, picture, "present")
        self.page = QRectF(both.right() - page, both.y(), page, both.height())
        paper = self.page.adjusted(2, 2, -2, -2)
        self.layout.spots.append(
            Spot(
                REVERSE + card.id,
                paper,
                PaperArt(),
                chapter.title,
                "present",
                comes_from=picture,
                loose=False,
                flat=True,
                back=side_art(card.picture),
            )
        )

    def _printed(self, main: QRectF, chapter: Chapter) -> None:
        """The printed side as large as it can be, and beside it the picture over the page."""
        card, gap, shape = chapter.card, 14 * self.unit, shape_of(chapter.reverse)
        least = min(290 * self.unit * theme.text_size(), main.width() * theme.by_text_size(0.45, 0.6))
        width = min(main.height() * shape, main.width() - least - gap)
        column = min(main.width() - width - gap, 420 * self.unit * theme.text_size())
        both = centred(main, width + gap + column, main.height())
        self.page = QRectF(both.right() - column, both.y(), column, both.height())
        if not self.view.ending:
            share = (
                0.36
                if self.view.by_hand and not any(line.tone == "story" for line in chapter.lines)
                else 0.18
            )
            tall = min(both.height() * share, column / shape_of(card.picture))
            self._picture(card, QRectF(self.page.x(), both.y(), column, tall), "present")
            self.page.setTop(both.y() + tall + gap)
            line = theme.by_text_size(34, 52) * self.unit
            self.note = QRectF(self.page.x(), self.page.bottom() - line, column, line)
            self.page.setBottom(self.note.top() - 6 * self.unit)
        rect = fitted(QRectF(both.x(), both.y(), width, both.height()), shape)
        name = f"The printed side of {chapter.title}. Enlarge"
        self.layout.spots.append(
            Spot(
                REVERSE + card.id,
                rect,
                side_art(chapter.reverse),
                name,
                "present",
                loose=False,
                back=side_art(card.picture),
            )
        )

    def _ending(self, whole: QRectF, ending: EndingView) -> None:
        last = self.view.story[-1] if self.view.story else None
        if last and last.reverse and not ending.picture:
            self._printed(whole, last)
            picture = self.layout.spots[-1].rect
        else:
            shown = last.card if last else CardView("", "")
            picture = self._spread(
                whole,
                CardView("ending", ending.picture, ending.seen) if ending.picture else shown,
                noted=bool(self.view.fatal_card),
            )
        if not ending.survived:
            self.layout.ominous = True
            if last and (last.reverse or last.card.picture):
                self.layout.moments.append(Moment("doom", "Doomed", over=picture, sound="doom"))
        assert self.page is not None
        if self.view.past:
            self.page.setBottom(self._road_walked(self.page))

    def _road_walked(self, room: QRectF) -> float:
        """Along the foot of `room`. Returns the top of what it takes."""
        view, unit = self.view, self.unit
        gap, count = 3 * unit, len(view.past)
        rows = 1 if theme.enlarged() else min(3, ceil(count / 24))
        across = ceil(count / rows)
        width = max(1, min(theme.by_text_size(40, 24) * unit, (room.width() - gap * (across - 1)) / across))
        height = width / PICTURE_SHAPE
        top, line = room.bottom() - rows * (height + gap) + gap, theme.by_text_size(24, 36) * unit
        heading = QRectF(room.x(), top - line - 2 * unit, room.width(), line)
        self.layout.captions.append(
            Caption(f"The road you walked · {counted(count, 'path')}", heading, centred=True)
        )
        left = room.center().x() - (across * (width + gap) - gap) / 2
        for place, chapter in enumerate(view.past):
            row, column = divmod(place, across)
            rect = QRectF(left + column * (width + gap), top + row * (height + gap), width, height)
            art, shape = side_art(chapter.card.picture), shape_of(chapter.card.picture)
            spot = Spot(
                f"road/{chapter.card.id}",
                fitted(rect, shape),
                art,
                chapter.title,
                "past",
                chapter.card.id,
                art,
                shape,
                loose=False,
                browse=True,
            )
            self.layout.spots.append(spot)
        return heading.top() - 4 * unit
