"""What Memories bring to the table: the note on a card, the choices tried before, and what is new."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from dreadtable.controller.memories import Memories
from dreadtable.controller.memory_updates import memory_of
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.ui.widgets.basic import set_tip
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.pilgrim import Chapter, ChoiceView, EndingView, PilgrimCard

MARKS_OPTION = "Mark pictures walked and choices tried"
REWOUND = (
    "This is a copy or an earlier save of a One Life. You may go on, but Memories will keep it as broken."
)


def news_of(
    memories: Memories, controller: PilgrimController, ending: EndingView
) -> tuple[list[PilgrimCard], str]:
    """The pilgrims that no other pilgrimage had earned, and all that this one added, in words."""
    _, run = memories.as_it_stands(controller)
    if run is None:
        return [], ""
    firsts = {one.id for one in run.finds if one.first and one.kind == "pilgrim"}.intersection(ending.earned)
    earned = [one for one in controller.catalogue.pilgrims if one.id in firsts]
    return earned, run.added and f"New in Memories: {run.added}."


def marked_choices(memories: Memories, controller: PilgrimController) -> list[ChoiceView]:
    view = controller.view()
    tried = memories.tried(controller, view.present.key) if view.present and memories.mark_walked else set()
    return [
        replace(one, note="; ".join(filter(None, (one.note, "tried before"))))
        if one.action and one.key in tried
        else one
        for one in view.choices
    ]


class CardNote(Notepad):
    written = Signal()

    def __init__(self, table: QWidget, memories: Memories, controller: PilgrimController) -> None:
        super().__init__("Your note on this card", "Your note…", "", self._write)
        self.setParent(table)
        set_tip(self, "It is kept in Memories, and is here when you meet this card again.")
        self._table, self._memories, self._controller = table, memories, controller
        self._chapter: Chapter | None = None
        # As Memories last gave it or took it.
        self._kept = ""

    def show_card(self, chapter: Chapter | None) -> None:
        known = self._memories.page(chapter.key) if chapter else None
        note = known.note if known else ""
        same = chapter and self._chapter and chapter.key == self._chapter.key
        self._chapter = chapter
        if not same and self.hasFocus():
            self._table.setFocus()
        if not same or note != self._kept:
            self._kept = note
            with QSignalBlocker(self):
                self.setPlainText(note)
            self.moveCursor(QTextCursor.MoveOperation.End)

    def _write(self, text: str) -> None:
        if self._chapter:
            key, card = memory_of(self._controller, self._chapter)
            if self._memories.write_note(key, text, replace(card, note=self._kept)):
                self._kept = text
            self.written.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()
        else:
            super().keyPressEvent(event)
            # Or the table would play a key that the note has no use for.
            event.accept()
