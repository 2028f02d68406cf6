"""The quick editor: every card of a Drawn to Evil pack in turn, saved as it is entered."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QWidget

from dreadtable.controller.entries import PackEntries
from dreadtable.core.errors import Refused
from dreadtable.packs.problems import PackError
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.card_form import CardForm
from dreadtable.ui.evil.effects_editor import EffectsEditor
from dreadtable.ui.platform.threads import JobRunner
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, label, named
from dreadtable.ui.widgets.dialogs import Dialog, confirm
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.views.evil import CardEntry, kind_name
from dreadtable.views.table import counted

_PAUSE_MS = 500


class QuickEditor(Dialog):
    """`finished` comes once every change is in the pack."""

    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, "Quick editor")
        self._closing = False
        self._pack: PackEntries | None = None
        try:
            pack = PackEntries(folder)
        except PackError as error:
            self._explain(f"{error.problems[0].message} {error.problems[0].mend}")
            return
        if not pack.entries:
            self._explain("This pack has no cards yet.")
            return
        self._pack = self.pack = pack
        self._place, self._touched, self._refusal = 0, False, ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._save_card)
        self._runner = JobRunner(self)
        self._lay_out()
        room = parent.window().size()
        self.resize(round(room.width() * 0.95), round(room.height() * 0.95))
        self._go(next((place for place, entry in enumerate(pack.entries) if entry.wanting), 0))

    def _explain(self, text: str) -> None:
        self.add(label(text))
        self.add_buttons("Close", self.accept, no="")

    def _lay_out(self) -> None:
        self.form = CardForm()
        self.form.edited.connect(self._edited)
        self.form.kind_chosen.connect(self._set_kind)
        self.form.finished.connect(self._finish_card)
        self.list = named(QListWidget(), "The pack’s cards")
        self.list.setUniformItemSizes(True)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems([""] * len(self.pack.entries))
        for place in range(self.list.count()):
            self._list_card(place)
        self.list.currentRowChanged.connect(self._picked)
        self.list.clicked.connect(self._clicked)
        self.progress, self.status = label("", "heading"), label("", "quiet", wrap=False)
        self.trouble = label("", "dire")
        self._again = button("Try again", self._try_again)
        self._effects = button(
            with_native_keys("Effects… (F6)"), self._edit_effects, tip="Make its rules play themselves."
        )
        side = down(self.progress, self.list, label("Select several to give them one kind.", "aside"), gap=4)
        middle = across(side, self.form, gap=16)
        middle.setStretch(0, 23)
        middle.setStretch(1, 77)
        troubles = across(self.trouble, self._again)
        troubles.setStretch(0, 1)
        buttons = across(
            button("Previous (PgUp)", lambda: self._step(-1)),
            button("Next (PgDn)", lambda: self._step(1)),
            button(with_native_keys("Next unread (F4)"), self._next_unread),
            self.form.same,
            self._effects,
            STRETCH,
            self.status,
            button("Close", self.accept),
            button("Done, next card (Enter)", self._finish_card, "main"),
            gap=6,
        )
        self.add(middle, troubles, buttons)
        self.body.setStretch(1, 1)

    def _list_card(self, place: int) -> None:
        entry, item = self.pack.entries[place], self.list.item(place)
        item.setText(f"{'?  ' * entry.wanting}{entry.name} · {kind_name(entry.kind)}")
        item.setForeground(QColor(theme.GOLD if entry.wanting else theme.BONE))

    def _go(self, place: int, kind_of: CardEntry | None = None) -> None:
        self._show(place, kind_of)
        self.list.blockSignals(True)
        self.list.clearSelection()
        self.list.setCurrentRow(place)
        self.list.blockSignals(False)
        self.form.start_typing()
        entry = self.pack.entries[place]
        if entry.kind == "unsorted" and not entry.unread:
            # Only its kind is wanted. Among the values, the letters of a kind would tick boxes.
            self.form.kind.setFocus()

    def _show(self, place: int, kind_of: CardEntry | None = None) -> None:
        self._place, self._touched, self._refusal = place, False, ""
        self.form.show_card(self.pack.view(place, kind_of))
        self._show_status()

    def _picked(self, place: int) -> None:
        if place >= 0 and self._save_card():
            self._show(place)
        elif place >= 0:
            QTimer.singleShot(0, self, lambda: self.list.setCurrentRow(self._place))

    def _clicked(self) -> None:
        if len(self.list.selectedItems()) > 1:
            self.form.kind.setFocus()
        else:
            self.form.start_typing()

    def _edited(self) -> None:
        self._touched = True
        self._pause.start()

    def _save_card(self, entry: CardEntry | None = None) -> bool:
        """False if the card cannot be as it stands in the form."""
        self._pause.stop()
        if entry or self._touched:
            self._touched = not self._change(self._place, entry or self.form.entry)
        return not self._touched

    def _change(self, place: int, entry: CardEntry) -> bool:
        self._refusal = ""
        try:
            self.pack.change(place, entry)
        except Refused as refusal:
            self._refusal = str(refusal)
        self._list_card(place)
        self._show_status()
        return not self._refusal

    def _set_kind(self) -> None:
        """The kind goes to every card that is selected."""
        entry = self.form.entry
        if not self._save_card(entry):
            return
        # A read card keeps its values in the form, since the list may only be passing this kind.
        if entry.unread:
            self._show(self._place)
        for place in sorted(index.row() for index in self.list.selectedIndexes()):
            if not self._change(place, replace(self.pack.entries[place], kind=entry.kind)):
                break

    def _finish_card(self) -> None:
        entry = self.form.entry
        if entry.kind == "unsorted":
            self._refusal = "Choose its kind first, or pass over it with PgDn."
            self._show_status()
        elif self.form.kind.hasFocus() and entry.wanting and len(self.list.selectedIndexes()) < 2:
            # The kind is chosen, and the values are still to come.
            self.form.start_typing()
        elif len(self.list.selectedIndexes()) > 1 and entry.unread:
            self._go(
                min(max(index.row() for index in self.list.selectedIndexes()) + 1, self.list.count() - 1)
            )
        elif (read := self.form.confirmed()) and self._save_card(read):
            self.form.last = self.pack.entries[self._place]
            if not self._next_unread():
                self._step(1)

    def _step(self, by: int) -> None:
        if self._save_card():
            self._go(max(0, min(self._place + by, self.list.count() - 1)))

    def _next_unread(self) -> bool:
        """Cards come in runs, so an unsorted one is offered the kind of the last."""
        if not self._save_card():
            return False
        entries = self.pack.entries
        onward = (*range(self._place + 1, len(entries)), *range(self._place + 1))
        place = next((place for place in onward if entries[place].wanting), None)
        if place is not None:
            self._go(place, self.form.last)
        return place is not None

    def suggest_effects(self) -> None:
        """Opens the effects of the first card whose words suggest any."""
        if self._pack is None:
            return
        place = self.pack.next_suggestion(-1)
        if place is None:
            self._refusal = with_native_keys(
                "No card’s words suggest any more effects. Press F6 to give a card its own."
            )
            self._show_status()
        else:
            self._go(place)
            self._edit_effects()

    def _edit_effects(self) -> None:
        if self._save_card() and self._effects.isEnabled():
            editor = EffectsEditor(self, self.pack, self._place)
            editor.finished.connect(lambda: self._go(editor.place))
            editor.open()

    def _try_again(self) -> None:
        self.pack.try_again()
        self._show_status()

    def _show_status(self) -> None:
        saves = self.pack.unfinished
        for save in saves:
            self._runner.watch(save, lambda _: self._show_status())
        waiting, troubles = len(saves), list(self.pack.troubles.values())
        total, left = len(self.pack.entries), sum(entry.wanting for entry in self.pack.entries)
        self.progress.setText(f"{left} of {total} to enter" if left else f"All {total} entered")
        self.status.setText(f"Saving {waiting}…" if waiting else "Not saved" if troubles else "Saved")
        entry = self.pack.entries[self._place]
        self._effects.setEnabled(entry.kind != "unsorted" and (entry.in_a_deck or entry.usable))
        self.trouble.setText(self._refusal or next(iter(troubles), ""))
        self.trouble.setVisible(bool(self.trouble.text()))
        self._again.setVisible(bool(troubles) and not self._refusal)
        if self._closing and not waiting:
            self._closing = False
            self._close(len(troubles) + self._touched)

    def done(self, result: int) -> None:
        if self._pack is None:
            super().done(result)
            return
        self._save_card()
        self._closing = True
        self._show_status()

    def _close(self, unsaved: int) -> None:
        def leave() -> None:
            Dialog.done(self, self.DialogCode.Accepted)

        if unsaved:
            text = f"{self.trouble.text()}\n\nThe changes to {counted(unsaved, 'card')} would be lost."
            confirm(self, "Not everything is saved", text, "Close anyway", leave)
        else:
            leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._pack and key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._step(-1 if key == Qt.Key.Key_PageUp else 1)
        elif self._pack and key == Qt.Key.Key_F6:
            self._edit_effects()
        elif self._pack and key == Qt.Key.Key_F4:
            self._next_unread()
        elif self._pack and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._clicked()
        elif self._pack and key in (Qt.Key.Key_F2, Qt.Key.Key_F3):
            self.form.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
