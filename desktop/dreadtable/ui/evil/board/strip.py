"""The strip under the board: the chosen card's words in full, or a line to type in."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import html
from dreadtable.ui.evil.board import words
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named, scrolling
from dreadtable.ui.widgets.focus import name_of
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.views.board import BoardView
from dreadtable.views.stage import Known

_GUIDE = (
    "Drag a card to move it, on to another to group them, or by its pin to tie a thread. Drag the wall to "
    "look around, and roll the wheel to zoom.",
    "Arrows choose a card · Shift+arrows move it · Ctrl+arrows look around · Page Up and Down go in order",
)


class Strip(QWidget):
    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._answer: Callable[[str], object] | None = None
        self.words = label()
        self.words.setTextFormat(Qt.TextFormat.RichText)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reading = named(scrolling(self.words), "The chosen card’s words")
        self._reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._question, self.entry = label("", "heading"), QLineEdit()
        done, cancel = (
            button("Done (Enter)", self.finish, "chip"),
            button("Cancel (Esc)", self.cancel, "chip"),
        )
        self._form = framed(down(self._question, across(self.entry, done, cancel), STRETCH, gap=2))
        self._form.hide()
        self.setLayout(down(self._reading, self._form))
        watch(self, (QEvent.Type.Hide,), self._keep_typing)

    @property
    def asking(self) -> bool:
        return self._answer is not None

    def show_words(self, view: BoardView, thing: str, instead: str = "") -> None:
        lines = 2.9 if theme.cramped(self) else 4
        self.setFixedHeight(round(lines * 19.5 * theme.text_unit(self)))
        card = view.cards.get(thing)
        if instead or not thing:
            guide = with_native_keys("\n".join(_GUIDE))
            text = _coloured(theme.GOLD, instead) if instead else _coloured(theme.QUIET, guide)
        else:
            known = card.known if card else None
            title = _coloured(theme.GOLD, card.title if card else view.name(thing))
            asides = _asides(known) if known else ()
            aside = _coloured(theme.QUIET, "".join(f" · {one}" for one in asides if one))
            rest = (
                html(" / ".join(filter(str.strip, card.words.splitlines()))) if card else "",
                _coloured(theme.QUIET, " · ".join(words.details(view, thing))),
            )
            text = "<br>".join(filter(None, (f"<b>{title}</b><i>{aside}</i>", *rest)))
        if text != self.words.text():
            self.words.setText(text)
            self._reading.verticalScrollBar().setValue(0)

    def ask(self, question: str, text: str, answer: Callable[[str], object]) -> None:
        self.finish()
        self._answer = answer
        self._question.setText(question)
        self.entry.setAccessibleName(question)
        self.entry.setText(text)
        self._reading.hide()
        self._form.show()
        self.entry.setFocus()

    def finish(self) -> None:
        if answer := self._answer:
            self.cancel()
            answer(self.entry.text())

    def cancel(self) -> None:
        self._answer = None
        self.finished.emit()
        self._form.hide()
        self._reading.show()

    def _keep_typing(self) -> None:
        """A check may bring the table back in the middle of a word."""
        (self.finish if self.entry.isModified() else self.cancel)()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.asking:
            event.ignore()
        elif run := {"Return": self.finish, "Esc": self.cancel}.get(name_of(event)):
            run()


def _asides(known: Known) -> tuple[str, ...]:
    return (known.unmasked_as or known.kind).title(), known.label if known.title else "", known.stock_title


def _coloured(colour: str, text: str) -> str:
    return f'<span style="color: {colour}">{html(text)}</span>' if text else ""
