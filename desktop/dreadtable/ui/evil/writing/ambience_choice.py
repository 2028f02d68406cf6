"""The drop-down for what is heard at a place, in a scene, or all through a mystery."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from dreadtable.views.plot import CastMember, Prop
from dreadtable.views.sound import AMBIENCE_TITLES


def _if_none(part: CastMember | Prop | None) -> str:
    if isinstance(part, CastMember):
        own = part.card_ambience
        return f"Its card’s: {AMBIENCE_TITLES[own].lower()}" if own else "The mystery’s own"
    return "As its place, or as before" if part else "None"


class AmbienceChoice(QComboBox):
    chosen = Signal(str)

    def __init__(self, part: CastMember | Prop | None) -> None:
        """Without a `part`, it is for the whole mystery."""
        super().__init__(maxVisibleItems=len(AMBIENCE_TITLES) + 1, minimumContentsLength=10)
        self.setAccessibleName("Ambience")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItem(_if_none(part), "")
        for name, title in AMBIENCE_TITLES.items():
            self.addItem(title, name)
        self.activated.connect(lambda row: self.chosen.emit(self.itemData(row)))

    def show_name(self, name: str) -> None:
        self.setCurrentIndex(max(0, self.findData(name)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page past it must not change it.
        event.ignore()
