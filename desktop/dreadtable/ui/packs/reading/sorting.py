"""One question about a group of cards with the same icon: their kind, or whether it is Stop or Skull."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.reading.galleries import GroupGallery
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named, scrolling
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.evil import kind_name
from dreadtable.views.print_review import Group

# Each answer's key, and the icon that the published cards use for it.
_PALE = {
    "base": ("B", "dice"), "role": ("R", "a hooded robe"), "background": ("G", "a hat, or a statue"),
    "trait": ("T", "a mask"), "ability": ("A", "a star"), "injury": ("I", "a heart"),
    "shock": ("S", "a brain"), "bless": ("L", "a bag"),
}  # fmt: skip
_DARK = {
    "evil": ("E", "an eye"), "minion": ("M", "a crowd"), "bystander": ("Y", "a target"),
    "location": ("O", "a signpost"), "basic-move": ("V", "a book"),
}  # fmt: skip
_SYMBOLS = {"stop": ("S", "a raised palm"), "skull": ("K", "with tentacles"), "": ("N", "")}


class GroupQuestion(QWidget):
    # The ids of the cards, and the kind or the symbol.
    answered = Signal(list, str)

    def __init__(self, group: Group) -> None:
        super().__init__()
        self.group = group
        self.gallery, self._question = GroupGallery(), label("", "ask")
        self.gallery.show_cards(group.cards)
        self.gallery.itemSelectionChanged.connect(self._ask)
        kinds = _DARK | _PALE if group.dark else _PALE | _DARK
        self._answers = kinds if group.about == "kind" else _SYMBOLS
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for row, (answer, (key, icon)) in enumerate(self._answers.items()):
            name = kind_name(answer) or "Neither"
            grid.addWidget(named(button(f"{name} ({key})", partial(self._answer, answer)), name), row, 0)
            grid.addWidget(label(icon, "aside"), row, 1)
        grid.setColumnStretch(1, 1)
        whole = across(down(self._question, self.gallery), scrolling(framed(down(grid, STRETCH))), gap=16)
        whole.setStretch(0, 73)
        whole.setStretch(1, round(theme.by_text_size(27, 55)))
        self.setLayout(whole)
        self.setFocusProxy(self.gallery)
        self._ask()

    def _ask(self) -> None:
        picked = self.gallery.picked
        count = sum(one.entry.copies for one in picked or self.group.cards)
        these = "this card" if count == 1 else f"these {count} cards"
        these = f"the {count} that you picked" if picked and count > 1 else these
        if self.group.about == "kind":
            self._question.setText(f"What kind {'is' if count == 1 else 'are'} {these}?")
        else:
            self._question.setText(f"Which symbol is at the foot of the rail on {these}?")
        announce(self, self._question.text())

    def _answer(self, answer: str) -> None:
        self.answered.emit([one.ids[0] for one in self.gallery.picked or self.group.cards], answer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        answer = next((one for one, (key, _) in self._answers.items() if key == event.text().upper()), None)
        if answer is None or event.isAutoRepeat():
            event.ignore()
        else:
            self._answer(answer)
