"""A dialog that takes most of its window."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.ui.widgets.basic import across, empty, label
from dreadtable.ui.widgets.dialogs import Dialog


class LargeDialog(Dialog):
    """Its title has a row of its own, `heading`, with room beside it."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, 600)
        empty(self.body)
        words = label(title, "title", wrap=False)
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.heading = across(words, gap=20)
        self.heading.setStretch(0, 1)
        self.add(self.heading)
        window = parent.window()
        self.resize(round(window.width() * 0.96), round(window.height() * 0.95))
