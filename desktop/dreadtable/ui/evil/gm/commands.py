"""The View menu's commands for Drawn to Evil: monitors, the television and the odds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QMenu

from dreadtable.storage.settings import Settings
from dreadtable.ui.evil.gm.monitors import Monitors, on_wayland
from dreadtable.ui.widgets.actions import command

if TYPE_CHECKING:
    from dreadtable.ui.evil.screen import EvilScreen


class StoryCommands:
    def __init__(
        self,
        menu: QMenu,
        settings: Settings,
        story: Callable[[], EvilScreen | None],
        changed: Callable[[], object],
    ) -> None:
        self._settings, self._story, self._changed = settings, story, changed
        self.open_gm = command(menu, "Game Master’s Screen", self._open_gm, "Ctrl+G")
        self.prompter = command(menu, "Game Master’s Prompter", self._open_prompter, "Ctrl+R")
        self._monitors = [
            command(
                menu,
                "Use Two Monitors",
                partial(self._move, Monitors.use_two, "Only one monitor is connected."),
                "Ctrl+2",
            ),
            command(
                menu,
                "Swap the Monitors",
                partial(self._move, Monitors.swap, "Choose Use Two Monitors first."),
                "Ctrl+3",
            ),
            command(menu, "Use One Monitor", partial(self._move, Monitors.use_one, ""), "Ctrl+1"),
        ]
        # On Wayland, both are always filled.
        if not on_wayland():
            self._monitors.append(
                command(menu, "Fill Both Monitors", self._toggle_full_screen, ticked=settings.full_screen)
            )
        self._table = [
            command(
                menu,
                "Across the Room",
                partial(self._toggle, "across_the_room"),
                "Ctrl+T",
                ticked=settings.across_the_room,
            ),
            command(menu, "Show the Odds", partial(self._toggle, "show_odds"), ticked=settings.show_odds),
            command(
                menu, "Draw Checks for Us", partial(self._toggle, "draw_checks"), ticked=settings.draw_checks
            ),
        ]
        self.shared = [*self._monitors, *self._table]

    def update(self) -> None:
        story = self._story()
        for action in (self.open_gm, self.prompter, *self._monitors):
            action.setVisible(story is not None and story.has_gm_window)
        for action in self._table:
            action.setVisible(story is not None and not story.gm.alone)

    def _open_gm(self) -> None:
        if story := self._story():
            story.gm.summon()

    def _open_prompter(self) -> None:
        if (story := self._story()) and story.isVisible():
            story.gm.prompt()

    def _move(self, how: Callable[[Monitors], object], otherwise: str) -> None:
        if (story := self._story()) and how(story.gm.monitors) is False:
            (story.gm if QApplication.activeWindow() is story.gm else story).toast.say(otherwise)

    def _toggle_full_screen(self) -> None:
        if story := self._story():
            story.gm.monitors.set_full_screen(not self._settings.full_screen)

    def _toggle(self, name: str) -> None:
        setattr(self._settings, name, not getattr(self._settings, name))
        self._changed()
