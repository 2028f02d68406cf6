"""Reading a table aloud, in step with what it shows: its moments as they come, and then its passages."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from dreadtable.controller.change import Change
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.speakable import utterances
from dreadtable.ui.sound.voice import Voice
from dreadtable.ui.table.scene import TableScene


class Passage(NamedTuple):
    """It is read each time that its key comes on to the table, or only `once`. It may have no words."""

    key: Hashable
    title: str = ""
    text: str = ""
    once: bool = False


class Narration(QObject):
    """`script` gives the passages that are on the table. They wait for as long as it is `covered`."""

    def __init__(
        self,
        screen: QWidget,
        scene: TableScene,
        script: Callable[[], list[Passage]],
        covered: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(screen)
        self._screen, self._scene, self._script, self._covered = screen, scene, script, covered
        self._voice: Voice | None = None
        self._passages: list[Passage] = []
        self._done: set[Hashable] = set()
        self._done_for_good: set[Hashable] = set()
        self._reading: Passage | None = None
        self._last_title = ""
        self._told: list[str] = []
        self._afterwards: Callable[[list[str]], object] | None = None
        # One gesture may make several moves, and the table is read as the last of them leaves it.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look)
        scene.laid_out.connect(self.look_soon)
        scene.clock.ticked.connect(self._go_on)
        watch(screen, (QEvent.Type.Hide,), self.skip, owner=self)
        watch(screen, (QEvent.Type.WindowActivate,), self.look_soon, owner=self)

    def begin(self, voice: Voice) -> bool:
        """From what is on the table now. Says whether there is anything to read there."""
        self._voice, self._done, self._done_for_good, self._last_title = voice, set(), set(), ""
        voice.finished.connect(self._finish)
        self.look_soon()
        return any(one.title or one.text for one in (*self._moments(), *self._script()))

    def end(self, *, heard: bool = True) -> None:
        if voice := self._voice:
            self._break_off()
            voice.finished.disconnect(self._finish)
            self._voice, self._told = None, self._told * heard
            self._rest()

    def afterwards(self, job: Callable[[list[str]], object]) -> None:
        """`job` is called once there is nothing more to read, with all that was read."""
        self._afterwards = job
        if self._voice:
            self.look_soon()
        else:
            self._rest()

    def follow(self, change: Change) -> None:
        # Falling silent would tell the table that the Game Master had done something.
        if not self._voice or change.audience != "table":
            return
        if change.kind in ("undo", "restored") or not self._screen.isVisible():
            self.skip()
        elif change.kind in ("move", "redo"):
            self._break_off()
            self._done |= {one.key for one in self._passages}
            self.look_soon()

    def skip(self) -> None:
        """All that is on the table now goes unread."""
        if self._voice:
            self._break_off()
            self._passages = self._script()
            self._done = {one.key for one in (*self._moments(), *self._passages)}
            self._last_title = ""
            self.look_soon()

    def look_soon(self) -> None:
        if self._voice:
            self._soon.start()

    def _moments(self) -> list[Passage]:
        telling = self._scene.banner.telling
        return [Passage(one.key, one.title, one.spoken) for one in telling if one.grand]

    def _look(self) -> None:
        if self._voice:
            self._passages = self._script()
            keys = {one.key for one in (*self._moments(), *self._passages)}
            self._done = (self._done | self._done_for_good) & keys
            if self._reading and self._reading.key not in keys:
                self._break_off()
            self._go_on()

    def _go_on(self) -> None:
        banner = self._scene.banner
        if not self._voice or self._soon.isActive():
            return
        if self._reading and self._reading not in self._passages and not banner.held:
            # The moment has been sent away.
            self._break_off()
        moments = self._moments()
        unread = [one for one in (*moments, *self._passages) if one.key not in self._done]
        if not audio().level("voice"):
            self._done |= {one.key for one in unread}
            unread = []
        for passage in unread:
            if self._reading:
                return
            if not (passage.title or passage.text):
                self._done.add(passage.key)
            elif passage in moments:
                if not (banner.hides_table and banner.telling[0].key == passage.key):
                    return
                banner.held = self._read(passage)
            elif moments or self._covered() or any(one.moving for one in self._scene.cards.values()):
                return
            else:
                self._read(passage)
        if not self._reading:
            self._rest()

    def _read(self, passage: Passage) -> bool:
        """Says whether the voice is now reading it."""
        self._done.add(passage.key)
        if passage.once:
            self._done_for_good.add(passage.key)
        self._told += filter(None, (passage.title, passage.text))
        # A place, an hour and an ending each head two things running.
        title = passage.title * (passage.title != self._last_title)
        self._last_title = passage.title or self._last_title
        if self._voice and utterances(title, passage.text):
            self._reading = passage
            self._voice.say(title, passage.text)
        return self._reading is not None

    def _finish(self) -> None:
        self._reading, self._scene.banner.held = None, False
        self._go_on()

    def _break_off(self) -> None:
        self._reading, self._scene.banner.held = None, False
        if self._voice:
            self._voice.hush()

    def _rest(self) -> None:
        job, told, self._afterwards, self._told = self._afterwards, self._told, None, []
        if job:
            job(told)
