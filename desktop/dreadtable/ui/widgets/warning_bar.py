"""A red bar that stays for as long as something is not being saved."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from dreadtable.ui.widgets.basic import across, button, label, styled
from dreadtable.ui.widgets.screen_reader import announce


class WarningBar(QFrame):
    def __init__(self, save_as: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "warning")
        self._troubles = {"game": "", "memories": "", "casebook": "", "settings": ""}
        self._words = label()
        self._save_as = button("Save As…", save_as)
        line = across(self._words, self._save_as)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()

    def text(self) -> str:
        return self._words.text()

    def tell(self, about: str, trouble: str) -> None:
        """An empty message removes the last warning on the same subject."""
        if trouble != self._troubles[about]:
            announce(self, trouble)
        self._troubles[about] = trouble
        self._words.setText(" ".join(filter(None, self._troubles.values())))
        self._save_as.setVisible(bool(self._troubles["game"]))
        self.setVisible(bool(self.text()))
