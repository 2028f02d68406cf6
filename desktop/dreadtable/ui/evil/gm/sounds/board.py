"""The soundboard: what is playing, the pads, and the volumes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.controller.soundboard import LONGEST_NAME
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.sounds.adding import ask_for_sounds, bring_sounds, news_of
from dreadtable.ui.evil.gm.sounds.menus import SCENES_OWN
from dreadtable.ui.evil.gm.sounds.pads import OwnPad, Pad, PadGrid
from dreadtable.ui.evil.gm.sounds.playback import fault_of, playback
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.controls import DevicePicker, Switch, Volumes
from dreadtable.ui.sound.keys import FADE_KEY
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    button,
    down,
    empty,
    framed,
    keep_gutter,
    label,
    named,
    scrolling,
)
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.ui.widgets.wrapping import Elided
from dreadtable.views.plot import OwnSound, removing
from dreadtable.views.sound import ACCENT_TITLES, AMBIENCE_TITLES, OUR_SOUNDS

_AMBIENCE = "One at a time. Your choice holds until a scene brings a different one."
_ACCENTS = "Each is heard once."
_OWN = "They play over the ambience. Click again to stop one."
_NONE_YET = "Drop MP3, Ogg, FLAC or WAV files here. A copy of each is kept with the game."
_OPEN = "Nobody else can see: show the names"
_PAD, _OWN_PAD, _SIDE, _LEAST_FOR_TWO_COLUMNS = 156, 236, 290, 900
_ACCENT_MS = 1500
PICTURES = {
    SCENES_OWN: "drawn-to-evil/location",
    "wind": "lych-way/white-out",
    "rain": "drawn-to-evil/sallow-belfry",
    "river": "drawn-to-evil/larch-weir",
    "tide": "drawn-to-evil/stranded-ferry",
    "marsh": "lych-way/moss-lights",
    "woods": "lych-way/drowned-wood",
    "fire": "drawn-to-evil/larch-bonfire",
    "room": "drawn-to-evil/sagging-armchair",
    "crypt": "lych-way/charnel-wall",
    "hum": "drawn-to-evil/pylon-wood",
    "silence": "doom-pilgrim/half-hour",
    "clock": "drawn-to-evil/stopped-watch",
    "doom": "drawn-to-evil/drowned-bell",
    "twist": "drawn-to-evil/evil",
    "mark": "drawn-to-evil/chalk-outline",
    "skull": "drawn-to-evil/midnight-mast",
    "stop": "drawn-to-evil/bulging-door",
}


def _section(title: str, hint: QWidget, pads: PadGrid, *tools: QWidget) -> QBoxLayout:
    head = Folding(label(title, "heading", wrap=False), hint, *tools, gap=12)
    head.setStretch(1, 1)
    return down(head, framed(pads), gap=6)


class Soundboard(QWidget):
    def __init__(
        self, controller: EvilController, say: Callable[[str], object], *, over_the_table: bool = False
    ) -> None:
        """Over the table, names are always veiled and no file is asked for, since its name would show."""
        super().__init__()
        self._controller, self._say, self._plot = controller, say, controller.gm_view()
        self._over_the_table, self._shared_monitor, self._opened = over_the_table, True, False
        self._built: object = None
        self.own: dict[str, OwnPad] = {}
        # The players would take a picture for a hint.
        pictures = {} if over_the_table else PICTURES
        self.scenes_own = Pad(SCENES_OWN, audio().restore_ambience, pictures.get(SCENES_OWN, ""))
        self.ours = {
            name: Pad(title, partial(self._press, name), pictures.get(name, ""))
            for name, title in OUR_SOUNDS.items()
        }
        self._struck, self._striking = "", QTimer(self, singleShot=True, interval=_ACCENT_MS)
        self._striking.timeout.connect(self._show)
        self.now, self.faults = Elided("ask"), label("", "notice")
        self.faults.setMinimumWidth(1)
        self.fade = button(with_native_keys(f"Fade everything ({FADE_KEY})"), audio().fade_everything, "main")
        self._add = button("Add your own…", lambda: ask_for_sounds(self, controller, self._added), "go")
        self._unveil = button(_OPEN, self._open, "chip")
        self._own_hint, self._own_pads = label("", "aside"), PadGrid(_OWN_PAD)
        self._lay_out()
        self._follow_plot()
        self.setFocusProxy(self.fade)
        playback().changed.connect(self._show)

    def _lay_out(self) -> None:
        ambiences, accents = PadGrid(_PAD), PadGrid(_PAD)
        ambiences.addWidget(self.scenes_own)
        for name, pad in self.ours.items():
            (accents if name in ACCENT_TITLES else ambiences).addWidget(pad)
        pads = down(
            _section("Your own", self._own_hint, self._own_pads, self._unveil, self._add),
            _section("Ambience", label(_AMBIENCE, "aside"), ambiences),
            _section("Accents", label(_ACCENTS, "aside"), accents),
            STRETCH,
            gap=16,
        )
        output = down(
            label("Play through", "heading"),
            DevicePicker(labelled=False),
            label("Volume", "heading"),
            Volumes(),
            label("Your music and loops follow Ambience. Your short sounds follow Effects.", "footnote"),
            Switch("muted", "Mute"),
            margin=14,
        )
        self._output = framed(output, "panel")
        self._columns = across(framed(pads), down(self._output, STRETCH), gap=16)
        self._columns.setStretch(0, 1)
        top = across(self.now, self.fade, margin=8, gap=12)
        top.setStretch(0, 1)
        body = keep_gutter(scrolling(framed(self._columns)))
        # Beneath the pads, so that none moves from under the pointer.
        whole = down(framed(top, "entry"), body, self.faults, gap=10)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit, ways = theme.text_unit(self), QBoxLayout.Direction
        wide = self.width() >= _LEAST_FOR_TWO_COLUMNS * unit
        self._columns.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        self._output.setFixedWidth(round(_SIDE * unit * (1 if wide else 1.5)))

    @property
    def veiled(self) -> bool:
        return self._over_the_table or (self._shared_monitor and not self._opened)

    def _open(self) -> None:
        self._opened = True
        self._add.setFocus()
        self._follow_plot()

    def veil_again(self) -> None:
        if self._opened:
            self._opened = False
            self._follow_plot()

    def refresh(self, *, shared_monitor: bool = False) -> None:
        self._shared_monitor = shared_monitor
        self._follow_plot()

    def _follow_plot(self) -> None:
        plot = self._plot = self._controller.gm_view()
        if (built := ([one.id for one in plot.sounds], self.veiled)) != self._built:
            self._built = built
            if any(one.isAncestorOf(self.window().focusWidget() or self) for one in self.own.values()):
                self._add.setFocus()
            empty(self._own_pads)
            self.own = {one.id: self._make_pad(one) for one in plot.sounds}
        self._add.setHidden(self._over_the_table)
        self._unveil.setVisible(self.veiled and bool(self.own) and not self._over_the_table)
        none_yet = "Add them on your own screen, under Sounds." if self._over_the_table else _NONE_YET
        self._own_hint.setText(_OWN if self.own else none_yet)
        playback().keep_to(plot)
        playback().look_for_missing(plot)
        self._show()

    def _make_pad(self, sound: OwnSound) -> OwnPad:
        made = OwnPad(sound, veiled=self.veiled)
        made.pressed.connect(self._press)
        made.looped.connect(self._loop)
        made.renamed.connect(self._ask_name)
        made.removed.connect(self._remove)
        self._own_pads.addWidget(made)
        return made

    def _show(self) -> None:
        sound, board, plot = audio(), playback(), self._plot
        following = not (sound.override or sound.place_faded)
        place = AMBIENCE_TITLES[sound.place or "silence"].lower()
        self.scenes_own.show_state(f"Chosen: {place}" if following else f"Back to {place}", playing=following)
        for name, pad in self.ours.items():
            on = name == sound.heard or (name == self._struck and self._striking.isActive())
            if name == "silence":
                on = sound.override == name
            states = ("Plays once", "Playing") if name in ACCENT_TITLES else ("Loops", "Playing")
            states = ("No ambience", "Chosen") if name == "silence" else states
            pad.show_state(states[on], playing=on, failed=name in board.faults)
        for own in plot.sounds:
            self.own[own.id].follow(own, playing=own.id in board.own, failed=own.id in board.faults)
        self.now.setText(self._in_words())
        faults = [*filter(None, (fault_of(name, plot, veiled=self.veiled) for name in board.faults))]
        self.faults.setText("\n".join(faults[-1 if theme.enlarged() else -3 :]))
        self.faults.setVisible(bool(faults))

    def _in_words(self) -> str:
        names = [name for name in (audio().heard, *playback().own) if playback().is_playing(name)]
        titles = [self._plot.sound_title(name, veiled=self.veiled) for name in names]
        if audio().trouble:
            return audio().trouble
        if titles and not audio().level("ambience") and (audio().heard in names or playback().music):
            off = (
                "Muted"
                if audio().settings.muted
                else "Paused"
                if audio().settings.ambience_volume
                else "Turned down"
            )
            return f"{off}: {' · '.join(titles)}"
        if titles:
            return f"Playing: {' · '.join(titles)}"
        return "Nothing is playing." + " Every pad is heard by the whole room." * (
            not self._controller.drafting
        )

    def _press(self, name: str) -> None:
        if name in ACCENT_TITLES:
            self._struck = name
            self._striking.start()
        playback().press(name, self._plot)
        announce(self, fault_of(name, self._plot, veiled=self.veiled))

    def _loop(self, name: str, on: bool) -> None:
        if sound := self._plot.own_sound(name):
            self._controller.write(sound.loop.slot, "yes" if on else "no")
        self._follow_plot()

    def _ask_name(self, name: str) -> None:
        if not (sound := self._plot.own_sound(name)):
            return

        def rename() -> None:
            self._controller.rewrite(sound.title.slot, entry.text())
            self._follow_plot()

        dialog = Dialog(self, "Rename the sound")
        entry = named(QLineEdit(sound.name, maxLength=max(LONGEST_NAME, len(sound.name))), "The sound’s name")
        dialog.add(entry, label("Only you see this.", "aside"))
        dialog.add_buttons("Rename", dialog.accept)
        dialog.accepted.connect(rename)
        entry.selectAll()
        entry.setFocus()
        dialog.open()

    def _remove(self, name: str) -> None:
        called = self._plot.sound_title(name)
        self._controller.prepare(removing(name))
        self._follow_plot()
        self._say(f"“{called}” is removed. Undo brings it back, with its cues.")

    def bring(self, files: list[Path]) -> None:
        bring_sounds(self, self._controller, self._added, files)

    def _added(self, sounds: list[OwnSound]) -> None:
        self._follow_plot()
        self._say(news_of(sounds, veiled=self.veiled))
