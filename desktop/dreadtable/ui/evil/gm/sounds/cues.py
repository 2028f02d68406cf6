"""Playing what is cued to a part of the plot, when the table is shown it."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Qt, QTimer

from dreadtable.controller.change import Change
from dreadtable.controller.evil import EvilController
from dreadtable.controller.soundboard import Shown, shown_by
from dreadtable.ui.evil.gm.sounds.playback import MOST_AT_ONCE, playback
from dreadtable.ui.sound.audio import audio
from dreadtable.views.plot import GmView
from dreadtable.views.sound import ambience_named

# The lasting sounds that cues began, so that a saved game opens with them. Each line is a sound's name,
# a space, and what the table knows its part by.
_SLOT = "gm/cued"
_AFTER_OPENING_MS = 500


@dataclass
class _Move:
    """What one move did to the sound, for its undo."""

    started: list[str] = field(default_factory=list)
    stopped: list[str] = field(default_factory=list)
    cued: dict[str, str] = field(default_factory=dict)


class Cues(QObject):
    """A loop or an ambience that a cue began lasts until the next scene, or until its part is taken back."""

    def __init__(self, parent: QObject, controller: EvilController) -> None:
        super().__init__(parent)
        self._controller = controller
        self._cued: dict[str, str] = {}
        self._moves: dict[int, _Move] = {}
        # While this is itself starting and stopping sounds, or has yet to resume the saved ones.
        self._busy = bool(controller.texts.get(_SLOT))
        playback().faults.clear()
        # Queued, since a new place ends a cued ambience before its move is told of, and undo must know of it.
        playback().changed.connect(self._note, Qt.ConnectionType.QueuedConnection)
        audio().faded.connect(self._forget)
        controller.subscribe(self._follow)
        if self._busy:
            QTimer.singleShot(_AFTER_OPENING_MS, self, self._resume)

    def _resume(self) -> None:
        if self._busy:
            saved = self._controller.texts.get(_SLOT, "")
            plot = self._controller.gm_view()
            for name, _, part in (line.rpartition(" ") for line in saved.split("\n")[:MOST_AT_ONCE]):
                if _lasts(name, plot):
                    self._start(Shown(name, part), plot)
            self._busy = False
            self._note()

    def _follow(self, change: Change) -> None:
        if change.audience == "gm":
            if playback().own and (change.kind != "typing" or change.slot.endswith("/loop")):
                playback().keep_to(self._controller.gm_view())
        elif change.kind in ("move", "redo", "undo"):
            self._resume()
            self._busy = True
            try:
                if change.kind == "undo":
                    self._undo()
                else:
                    self._play(change)
            finally:
                self._busy = False
            self._note()

    def _play(self, change: Change) -> None:
        shown, move = shown_by(self._controller, change), _Move(cued=dict(self._cued))
        self._moves.pop(self._controller.moves, None)
        if not (shown or self._forgotten() or self._ended()):
            return
        plot = self._controller.gm_view()
        cues = [one for one in shown if plot.sound_title(one.sound)]
        # A redo is not a replay.
        cues = [one for one in cues if change.kind == "move" or _lasts(one.sound, plot)]
        # Of a scene and its people, one loop is enough.
        loops = [one for one in cues if (own := plot.own_sound(one.sound)) and own.loops]
        cues = [one for one in cues if one not in loops[:-1]]
        over = [*self._cued] if any(one.is_scene for one in shown) else self._forgotten()
        for name in dict.fromkeys((*over, *self._ended(), *(playback().music if loops else ()))):
            if name not in (one.sound for one in cues):
                move.stopped.append(name)
                self._stop(name)
        for cue in cues:
            if not playback().is_playing(cue.sound):
                move.started.append(cue.sound)
            self._start(cue, plot)
        if cues or move.stopped:
            self._moves[self._controller.moves] = move

    def _undo(self) -> None:
        """It goes back to the loops that the move stopped."""
        if move := self._moves.pop(self._controller.moves + 1, None):
            for name in move.started:
                self._stop(name)
            for name in move.stopped:
                playback().start(name, self._controller.gm_view())
            self._cued = move.cued
        for name in self._forgotten():
            self._stop(name)

    def _forgotten(self) -> list[str]:
        """The cued sounds whose parts the table no longer knows."""
        known = {one.id for one in self._controller.view().known} if self._cued else ()
        return [name for name, part in self._cued.items() if part and part not in known]

    def _ended(self) -> list[str]:
        return [name for name in self._cued if name not in (*playback().loops, audio().override)]

    def _start(self, cue: Shown, plot: GmView) -> None:
        playback().start(cue.sound, plot)
        if _lasts(cue.sound, plot):
            self._cued[cue.sound] = cue.known

    def _stop(self, name: str) -> None:
        self._cued.pop(name, None)
        if name == audio().override:
            audio().restore_ambience()
        elif not ambience_named(name):
            playback().stop(name)

    def _note(self) -> None:
        """Keep the slot to those that are still playing."""
        if self._busy:
            return
        for name in self._ended():
            del self._cued[name]
        saved = "\n".join(f"{name} {part}" for name, part in self._cued.items())
        if saved != self._controller.texts.get(_SLOT, ""):
            self._controller.write(_SLOT, saved)

    def _forget(self) -> None:
        """After a fade, no undo brings a loop back."""
        for move in self._moves.values():
            move.stopped.clear()


def _lasts(name: str, plot: GmView) -> bool:
    own = plot.own_sound(name)
    return own.loops if own else ambience_named(name) is not None
