"""Records what the real window plays, and judges it: python tests/benchmarks/sound.py [FOLDER]

Needs an idle Linux machine with Xvfb, openbox, xdotool and PulseAudio, and takes about nine minutes.
`--effects` leaves out the ambiences, and takes one. The recordings are written to FOLDER, if one is given.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np
import pyloudnorm
import soundfile
from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from scipy import signal

from dreadtable.games.pilgrim.cards import Choice, Doom, Wound
from dreadtable.ui.pilgrim.layout import REVERSE
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.track import Track
from dreadtable.views.evil import GM
from dreadtable.views.sound import AMBIENCE_TITLES
from dreadtable.views.table import Action
from support import pilgrim
from support.evil import WOUND, hand, stacked, stop, trait
from support.listening import bundled, find, place_in
from support.processes import running
from support.recording import RATE, recording, sound_server
from support.window import pilgrimage, story, wait_until
from support.x11 import PointerPlayer, xdotool

MAX_LAG_MS, MAX_SPREAD_LU, MAX_CLICK_DB = 80, 7, -66
# The ambiences hold nothing above this, and a click holds every pitch.
_ABOVE = signal.butter(8, 19_000, "highpass", fs=RATE, output="sos")


class Pictures(QObject):
    """Notes when each picture is first painted, by looking at the table and never at its sounds."""

    def __init__(self, player):
        super().__init__()
        self.seen, self._tests = defaultdict(list), []
        self.player = player
        player.app.installEventFilter(self)

    def expect(self, effect, showing):
        self._tests.append((effect, showing))

    def eventFilter(self, target, event):
        if event.type() == QEvent.Type.UpdateRequest and target is self.player.window:
            due = [one for one in self._tests if one[1]()]
            self._tests = [one for one in self._tests if one not in due]
            target.event(event)
            for effect, _ in due:
                self.seen[effect].append(time.monotonic())
            return True
        return False

    def rest(self):
        wait_until(lambda: not self.player.table.table.clock.running)
        QTest.qWait(700)
        assert not self._tests, f"never painted: {[effect for effect, _ in self._tests]}"


def play_a_check(player, pictures):
    cards = [trait("Omen"), WOUND, stop(1), stop(2)]
    table = stacked(hand(cards, discard=[stop()] * 6))
    game = player.begin(table.game)
    pictures.rest()
    view, scene, move = player.table, player.table.table, table.view.moves[0].card.id

    def shown(place, test):
        return lambda: (check := player.game_table.view.check) and test(scene.cards[check.cards[place].id])

    pictures.expect("lift", lambda: view.dragged)
    player.lift(move)
    for place, accent in enumerate((None, "skull", "stop", "stop")):
        pictures.expect("deal", shown(place, lambda item: item.opacity()))
        if accent:
            pictures.expect(accent, shown(place, lambda item: item.showing is item.spot.art))
    player.drop("check")
    pictures.rest()
    table.do("accept").carry_on()
    pictures.rest()
    pictures.expect("shuffle", lambda: any(pile.zValue() > 1 for pile in scene.piles.values()))
    player.click_card(move)
    pictures.rest()
    pictures.expect("undo", lambda: game.redo_label)
    xdotool("key", "ctrl+z")
    pictures.rest()


def play_the_moments(player, pictures):
    game = story()
    game.direct(Action("mystery", GM, option="low-water"))
    player.begin(game)
    pictures.rest()
    advance = game.gm_view().countdown.advance
    moments = {"clock": advance, "mark": Action("rule-mark", GM, option="1"), "twist": Action("twist", GM)}
    for effect, action in moments.items():
        pictures.expect(effect, player.table.table.banner.isVisible)
        game.direct(action)
        pictures.rest()


def is_leaning(card):
    return card and card._tilt is not None


def play_a_pilgrim(player, pictures):
    picture = pilgrimage().view().paths[0].picture
    cards = (
        pilgrim.encounter(number, Choice("Do it.", (effect,)), picture=picture)
        for number, effect in enumerate((Wound(1), *[Doom("The end.")] * 8), 1)
    )
    game = player.begin(pilgrim.stacked(pilgrim.pack(9, *cards)))
    whole = game.view().sheet
    for effect in ("quill", "doom"):
        pictures.rest()
        scene, card = player.table.table, game.view().paths[0].id
        player.lift(card)
        pictures.expect("drop", lambda: not player.table.dragged)
        player.drop("walk")
        pictures.expect("turn", lambda key=REVERSE + card: is_leaning(player.table.table.cards.get(key)))
        player.drag(game.view().paths[1].id, "reject")
        pictures.rest()
        pictures.expect(
            effect, scene.banner.isVisible if effect == "doom" else lambda: game.view().sheet != whole
        )
        player.click("Do it.")
        pictures.rest()
        if effect == "quill":
            player.do(game.actions()[0])


def judge_effects(player, variables, keep):
    pictures, good = Pictures(player), True
    audio().choose("ambience_volume", 0)
    audio().choose("effects_volume", 100)
    audio().load()
    with recording(variables) as made:
        for _ in range(3):
            play_a_check(player, pictures)
            play_a_pilgrim(player, pictures)
        play_the_moments(player, pictures)
    keep("effects", made.samples)
    print("Effect     heard   after its picture, in ms: median, earliest, latest")
    for effect, times in pictures.seen.items():
        heard = np.array([*find(made.samples, effect), -9]) + made.began
        lags = [1000 * (heard[np.abs(heard - one).argmin()] - one) for one in times]
        within = sum(abs(lag) <= MAX_LAG_MS for lag in lags)
        print(
            f"{effect:8} {within:3} of {len(lags):<3} {median(lags):6.0f} {min(lags):6.0f} {max(lags):6.0f}"
        )
        good &= within == len(lags)
    peak = decibels(np.abs(made.samples).max())
    print(f"Peak at full volume: {peak:.1f} dBFS")
    return good and peak < -1


def decibels(level):
    return 20 * np.log10(max(level, 1e-9))


def loudest_click(samples):
    return decibels(np.abs(signal.sosfilt(_ABOVE, samples))[RATE // 100 :].max())


def judge_ambiences(player, variables, keep):
    """Each is crossfaded into and heard past its seam, at full volume."""
    player.begin(story())
    audio().choose("ambience_volume", 100)
    good, loudness = True, []
    print("Ambience  LUFS   peak  click  samples lost at the seam")
    for name in (one for one in AMBIENCE_TITLES if one != "silence"):
        length = len(bundled(f"ambience/{name}.flac"))
        with recording(variables, latency_ms=200) as made:
            audio().ambience(name)
            QTest.qWait(round(1000 * length / RATE))
            while len(made.samples) < length + 4 * RATE:
                QTest.qWait(500)
        keep(name, samples := made.samples)
        early, late = 3 * RATE, length + 2 * RATE
        (first, alike), (second, still) = (place_in(samples[at : at + RATE], name) for at in (early, late))
        lost = (second - first - (late - early) + length // 2) % length - length // 2
        loudness.append(pyloudnorm.Meter(RATE).integrated_loudness(samples[early:].astype(float)))
        peak, click = decibels(np.abs(samples).max()), loudest_click(samples)
        print(f"{name:8} {loudness[-1]:5.1f} {peak:6.1f} {click:6.1f} {lost:6}", flush=True)
        good &= min(alike, still) > 0.9 and not lost and peak < -1 and click < MAX_CLICK_DB
    return good and max(loudness) - min(loudness) < MAX_SPREAD_LU


def judge_fades(variables, keep):
    def cut():
        for track in audio().findChildren(Track):
            track.close()

    changes = {
        "mute": lambda: xdotool("key", "F8"),
        "unmute": lambda: xdotool("key", "F8"),
        "duck": lambda: audio().duck(True),
        "unduck": lambda: audio().duck(False),
        "fade everything": lambda: xdotool("key", "F7"),
        "bring back": lambda: xdotool("key", "shift+F7"),
        # With no fade, to show that a click would be found.
        "cut": cut,
    }
    audio().ambience("wind")
    QTest.qWait(3000)
    clicks = {}
    for name, change in changes.items():
        with recording(variables, latency_ms=200) as made:
            change()
            QTest.qWait(3600)
        keep(name, made.samples)
        clicks[name] = loudest_click(made.samples)
        print(f"{name:16} click {clicks[name]:6.1f} dBFS")
    return clicks.pop("cut") > MAX_CLICK_DB > max(clicks.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--effects", action="store_true")
    asked = parser.parse_args()

    def keep(name, samples):
        if asked.folder:
            asked.folder.mkdir(exist_ok=True)
            soundfile.write(asked.folder / f"{name}.wav", samples, RATE)

    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryDirectory() as home,
        sound_server() as variables,
        running(xvfb, stdout=subprocess.PIPE) as server,
    ):
        display = ":" + server.stdout.readline().decode().strip()
        os.environ.update(variables, DISPLAY=display, QT_QPA_PLATFORM="xcb", HOME=home, DREADTABLE_HOME=home)
        with running(["openbox"], stdout=subprocess.DEVNULL):
            player = PointerPlayer.arrive()
            passed = [judge_effects(player, variables, keep)]
            if not asked.effects:
                passed += [judge_ambiences(player, variables, keep), judge_fades(variables, keep)]
            player.window.close()
            print("Passed." if all(passed) else "Missed.", flush=True)
            # Qt would abort on finding its X server gone.
            player.app.shutdown()
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
