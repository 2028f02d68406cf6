"""Two games that differ only in a secret are seen, announced, heard and read aloud alike, move by move."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

import dreadtable
from dreadtable.games.pilgrim.cards import Choice, Deed, Remember, Tell
from dreadtable.storage.settings import Settings, write_settings
from dreadtable.ui.sound.audio import audio
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.mystery import Evening
from support.pilgrim import GO_ON, encounter, pack, play, stacked, walk
from support.screen_reader import Ear, everything_readable
from support.sound_files import own_sound
from support.window import story

SENSES = {"seen", "readable", "announced", "heard", "read aloud"}


class Witness:
    """Somebody on the players' side, who notes all that reaches them."""

    def __init__(self, player, game, ear, heard, listener):
        self.notes, self.player = [], player
        self._ear, self._heard, self._listener = ear, heard, listener
        self._files = len(heard.players)
        player.begin(game)
        self.note()

    def note(self):
        window, read = self.player.window, self._listener.hear_out(self.player)
        announced = self._ear.heard()
        window.menuBar().actions()[2].menu().aboutToShow.emit()
        words = {one.toolTip() for one in window.findChildren(QWidget)}
        words |= {one.text() for one in window.findChildren(QAction)}
        # Whether an ambience needs a new player depends on the game before.
        files = [one.path.name for one in self._heard.players[self._files :] if not one.loop]
        self.notes.append(
            {
                "seen": (window.grab().toImage(), window.windowTitle(), words),
                "readable": everything_readable(window.game),
                "announced": [words for source, words in announced if source is window],
                "heard": (sorted(self._heard.take()), files, audio().heard),
                "read aloud": read,
            }
        )


@pytest.fixture
def witness(listener, heard, open_window, monkeypatch, tmp_path):
    ear, windows = Ear(monkeypatch), []

    def seated(game):
        for window in windows:
            window.close()
        listener.take(), heard.take()
        monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / f"home-{len(windows)}"))
        write_settings(Settings(show_hints=False, reduced_motion=True, read_aloud=True))
        player = open_window()
        windows.append(player.window)
        return Witness(player, game, ear, heard, listener)

    return seated


def differences(one, other):
    """The senses that tell two games apart, at each note."""
    return [
        {sense for sense in SENSES if here[sense] != there[sense]}
        for here, there in zip(one.notes, other.notes, strict=True)
    ]


def test_unshown_scenes_and_clues_their_cues_and_a_hidden_countdown(witness, tmp_path):
    sides = []
    for plotting in (False, True):
        game = story()
        game.prepare(Action("mystery", GM, "Run it", option="closedown"))
        sides.append(side := witness(game))
        side.player.gm_window.uncover()
        plot = game.gm_view()
        if plotting:
            for part in (plot.scenes[1], plot.clues[0], plot.handouts[0], plot.countdown.steps[0]):
                game.write(part.title.slot, "The vicar")
                game.write(part.text.slot, "It is the vicar.")
                game.write(part.sound.slot, own_sound(game, tmp_path).id)
            game.write(plot.scenes[1].ambience.slot, "rain")
            game.direct(plot.countdown.advance)
        side.note()
        for part in (game.gm_view().scenes[0], game.gm_view().clues[1], game.gm_view().clues[0]):
            game.direct(part.show)
            side.note()
    assert differences(*sides) == [set()] * 4 + [SENSES]


def test_a_mysterys_truth(witness):
    first, sides = Evening(), []
    other = {
        fact.id: next(one for one in fact.values if one != first.case.truth[fact.id])
        for fact in first.mystery.facts
    }
    for night in (first, Evening(truth=other)):
        sides.append(side := witness(night.game))
        side.player.game_table.open_plan()
        side.note()
        side.player.game_table.close_page()
        night.move("armchair")
        side.note()
        clue = next(one for one in night.mystery.clues() if one.subject.id == "armchair")
        night.do("pick", night.game.rules.story(night.game.state).picks_of(clue.subject.move)[clue.pick])
        side.note()
    # Any clue makes the same sound, and what is read aloud is not announced too.
    assert differences(*sides) == [set()] * 3 + [{"seen", "readable", "read aloud"}]


def with_a_deed(*, done=True, hidden=True):
    choice = Choice("Forgive him.", (Tell("He weeps."), *[Remember("forgave")] * done))
    deed = replace(Deed(id="forgave", name="You forgave the debt"), hidden=hidden)
    game = stacked(pack(9, encounter(1, choice, GO_ON), deeds=(deed,)))
    walk(game)
    return game


def test_a_hidden_deed(witness):
    sides = []
    for game in (with_a_deed(done=False), with_a_deed(), with_a_deed(hidden=False)):
        sides.append(side := witness(game))
        play(game, "choose")
        side.note()
        game.play(Action("declare-doom", "pilgrim", "Declare doom"))
        side.note()
    assert differences(*sides[:2]) == [set()] * 3
    assert differences(*sides[1:])[1] >= {"seen", "readable", "announced"}


@pytest.mark.parametrize("hidden", [False, True])
def test_the_python_interface_leaves_a_hidden_deed_off_the_sheet(hidden):
    game = with_a_deed(hidden=hidden)
    play(game, "choose")
    assert game.state.sheet.deeds == ("forgave",)
    assert dreadtable.Game(game).sheet.deeds == ("forgave",) * (not hidden)
