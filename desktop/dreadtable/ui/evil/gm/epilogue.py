"""The last step: the Twist, the marked, the outcome, and an epilogue for each."""

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil import rulings
from dreadtable.ui.evil.gm.running.command_button import CommandButton
from dreadtable.ui.evil.gm.running.entries import DECLARING, deaths, twist
from dreadtable.ui.evil.gm.secrets import FactBox
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.evil.tiles import condition
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    add_entry,
    button,
    down,
    empty,
    framed,
    keep_readable,
    label,
    pop_up,
    scrolling,
)
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.views.evil import MAX_INVESTIGATORS, EvilView
from dreadtable.views.plot import GmView
from dreadtable.views.table import Action

_NOTES = {
    "twist": "Just as they seem to have won, the Evil tries one thing more. Its words go to the table.",
    "victory": "They used its weakness, and it is gone for good.",
    "hollow": "They stopped it some other way, so not for long.",
    "defeat": "It has what it wanted.",
}
_ADVICE = (
    "Give the marked their ends near the close, so that nobody sits out, and settle each with its player. "
    "Then say how things stand, and let everyone tell an epilogue, living or dead."
)


class Epilogue(QWidget):
    played = Signal(object)
    typed = Signal(str, str)
    # True for the Game Master's version, with the secrets.
    chronicle_wanted = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._declaring = rulings.TWIST
        self.twist = ChoiceButton(rulings.TWIST.label, _NOTES["twist"])
        self.twist.clicked.connect(lambda: self._confirm(self.twist, DECLARING, self._declaring))
        self._deaths = [CommandButton(self.played.emit, "sore") for _ in range(MAX_INVESTIGATORS)]
        self.endings = [self._button(action) for action in rulings.ENDINGS]
        self.panel = Panel()
        self.panel.played.connect(self.played)
        self.panel.typed.connect(self.typed)
        self._told, self._advice = label(), label(_ADVICE, "aside")
        self._twists = down()
        self._shown: object = None
        self._prompt: object = None
        self._boxes: list[FactBox] = []
        chronicles = across(
            button("Players’ chronicle…", partial(self.chronicle_wanted.emit, False)),
            button("With my secrets…", partial(self.chronicle_wanted.emit, True)),
        )
        calls = down(self._twists, self.twist, label("The outcome", "heading"), *self.endings, STRETCH)
        telling = down(
            label("Ends and epilogues", "heading"),
            self._advice,
            self.panel,
            *self._deaths,
            keep_readable(scrolling(framed(down(self._told, STRETCH))), "Ends and epilogues"),
            chronicles,
        )
        whole = self._whole = across(STRETCH, scrolling(framed(calls)), telling, STRETCH, margin=16, gap=30)
        whole.setStretch(1, 5)
        whole.setStretch(2, 6)
        self.setLayout(whole)

    def _button(self, action: Action) -> ChoiceButton:
        made = ChoiceButton(action.label, _NOTES[action.option])
        made.clicked.connect(lambda: self._confirm(made, "Yes, the story ends here", action))
        return made

    def _confirm(self, under: QWidget, words: str, action: Action) -> None:
        """Undo cannot make the table forget what it has seen."""
        menu = QMenu(self)
        add_entry(menu, words, partial(self.played.emit, action))
        pop_up(
            menu, under.mapToGlobal(QPoint((under.width() - menu.sizeHint().width()) // 2, under.height()))
        )

    def show_view(self, view: EvilView, secrets: GmView, *, veiled: bool) -> None:
        twists = [fact for member in secrets.cast for fact in member.facts if fact.key == "twist"]
        if (shown := ([fact.slot for fact in twists], veiled)) != self._shown:
            self._shown = shown
            empty(self._twists)
            self._boxes = [FactBox(fact, self.typed.emit, self.played.emit, veiled=veiled) for fact in twists]
            for box in self._boxes:
                box.box.set_lines(5)
                self._twists.addWidget(box)
        for box, fact in zip(self._boxes, twists, strict=True):
            box.follow(fact)
        declare, dying = twist(view, secrets), [] if view.prompt else deaths(view)
        self._declaring = declare.action if declare else rulings.TWIST
        self.twist.setEnabled(declare is not None)
        for place, death in enumerate(self._deaths):
            death.offer(dying[place] if place < len(dying) else None)
        for ending in self.endings:
            ending.setEnabled(view.outcome is None)
        self._advice.setHidden(theme.cramped(self) and view.phase == "ending")
        for margin in (0, 3):
            self._whole.setStretch(margin, int(not theme.enlarged()))
        telling = view.phase == "ending" or bool(view.prompt and view.prompt.kind == "death")
        self.panel.setVisible(telling)
        asked_anew, self._prompt = view.prompt != self._prompt, view.prompt
        if telling:
            typing = self.panel.holds(self.window().focusWidget())
            self.panel.show_view(view)
            # Typed at a button, the first space would press it.
            if self.panel.entry and (asked_anew or typing):
                self.panel.entry.setFocus()
        marked = [f"{one.name}: {condition(one).lower()}." for one in view.investigators if one.marked]
        self._told.setText("\n\n".join(view.epilogues or marked or ["Nobody is marked for death."]))
