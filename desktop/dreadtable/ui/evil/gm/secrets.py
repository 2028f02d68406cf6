"""One of the Game Master's facts, which on a shared monitor shows only while it is held."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from dreadtable.ui.widgets.basic import STRETCH, button, down, label, named
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.text_fields import TextBox
from dreadtable.views.plot import Fact
from dreadtable.views.table import Action


class FactBox(QWidget):
    def __init__(
        self,
        fact: Fact,
        typed: Callable[[str, str], object],
        play: Callable[[Action], object],
        *,
        veiled: bool,
    ) -> None:
        super().__init__()
        self.fact = fact
        self._typed = typed
        self._veiled = veiled and fact.secret
        self.box = TextBox(fact.name, "", fact.text, self._write)
        self.box.set_lines(1 if fact.key == "name" else 3)
        self.masked = named(QLineEdit(echoMode=QLineEdit.EchoMode.Password), fact.name)
        self.masked.textEdited.connect(self._write)
        self.hold = button("Hold to see", lambda: None, "link")
        self.hold.pressed.connect(lambda: self._show(held=True))
        self.hold.released.connect(lambda: self._show(held=False))
        self.suggest = button("Suggest", self._suggest, "link")
        self.reveal = button(
            "", lambda: play(self.fact.conceal if self.fact.revealed else self.fact.reveal), "link"
        )
        heading = label(fact.name, "heading", wrap=False)
        self.setLayout(
            down(
                Folding(heading, STRETCH, self.hold, self.suggest, self.reveal, gap=2),
                self.box,
                self.masked,
                gap=2,
            )
        )
        self.hold.setVisible(self._veiled)
        self.suggest.setVisible(bool(fact.suggestions))
        self.follow(fact)

    def follow(self, fact: Fact) -> None:
        self.fact = fact
        self.reveal.setText("Take back" if fact.revealed else "Reveal")
        self._show(held=self.hold.isDown())

    def _show(self, *, held: bool) -> None:
        # A hidden box is emptied too, so that nothing can read it out.
        plain = held or not self._veiled
        self.box.follow(self.fact.text if plain else "")
        self.box.setPlaceholderText(" / ".join(self.fact.suggestions) if plain else "")
        self.box.setVisible(plain)
        if self._veiled and self.masked.text() != self.fact.text:
            self.masked.setText(self.fact.text)
        self.masked.setPlaceholderText("Type it unseen")
        self.masked.setVisible(not plain)

    def _write(self, text: str) -> None:
        self._typed(self.fact.slot, text)

    def _suggest(self) -> None:
        """Each press gives the next. The box's own undo brings back what was typed."""
        offers, now = self.fact.suggestions, self.fact.text
        text = offers[(offers.index(now) + 1) % len(offers)] if now in offers else offers[0]
        if self._veiled:
            self.masked.selectAll()
            self.masked.insert(text)
        else:
            self.box.selectAll()
            self.box.insertPlainText(text)
