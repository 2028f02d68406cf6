"""The panel that says whose move it is, what is wanted, and how the check stands."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QScrollArea, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.score import ScorePanel
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import (
    across,
    add_actions,
    button,
    down,
    empty,
    framed,
    label,
    menu_button,
    named,
    refilling,
)
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.views.evil import GM, EvilView
from dreadtable.views.table import Action, CardView

_MAIN = ("accept", "draw-all", "continue", "answer", "name", "death", "epilogue")
_IN_A_ROW = ("draw", "draw-all", "harm")
_SHOWN_CUES = 2
_IDLE = "There is no turn order. Click an investigator to take the seat."
_FIRST = "Game Master: on your own screen, pick a mystery, hear the introductions and set the first scene."
_UNREAD = "It is asked once, for every copy. Played unread, its values count as nothing in this game."
_DRAFT = "Under each card is what it would do to your aspects, counting the Base card that it removes."


class Panel(QScrollArea):
    """As tall as its contents, and scrolling only when the window is too short for them."""

    played = Signal(object)
    # A slot and its text, as it is typed.
    typed = Signal(str, str)
    again = Signal()
    chronicle_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.buttons: dict[Action, ChoiceButton] = {}
        self.entry: QLineEdit | None = None
        self._cues: list[QLabel] = []
        self._column = down(margin=12, gap=5)
        self._frame = framed(self._column, "panel")
        # A long word must not make it wider than the panel.
        self._frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tally = ScorePanel(self._frame)
        self.setWidget(self._frame)
        watch(self, (QEvent.Type.Resize,), self._fit)
        watch(self._frame, (QEvent.Type.LayoutRequest,), self._fit)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self._frame.heightForWidth(self.width()))

    def _fit(self) -> None:
        """Left to itself, a scroll bar wraps the words that then need it, and so never goes."""
        fits, bars = self.sizeHint().height() <= self.height(), Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAsNeeded)
        self.updateGeometry()

    def show_view(self, view: EvilView) -> None:
        with refilling(self._frame):
            self._column.removeWidget(self.tally)
            self.tally.setVisible(view.check is not None)
            empty(self._column)
            self._fill(view)
            self._column.addStretch(1)
        self.updateGeometry()

    def _add(self, widget: QWidget, row: QHBoxLayout | None = None) -> None:
        """Beneath the rest, or with an equal share of `row`."""
        if row is None:
            self._column.addWidget(widget)
        else:
            row.addWidget(widget, 1)
        # Screen readers go by the stacking order.
        widget.raise_()

    def _new_row(self) -> QHBoxLayout:
        row = across(gap=5)
        self._column.addLayout(row)
        return row

    def _fill(self, view: EvilView) -> None:
        self.buttons, self.entry, self._cues = {}, None, []
        prompt = view.prompt
        if prompt:
            self._say(prompt.who, "heading")
        elif view.phase == "story":
            self._say("Anyone’s move", "heading")
        if view.check:
            if prompt and prompt.actor != view.check.seat:
                self._say(view.check.heading, "quiet")
            self.tally.show_check(view.check)
            self._add(self.tally)
        elif view.result:
            # The score must not wrap on to a line of its own.
            self._say(view.result.replace(": ", ":\N{NO-BREAK SPACE}"), "tier")
        if view.phase == "ending":
            self._say(view.verdict, "tier" if not prompt else "aside")
        # Where not everything can be seen at once, the question and its buttons come first.
        cramped = theme.cramped(self)
        if not cramped:
            self._tell_cues(view)
        if prompt:
            self._say(prompt.text, "quiet" if prompt.kind in ("draw", "accept") else "ask")
        elif view.phase == "story" and not view.earned:
            self._say(_IDLE if any(one.checks for one in view.investigators) else _FIRST, "quiet")
        elif view.phase == "ending":
            self._add(button("Write a chronicle…", self.chronicle_wanted.emit))
            self._add(button("Another story", self.again.emit, "main"))
        if view.draft_changes:
            self._say(_DRAFT, "aside")
        self._offer(view)
        if view.reading:
            self._say(_UNREAD, "aside")
            self._add(self._button(view.actions[0]))
        if view.by_hand:
            self._add(
                menu_button(
                    "Do it with the cards…", lambda menu: add_actions(menu, self.played.emit, *view.by_hand)
                )
            )
        if (
            view.creating
            and prompt
            and prompt.kind != "name"
            and not view.needs_reading
            and prompt.actor != GM
        ):
            words = "Make one for me" if prompt.kind == "draft" else "Leave the rest for the introductions"
            self._add(self._button(Action("make-one", prompt.actor, words)))
        if cramped:
            self._tell_cues(view)
            self.verticalScrollBar().setValue(0)

    def _tell_cues(self, view: EvilView) -> None:
        self._cues = [self._say(cue, "aside") for cue in view.cues[-_SHOWN_CUES:]]

    def hold_back(self, unturned: Sequence[CardView]) -> None:
        """Neither the score nor a card's own words come before it has turned over."""
        self.tally.hold_back(len(unturned))
        names = tuple(f"{card.face.name}: " for card in unturned if card.face)
        for cue in self._cues:
            cue.setHidden(cue.text().startswith(names))

    def _say(self, text: str, role: str = "") -> QLabel:
        said = label(text, role, centred=True)
        self._add(said)
        return said

    def _offer(self, view: EvilView) -> None:
        picks = [action for action in view.actions if action.kind == "pick"]
        row: QHBoxLayout | None = None
        helpers: QHBoxLayout | None = None
        for action in sorted(view.actions, key=lambda one: one.kind not in _IN_A_ROW):
            # A mix of packs has several Help moves. One button each is enough; the rest are on the rail.
            helping = action.kind == "help" and view.check is not None
            helping &= not any(other.kind == "help" and other.actor == action.actor for other in self.buttons)
            if (action.card and not helping) or action in picks:
                continue
            if action.slot:
                self._ask_for_text(action)
            made = self._button(action)
            if action.kind in _IN_A_ROW:
                row = self._new_row() if row is None else row
                self._add(made, row)
            elif not helping:
                self._add(made)
            else:
                name = next(one.short_name for one in view.investigators if one.seat == action.actor)
                made.words = f"{name} helps"
                helpers = self._new_row() if helpers is None or helpers.count() == 2 else helpers
                self._add(made, helpers)
        if picks and view.earned:
            self._say(f"Pick {view.earned.left}, or just say it aloud.", "quiet")
            for action in picks:
                self._add(self._button(action))

    def _button(self, action: Action) -> ChoiceButton:
        made = ChoiceButton(action.label, main=action.kind in _MAIN)
        if action.slot and action.kind != "name" and self.entry:

            def relabel(text: str) -> None:
                made.words = action.label if text.strip() else "Said aloud"
                made.update()

            self.entry.textChanged.connect(relabel)
            relabel(action.text)
        made.repeatable = action.kind == "draw"
        made.clicked.connect(partial(self._play, action))
        self.buttons[action] = made
        return made

    def _ask_for_text(self, action: Action) -> None:
        naming = action.kind == "name"
        self.entry = named(QLineEdit(action.text, maxLength=60 if naming else 32767), action.label)
        self.entry.setPlaceholderText("A name" if naming else "Type it, or just tell the table")
        self.entry.textEdited.connect(partial(self.typed.emit, action.slot))
        self.entry.returnPressed.connect(partial(self._play, action))
        self.entry.selectAll()
        self._add(self.entry)

    def _play(self, action: Action, *_: object) -> None:
        self.played.emit(replace(action, text=self.entry.text()) if action.slot and self.entry else action)

    def press_main(self) -> None:
        if main := next((action for action in self.buttons if action.kind in _MAIN), None):
            self._play(main)
