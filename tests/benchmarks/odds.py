"""How long the odds of all five aspects take for a deck of 40: python tests/benchmarks/odds.py"""

from random import Random
from statistics import median
from timeit import repeat

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.odds import odds
from dreadtable.views.evil import ASPECTS

SIZE = 40
TARGET_MS = 10


def milliseconds(stops: int) -> list[float]:
    """The worst kind of deck: every card has a value in every aspect."""
    random, game = Random(stops), EvilController.new(evil_cards(), 1, 1)
    story = game.rules.story(game.state)
    story.cards = {
        f"c{number}": Card(
            f"c{number}",
            "Card",
            "trait",
            values={aspect: random.choice((-2, -1, 1, 2)) for aspect in ASPECTS},
            stop=number < stops,
            skull=number >= stops and number % 2 == 0,
        )
        for number in range(SIZE)
    }
    story.lay("1/deck", (f"{key}#1" for key in story.cards))
    return [seconds * 1000 for seconds in repeat(lambda: odds(story, "1"), number=1, repeat=200)]


if __name__ == "__main__":
    medians = []
    for stops in (2, 8, 20):
        times = milliseconds(stops)
        medians.append(median(times))
        print(f"{SIZE} cards, {stops:2} Stops: median {median(times):.2f} ms, slowest {max(times):.2f} ms")
    raise SystemExit(max(medians) >= TARGET_MS)
