"""Listening to what is read aloud. Qt's mock engine does the speaking, at ten words a second."""

from PySide6.QtCore import Qt

from dreadtable.ui.table.view import TableView
from support.window import settle, wait_until


class Listener:
    def __init__(self, monkeypatch):
        from dreadtable.ui.sound.speech_engine import SpeechEngine

        self.said, self.volumes, self.engine = [], [], None
        self.speaking = self._hasty = False
        say = SpeechEngine.say

        def listen(engine, text, volume):
            if engine is not self.engine:
                self.engine = engine
                engine.began.connect(lambda: setattr(self, "speaking", True))
                engine.ended.connect(lambda: setattr(self, "speaking", False))
            self.said.append(text)
            self.volumes.append(volume)
            say(engine, text, volume)
            if self._hasty:
                engine.stop()

        monkeypatch.delenv("DREADTABLE_NO_SOUND")
        monkeypatch.setattr("dreadtable.ui.sound.speech_engine.ENGINES", ("mock",))
        monkeypatch.setattr(SpeechEngine, "say", listen)

    def take(self):
        said, self.said = self.said, []
        return said

    def turn_on(self, player):
        """What is said then."""
        player.key(Qt.Key.Key_F8, Qt.KeyboardModifier.ShiftModifier)
        return self.hear_out(player)

    def hear_begin(self, player, words):
        """Until the voice is in the middle of an utterance that starts with these words."""

        def there():
            self._run_the_clocks(player, 100)
            return self.speaking and self.said and self.said[-1].startswith(words)

        wait_until(there)
        return self.take()

    def hear_out(self, player):
        """All that is said until the table and the voice are at rest. Each utterance ends as it begins."""
        voice = player.window.read_aloud.voice
        self._hasty = True
        if self.engine and voice.busy:
            self.engine.stop()
        wait_until(lambda: not (self._run_the_clocks(player, 1000) or voice.busy))
        self._hasty = False
        return self.take()

    def _run_the_clocks(self, player, milliseconds):
        settle()
        clocks = [
            view.table.clock for view in player.window.findChildren(TableView) if view.table.clock.running
        ]
        for clock in clocks:
            clock.advance(milliseconds)
        return bool(clocks)
