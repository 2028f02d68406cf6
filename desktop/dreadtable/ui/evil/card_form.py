"""A card, large, beside what the rules need to know of it. It is made to be filled in from the keyboard."""

from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from dreadtable.ui.evil.card_faces import CardFaces
from dreadtable.ui.evil.value_dial import ValueDial
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    bring_into_view,
    button,
    down,
    framed,
    label,
    named,
    scrolling,
)
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.views.evil import ASPECTS, CardEntry, EntryView, Kind, kind_name

# Each flag's word, and its key.
_FLAGS = {
    "stop": ("Stop", "S"),
    "skull": ("Skull", "K"),
    "added": ("ADDED", "A"),
    "drawn": ("DRAWN", "D"),
    "activate": ("ACTIVATE", "T"),
}
_CHECKS: dict[str, str] = {
    "": "No check",
    **{one: one.title() for one in ASPECTS},
    "any": "Any aspect",
    "help": "Help an ally",
}
_VALUES = "Type the values in a row, such as 2 1 -1 -2 0."
_NO_VALUES = {
    "unsorted": "Choose its kind, or type the first letters. Until then, games leave it out.",
    "basic-move": "Type the first letter of the aspect that it checks. The table lists moves by name.",
}
_BLANK = "Nothing has been entered. Press Enter again if the card is really so."
_EVERYWHERE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2, Qt.Key.Key_F3)
_GM_CARD = "The Game Master reads this card, so it needs nothing more."


