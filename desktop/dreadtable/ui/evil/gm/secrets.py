"""The Game Master's words, which on a shared monitor show only while a button is held."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import STRETCH, button, down, label, named, styled
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.text_fields import TextBox
from dreadtable.ui.widgets.wrapping import Button
from dreadtable.views.plot import Fact
from dreadtable.views.table import Action

# After any of these, the release may go to something else.
_INTERRUPTIONS = (
    QEvent.Type.FocusOut,
    QEvent.Type.Hide,
    QEvent.Type.WindowDeactivate,
    QEvent.Type.WindowBlocked,
    QEvent.Type.ContextMenu,
    QEvent.Type.EnabledChange,
)
# Qt's own limit would cut a long passage short.
_ANY_LENGTH = 2**31 - 1


class HoldButton(Button):
    """It has the keyboard while it is held, so no key presses another button, and losing it ends the hold."""

    held = Signal(bool)

    def __init__(self, text: str = "Hold to see", role: str = "link") -> None:
        super().__init__(text)
        styled(self, role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.holding = False
        self._typing_in: QWidget | None = None
        self.pressed.connect(self._take_hold)
        self.released.connect(self._release)
        watch(self, _INTERRUPTIONS, self._let_go)

    def _take_hold(self) -> None:
        self._typing_in = QApplication.focusWidget()
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.holding = True
        self.held.emit(True)

    def _let_go(self) -> None:
        if self.holding:
            self.holding = False
            self.setDown(False)
            self.held.emit(False)

    def _release(self) -> None:
        self._let_go()
        if self._typing_in and isValid(self._typing_in) and self.hasFocus():
            self._typing_in.setFocus(Qt.FocusReason.MouseFocusReason)


class _Dots(QLineEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Tab selects it all, and the next key would then wipe out words that cannot be seen.
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.end(False)


class SecretBox(QWidget):
    """A heading and a box to type in. Veiled, it shows dots."""

    def __init__(
        self,
        name: str,
        hint: str,
        typed: Callable[[str], object],
        *links: QWidget,
        veiled: bool,
        lines: int = 3,
    ) -> None:
        super().__init__()
        self._veiled, self._hint, self._text, self._typed = veiled, hint, "", typed
        self.box = TextBox(name, "", "", self._write)
        self.box.set_lines(lines)
        self.box.setReadOnly(veiled)
        self.masked = named(_Dots(echoMode=QLineEdit.EchoMode.Password, maxLength=_ANY_LENGTH), name)
        self.masked.setPlaceholderText("Type it unseen")
        self.masked.textEdited.connect(self._write)
        self.hold = named(HoldButton(), f"Hold to see: {name}")
        self.hold.held.connect(self._show)
        heading = Folding(label(name, "heading", wrap=False), STRETCH, self.hold, *links, gap=2)
        self.setLayout(down(heading, self.box, self.masked, gap=2))
        self.setFocusProxy(self.masked if veiled else self.box)
        self.hold.setVisible(veiled)
        self._show()

    def show_text(self, text: str) -> None:
        self._text = text
        self._show()

    def _show(self) -> None:
        # A hidden box is emptied too, so that nothing can read it out.
        plain = self.hold.holding or not self._veiled
        self.box.follow(self._text if plain else "")
        self.box.setPlaceholderText(self._hint if plain else "")
        self.box.setVisible(plain)
        if self._veiled and self.masked.text() != self._text:
            self.masked.setText(self._text)
        self.masked.setVisible(not plain)

    def _write(self, text: str) -> None:
        self._text = text
        self._typed(text)

    def replace_text(self, text: str) -> None:
        """The box's own undo brings back what was typed."""
        if self._veiled:
            self.masked.selectAll()
            self.masked.insert(text)
        else:
            self.box.selectAll()
            self.box.insertPlainText(text)


class FactBox(SecretBox):
    """With no `play`, there is no table to reveal it to."""

    def __init__(
        self,
        fact: Fact,
        typed: Callable[[str, str], object],
        play: Callable[[Action], object] | None,
        *,
        veiled: bool,
    ) -> None:
        suggest = named(button("Suggest", lambda: self._suggest(), "link"), f"Suggest: {fact.name}")
        reveal = button(
            "", lambda: play and play(self.fact.conceal if self.fact.revealed else self.fact.reveal), "link"
        )
        super().__init__(
            fact.name,
            " / ".join(fact.suggestions),
            lambda text: typed(fact.slot, text),
            suggest,
            reveal,
            veiled=veiled and fact.secret,
            lines=1 if fact.key == "name" else 3,
        )
        self.fact, self.suggest, self.reveal = fact, suggest, reveal
        suggest.setVisible(bool(fact.suggestions))
        reveal.setVisible(play is not None)
        self.follow(fact)

    def follow(self, fact: Fact) -> None:
        self.fact = fact
        self.reveal.setText("Take back" if fact.revealed else "Reveal")
        named(self.reveal, f"{self.reveal.text()}: {fact.name}")
        self.show_text(fact.text)

    def _suggest(self) -> None:
        """Each press gives the next."""
        offers, now = self.fact.suggestions, self.fact.text
        self.replace_text(offers[(offers.index(now) + 1) % len(offers)] if now in offers else offers[0])
