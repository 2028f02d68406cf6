"""A line under the table that teaches a game as it is played. Each hint is shown once."""

from collections import Counter

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from dreadtable.storage.settings import Settings
from dreadtable.ui.widgets.basic import across, button, label, styled
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.ui.widgets.screen_reader import announce

_STEPS_PER_TIP = 3
_BETWEEN_HINTS = "F1 opens the rules at this step."


class HintBar(QFrame):
    # The settings have changed, and should be written.
    learned = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        styled(self, "hint")
        self._settings = settings
        self._at: tuple[str, str] | None = None
        self._showing = self._spoken = ""
        self._steps_shown = Counter[str]()
        self._words = label()
        line = across(
            label("Hint", "heading", wrap=False),
            self._words,
            button("Got it", self._dismiss, "link"),
            button("No more hints", self._silence, "link"),
            gap=10,
        )
        line.setStretch(1, 1)
        line.setContentsMargins(14, 2, 8, 2)
        self.setLayout(line)
        self.hide()

    def text(self) -> str:
        return self._words.text() if self.isVisible() else ""

    def follow(self, game: str, step: str) -> None:
        """A step's hint counts as read when play moves past it, and a tip after a few steps."""
        if self._at and self._at[0] == game and self._at[1] != step:
            self._steps_shown[self._showing] += 1
            if self._showing == "/".join(self._at) or self._steps_shown[self._showing] >= _STEPS_PER_TIP:
                self._note_read()
        self._at = game, step
        self._fill()

    def rest(self) -> None:
        """Call it when no game is on screen."""
        self._at, self._showing, self._spoken = None, "", ""
        self.hide()

    def _fill(self) -> None:
        hints = self._hints(*self._at) if self._at and self._settings.show_hints else {}
        self._showing = next((key for key in hints if key not in self._settings.hints_seen), "")
        self._words.setText(with_native_keys(hints.get(self._showing, _BETWEEN_HINTS)))
        # The bar stays until it is closed, so that the table does not change size from move to move.
        self.setVisible(bool(self._showing) or (bool(hints) and not self.isHidden()))
        if self._showing != self._spoken:
            # Later, so that a screen reader tells of the move and the question first.
            QTimer.singleShot(0, self, self._speak)

    def _speak(self) -> None:
        if self._showing and self._showing != self._spoken:
            announce(self, f"Hint: {self._words.text()}")
        self._spoken = self._showing

    @staticmethod
    def _hints(game: str, step: str) -> dict[str, str]:
        from dreadtable.ui.help.guide import guides, step_of

        hints = {step: step_of(game, step).hint} | guides()[game].tips
        return {f"{game}/{name}": hint for name, hint in hints.items() if hint}

    def _note_read(self) -> None:
        if self._showing:
            self._settings.hints_seen.append(self._showing)
            self._showing = ""
            self.learned.emit()

    def _dismiss(self) -> None:
        self._note_read()
        self.hide()
        self._fill()

    def _silence(self) -> None:
        self._settings.show_hints = False
        self.learned.emit()
        self._fill()