class CardForm(QWidget):
    """With `in_play`, the kind and the copies are only shown: the cards have been dealt."""

    edited = Signal()
    kind_chosen = Signal()
    # Enter was pressed.
    finished = Signal()

    def __init__(self, *, in_play: bool = False) -> None:
        super().__init__()
        self._view: EntryView | None = None
        self._unread = self._filling = False
        self.last: CardEntry | None = None
        self.sides = CardFaces()
        self.name = named(QLineEdit(maxLength=200), "Name")
        self.kind = _choice("Kind", {kind: kind_name(kind) for kind in get_args(Kind)})
        self.copies = named(QSpinBox(minimum=1, maximum=99), "Copies")
        self.dials = [ValueDial(aspect) for aspect in ASPECTS]
        self.flags = {flag: named(QCheckBox(f"{word} ({key})"), word) for flag, (word, key) in _FLAGS.items()}
        self.checks = _choice("What it checks", _CHECKS)
        self.full_at = named(QSpinBox(minimum=-20, maximum=20), "Full success from")
        self.partial_at = named(QSpinBox(minimum=-20, maximum=20), "Partial success from")
        self.same = button("Same as the last (=)", self.repeat_last)
        self._hint, self._dealt = label("", "aside"), label("", "quiet")
        self._lay_out(in_play)
        self._connect()

    def _lay_out(self, in_play: bool) -> None:
        def caption(text: str) -> QWidget:
            return label(text, "quiet", wrap=False)

        stop, skull, added, drawn, activate = self.flags.values()
        sorting = Folding(
            caption(with_native_keys("Kind (F3)")), self.kind, framed(across(caption("Copies"), self.copies))
        )
        sorting.setStretch(1, 1)
        self._sorting = framed(sorting)
        self._values = framed(down(*self.dials, gap=3))
        rows = Folding(stop, skull, STRETCH, gap=14), Folding(added, drawn, activate, STRETCH, gap=14)
        self._keywords = named(framed(down(*rows, margin=3, gap=4)), "Symbols and keywords")
        # The keyboard rests here and not on a box, where Enter or Space would tick it.
        self._keywords.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for box in self.flags.values():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        aspect = Folding(caption("Checks (C)"), self.checks)
        aspect.setStretch(1, 1)
        self._tiers = framed(
            Folding(
                framed(across(caption("Full from"), self.full_at)),
                framed(across(caption("Partial from"), self.partial_at)),
            )
        )
        self._check = framed(down(aspect, self._tiers, gap=4))
        fields = down(
            Folding(caption(with_native_keys("Name (F2)")), self.name),
            self._sorting,
            self._dealt,
            self._hint,
            self._values,
            self._keywords,
            self._check,
            STRETCH,
            gap=5,
        )
        whole = across(self.sides, scrolling(framed(fields)), gap=16)
        whole.setStretch(0, 10)
        whole.setStretch(1, 11)
        self.setLayout(whole)
        (self._sorting if in_play else self._dealt).hide()

    def _connect(self) -> None:
        self.name.textEdited.connect(self._renamed)
        self.copies.valueChanged.connect(self._renamed)
        self.kind.currentIndexChanged.connect(self._sorted)
        for dial in self.dials:
            dial.changed.connect(self._read)
            dial.passed.connect(self._pass)
        for box in self.flags.values():
            box.toggled.connect(self._read)
        self.checks.currentIndexChanged.connect(self._read)
        for spin in (self.full_at, self.partial_at):
            spin.valueChanged.connect(self._read)
        for field in (self.name, self.kind, self.copies, self.checks, self.full_at, self.partial_at):
            field.installEventFilter(self)

    @property
    def entry(self) -> CardEntry:
        """It is unread until a value, a flag or the check is touched."""
        reason, weird, passion, soul, might = (dial.value for dial in self.dials)
        return CardEntry(
            name=self.name.text(),
            kind=self.kind.currentData(),
            copies=self.copies.value(),
            values=(reason, weird, passion, soul, might),
            checks=self.checks.currentData(),
            full_at=self.full_at.value(),
            partial_at=self.partial_at.value(),
            unread=self._unread,
            **{flag: box.isChecked() for flag, box in self.flags.items()},
        ).tidied

    def confirmed(self) -> CardEntry | None:
        """The entry, marked as read. A blank card needs a second Enter, in case the first was a slip."""
        if self.entry.oddly_blank and self._hint.text() != _BLANK:
            self._hint.setText(_BLANK)
            return None
        return replace(self.entry, unread=False)

    def show_card(self, view: EntryView) -> None:
        self._view = view
        self.sides.show_card(view)
        self._fill(view.entry)

    def _fill(self, entry: CardEntry) -> None:
        self._filling, self._unread = True, entry.unread
        self.name.setText(entry.name)
        self.kind.setCurrentIndex(self.kind.findData(entry.kind))
        self.copies.setValue(entry.copies)
        self._dealt.setText(kind_name(entry.kind) + f" · all {entry.copies} copies" * (entry.copies > 1))
        for dial, value in zip(self.dials, entry.values, strict=True):
            dial.set_value(value)
        for flag, box in self.flags.items():
            box.setChecked(getattr(entry, flag))
        self.checks.setCurrentIndex(self.checks.findData(entry.checks))
        self.full_at.setValue(entry.full_at)
        self.partial_at.setValue(entry.partial_at)
        self._filling = False
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        assert self._view
        entry, written = self.entry, self._view.written
        dealt = entry.in_a_deck and entry.kind != "unsorted"
        self._hint.setText(_VALUES if dealt else _NO_VALUES.get(entry.kind, _GM_CARD))
        self._values.setVisible(dealt)
        self._keywords.setVisible(dealt)
        for flag, box in self.flags.items():
            box.setEnabled(flag not in written)
            box.setVisible(flag != "activate" or entry.usable)
            box.setToolTip("The pack gives this text or effects, which are kept." if flag in written else "")
        self._check.setVisible(entry.usable)
        self._tiers.setVisible(bool(entry.checks))
        self.same.setEnabled(self.last is not None)

    def start_typing(self) -> None:
        """Put the keyboard on the first thing to be entered."""
        first = (self.dials[0], self.checks, self.kind, self.name)
        self.setFocusProxy(next(field for field in first if field.isVisibleTo(self)))
        self._focus(self)

    def _focus(self, field: QWidget) -> None:
        field.setFocus(Qt.FocusReason.TabFocusReason)
        bring_into_view(field.focusProxy() or field)

    def repeat_last(self) -> None:
        if self.last and self._view:
            now, last = self.entry, self.last
            kept = ["name", *self._view.written, *(("kind", "copies") * self._sorting.isHidden())]
            self._fill(replace(last, unread=False, **{field: getattr(now, field) for field in kept}))
            self.start_typing()
            self.edited.emit()

    def _sorted(self) -> None:
        if not self._filling:
            self._show_what_applies()
            self.kind_chosen.emit()

    def _renamed(self) -> None:
        if not self._filling:
            self.edited.emit()

    def _read(self) -> None:
        if not self._filling:
            self._unread = False
            self._show_what_applies()
            self.edited.emit()

    def _pass(self, by: int) -> None:
        place = next((place for place, dial in enumerate(self.dials) if dial.hasFocus()), 0) + by
        # Past the last value, a stray digit must change nothing.
        self._focus(self.dials[max(0, place)] if place < len(self.dials) else self._keywords)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Boxes and lists would take these keys for themselves."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_F4):
                event.ignore()
                return True
            if watched is self.kind and event.text() in tuple("012+-−") and self._values.isVisible():
                self.start_typing()
                self.dials[0].keyPressEvent(event)
                return True
            if event.key() in _EVERYWHERE or (event.text() == "=" and watched is not self.name):
                self.keyPressEvent(event)
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text().upper()
        flag = next((self.flags[flag] for flag, (_, own) in _FLAGS.items() if own == letter), None)
        goes_to: dict[int, QWidget] = {Qt.Key.Key_F2: self.name, Qt.Key.Key_F3: self.kind}
        field = self.checks if letter == "C" else goes_to.get(key)
        event.accept()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # A key held down would mark one card after another as read.
            if not event.isAutoRepeat():
                self.finished.emit()
        elif letter == "=":
            self.repeat_last()
        elif flag and flag.isVisible():
            flag.click()
        elif field and field.isVisible():
            self._focus(field)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Backspace) and self._keywords.hasFocus():
            self._focus(self.dials[-1])
        else:
            event.ignore()


def _choice(name: str, options: dict[str, str]) -> QComboBox:
    box = named(QComboBox(maxVisibleItems=len(options)), name)
    for value, words in options.items():
        box.addItem(words, value)
    return box
