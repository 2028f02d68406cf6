"""The soundboard as menus: to cue a sound to part of the plot, and to play one without leaving the plot."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.controller.soundboard import LONGEST_NAME
from dreadtable.ui.evil.gm.sounds.adding import ask_for_sounds
from dreadtable.ui.evil.gm.sounds.playback import playback
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.basic import add_entry, named, no_mnemonic, pop_up, set_tip, styled
from dreadtable.ui.widgets.wrapping import Button
from dreadtable.views.plot import Field, GmView
from dreadtable.views.sound import ACCENT_TITLES, AMBIENCE_TITLES

SCENES_OWN = "The scene’s own"
_LONGEST = 18


def _list_sounds(
    menu: QMenu,
    plot: GmView,
    chosen: Callable[[str], object],
    ticked: Callable[[str], bool],
    *,
    veiled: bool = False,
) -> None:
    own = {
        one.id: f"{one.called(veiled=veiled)[:LONGEST_NAME]} ({'loop' if one.loops else 'once'})"
        for one in plot.sounds
    }
    for heading, titles in (("", own), ("Ambience", AMBIENCE_TITLES), ("Accents", ACCENT_TITLES)):
        within = menu.addMenu(heading) if heading else menu
        for name, title in titles.items():
            entry = add_entry(within, title, partial(chosen, name))
            entry.setCheckable(True)
            entry.setChecked(ticked(name))


def fill_playing_menu(menu: QMenu, controller: EvilController, *, veiled: bool) -> None:
    plot = controller.gm_view()
    _list_sounds(menu, plot, lambda name: playback().press(name, plot), playback().is_playing, veiled=veiled)
    menu.addSeparator()
    add_entry(menu, f"{SCENES_OWN} ambience", audio().restore_ambience)
    add_entry(menu, "Fade everything", audio().fade_everything)


class CueChooser:
    """`changed` is called after a cue is written. A file's dialog opens over `parent`."""

    def __init__(self, parent: QWidget, controller: EvilController, changed: Callable[[], object]) -> None:
        self._parent, self._controller, self._changed = parent, controller, changed

    def fill(self, menu: QMenu, cue: Field) -> None:
        write = partial(self._write, cue.slot)
        add_entry(menu, "No sound", partial(write, ""))
        menu.addSeparator()
        _list_sounds(menu, self._controller.gm_view(), write, lambda name: name == cue.text)
        menu.addSeparator()
        ask = partial(ask_for_sounds, self._parent, self._controller, lambda added: write(added[0].id))
        add_entry(menu, "From a file…", ask)

    def _write(self, slot: str, name: str) -> None:
        self._controller.rewrite(slot, name)
        self._changed()


class CueButton(Button):
    """It says what is cued, and never plays it."""

    def __init__(self, chooser: CueChooser, role: str = "link", longest: int = _LONGEST) -> None:
        super().__init__("")
        styled(self, role)
        self._chooser, self._longest, self._cue = chooser, longest, Field("", "")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._drop)

    def show_cue(self, cue: Field, title: str, about: str) -> None:
        self._cue = cue
        short = title if len(title) <= self._longest else f"{title[: self._longest - 1].rstrip()}…"
        self.setText(no_mnemonic(f"Plays: {short}") if title else "Cue a sound…")
        named(self, f"{about}: plays {title}" if title else f"{about}: cue a sound")
        set_tip(self, f"“{title}” plays when the table is shown this." if title else "")
        if bool(self.property("cued")) != bool(title):
            self.setProperty("cued", bool(title))
            self.style().polish(self)

    def _drop(self) -> None:
        menu = QMenu(self)
        self._chooser.fill(menu, self._cue)
        pop_up(menu, self.mapToGlobal(self.rect().bottomLeft()))
