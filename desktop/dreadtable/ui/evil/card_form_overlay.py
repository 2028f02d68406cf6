"""The card form as it lies over the table: for a card that turns up unread, or one being corrected."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from dreadtable.ui.evil.card_form import CardForm
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, label, styled
from dreadtable.views.evil import EntryView, entering
from dreadtable.views.table import Action


class CardFormOverlay(QFrame):
    played = Signal(object)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "side")
        self.action: Action | None = None
        self._title = label("", "title")
        self.form = CardForm(in_play=True)
        self.form.finished.connect(self.enter)
        self._cancel = button("Cancel", self.cancelled.emit)
        buttons = across(STRETCH, self.form.same, self._cancel, button("Done (Enter)", self.enter, "main"))
        self.setLayout(down(self._title, self.form, buttons, margin=14))
        self.setFocusProxy(self.form)
        self.hide()

    def ask(self, view: EntryView, action: Action) -> None:
        """What has been typed is left alone while the question is the same."""
        if action != self.action:
            self.action = action
            correcting = action.kind == "correct"
            self._title.setText("Correct this card" if correcting else "What does this card say?")
            self._cancel.setVisible(correcting)
            self.form.show_card(view)
            self.show()
            self.form.start_typing()

    def put_away(self) -> None:
        self.action = None
        self.hide()

    def enter(self) -> None:
        if self.action and (entry := self.form.confirmed()):
            self.form.last = entry
            self.played.emit(entering(self.action, entry))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._cancel.isVisible():
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)
