"""Choosing a road and a pilgrim, each by its picture."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QLabel, QSizePolicy, QWidget

from dreadtable.controller.collection import BundledRoad, pilgrim_exhibit
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, Art, LastPainted, draw_box, inset
from dreadtable.ui.pilgrim.art import UnfoundArt, draw_seal, fitted, side_art
from dreadtable.ui.table.art import BackArt, corner
from dreadtable.ui.widgets.basic import STRETCH, across, down, empty, label, set_tip
from dreadtable.ui.widgets.wrapping import CheckBox
from dreadtable.views.collection import Exhibit
from dreadtable.views.pilgrim import PilgrimCard
from dreadtable.views.table import Line, counted

# Any wider, and too much of an upright picture would be cropped.
_WIDEST = 0.8
_NOBODY = Exhibit("Nobody in particular", (Line("You set out with an empty sheet, as the rulebook has it."),))


class PictureButton(QAbstractButton):
    """When it is chosen it has a thick gold edge, and a seal."""

    def __init__(self, art: Art, name: str, least: QSize) -> None:
        super().__init__()
        self.art, self._painted = art, LastPainted()
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setMinimumSize(least)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        place, pointed = inset(QRectF(self.rect()), 4), self.underMouse() or self.hasFocus()
        place = fitted(place, min(place.width() / max(1, place.height()), _WIDEST))
        pixmap = self._painted.pixmap(self.art, place.size().toSize(), self.devicePixelRatioF(), self.art)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setOpacity(0.3 if not self.isEnabled() else 1 if self.isChecked() or pointed else 0.72)
            painter.drawPixmap(place.topLeft(), pixmap)
            if self.isChecked() or pointed:
                edge = theme.GOLD_BRIGHT if self.hasFocus() else theme.GOLD
                width = 3 if self.isChecked() else 1
                draw_box(painter, inset(place, -4), corner(place) + 3, edge=edge, width=width)
            if self.isChecked() and not isinstance(self.art, UnfoundArt):
                side = min(36 * theme.unit(self), place.width() * 0.34)
                draw_seal(painter, QRectF(place.x() + 5, place.bottom() - side - 5, side, side), "boot")


class RoadPicker(QWidget):
    """Our roads side by side, each with how much of it has been walked."""

    wanted = Signal(list)

    def __init__(self, parent: QWidget, roads: Sequence[BundledRoad], walked: Sequence[int]) -> None:
        super().__init__(parent)
        self.covers: dict[Path, PictureButton] = {}
        self._tallies: dict[Path, QLabel] = {}
        self.both = CheckBox("Shuffle both roads together")
        self.both.clicked.connect(lambda both: self.wanted.emit([*self.covers][: None if both else 1]))
        grid, unit = QGridLayout(), theme.unit(self)
        grid.setHorizontalSpacing(round(14 * unit))
        grid.setVerticalSpacing(2)
        for column, ((folder, about, road), count) in enumerate(zip(roads, walked, strict=True)):
            cover = PictureButton(side_art(road.picture), road.name, QSize(120, 190) * unit)
            cover.clicked.connect(partial(self._want, folder))
            tally = f"{counted(count, 'card')} walked" if count else "Not yet walked"
            notes = "; ".join(one[:1].lower() + one[1:] for one in road.content_notes)
            notes = f"Content notes: {notes}." if notes else ""
            cover.setAccessibleDescription(f"{road.seen} {about} {tally}. {notes}")
            set_tip(cover, about)
            self.covers[folder], self._tallies[folder] = cover, label(tally, "state", centred=True)
            warned = label(notes, "footnote")
            warned.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            parts = (cover, label(road.name, "tier", centred=True), self._tallies[folder], warned)
            for row, part in enumerate(parts):
                grid.addWidget(part, row, column)
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(0, 1)
        self.setLayout(down(grid, across(STRETCH, self.both, STRETCH), gap=6))
        self.both.setVisible(len(roads) > 1)

    def _want(self, folder: Path, *_: object) -> None:
        self.wanted.emit([folder])

    def show_chosen(self, folders: Sequence[Path]) -> None:
        for folder, cover in self.covers.items():
            cover.setChecked(folder in folders)
        self.both.setChecked(self.covers.keys() <= set(folders))

    def show_tally(self, folder: Path, tally: str) -> None:
        self._tallies[folder].setText(tally)


class PilgrimPicker(QWidget):
    """One that is not earned can be looked at, for its hint, but is never `chosen`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.group, self._row = QButtonGroup(self), across(gap=2)
        self._offers: list[tuple[str | None, Exhibit]] = [(None, _NOBODY)]
        self._about, self._sheet = label("", "quiet"), label("", "state")
        self.setLayout(down(self._row, self._about, self._sheet, gap=4))
        self.group.idToggled.connect(self._describe)

    @property
    def _shown(self) -> tuple[str | None, Exhibit]:
        return self._offers[max(0, self.group.checkedId())]

    @property
    def chosen(self) -> str | None:
        return self._shown[0] if self._shown[1].found else None

    def offer(self, pilgrims: Sequence[tuple[PilgrimCard, bool]], last: str) -> None:
        """Each with whether it has been earned. `last` is the name of the one to begin with."""
        offers = [(None, _NOBODY), *((one.id, pilgrim_exhibit(one, earned)) for one, earned in pilgrims)]
        if offers == self._offers and self.group.buttons():
            return
        wanted = self._shown[1].title if self.group.buttons() else last
        for old in self.group.buttons():
            self.group.removeButton(old)
        empty(self._row)
        self._offers, unit = offers, theme.unit(self)
        for place, (_, one) in enumerate(offers):
            art = BackArt() if not place else side_art(one.picture) if one.found else UnfoundArt("pilgrim")
            made = PictureButton(art, one.title, QSize(1, round(136 * unit)))
            made.setMaximumSize(QSize(96, 136) * unit)
            made.setAccessibleDescription(" ".join(line.text for line in one.lines))
            set_tip(made, one.title)
            self.group.addButton(made, place)
            self._row.addWidget(made, 100)
        self._row.addStretch(1)
        same = (place for place, (_, one) in enumerate(offers) if one.found and one.title == wanted)
        self.group.button(next(same, 0)).setChecked(True)
        self.setVisible(bool(pilgrims))

    def _describe(self) -> None:
        one = self._shown[1]
        self._about.setText(f"{one.title}. {one.lines[0].text}")
        sheet = " · ".join(line.text for line in one.lines[1:])
        self._sheet.setText(sheet if one.found else "Until then, you set out with an empty sheet.")
        self._sheet.setVisible(bool(self._sheet.text()))
