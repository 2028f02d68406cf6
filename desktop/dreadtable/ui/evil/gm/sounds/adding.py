"""Bringing sound files from the disk onto the soundboard. Nothing is played."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from dreadtable.controller.evil import EvilController
from dreadtable.controller.soundboard import add_sound
from dreadtable.core.errors import Refused
from dreadtable.core.progress import Progress
from dreadtable.core.sound_formats import BadSound, sound_ending
from dreadtable.folders import SOUND_ENDINGS
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.sounds import keep_sound
from dreadtable.ui.evil.gm.sounds.playback import playback
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.ui.widgets.file_dialogs import choose_paths
from dreadtable.views.plot import OwnSound
from dreadtable.views.sound import MAX_SOUNDS

_OFFERED = (*SOUND_ENDINGS, ".oga", ".opus")
# These are refused, but as sounds and not as pictures.
_OTHERS = (".m4a", ".aac", ".aif", ".aiff", ".wma", ".mid", ".mp4", ".webm", ".m3u", ".m3u8", ".pls")
_MOST_FAULTS = 8
Added = Callable[[list[OwnSound]], object]


def is_meant_as_sound(path: Path) -> bool:
    with suppress(OSError, BadSound):
        if path.is_file():
            with path.open("rb") as file:
                return bool(sound_ending(file))
    return path.suffix.lower() in (*_OFFERED, *_OTHERS)


def _keep(files: list[Path], progress: Progress) -> tuple[dict[Path, str], list[str]]:
    kept, faults = {}, []
    for done, file in enumerate(files):
        progress(done, len(files))
        try:
            kept[file] = keep_sound(file)
        except PictureError as error:
            faults.append(str(error))
    return kept, faults


def ask_for_sounds(parent: QWidget, controller: EvilController, added: Added) -> None:
    bring = partial(bring_sounds, parent, controller, added)
    choose_paths(parent, "Choose sounds", bring, _OFFERED, "MP3, Ogg, FLAC and WAV files")


def bring_sounds(parent: QWidget, controller: EvilController, added: Added, files: list[Path]) -> None:
    """`added` is given those that are on the board now, if any are."""

    def place(brought: tuple[dict[Path, str], list[str]]) -> None:
        worker.deleteLater()
        kept, faults = brought
        sounds = []
        for file, copy in kept.items():
            try:
                sounds.append(add_sound(controller, file, copy))
            except Refused as refusal:
                faults.append(f"{file.name}: {refusal}")
            else:
                # The file may have been missing until now.
                playback().faults.pop(sounds[-1].id, None)
        if not isValid(parent):
            return
        if sounds:
            added(sounds)
        if faults:
            more = [f"And {len(faults) - _MOST_FAULTS} more."] * (len(faults) > _MOST_FAULTS)
            notify(parent, "Some files were left out", "\n".join([*faults[:_MOST_FAULTS], *more]))

    if len(files) > MAX_SOUNDS:
        notify(parent, "Too many sounds", f"A mystery can have {MAX_SOUNDS} sounds. Bring fewer.")
    elif files:
        # One of its own, so that a second drop does not cancel the first, nor does the curtain.
        worker = Worker(playback())
        worker.start(partial(_keep, files), place)


def news_of(sounds: list[OwnSound], *, veiled: bool) -> str:
    what = f"“{sounds[0].called(veiled=veiled)}” is" if len(sounds) == 1 else f"{len(sounds)} sounds are"
    return f"{what} on the soundboard. Nothing has been played."
