"""The sheet that the quill keeps. It closes up as it fills, so that all of it stays in sight."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.gauges import Gauge
from dreadtable.ui.pilgrim.sheet_rows import ScarRow
from dreadtable.ui.pilgrim.tokens import Plaque, Token
from dreadtable.ui.widgets.basic import add_actions, add_entry, label, pop_up
from dreadtable.views.pilgrim import CountView, PilgrimView, SheetEntry, SheetView
from dreadtable.views.table import listed


class _Density(NamedTuple):
    """Sizes at a scale of 1."""

    words: int
    picture: int
    named: bool
    scar: int
    gauge: int
    gap: int


_DENSITIES = (
    _Density(16, 44, True, 25, 92, 5),
    _Density(15, 30, True, 23, 62, 4),
    _Density(14, 25, True, 21, 58, 3),
    _Density(15, 38, False, 22, 58, 3),
    _Density(14, 31, False, 20, 52, 3),
    _Density(13, 26, False, 18, 46, 2),
)
_Places = dict[QWidget, QRect]
_T = TypeVar("_T", bound=Token)


def _plight(count: CountView) -> str:
    if count.count <= 1:
        return "only one left" if count.count else "none left"
    return "at the limit" if count.count == count.most else "one from the limit"


def alarm_for(sheet: SheetView) -> str:
    near = [scar for scar in sheet.scars if scar.one_from_doom]
    failing = [count for count in sheet.counts if count.in_danger]
    keys = [scar.key for scar in near] + [count.key for count in failing]
    helping = {use.rpartition(":")[0] for use, eased in sheet.mended_by.items() if set(eased) & set(keys)}
    remedies = [thing.name for thing in sheet.gains if thing.key in helping]
    said = [f"One from doom: {listed([scar.name.lower() for scar in near])}."] if near else []
    said += [f"{count.name}: {_plight(count)}." for count in failing]
    return " ".join(said + [f"{listed(remedies, 'or')} would help."] * bool(remedies))


class AutomaticSheet(QWidget):
    # The card that put an entry there.
    traced = Signal(str)
    played = Signal(object)

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self.plaque = Plaque(screen)
        self.alarm = label("", "dire")
        self._headings = {name: label(name, "heading", wrap=False) for name in ("Gains", "Deeds")}
        for one in (self.alarm, *self._headings.values()):
            one.setParent(self)
        self._scars: dict[str, ScarRow] = {}
        self._gauges: dict[str, Gauge] = {}
        self._tokens: dict[str, dict[str, Token]] = {"": {}, "Gains": {}, "Deeds": {}}
        self._shown: object = None
        self._laid: dict[tuple[object, ...], tuple[_Places, int]] = {}

    def show_view(self, view: PilgrimView) -> bool:
        """False if nothing has changed."""
        sheet, blamed = view.sheet, {one.key for one in view.ending.because} if view.ending else set()
        safe = view.arrived or bool(view.ending)
        if (shown := (sheet, blamed, safe)) == self._shown:
            return False
        self._shown = shown
        self._laid.clear()
        self.plaque.hide()
        for key in self._scars.keys() - {scar.key for scar in sheet.scars}:
            _discard(self._scars.pop(key))
        for scar in sheet.scars:
            if (row := self._scars.get(scar.key)) is None:
                row = self._scars[scar.key] = ScarRow(scar, compact=True)
                row.clicked.connect(partial(self._trace_scar, scar.key))
                self._adopt(row)
            if row.scar != scar or scar.one_from_doom:
                row.show_scar(scar, by_hand=False, safe=safe)
        for count in sheet.counts:
            if count.key not in self._gauges:
                self._gauges[count.key] = self._listen_to(Gauge(count))
            self._gauges[count.key].show_count(count)
        self.alarm.setText("" if safe else alarm_for(sheet))
        self.alarm.setVisible(bool(self.alarm.text()))
        self._headings["Deeds"].setVisible(bool(sheet.deeds))
        titles_last = sorted(sheet.gains, key=lambda thing: thing.category == "titles")
        self._set_tokens("", (entry for scar in sheet.scars for entry in scar.entries), blamed)
        self._set_tokens("Gains", (sheet.coins, *titles_last), blamed)
        self._set_tokens("Deeds", sheet.deeds, blamed)
        return True

    def _set_tokens(self, group: str, entries: Iterable[SheetEntry], blamed: set[str]) -> None:
        """Those that stay keep their buttons."""
        old, new = self._tokens[group], {}
        for entry in entries:
            token = new[entry.key] = old.pop(entry.key) if entry.key in old else self._listen_to(Token(entry))
            if (token.entry, token.blamed) != (entry, entry.key in blamed):
                token.show_entry(entry, blamed=entry.key in blamed)
        for gone in old.values():
            _discard(gone)
        self._tokens[group] = new

    def _adopt(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.show()

    def _listen_to(self, token: _T) -> _T:
        token.regarded.connect(self._regard)
        token.clicked.connect(self._open)
        self._adopt(token)
        return token

    def _regard(self, here: bool) -> None:
        token = self.sender()
        if here and isinstance(token, Token) and (token.entry.text or token.entry.picture or token.advice):
            self.plaque.describe(token, self)
        elif not QApplication.activePopupWidget():
            self.plaque.hide()

    def _open(self) -> None:
        """A finger cannot hover, so a click describes the entry too, and offers what can be done."""
        token = self.sender()
        assert isinstance(token, Token)
        entry = token.entry
        if not (entry.text or entry.uses):
            self._trace(entry.cause)
            return
        menu = QMenu(self)
        add_actions(menu, self.played.emit, *entry.uses)
        if entry.cause:
            add_entry(menu, "Reread where it came from", partial(self._trace, entry.cause))
        add_entry(menu, "Close", self.plaque.hide)
        menu.aboutToHide.connect(self.plaque.hide)
        pop_up(menu, token.mapToGlobal(token.rect().bottomLeft()))
        self.plaque.describe(token, self)

    def _trace_scar(self, key: str, *_: object) -> None:
        self._trace(self._scars[key].scar.cause)

    def _trace(self, cause: str | None) -> None:
        if cause:
            self.traced.emit(cause)

    def least_height(self, width: int) -> int:
        return self._places(self._densities[-1], width)[1]

    @property
    def _densities(self) -> Sequence[_Density]:
        # Someone who has asked for large text is not given small.
        return _DENSITIES[1:2] if theme.enlarged() else _DENSITIES

    def fit(self, room: QSize) -> None:
        """As roomy as it can be without scrolling."""
        fits = (one for one in self._densities if self._places(one, room.width())[1] <= room.height())
        density = next(fits, self._densities[-1])
        places, height = self._places(density, room.width())
        for widget, place in places.items():
            if isinstance(widget, Token):
                widget.dress(*self._dress(density))
            if widget.geometry() != place:
                widget.setGeometry(place)
        if list(places) != [one for one in self.children() if one in places]:
            # Tab goes by the order of the children.
            for widget in places:
                widget.raise_()
        self.resize(room.width(), max(height, room.height()))

    def _dress(self, density: _Density) -> tuple[int, int, bool]:
        words, picture = density.words * theme.text_unit(self), density.picture * theme.side_unit(self)
        return round(words), round(picture), density.named

    def _places(self, density: _Density, width: int) -> tuple[_Places, int]:
        key = density, width, theme.edition(), theme.unit(self), self.alarm.font().pixelSize()
        if key not in self._laid:
            self._laid[key] = self._lay_out(density, width)
        return self._laid[key]

    def _lay_out(self, density: _Density, width: int) -> tuple[_Places, int]:
        places: _Places = {}
        text, gap, top = theme.text_unit(self), round(density.gap * theme.unit(self)), 0
        columns = 2 if width >= 270 * text else 1

        def grid(widgets: Sequence[QWidget], across: int, tall: float) -> int:
            rows, wide, step = ceil(len(widgets) / across), (width + gap) // across, round(tall * text)
            for number, widget in enumerate(widgets):
                column, row = divmod(number, rows)
                places[widget] = QRect(column * wide, top + row * step, wide - gap, step - 1)
            return top + rows * step

        def words(line: QLabel) -> int:
            line.ensurePolished()
            tall = line.heightForWidth(width) if line.wordWrap() else line.fontMetrics().height()
            places[line] = QRect(0, top, width, tall)
            return top + tall + gap // 2

        # Wounds come first, and need a whole line.
        scars = list(self._scars.values())
        top = grid(scars[:1], 1, density.scar)
        top = grid(scars[1:], columns, density.scar) + gap
        if self.alarm.text():
            top = words(self.alarm)
        for group, tokens in self._tokens.items():
            if group and tokens:
                top = words(self._headings[group])
            left, bottom, leading = 0, top, gap // 3 if group == "Deeds" else gap
            for token in tokens.values():
                size = token.size_at(*self._dress(density), width)
                if left and left + size.width() > width:
                    left, top = 0, bottom + leading
                # A title stands level with the pictures before it.
                level = top + max(0, bottom - top - size.height()) // 2
                places[token] = QRect(left, level, size.width(), size.height())
                left, bottom = left + size.width() + gap, max(bottom, top + size.height())
            top = bottom + gap * bool(tokens)
            if self._gauges and not group:
                gauges = list(self._gauges.values())
                top = grid(gauges, min(columns, len(gauges)), density.gauge) + gap
        return places, top


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
