"""What a move and its autosave cost after 50 moves and after 5,000. It needs Linux, to count the bytes."""

import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.storage.autosave_file import AutosaveFile

MAX_BYTES, MAX_RATIO = 64 * 1024, 1.2
SEEDS, SAMPLES = range(4), 60


def bytes_written():
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


class Story:
    def __init__(self, file, seed, moves, left_out):
        self.game, self.dice, self.left_out = EvilController.new(evil_cards(), seed), Random(seed), left_out
        for _ in range(moves):
            self.game.play(self.next_action())
        self.file = AutosaveFile(file)
        self.file.write(self.game.snapshot())

    def next_action(self):
        actions = self.game.actions()
        return self.dice.choice([one for one in actions if one.kind not in self.left_out] or actions)

    def measure(self):
        action, before, start = self.next_action(), bytes_written(), time.process_time()
        self.game.play(action)
        assert self.game.journal
        self.file.write(self.game.snapshot())
        return time.process_time() - start, bytes_written() - before


def main():
    missed = False
    for style, left_out in (("Basic Moves only", ("activate", "help")), ("Any legal move", ())):
        found = {50: [], 5000: []}
        with tempfile.TemporaryDirectory() as folder:
            for seed in SEEDS:
                stories = {n: Story(Path(folder, f"{seed}-{n}.autosave"), seed, n, left_out) for n in found}
                for _ in range(SAMPLES):
                    for moves, story in stories.items():
                        found[moves].append(story.measure())
        seconds = {moves: median(one[0] for one in samples) for moves, samples in found.items()}
        for moves, samples in found.items():
            written = [one[1] for one in samples]
            print(
                f"{style}, after {moves:,}: {seconds[moves] * 1000:.2f} ms, "
                f"{median(written) / 1024:.0f} KiB (at most {max(written) / 1024:.0f})"
            )
            missed |= max(written) >= MAX_BYTES
        print(f"{style}: {seconds[5000] / seconds[50]:.2f} times the processor time")
        missed |= seconds[5000] / seconds[50] > MAX_RATIO
    return missed


if __name__ == "__main__":
    sys.exit(main())
