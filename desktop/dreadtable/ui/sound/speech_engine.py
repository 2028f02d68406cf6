"""The system's speech engine, on a thread of its own: speech-dispatcher takes seconds to list its voices."""

from collections.abc import Callable
from threading import Thread

from PySide6.QtCore import Q_ARG, QEventLoop, QLocale, QMetaObject, QObject, Qt, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from dreadtable.ui.platform.threads import JobRunner

# Left to choose, Qt may take its `mock` engine, which pretends to speak.
ENGINES = ("winrt", "sapi", "darwin", "speechd", "flite")
# Above half, speech-dispatcher amplifies its voice until it clips.
_LOUDEST = {"speechd": 0.5}
_CLOSING_SECONDS = 1
_NOW, _QUEUED = Qt.ConnectionType.DirectConnection, Qt.ConnectionType.QueuedConnection


def choose_english(speech: QTextToSpeech) -> None:
    """The user's own voice is kept if it speaks English, or if no other does."""
    english = [one for one in speech.availableLocales() if one.language() == QLocale.Language.English]
    if english and speech.locale().language() != QLocale.Language.English:
        speech.setLocale(max(english, key=lambda one: one.territory() == QLocale.Country.UnitedKingdom))


class _Worker:
    """All that the engine's thread holds."""

    def __init__(self, report: Callable[[], object]) -> None:
        self.speech: QTextToSpeech | None = None
        self.loop: QEventLoop | None = None
        self.unwanted = False
        self.loudest = 1.0
        self._report = report

    def run(self) -> None:
        speech, loop = QTextToSpeech("none"), QEventLoop()
        for name in (one for one in ENGINES if one in QTextToSpeech.availableEngines()):
            # Called directly, it would hold Python's lock, and so freeze the window too.
            QMetaObject.invokeMethod(speech, "setEngine", _NOW, Q_ARG(str, name))
            if speech.state() == QTextToSpeech.State.Ready:
                choose_english(speech)
                self.speech, self.loop, self.loudest = speech, loop, _LOUDEST.get(name, 1)
                break
        self._report()
        if self.speech and not self.unwanted:
            loop.exec()
        self.speech = self.loop = None


class SpeechEngine(QObject):
    # Whether there is one.
    opened = Signal(bool)
    began = Signal()
    ended = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = _Worker(JobRunner(self).from_any_thread(self._connect))
        self._thread = Thread(target=self._worker.run, name="speech", daemon=True)
        self._thread.start()

    def _connect(self) -> None:
        if speech := self._worker.speech:
            speech.stateChanged.connect(self._follow, _QUEUED)
            speech.errorOccurred.connect(self._fail, _QUEUED)
        self.opened.emit(speech is not None)

    def _follow(self, state: QTextToSpeech.State) -> None:
        if state == QTextToSpeech.State.Speaking:
            self.began.emit()
        elif state == QTextToSpeech.State.Ready:
            self.ended.emit()

    def _fail(self, reason: QTextToSpeech.ErrorReason, cause: str) -> None:
        self.failed.emit(cause)

    def say(self, text: str, volume: float) -> None:
        if speech := self._worker.speech:
            QMetaObject.invokeMethod(
                speech, "setVolume", _QUEUED, Q_ARG(float, volume * self._worker.loudest)
            )
            QMetaObject.invokeMethod(speech, "say", _QUEUED, Q_ARG(str, text))

    def stop(self) -> None:
        """Only while speaking: on Linux it cuts a screen reader short too."""
        if speech := self._worker.speech:
            QMetaObject.invokeMethod(speech, "stop", _QUEUED)

    def close(self, *, wait: bool) -> None:
        self.blockSignals(True)
        self._worker.unwanted = True
        if loop := self._worker.loop:
            QMetaObject.invokeMethod(loop, "quit", _QUEUED)
            # A `stop` must get through, or speech-dispatcher talks on after the program has gone.
            self._thread.join(_CLOSING_SECONDS * wait)
        self.deleteLater()
