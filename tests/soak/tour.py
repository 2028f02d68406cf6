"""Leading the monkey to each kind of game and side screen in turn. Alone, it would miss some."""

from functools import cached_property, partial
from itertools import cycle
from random import Random

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from dreadtable import new_game
from dreadtable.storage.settings import Settings
from dreadtable.ui.sound.audio import audio
from soak import ways
from soak.coverage import SOUND_SETTINGS
from soak.directing import beside_the_rules
from support.released import FIXTURES


def _with_scans(seed):
    return new_game("drawn-to-evil", seed=seed, packs=[FIXTURES / "version-2/packs/left-luggage"])


def _command(words, window):
    next(one for one in window.findChildren(QAction) if one.text() == words).trigger()


class Tour:
    def __init__(self, seed, stay):
        self._chance, self._stay, self._due = Random(seed), stay, stay

    @cached_property
    def _stops(self):
        games = [*ways.pilgrimages(), *ways.stories(), ways.draft, ways.draft, _with_scans]
        stops = [partial(self._begin, way) for way in games]
        stops += [lambda window: window.show_packs()] * 3 + [lambda window: window.show_memories()]
        stops += [lambda window: window.show_home(), lambda window: window.new.self_run()]
        stops += [partial(_command, "Volumes and Output…"), lambda window: window.new.game("drawn-to-evil")]
        self._chance.shuffle(stops)
        return cycle(stops)

    def lead_on(self, window, paws):
        """Whether it was time to. The monkey is left to find its own way out of a dialog."""
        if (
            paws.done.total() < self._due
            or QApplication.activeModalWidget()
            or QApplication.activePopupWidget()
        ):
            return False
        self._due = paws.done.total() + self._stay
        # Or one press of Mute could silence the rest of the run.
        for setting in SOUND_SETTINGS:
            audio().choose(setting, getattr(Settings(), setting))
        audio().choose("read_aloud", self._chance.random() < 0.5)
        paws.note("times led elsewhere", "")
        next(self._stops)(window)
        window.activateWindow()
        return True

    def _begin(self, way, window):
        chance = self._chance
        game = way(chance.randrange(10**6))._controller
        ways.play_on(game, chance, chance.choice([0, 20, 60, 150]))
        is_story = game.game == "drawn-to-evil" and not game.drafting
        for _ in range(chance.choice([0, 12]) * is_story):
            beside_the_rules(game, chance)
        window.begin(game)
        if is_story and window.story and chance.random() < 0.3:
            game.board.open()
