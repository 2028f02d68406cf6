"""An investigator's character sheet, as a page of a case file."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art
from dreadtable.ui.evil.sheet_art import AspectGauge, Photograph, Thumbnail, Values
from dreadtable.ui.platform.event_filters import intercept
from dreadtable.ui.table.art import CardArt, shape_of
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    button,
    down,
    empty,
    framed,
    keep_gutter,
    label,
    named,
    scrolling,
)
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.focus import name_of
from dreadtable.views.evil import ASPECTS, InvestigatorView, kind_name
from dreadtable.views.sheet import OwnedCard, SheetView
from dreadtable.views.table import Face, counted, signed

_SECTIONS = {
    "Harm": ("injury", "shock"),
    "Who they are": ("role", "background", "trait"),
    "Abilities": ("ability", "bless"),
    "Base cards": ("base",),
}
_COLUMN = 320


class CharacterSheet(Dialog):
    def __init__(self, parent: QWidget, sheet_of: Callable[[str], SheetView]) -> None:
        super().__init__(parent, "Case file", 400)
        self._sheet_of = sheet_of
        self.sheet: SheetView | None = None
        self._team: list[tuple[str, str]] = []
        self._text = theme.text_unit(parent)
        width = round(min(1180 * self._text, parent.window().width() * 0.96))
        self._columns = max(1, int((width - 90 * self.unit) // (_COLUMN * self._text)))
        self._page = down(margin=round(18 * self.unit), gap=round(7 * self.unit))
        self._scroll_area = named(keep_gutter(scrolling(framed(self._page))), "Character sheet")
        self._scroll_area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        intercept(self._scroll_area, (QEvent.Type.KeyPress,), self._turn_page)
        self._tabs = across(gap=4)
        # The names are the folder's tabs, and stand in for the title.
        empty(self.body)
        self.add(
            across(self._tabs, STRETCH, button("Close", self.accept, "main")),
            framed(down(self._scroll_area, margin=4), "paper"),
        )
        self.body.setContentsMargins(*[round(10 * self.unit)] * 4)
        self.resize(width, round(parent.window().height() * 0.96))
        self._scroll_area.setFocus()

    def follow(self, team: Sequence[InvestigatorView], seat: str | None = None) -> None:
        """Bring it up to date, and turn to `seat` if one is given."""
        if (names := [(one.seat, one.short_name) for one in team]) != self._team:
            self._team = names
            empty(self._tabs)
            self._buttons = {
                one: button(name, partial(self._turn_to, one), "chip") for one, name in self._team
            }
            for tab in self._buttons.values():
                tab.setCheckable(True)
                self._tabs.addWidget(tab)
        wanted = seat or (self.sheet.seat if self.sheet else "")
        self._turn_to(wanted if wanted in self._buttons else team[0].seat)

    def _turn_to(self, seat: str) -> None:
        for one, tab in self._buttons.items():
            tab.setChecked(one == seat)
        sheet, before = self._sheet_of(seat), self.sheet
        if sheet == before:
            return
        self.sheet = sheet
        self.setWindowTitle(f"Case file: {sheet.name}")
        empty(self._page)
        self._fill(sheet)
        if before and before.seat != seat:
            self._scroll_area.verticalScrollBar().setValue(0)

    def _turn_page(self, event: QEvent) -> bool:
        key, seats = name_of(event) if isinstance(event, QKeyEvent) else "", list(self._buttons)
        if key in ("Left", "Right") and self.sheet:
            self._turn_to(seats[(seats.index(self.sheet.seat) + (1 if key == "Right" else -1)) % len(seats)])
        elif key in tuple("12345"[: len(seats)]):
            self._turn_to(seats[int(key) - 1])
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if name_of(event) == "C" and not event.isAutoRepeat():
            self.accept()
        elif not self._turn_page(event):
            super().keyPressEvent(event)

    def _fill(self, sheet: SheetView) -> None:
        self._page.addLayout(self._head(sheet))
        self._section(
            "Earlier cases",
            [
                down(
                    _words(one.title, "ink-strong"),
                    _words(f"{one.ended}. {one.epilogue}".strip(), "ink"),
                    STRETCH,
                    gap=0,
                )
                for one in sheet.cases
            ],
        )
        self._section(
            "In their own words",
            [
                down(_words(asked, "ink-aside"), _words(answer or "Nothing on file.", "ink"), STRETCH, gap=0)
                for asked, answer in sheet.answers
            ],
        )
        # A ruling can give them a card of any kind.
        listed = {kind for kinds in _SECTIONS.values() for kind in kinds}
        others = tuple(sorted({_face(one).kind for one in sheet.cards} - listed))
        self._section("Ready on the tableau", [self._card(one) for one in sheet.cards if one.ready])
        for title, kinds in (_SECTIONS | {"Other cards": others}).items():
            cards = [
                one for kind in kinds for one in sheet.cards if _face(one).kind == kind and not one.ready
            ]
            self._section(title, [self._card(one) for one in cards])
        if sheet.unseen:
            unseen = f"Not counted here: {counted(sheet.unseen, 'card')} in the deck that nobody has seen."
            self._page.addWidget(_words(unseen, "ink-aside"))
        self._page.addStretch(1)

    def _head(self, sheet: SheetView) -> QLayout:
        fate = "Dead" if sheet.dead else "Marked for death" if sheet.marked else ""
        portrait = Photograph(
            sheet.picture or "drawn-to-evil/role", "Dead" if sheet.dead else "Marked" * sheet.marked
        )
        harm = [f"{sheet.injuries} {'Injury' if sheet.injuries == 1 else 'Injuries'}"] * bool(sheet.injuries)
        harm += [counted(sheet.shocks, "Shock")] * bool(sheet.shocks)
        counts = (
            counted(sheet.skulls, "Skull"),
            counted(sheet.stops, "Stop"),
            counted(sheet.checks, "check"),
        )
        gauges, in_a_row = QGridLayout(), len(ASPECTS) if self._columns > 1 else 3
        for place, aspect in enumerate(ASPECTS):
            total = sheet.aspects[place] if sheet.aspects else None
            spoken = f"{aspect.title()} {'not known' if total is None else signed(total)}"
            gauge = self._art(AspectGauge(aspect, total), 112, 54, spoken, self._text)
            gauges.addWidget(gauge, *divmod(place, in_a_row))
        gauges.setSpacing(round(6 * self.unit))
        gauges.setColumnStretch(in_a_row, 1)
        facts = down(
            _words(f"Case file no. {sheet.seat}" + f"  ·  {fate}" * bool(fate), "ink-heading"),
            _words(sheet.name, "ink-name"),
            _words("  ·  ".join(filter(None, (sheet.role, *(harm or ["Unharmed"]), *counts))), "ink"),
            STRETCH,
            gauges,
            gap=2,
        )
        photograph = self._art(portrait, 164, 164, f"Portrait of {sheet.name}", self.unit)
        head = across(down(photograph, STRETCH, gap=0), facts, gap=round(18 * self.unit))
        head.setStretch(1, 1)
        return head

    def _section(self, title: str, entries: Sequence[QLayout]) -> None:
        if not entries:
            return
        grid = QGridLayout()
        grid.setHorizontalSpacing(round(18 * self.unit))
        grid.setVerticalSpacing(round(8 * self.unit))
        for place, entry in enumerate(entries):
            cell = framed(entry)
            # The columns are equal, whatever they hold.
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            grid.addWidget(cell, *divmod(place, self._columns))
        for column in range(self._columns):
            grid.setColumnStretch(column, 1)
        self._page.addWidget(_words(title, "ink-section"))
        self._page.addLayout(grid)

    def _card(self, owned: OwnedCard) -> QLayout:
        card, face = owned.card, _face(owned)
        title = face.name + f" ×{owned.copies}" * (owned.copies > 1)
        heading = across(_words(title, "ink-strong"))
        heading.setStretch(0, 1)
        if face.kind != "base" or face.unread:
            heading.addWidget(label(kind_name(face.kind) + ", unread" * face.unread, "ink-aside", wrap=False))
        words = down(heading, gap=1)
        if face.values or face.stop or face.skull:
            values = Values(face.values, face.stop, face.skull)
            words.addLayout(
                across(self._art(values, 19 * values.shape, 19, values.spoken, self._text), STRETCH)
            )
        for passage in face.passages:
            rule = ": ".join(filter(None, (passage.keyword.capitalize(), passage.text)))
            # ADDED has been done already.
            words.addWidget(_words(rule, "ink-aside" if passage.keyword == "ADDED" else "ink"))
        if face.flavour and not face.passages and face.kind != "base":
            words.addWidget(_words(face.flavour, "ink-aside"))
        if face.scanned:
            # Its rule is only in its print.
            words.addWidget(self._art(CardArt(card), 280, 280 / shape_of(card), face.name, self.unit))
        words.addStretch(1)
        if face.scanned:
            return words
        entry = across(down(self._art(Thumbnail(card.picture), 54, 54, "", self.unit), STRETCH), words)
        entry.setStretch(1, 1)
        return entry

    @staticmethod
    def _art(art: Art, width: float, height: float, spoken: str, unit: float) -> QWidget:
        widget = named(ArtWidget(width / height, art), spoken)
        widget.setFixedSize(round(width * unit), round(height * unit))
        return widget


def _face(owned: OwnedCard) -> Face:
    assert owned.card.face is not None
    return owned.card.face


def _words(text: str, role: str) -> QLabel:
    made = label(text, role)
    # A long word must not make it wider than the page.
    made.setMinimumWidth(1)
    return made
