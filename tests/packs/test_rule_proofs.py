"""The proofs of a mystery's own shape and rule, each failing on a small mystery with one thing broken."""

import pytest

from dreadtable.packs.loading.pack import read_pack
from support.shapes import MOVES, SHAPES, source, written

LOSABLE = "called: Hark., lost: Gone.,"
HURRIED = {"more": "    clock: {ticks: 2}", **{f"attic_{kind}": "needs: no hours," for kind in MOVES}}


def trigger(text):
    return source("guest", f"      - {text}")


def changed(shape, old, new, **keys):
    return source(shape, **keys).replace(old, new, 1)


def offer(*choices, when="hour"):
    return trigger(f"{{when: {when}, offer: {{text: Well, choices: [{', '.join(choices)}]}}}}")


def only_while(needs, more=""):
    """All three clues to `age`."""
    return source(
        "guest", more, **dict.fromkeys(("hall_thing", "stair_person", "attic_danger"), f"needs: {needs},")
    )


BROKEN = {
    "a road too slow": (source("road", "    clock: {ticks: 1}"), "Not solvable", "omens:"),
    "a road too long": (
        source("road", "    clock: {ticks: 2, travel: 3}"),
        "gone before the road reaches",
        "travel",
    ),
    "a stop that opens another": (source("road", hall_thing="opens: attic,"), "cannot open a place", "opens"),
    "a last stop that is lost": (source("road", "    calls: place", attic=LOSABLE), "ends the road", "lost:"),
    "a siege too quick": (source("siege", **HURRIED), "Not solvable", "omens:"),
    "a siege with no last room": (
        source("siege", attic=LOSABLE, Two="calls: attic,"),
        "nowhere to stand",
        "omens:",
    ),
    "a room never called": (source("siege", One=""), "no omen calls The Stair", "lost:"),
    "a call at the last hour": (source("siege", Three="calls: stair,"), "can call nothing", "Three"),
    "a misspelt call": (source("siege", One="calls: stare,"), "“stare” is no place or person", "One"),
    "subjects that luck brings": (only_while("1 memories"), "the best route misses “age”", "omens:"),
    "subjects gone too soon": (
        only_while("no hours", "    difficulty: {head-start: [0, 0, 0, 0, 3]}"),
        "misses “age”",
        "omens:",
    ),
    "a subject who never comes": (source(hall_thing="needs: 3 hours,"), "there in no hour", "hall-thing"),
    "a change that is covered": (
        source(hall="changes: [{needs: 2 hours, name: A}, {needs: 1 hours, name: B}]"),
        "seen in no hour",
        "changes",
    ),
    "a trigger on the truth": (
        trigger("{when: hour, needs: truth age-a, do: [note: A]}"),
        "A tell",
        "truth age-a",
    ),
    "a room on the truth": (source(hall="changes: [{needs: truth age-a, name: A}]"), "A tell", "changes"),
    "forced delay": (trigger("{when: hour, do: [ticks: 2]}"), "cannot refuse this “ticks”", "ticks: 2"),
    "forced silence": (offer("{label: A}", "{label: B, do: [forbid: help]}"), "cannot refuse", "forbid"),
    "no refusal": (offer("{label: A}", "{label: B, spends: memories}"), "must always be open", "label: B"),
    "one choice": (offer("{label: A}"), "two choices or more", "label: A"),
    "time for ever": (trigger("{when: arrive, do: [means: time]}"), "had for ever", "when: arrive"),
    "candles for ever": (trigger("{when: result, do: [gain: 1 candles]}"), "need never end", "when: result"),
    "a loop": (trigger("{when: clue, do: [means: clue]}"), "sets it off again", "when: clue"),
    "better with no check": (trigger("{when: result, do: better}"), "nothing to act on", "when: result"),
    "no result to ask of": (
        trigger("{when: hour, needs: failure, do: [note: A]}"),
        "about a result",
        "failure",
    ),
    "a count out of reach": (
        trigger("{when: hour, needs: 9 memories, do: [note: A]}"),
        "never hold",
        "9 mem",
    ),
    "a contradiction": (
        trigger("{when: hour, needs: [2 hours, no hours], do: [note: A]}"),
        "never hold",
        "no hours",
    ),
    "a loss that cannot be": (source(victory="lines: {needs: lost hall, text: A}"), "never hold", "victory"),
    "an event that never comes": (trigger("{when: losing, do: [note: A]}"), "never happens", "losing"),
    "a misspelt count": (trigger("{when: hour, do: [gain: 1 memory]}"), "“memory” is no count", "1 memory"),
    "nonsense": (trigger("{when: hour, needs: more than 2, do: [note: A]}"), "cannot be read", "more than"),
    "a misspelt blank": (changed("guest", "{memories}", "{memory}"), "“memory” is no blank", "{memory}"),
    "three numbers": (source(more="    difficulty: {candles: [5, 6, 7]}"), "3 numbers", "difficulty"),
    "an end that never opens": (source(more="    clock: {end-opens-after: 4}"), "only 3", "clock"),
    "too few hours named": (source(more="    clock: {hours: [A, B]}"), "2 hours, and 3 omens", "clock"),
    "a count named for a word": (changed("road", "id: voices", "id: clues"), "cannot be called", "counts"),
    "a secret rule": (source(more="    counts: {id: salt, name: Salt}"), "no rule to tell", "counts"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_passes_every_proof(tmp_path, shape):
    assert read_pack(written(tmp_path, source(shape))).problems == []


def test_the_siege_is_what_makes_that_clock_too_quick(tmp_path):
    assert read_pack(written(tmp_path, source(**HURRIED))).problems == []


def test_a_route_may_wait_for_somebody_to_come(tmp_path):
    assert read_pack(written(tmp_path, only_while("2 hours"))).problems == []


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_shape_or_rule_is_named_with_its_line(tmp_path, fault):
    text, message, line = BROKEN[fault]
    problems = read_pack(written(tmp_path, text)).problems
    found = [one for one in problems if message in one.message]
    assert found, [one.message for one in problems]
    assert found[0].severity == "error" and line in text.splitlines()[found[0].line - 1]
