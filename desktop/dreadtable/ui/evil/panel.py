"""The panel that says whose move it is, what is wanted, and how the check stands."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QScrollArea, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil import rulings
from dreadtable.ui.evil.score import ScorePanel
from dreadtable.ui.evil.turning import Blind, CheckButton
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import (
    across,
    add_actions,
    button,
    down,
    empty,
    framed,
    keep_readable,
    label,
    menu_button,
    named,
    refilling,
)
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.evil import ASPECTS, GM, CheckView, EvilView
from dreadtable.views.table import Action, CardView, counted, signed

_MAIN = ("accept", "draw-all", "continue", "answer", "name", "death", "epilogue")
_AT_THE_TOP = ("accept", "draw-all")
_IN_A_ROW = ("draw", "harm")
_SHOWN_CUES = 2
_IDLE = "There is no turn order. Say what you do."
_ALL_DEAD = "Every investigator is dead. Game Master: end the story, and each still has an epilogue."
_PAUSE = "One more Skull marks {who} for death. Use a card, or draw on."
_FIRST = "Game Master: hear the introductions, then show the first scene from your screen or the prompter."
_UNREAD = "It is asked once, for every copy. Played unread, its values count as nothing in this game."
_DRAFT = "Under each card is what it would do to your aspects, counting the Base card that it removes."


def with_care(action: Action) -> Action:
    """In the window, drawing to two Stops pauses if a card could ward off the third Skull."""
    return replace(action, kind="draw-with-care") if action.kind == "draw-all" else action


class Panel(QScrollArea):
    """As tall as its contents, and scrolling only when the window is too short for them."""

    played = Signal(object)
    # A slot and its text, as it is typed.
    typed = Signal(str, str)
    again = Signal()
    chronicle_wanted = Signal()
    sheet_wanted = Signal()
    odds_wanted = Signal()
    # Someone would rather not wait for the cards to turn.
    hurried = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_readable(self, "What is happening now")
        self.buttons: dict[Action, ChoiceButton] = {}
        self.entry: QLineEdit | None = None
        self._cues: list[QLabel] = []
        self._column = down(margin=12, gap=5)
        self._frame = framed(self._column, "panel")
        # A long word must not make it wider than the panel.
        self._frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tally = ScorePanel(self._frame)
        # It holds a check's main button, and lies above the panel so that nothing here can move it.
        self._top_row = across()
        self.top = framed(self._top_row)
        self.top.setParent(self)
        self.top.hide()
        self.top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._check_button: CheckButton | None = None
        self._drawing_by_hand = False
        self.blind = Blind(self.viewport())
        self.blind.hide()
        self.blind.clicked.connect(self.hurried)
        self.setWidget(self._frame)
        watch(self.tally, (QEvent.Type.Resize, QEvent.Type.Move), self._place_blind)
        watch(self._frame, (QEvent.Type.Resize, QEvent.Type.Move), self._place_blind)
        watch(self, (QEvent.Type.Resize,), self._fit)
        watch(self._frame, (QEvent.Type.LayoutRequest,), self._fit)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self._frame.heightForWidth(self.width()))

    def _fit(self) -> None:
        """Left to itself, a scroll bar wraps the words that then need it, and so never goes."""
        fits, bars = self.sizeHint().height() <= self.height(), Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAsNeeded)
        self.updateGeometry()

    def holds(self, widget: QWidget) -> bool:
        return self.isAncestorOf(widget) or self.top.isAncestorOf(widget)

    def show_view(self, view: EvilView) -> None:
        with refilling(self._frame):
            self._column.removeWidget(self.tally)
            self.tally.hide()
            empty(self._column)
            empty(self._top_row)
            self._fill(view)
            self.top.setVisible(self._check_button is not None)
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
        self.buttons, self.entry, self._cues, self._check_button = {}, None, [], None
        prompt, check = view.prompt, view.check
        paused = _is_paused(view)
        self._drawing_by_hand = bool(prompt and prompt.kind == "draw" and not paused)
        living = [one for one in view.investigators if not one.dead]
        if prompt:
            self._say(prompt.who, "heading")
        elif view.phase == "story":
            self._say(self._idle_heading(view) if living else "Nobody is left", "heading")
        # A score stands only under the name of whoever drew it.
        theirs = check is not None and (prompt is None or prompt.actor == check.seat)
        if check and theirs:
            self.tally.show_check(check)
            self._add(self.tally)
            self.tally.show()
        elif view.result:
            # The score must not wrap on to a line of its own.
            self._say(view.result.replace(": ", ":\N{NO-BREAK SPACE}"), "tier")
        if view.phase == "ending":
            self._say(view.verdict, "tier" if not prompt else "aside")
        # Where not everything can be seen at once, the question and its buttons come first.
        cramped = paused or theme.cramped(self)
        if not cramped:
            self._tell_cues(view)
        if paused and check:
            self._offer_rescue(view, check)
        elif prompt:
            self._say(prompt.text, "quiet" if prompt.kind in ("draw", "accept") else "ask")
        elif view.phase == "story" and not living:
            self._say(_ALL_DEAD, "ask")
            for action in (*reversed(rulings.ENDINGS), rulings.JOIN):
                self._add(self._button(action))
        elif view.phase == "story" and not (view.earned or view.result):
            if words := self._idle_words(view):
                self._say(words, "quiet")
        elif view.phase == "ending":
            self._add(button("Write a chronicle…", self.chronicle_wanted.emit))
            self._add(button("Another story" if view.gm_alone else "Next case", self.again.emit, "main"))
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
        if check and not theirs:
            self._say(f"{_name(view, check.seat)}’s check is waiting.", "divided")
        if view.phase == "story" and prompt is None:
            self._between_checks(view)
        if cramped:
            self._tell_cues(view)
        self.verticalScrollBar().setValue(0)

    def _idle_heading(self, view: EvilView) -> str:
        return "Anyone’s move"

    def _idle_words(self, view: EvilView) -> str:
        return _IDLE if view.known or any(one.checks for one in view.investigators) else _FIRST

    def _offer_rescue(self, view: EvilView, check: CheckView) -> None:
        self._say(_PAUSE.format(who=_name(view, check.seat)), "ask")
        cards = {card.id: card for card in check.could_help}
        for action in view.actions:
            if action.kind == "activate" and (card := cards.get(action.card or "")):
                passages = card.face.passages if card.face else ()
                rule = " ".join(one.text for one in passages if one.keyword == "ACTIVATE")
                made = self._button(action, rule)
                owner = next(one for one in view.investigators if one.seat == action.actor)
                made.words = f"{owner.short_name}: {card.spoken}"
                self._add(made)

    def _between_checks(self, view: EvilView) -> None:
        for one in view.investigators:
            if one.marked and not (one.dead or view.case):
                ask = partial(rulings.ask_about_death, self, one, self.played.emit)
                self._add(button(f"{one.short_name} meets their end…", ask, "sore"))
        if view.earned:
            # The picks need the room.
            return
        sheet = button(
            "Sheet (C)", self.sheet_wanted.emit, "link", "The character sheet of whoever is seated"
        )
        odds = button("Odds (O)", self.odds_wanted.emit, "link", "Show or hide each move’s exact odds")
        self._column.addLayout(Folding(None, sheet, odds, None))

    def _tell_cues(self, view: EvilView) -> None:
        # Under their own name as a heading, a cue need not repeat it.
        own = f"{view.prompt.who} · " if view.prompt else ""
        cues = view.cues
        if view.check and view.check.waiting:
            # What the ally drew belongs to the check that waits.
            cues = tuple(cue for cue in cues if cue.startswith(f"{_name(view, view.check.seat)} · "))
        self._cues = [self._say(cue.removeprefix(own), "aside") for cue in cues[-_SHOWN_CUES:]]
        for cue in self._cues:
            policy = cue.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            cue.setSizePolicy(policy)

    def hold_back(self, unturned: Sequence[CardView]) -> None:
        """What follows from a card waits until it has turned over, and nothing moves when it does."""
        self.tally.hold_back(len(unturned))
        names = [f"{card.face.name}: " for card in unturned if card.face]
        for cue in self._cues:
            cue.setHidden(any(name in cue.text() for name in names))
        waiting = bool(unturned) and not self._drawing_by_hand
        self.blind.setVisible(waiting)
        self._place_blind()
        if self._check_button:
            self._check_button.waiting = waiting
            self._check_button.update()

    def _place_blind(self) -> None:
        inside = self._frame.geometry().adjusted(8, 8, -8, -8)
        if not self.tally.isHidden():
            inside.setTop(self._frame.y() + self.tally.geometry().bottom() + 1)
        self.blind.setGeometry(inside)
        self.blind.raise_()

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
            helping = action.kind == "help" and view.check is not None and not _is_paused(view)
            helping &= not any(other.kind == "help" and other.actor == action.actor for other in self.buttons)
            if (action.card and not helping) or action in picks:
                continue
            if action.slot:
                self._ask_for_text(action)
            made = self._button(action)
            if action.kind == "aspect":
                made.words = _with_strength(view, action)
            if action.kind in _AT_THE_TOP:
                self._top_row.addWidget(made)
            elif action.kind in _IN_A_ROW:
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
            earned = view.earned
            left = f"{counted(earned.left, 'pick')} from {earned.source}"
            self._say(f"{_name(view, earned.seat)} has {left}. Click, or say it aloud.", "divided")
            for action in picks:
                self._add(self._button(action))

    def _button(self, action: Action, note: str = "") -> ChoiceButton:
        made: ChoiceButton
        if action.kind in _AT_THE_TOP:
            made = self._check_button = CheckButton(action.label, main=True)
            made.setFixedHeight(round(18 * theme.unit(self) + 22 * theme.text_unit(self)))
        else:
            made = ChoiceButton(action.label, note, main=action.kind in _MAIN)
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
        if action.kind in _AT_THE_TOP and not self.blind.isHidden():
            # Nobody accepts a result that they have not seen.
            self.hurried.emit()
        elif action.slot and self.entry:
            self.played.emit(replace(action, text=self.entry.text()))
        else:
            self.played.emit(with_care(action))

    def press_main(self) -> None:
        if main := next((action for action in self.buttons if action.kind in _MAIN), None):
            self._play(main)


def _is_paused(view: EvilView) -> bool:
    """At two Skulls. Help cannot ward off the third, so its buttons wait for the result."""
    return bool(view.prompt and view.prompt.kind == "draw" and view.check and view.check.could_help)


def _with_strength(view: EvilView, action: Action) -> str:
    one = next((one for one in view.investigators if one.seat == action.actor), None)
    if one is None or one.unread:
        return action.label
    totals: dict[str, int] = dict(zip(ASPECTS, one.aspects, strict=True))
    return f"{action.label} {signed(totals[action.option])}"


def _name(view: EvilView, seat: str) -> str:
    return next(one.name for one in view.investigators if one.seat == seat)
