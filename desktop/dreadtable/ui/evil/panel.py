"""The panel that says whose move it is, what is wanted, and how the check stands."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QLineEdit, QScrollArea, QSizePolicy

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.score import ScorePanel
from dreadtable.ui.widgets.basic import add_actions, button, label, menu_button, named, refilling, styled
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.row_layout import Rows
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
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.buttons: dict[Action, ChoiceButton] = {}
        self.entry: QLineEdit | None = None
        # Labels are slow to style, so each is kept for the next words of its role.
        self._spare: dict[str, list[QLabel]] = {}
        self._cues: list[QLabel] = []
        self._frame = styled(QFrame(), "panel")
        self._rows = Rows(self._frame, margin=13, gap=5)
        self.tally = ScorePanel(self._frame)
        self.setWidget(self._frame)

    def height_for(self, width: int) -> int:
        return self._rows.height_for(width)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.height_for(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def _fit(self) -> None:
        """Left to itself, a scroll bar wraps the words that then need it, and so never goes."""
        fits, bars = self.height_for(self.width()) <= self.height(), Qt.ScrollBarPolicy
        wanted = bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAlwaysOn
        width = self.width() - (0 if fits else self.verticalScrollBar().sizeHint().width())
        self._frame.resize(width, max(self.height(), self.height_for(width)))
        self._rows.place(width)
        if wanted != self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(wanted)

    def _refit(self) -> None:
        self.updateGeometry()
        # Now, or all would be placed for the old height first.
        if holder := self.parentWidget():
            QApplication.sendEvent(holder, QEvent(QEvent.Type.LayoutRequest))
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.StyleChange:
            # What is in the frame has yet to be restyled.
            QApplication.postEvent(self._frame, QEvent(QEvent.Type.LayoutRequest))
        elif kind == QEvent.Type.LayoutRequest and watched is self._frame:
            self._rows.forget_sizes()
            self._refit()
        return super().eventFilter(watched, event)

    def show_view(self, view: EvilView) -> None:
        with refilling(self._frame):
            self._clear()
            self._fill(view)
            for spare in chain.from_iterable(self._spare.values()):
                spare.clear()
            self._refit()

    def _clear(self) -> None:
        for widget in self._rows.take_all():
            widget.hide()
            if isinstance(widget, QLabel):
                self._spare.setdefault(widget.property("role"), []).append(widget)
            elif widget is not self.tally:
                widget.deleteLater()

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
            self._rows.add(self.tally)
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
            self._rows.add(button("Write a chronicle…", self.chronicle_wanted.emit))
            self._rows.add(button("Another story", self.again.emit, "main"))
        if view.draft_changes:
            self._say(_DRAFT, "aside")
        self._offer(view)
        if view.reading:
            self._say(_UNREAD, "aside")
            self._rows.add(self._button(view.actions[0]))
        if view.by_hand:
            self._rows.add(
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
            self._rows.add(self._button(Action("make-one", prompt.actor, words)))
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
        said = spare.pop(0) if (spare := self._spare.get(role)) else label("", role, centred=True)
        said.setText(text)
        self._rows.add(said)
        return said

    def _offer(self, view: EvilView) -> None:
        picks = [action for action in view.actions if action.kind == "pick"]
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
                first = next(one for other, one in self.buttons.items() if other.kind in _IN_A_ROW)
                self._rows.add(made, beside=None if first is made else first)
            elif not helping:
                self._rows.add(made)
            else:
                self._help(action, made, view)
        if picks and view.earned:
            self._say(f"Pick {view.earned.left}, or just say it aloud.", "quiet")
            for action in picks:
                self._rows.add(self._button(action))

    def _help(self, action: Action, made: ChoiceButton, view: EvilView) -> None:
        name = next(one.short_name for one in view.investigators if one.seat == action.actor)
        made.words = f"{name} helps"
        helpers = [one for other, one in self.buttons.items() if other.kind == "help"]
        self._rows.add(made, beside=None if len(helpers) % 2 else helpers[-2])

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
        self._rows.add(self.entry)

    def _play(self, action: Action, *_: object) -> None:
        self.played.emit(replace(action, text=self.entry.text()) if action.slot and self.entry else action)

    def press_main(self) -> None:
        if main := next((action for action in self.buttons if action.kind in _MAIN), None):
            self._play(main)
