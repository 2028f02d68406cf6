"""One effect of a card, as a sentence made of lists."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QSpinBox, QWidget

from dreadtable.ui.widgets.basic import across, button, down, empty, named, styled
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.views.effect_rows import PHRASES, WHEN, WHO, Blank, Row, row_of

Field = QComboBox | QSpinBox | QLineEdit


def _fill(box: QComboBox, options: Mapping[str, str], chosen: object) -> QComboBox:
    box.clear()
    for value, words in options.items():
        box.addItem(words, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


class EffectRow(QFrame):
    verb_changed = Signal()
    removed = Signal()

    def __init__(self, row: Row, cards: Mapping[str, str]) -> None:
        super().__init__()
        self._cards = cards
        self.fields: dict[str, Field] = {}
        self.when = _fill(named(QComboBox(), "When"), {row.when: ""}, row.when)
        self.who = _fill(named(QComboBox(), "Who"), WHO, row.who)
        verbs = {verb: phrase.words for verb, phrase in PHRASES.items()}
        self.verb = _fill(named(QComboBox(maxVisibleItems=len(verbs)), "Effect"), verbs, row.verb)
        self.verb.currentIndexChanged.connect(self._change_verb)
        self._blanks = QWidget()
        self._blanks.setLayout(across(gap=6))
        self._remove = named(button("×", self.removed.emit, "flat", "Take this effect out."), "Take out")
        flow = FlowLayout()
        for part in (self.when, self.who, self.verb, self._blanks, self._remove):
            flow.addWidget(part)
        styled(self, "panel").setLayout(down(flow, margin=5))
        self.setFocusProxy(self.verb)
        self._show_blanks(row)

    @property
    def row(self) -> Row:
        values = {key: _value(field) for key, field in self.fields.items()}
        return Row(self.verb.currentData(), values, self.who.currentData(), self.when.currentData())

    def follow(self, verb: str) -> None:
        """`verb` is that of the last row above that depends on no result."""
        _fill(self.when, WHEN.get(verb, {"": ""}), self.when.currentData())
        self.when.setVisible(verb in WHEN)

    def _change_verb(self) -> None:
        self._show_blanks(row_of(self.verb.currentData()))
        self.verb_changed.emit()

    def _show_blanks(self, row: Row) -> None:
        layout = self._blanks.layout()
        assert layout
        empty(layout)
        self.fields = {one.key: self._field(one, row.values[one.key]) for one in PHRASES[row.verb].blanks}
        before: QWidget = self.verb
        for field in self.fields.values():
            layout.addWidget(field)
            QWidget.setTabOrder(before, field)
            before = field

    def _field(self, blank: Blank, value: str | int) -> Field:
        if blank.span:
            spin = QSpinBox(minimum=blank.span[0], maximum=blank.span[1])
            spin.setPrefix(f"{blank.name.lower()} " * blank.key.endswith("-at"))
            spin.setValue(int(value))
            return named(spin, blank.name)
        if not blank.options:
            line = QLineEdit(str(value))
            line.setMinimumWidth(line.fontMetrics().averageCharWidth() * 44)
            line.setCursorPosition(0)
            return named(line, blank.name)
        options = {**blank.options, **(self._cards if blank.cards else {})}
        # A pack's own file may name a card of another pack.
        options.setdefault(str(value), str(value))
        return _fill(named(QComboBox(maxVisibleItems=20), blank.name), options, value)


def _value(field: Field) -> str | int:
    if isinstance(field, QSpinBox):
        return field.value()
    return field.text().strip() if isinstance(field, QLineEdit) else str(field.currentData())
