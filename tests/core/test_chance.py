from collections import Counter

from dreadtable.core.chance import Chance


def test_the_shuffle_is_pinned():
    """A seed must deal the same game in every release."""
    order, after = Chance(7).shuffled(range(10))
    assert (order, after) == ((2, 6, 4, 3, 0, 1, 7, 9, 5, 8), Chance(7, 9))
    assert after.shuffled(range(10))[0] == (2, 7, 9, 0, 1, 8, 5, 6, 3, 4)


def test_nothing_and_one_card_use_no_chance():
    assert Chance(1).shuffled([]) == ((), Chance(1))
    assert Chance(1).shuffled(["a"]) == (("a",), Chance(1))


def chi_squared(counts, cells):
    assert len(counts) == cells
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_order_is_as_likely_across_seeds_and_along_one():
    across = Counter(Chance(seed).shuffled("abcd")[0] for seed in range(12_000))
    along, chance = Counter(), Chance(0)
    for _ in range(12_000):
        order, chance = chance.shuffled("abcd")
        along[order] += 1
    # The 99.9th percentile for 23 degrees of freedom.
    assert chi_squared(across, 24) < 49.7
    assert chi_squared(along, 24) < 49.7


def test_any_card_of_a_full_deck_is_as_likely_on_top():
    tops = Counter(Chance(seed).shuffled(range(90))[0][0] for seed in range(1800))
    # The 99.9th percentile for 89 degrees of freedom.
    assert chi_squared(tops, 90) < 136
