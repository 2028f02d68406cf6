"""The map of a mystery: a column for each place, arrows for what opens what, and a row for each fact."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH
from dreadtable.ui.widgets.basic import STRETCH, down, framed, label, named, set_tip
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.views.mystery_map import MapFact, MysteryMap

COLUMN = 136
# The height of each level of arrows.
_LANE = 9
Lines = Iterable[tuple[str, str]]


def _cell(name: str, groups: Iterable[Lines], role: str = "panel") -> QFrame:
    """Each line is its words and their role."""
    groups = [[one for one in lines if one[0]] for lines in groups]
    parts = (down(*(label(*line) for line in lines), gap=0) for lines in groups)
    cell = framed(down(*parts, STRETCH, margin=6, gap=7), role if groups else "")
    # A long word must not widen its column.
    cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return named(cell, name)


def _lanes(ways: list[tuple[int, int]]) -> dict[tuple[int, int], int]:
    """The level of each arrow, so that none runs along another. Short ones are lowest."""
    lanes: dict[tuple[int, int], int] = {}
    for way in sorted(ways, key=lambda one: abs(one[0] - one[1])):
        near = {lane for other, lane in lanes.items() if min(other) < max(way) and min(way) < max(other)}
        lanes[way] = min(set(range(len(ways))) - near)
    return lanes


class MapChart(QWidget):
    # The scene of the place that was clicked.
    chosen = Signal(str)

    def __init__(self, chart: MysteryMap, unit: float) -> None:
        super().__init__()
        self._unit = unit
        self._ways = _lanes([(n, to) for n, place in enumerate(chart.places) for to in place.leads_to])
        self._grid = grid = QGridLayout(self)
        grid.setSpacing(5)
        headroom = (max(self._ways.values()) + 2.2) * _LANE * unit if self._ways else 0
        grid.setContentsMargins(0, round(headroom), 0, 0)
        for column in range(len(chart.places) + 1):
            grid.setColumnMinimumWidth(column, round(COLUMN * unit))
            grid.setColumnStretch(column, 1)
        self.places = [ChoiceButton(one.name, ". ".join(one.notes)) for one in chart.places]
        grid.addWidget(_cell("Places", [[("Places", "heading")]], ""), 0, 0)
        for column, (place, head) in enumerate(zip(chart.places, self.places, strict=True), 1):
            head.clicked.connect(partial(self._choose, place.scene))
            set_tip(head, "Start a trial here")
            grid.addWidget(head, 0, column)
        for number, fact in enumerate(chart.facts):
            if not number or fact.question != chart.facts[number - 1].question:
                heading = label(fact.question or "In no question", "heading" if fact.question else "dire")
                grid.addWidget(heading, grid.rowCount(), 0, 1, len(chart.places) + 1)
            self._add_fact(chart, fact)
        self._add_subjects(chart)
        grid.setRowStretch(grid.rowCount(), 1)

    def _choose(self, scene: str) -> None:
        self.chosen.emit(scene)

    def _add_fact(self, chart: MysteryMap, fact: MapFact) -> None:
        row = self._grid.rowCount()
        about = [
            (fact.ask, ""),
            (f"{fact.id}: {', '.join(fact.values)}", "quiet"),
            (fact.tally, "dire" if fact.short else "aside"),
        ]
        self._grid.addWidget(_cell(fact.id, [about], ""), row, 0)
        for number, place in enumerate(chart.places):
            clues = (
                [
                    (one.title, "ink-strong"),
                    (one.subject, "ink"),
                    (f"{one.move}: {one.pick}", "ink-aside"),
                    (one.fault, "ink-strong"),
                ]
                for one in fact.clues
                if one.place == number
            )
            self._grid.addWidget(
                _cell(f"Clues to {fact.id} in {place.name}", clues, "paper"), row, number + 1
            )

    def _add_subjects(self, chart: MysteryMap) -> None:
        row = self._grid.rowCount()
        self._grid.setRowMinimumHeight(row, 6)
        self._grid.addWidget(_cell("Subjects", [[("Subjects", "heading")]], ""), row + 1, 0)
        for column, place in enumerate(chart.places, 1):
            subjects = (
                [(one.name, ""), (one.move, "quiet"), *((note, "aside") for note in one.notes)]
                for one in place.subjects
            )
            self._grid.addWidget(_cell(f"Subjects in {place.name}", subjects), row + 1, column)

    def _foot(self, way: tuple[int, int], at: int) -> float:
        """Where an arrow meets a place. The higher it runs, the nearer the middle, so that few cross."""
        box: QRect = self.places[at].geometry()
        side = 1 if max(way) > at else -1
        return box.center().x() + side * box.width() * 0.42 * (
            1 - self._ways[way] / (max(self._ways.values()) + 1)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            gold, tip = QColor(theme.GOLD), 4.5 * self._unit
            for way, lane in self._ways.items():
                base = self.places[0].y()
                top = base - (lane + 1.9) * _LANE * self._unit
                start, end = (self._foot(way, at) for at in way)
                line = QPainterPath(QPointF(start, base))
                for x, y in ((start, top), (end, top), (end, base - tip)):
                    line.lineTo(x, y)
                painter.strokePath(line, QPen(gold, 1.5 * self._unit, j=Qt.PenJoinStyle.RoundJoin))
                head = QPainterPath(QPointF(end, base))
                head.lineTo(end - tip, base - 2 * tip)
                head.lineTo(end + tip, base - 2 * tip)
                painter.fillPath(head, gold)
