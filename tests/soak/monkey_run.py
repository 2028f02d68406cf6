"""The process that the monkey plays in. `soak.monkey` starts it, and gives it a display and a home."""

import faulthandler
import os
import secrets
import shutil
import sys
import threading
import time
import traceback
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QDrag
from PySide6.QtWidgets import QApplication

from dreadtable.folders import bundled_pack, user_folder
from dreadtable.ui.app.window import Window
from dreadtable.ui.sound.audio import Audio, audio
from soak.coverage import Coverage
from soak.fence import fence_in
from soak.running import MAX_SHOWN, print_figures
from soak.starting import start_as_the_program_does
from soak.tour import Tour
from soak.whims import Whims
from support.released import FIXTURES
from support.sound_files import tone

PAUSE_MS = 8
HANG_SECONDS = 120
SAMPLES = 120
# Caches are still filling in a shorter run.
JUDGED_FROM_SECONDS = 600
MAX_GROWTH = 0.1
# Players, threads and open files come and go with what is sounding, and a leak soon passes this.
MAX_MORE = 30


def quarters(samples):
    return [median(samples[len(samples) * part // 4 : len(samples) * (part + 1) // 4]) for part in range(4)]


def is_flat(samples):
    """The first quarter of a run fills the caches, so the last is compared with the second."""
    _, second, _, last = quarters(samples)
    return last <= second * (1 + MAX_GROWTH)


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def holdings():
    return {
        "resident MB": resident_mb(),
        "widgets": len(QApplication.allWidgets()),
        "sound objects": len(audio().findChildren(QObject)),
        "threads": len([*Path("/proc/self/task").iterdir()]),
        "open files": len([*Path("/proc/self/fd").iterdir()]),
    }


def leaks(samples):
    """The names of the holdings that grew."""
    counted = {name: quarters(samples[name]) for name in ("sound objects", "threads", "open files")}
    grown = [name for name, (_, second, _, last) in counted.items() if last > second + MAX_MORE]
    return ["resident MB"] * (not is_flat(samples["resident MB"])) + grown


class Monkey(QObject):
    def __init__(self, seed, seconds, count, stay):
        super().__init__()
        self.seconds, self.count = seconds, count
        self.paws = Whims(Random(seed), Path.cwd())
        self.faults, self.figures = Counter(), Counter()
        self.samples, self.sampled = defaultdict(list), 0
        self.tour, self.coverage = Tour(seed, stay), Coverage()
        self.game = self.ended = None
        self.acting_since = None
        self.start = time.monotonic()

    def begin(self):
        sys.excepthook = lambda kind, error, trace: self.fault(error)
        sys.unraisablehook = threading.excepthook = lambda caught: self.fault(caught.exc_value)
        fence_in(Path.cwd(), self.fault)
        for scheme in ("file", "http", "https", "mailto"):
            QDesktopServices.setUrlHandler(scheme, self, "open_url")
        QApplication.setQuitOnLastWindowClosed(False)
        self.window = next(one for one in QApplication.topLevelWidgets() if isinstance(one, Window))
        for interval, job in ((PAUSE_MS, self.step), (500, self.unstick)):
            timer = QTimer(self, interval=interval)
            timer.timeout.connect(job)
            timer.start()

    @Slot(QUrl)
    def open_url(self, url):
        """Showing one of its own folders is the program's right, though nothing is opened here."""
        self.figures["folders asked for"] += 1
        assert url.isLocalFile(), url

    def fault(self, error):
        frames = traceback.extract_tb(error.__traceback__)
        kind = f"{type(error).__name__} at {frames[-1].name}:{frames[-1].lineno}" if frames else repr(error)
        self.faults[kind] += 1
        if self.faults[kind] == 1 and len(self.faults) <= MAX_SHOWN:
            heading = f"FAULT at input {self.paws.done.total()}, after:"
            print(heading, *self.paws.last, "".join(traceback.format_exception(error)), sep="\n", flush=True)

    def step(self):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        elapsed = time.monotonic() - self.start
        if elapsed >= self.sampled * self.seconds / SAMPLES:
            self.sampled += 1
            for name, amount in holdings().items():
                self.samples[name].append(amount)
        if elapsed > self.seconds or 0 < self.count <= self.paws.done.total():
            code = 1
            try:
                code = self.finish(elapsed)
            finally:
                # Whatever is open now would hold up a tidy exit.
                os._exit(code)
        if not self.window.isVisible():
            self.start_again()
        if self.tour.lead_on(self.window, self.paws):
            return
        self.follow_game()
        self.coverage.look(self.window)
        self.acting_since = time.monotonic()
        try:
            self.paws.act()
        finally:
            self.acting_since = None

    def unstick(self):
        """Some of Qt's own drags and menus wait in a loop of their own, inside the input that began them."""
        if self.acting_since and time.monotonic() - self.acting_since > 0.4:
            QDrag.cancel()
            if waiting := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                waiting.close()

    def start_again(self):
        self.figures["quits"] += 1
        self.window.deleteLater()
        self.window = Window()
        self.window.showMaximized()

    def follow_game(self):
        game = self.window.game.controller if self.window.game else None
        if game is not self.game:
            self.game, self.cursor = game, game.history.cursor if game else 0
            self.ended = bool(game and game.state.outcome)
            if game:
                self.figures[f"{game.game}: games begun or opened"] += 1
        if game:
            self.figures[f"{game.game}: moves"] += max(0, game.history.cursor - self.cursor)
            self.cursor = game.history.cursor
            if game.state.outcome and not self.ended:
                self.ended = True
                self.figures[f"{game.game}: games ended"] += 1
                self.figures["mysteries that ran themselves to the end"] += getattr(
                    game, "runs_itself", False
                )
            assert not game.faults(), game.faults()
        # A sheet without cards never ends by itself, so no game holds the monkey for ever.
        going_on = game and not self.ended and self.window.playing and game.actions() and self.cursor < 400
        self.paws.moves = self.cursor if going_on else None

    def finish(self, elapsed):
        judged = elapsed >= JUDGED_FROM_SECONDS and self.sampled >= 8
        grown = leaks(self.samples) if judged else []
        print_figures({"seconds": elapsed, "inputs": self.paws.done.total()})
        print_figures(dict(sorted(self.paws.done.items())) | dict(sorted(self.figures.items())))
        print_figures(self.coverage.figures())
        print_figures({"controls found outside their window": ", ".join(sorted(self.paws.out_of_reach))})
        if self.sampled >= 4:
            for name, samples in self.samples.items():
                print_figures({f"{name}, median of each quarter": [round(one) for one in quarters(samples)]})
        print_figures(
            {"leaks": ", ".join(grown) or ("none" if judged else f"not judged under {JUDGED_FROM_SECONDS} s")}
        )
        print_figures(self.faults)
        print_figures({"exceptions": self.faults.total()})
        return int(bool(self.faults or grown))


def furnish(folder):
    """Things for the file dialogs to choose, and some packs and veterans."""
    (folder / "scans").mkdir()
    theirs = FIXTURES / "version-2"
    shutil.copy(theirs / "shared/left-luggage.zip", folder)
    for part in ("packs/left-luggage", "packs/unclaimed", "packs/fair-road", "casebook"):
        shutil.copytree(theirs / part, user_folder() / part)
    for picture in sorted((bundled_pack("doom-pilgrim") / "pictures").glob("*.webp"))[:6]:
        shutil.copy(picture, folder / "scans")
    for ending in ("dread", "png", "zip", "pdf", "mp3"):
        (folder / f"damaged.{ending}").write_text('{"format": "dreadtable-save", "version": 1')
    for form in ("MP3", "OGG", "FLAC", "WAV"):
        (folder / f"tone.{form.lower()}").write_bytes(tone(form))
    (folder / "cards.csv").write_text("name,kind,text\nTorch,ability,It burns.\nLimp,injury,\n")


def main():
    seed, seconds, count, stay = int(sys.argv[1]), float(sys.argv[2]), *map(int, sys.argv[3:])
    faulthandler.enable()
    furnish(Path.cwd())
    secrets.randbelow = Random(seed).randrange
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    monkey = Monkey(seed, seconds, count, stay)
    if not os.environ["DREADTABLE_NO_SOUND"]:
        from dreadtable.ui.sound import speech_engine

        # It pretends to speak, so the user's own voice is never woken.
        speech_engine.ENGINES = ("mock",)
        monkey.coverage.count_calls(speech_engine.SpeechEngine, "say", "utterances read aloud")
        monkey.coverage.count_calls(Audio, "track", "ambiences and files played")
    start_as_the_program_does(monkey.begin)
    raise AssertionError("the event loop ended")
