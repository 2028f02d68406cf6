"""The plot for a monitor that the players watch: numbered entries, each readable only while it is held."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.storage.save import SaveError
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.running.command_button import CommandButton, Direct
from dreadtable.ui.evil.gm.running.countdown import commands, in_sight
from dreadtable.ui.evil.gm.running.entries import (
    Command,
    Entry,
    chapters,
    deaths,
    disguised_order,
    running_order,
    twist,
)
from dreadtable.ui.evil.gm.running.improviser import Improviser
from dreadtable.ui.evil.gm.sounds.dialog import SoundboardDialog
from dreadtable.ui.evil.gm.sounds.playback import fault_of, playback
from dreadtable.ui.evil.rulings import ENDINGS
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    add_actions,
    add_entry,
    button,
    down,
    empty,
    framed,
    label,
    menu_button,
    named,
    no_mnemonic,
    scrolling,
    styled,
)
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.ui.widgets.wrapping import Button
from dreadtable.views.evil import EvilView
from dreadtable.views.plot import GmView
from dreadtable.views.table import Action

_HINT = "Hold an entry to read it here, with the mouse or Space. Let go, and it is gone."
_LONGEST_NAME = 22
# After any of these, the release may never come.
_INTERRUPTIONS = (
    QEvent.Type.WindowDeactivate,
    QEvent.Type.WindowBlocked,
    QEvent.Type.FocusOut,
    QEvent.Type.Hide,
)


def _reading(entry: Entry) -> str:
    """One plain run of words, with nothing to catch an eye across the table."""
    note = f"[{entry.note}]" if entry.aloud and entry.note else entry.note
    words = (entry.aloud, note, *(fact.note for fact in entry.facts if not fact.alias))
    caption = f"({entry.caption})" if entry.caption else ""
    # Whether somebody is a minion must not stand beside their name.
    parts = (*words, caption) if entry.facts else (caption, *words)
    return " ".join(" ".join((f"{entry.title}.", *parts)).split())


class Hold(Button):
    """While it is down, the wheel and the arrows scroll what it shows."""

    def __init__(self, name: str, read: Callable[[bool], object], pane: QWidget) -> None:
        super().__init__(no_mnemonic(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"))
        named(styled(self, "hold"), f"Hold to read {name}")
        self._pane = pane
        self.setAutoDefault(False)
        self.pressed.connect(lambda: read(True))
        self.released.connect(lambda: read(False))
        watch(self, _INTERRUPTIONS, lambda: read(False))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.isDown():
            QApplication.sendEvent(self._pane, event)
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isDown() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._pane, event)
        else:
            super().keyPressEvent(event)


class Prompter(QWidget):
    def __init__(self, controller: EvilController, direct: Direct) -> None:
        super().__init__()
        self._direct = direct
        self._shown: object = None
        self.holds: dict[str, Hold] = {}
        self.buttons: dict[str, CommandButton] = {}
        self._lines = down(gap=5)
        self.words = label(_HINT, "quiet")
        self.words.setMinimumWidth(1)
        self._pane = scrolling(framed(down(self.words, STRETCH, margin=8)))
        self.improviser = Improviser(controller, direct, remembers=False)
        whole = down(
            scrolling(framed(down(self._lines, STRETCH))), framed(down(self._pane), "panel"), self.improviser
        )
        whole.setStretch(0, 5)
        whole.setStretch(1, 2)
        self.setLayout(whole)

    def show_view(self, view: EvilView, plot: GmView) -> None:
        sections, declare, dying = running_order(view, plot), twist(view, plot), deaths(view)
        if (shown := (dict(sections), declare, dying, plot.countdown, view.phase)) == self._shown:
            return
        self._shown, self.holds, self.buttons = shown, {}, {}
        empty(self._lines)
        steps = sections.pop("Countdown")
        hooks = sections.pop("Hooks")
        for name, entries in sections.items():
            if name in ("People", "Places"):
                entries = tuple(sorted(entries, key=lambda one: disguised_order(one.key)))
            self._line(name, *(self._pill(one) for one in entries if not one.chapter))
            if name == "Scenes":
                self._add_chapters(entries, sections["Clues"])
        if steps:
            step = Entry("countdown", "Countdown", "Next step", note=" ".join(in_sight(plot.countdown)))
            moves = (self._button(one, "(the countdown)") for one in commands(plot.countdown)[::-1] if one)
            self._line("Countdown", framed(across(self._hold(step), *moves, gap=0), "pill"))
        secrets = [fact for one in sections["People"] for fact in one.facts if fact.alias]
        offered = [fact.show for fact in secrets]
        fates = [one for one in (declare, *dying) if one and one not in offered]
        ends: list[QWidget] = [self._button(one) for one in fates]
        if view.phase == "story":
            ends.append(
                menu_button("The outcome…", lambda menu: add_actions(menu, self._direct, *ENDINGS), "show")
            )
        self._line("The end", *map(self._pill, secrets), *ends)
        # Everyone heard these, so they need no disguise.
        asked = [menu_button("Their questions…", partial(self._list_hooks, hooks), "show")] if hooks else []
        self._line("Hooks", *(self._pill(one) for one in hooks if one.aloud or not one.show), *asked)

    def _add_chapters(self, scenes: tuple[Entry, ...], clues: tuple[Entry, ...]) -> None:
        for number, chapter in enumerate(chapters(scenes), 1):
            entries = [one for one in (*scenes, *clues) if one.chapter == chapter]
            # Its name would give away what is to come.
            name = chapter if any(one.known for one in entries) else f"Part {number}"
            self._line(name, *map(self._pill, entries))

    def _list_hooks(self, hooks: tuple[Entry, ...], menu: QMenu) -> None:
        for hook in hooks:
            if hook.show:
                add_entry(menu, f"{hook.title}: {hook.note}", partial(self._direct, hook.show.action))

    def _line(self, name: str, *pills: QWidget) -> None:
        if pills:
            flow, heading = FlowLayout(), label(name, "heading")
            heading.setFixedWidth(round(110 * theme.text_unit(self)))
            for pill in pills:
                flow.addWidget(pill)
            wide = self.window() is self.parentWidget() and not theme.enlarged()
            line = across(heading, flow) if wide else down(heading, flow, gap=1)
            line.setAlignment(heading, Qt.AlignmentFlag.AlignTop)
            heading.setContentsMargins(0, 4, 0, 0)
            self._lines.addLayout(line)

    def _button(self, command: Command | None, about: str = "", role: str = "show") -> CommandButton:
        made = CommandButton(self._direct, role)
        made.offer(command, about)
        return made

    def _hold(self, entry: Entry) -> Hold:
        made = Hold(entry.alias, partial(self._read, entry), self._pane.verticalScrollBar())
        self.holds[entry.key] = made
        return made

    def _pill(self, entry: Entry) -> QWidget:
        main = self.buttons[entry.key] = self._button(entry.main, entry.alias)
        parts: list[QWidget] = [self._hold(entry), main]
        if entry.known:
            more = menu_button("…", partial(self._fill_menu, entry), "show")
            parts.append(named(more, f"More for {entry.alias}"))
        pill = framed(across(*parts, gap=0), "pill")
        pill.setProperty("lit", entry.on_stage)
        return pill

    def _fill_menu(self, entry: Entry, menu: QMenu) -> None:
        for fact in entry.facts:
            if fact.show and not fact.alias:
                add_entry(menu, "Show what lies behind it", partial(self._direct, fact.show.action))
        for command in entry.others:
            within = menu.addMenu(command.words.rstrip("…")) if command.confirm else menu
            add_entry(within, command.confirm or command.words, partial(self._direct, command.action))

    def _read(self, entry: Entry, held: bool) -> None:
        self.words.setText(_reading(entry) if held else _HINT)
        if held:
            announce(self, self.words.text())


class PrompterDialog(Dialog):
    """Over the players' table. Whatever is put forward closes it."""

    def __init__(self, parent: QWidget, controller: EvilController) -> None:
        super().__init__(parent, "Prompter", 600)
        self._controller = controller
        self.prompter = Prompter(controller, self._direct)
        # A cue that failed could say nothing at the table.
        faults = (fault_of(one, controller.gm_view(), veiled=True) for one in reversed(playback().faults))
        self._refusal = label(next(filter(None, faults), ""), "dire")
        sounds = button("Soundboard", self._open_soundboard)
        foot = across(self._refusal, sounds, button("Back to the table", self.reject))
        foot.setStretch(0, 1)
        self.add(self.prompter, foot)
        self.body.setStretch(1, 1)
        self.prompter.show_view(controller.view(), controller.gm_view())
        window = parent.window()
        self.resize(
            round(min(1060 * theme.text_unit(self), window.width() * 0.94)),
            round(min(700 * theme.text_unit(self), window.height() * 0.92)),
        )
        if first := next(iter(self.prompter.holds.values()), None):
            first.setFocus()

    def _open_soundboard(self) -> None:
        table = self.parentWidget()
        assert table is not None
        self.accept()
        SoundboardDialog(table, self._controller).open()

    def _direct(self, action: Action) -> None:
        try:
            self._controller.direct(action)
        except (Refused, SaveError) as refusal:
            self._refusal.setText(str(refusal))
        else:
            self.accept()
