"""How often an import is right, asks or is wrong: python tests/benchmarks/layouts.py [FIRST COUNT [KIND ...]]

Seeds below 1000 are for tuning, and the default ones for reporting. "Stuck" is an error, or a question
none of whose answers gives the right cards. It fails if any is wrong, or under 90% are right.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.layouts import KINDS, generate, verdict

VERDICTS = ("right", "asked", "stuck", "wrong")


def main(first="1000", count="20", *kinds):
    total = Counter()
    print(f"{'':18}", *(f"{word:>6}" for word in VERDICTS))
    for kind in kinds or KINDS:
        seeds = {}
        for seed in range(int(first), int(first) + int(count)):
            with TemporaryDirectory() as folder:
                seeds[seed] = verdict(generate(kind, seed, Path(folder)))
        tally = Counter(seeds.values())
        total += tally
        others = (f" {seed} {word}" for seed, word in seeds.items() if word != "right")
        print(f"{kind:18}", *(f"{tally[word]:6}" for word in VERDICTS), *others, flush=True)
    print(f"{'all':18}", *(f"{total[word]:6}" for word in VERDICTS))
    return int(total["wrong"] > 0 or total["right"] < 0.9 * total.total())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
