"""What a change sounds like, beyond the cards that it moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dreadtable.controller.change import Change
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.table.sounds import Cue

if TYPE_CHECKING:
    from dreadtable.controller.opening import AnyController


def sound_moves(controller: AnyController, scene: TableScene | None, seen: Callable[[], bool]) -> None:
    """`scene` is the players' table, or None when the cards are printed ones. It is heard while `seen`."""
    if scene:
        scene.sounds.audible = seen
    controller.subscribe(partial(_sound, controller, scene, seen))


def _sound(
    controller: AnyController, scene: TableScene | None, seen: Callable[[], bool], change: Change
) -> None:
    public = [event for event in change.events if event.audience == "table"]
    if change.audience != "table" or (change.events and not public):
        return
    if scene and change.kind in ("undo", "restored"):
        scene.sounds.forget()
    if not seen():
        return
    if change.kind == "undo":
        if scene:
            scene.sounds.add(Cue("undo"))
        else:
            audio().effect("undo")
        return
    effects = [effect for event in public if (effect := controller.sound_of(event))]
    if scene:
        scene.sound_when_face_up(effects)
    elif effects:
        audio().effect("doom" if "doom" in effects else effects[0])
