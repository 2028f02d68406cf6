"""What a module tells its Game Master to do, where the program would have followed a rule."""

from collections.abc import Sequence

from dreadtable.games.evil.investigation import clock
from dreadtable.games.evil.investigation.data import Investigation, Omen
from dreadtable.games.evil.investigation.prices import HARMS
from dreadtable.games.evil.investigation.vocabulary import MOST, Boon
from dreadtable.views.table import counted, listed, signed

BOONS: dict[Boon, str] = {
    "hint": "Tell them where a clue is.",
    "hint-thing": "Tell them which thing holds a clue.",
    "hint-person": "Tell them who has a clue.",
    "foresee": "+1 against the next threat.",
    "clue": "Give them any clue.",
    "hide": "They are no longer exposed.",
    "ward": "Skip the next threat.",
    "rescue": "Save a person or a place that is called.",
    "time": "They have one more move this hour.",
    "edge": "They have one more candle at the end.",
    "expose": "They alone are exposed.",
}
ECHO = "Quote a player’s own answer from the introductions"
TWIST = ("When", "After the last answer. Declare the Twist. A failure burns a candle, and they try again.")
LAST_CANDLE = (
    "When",
    "Read this only if the last candle goes out, and somebody who is Marked for Death dies to relight it.",
)
ENDINGS = {
    "victory": "Victory: they got through the Twist, and every answer was right.",
    "hollow": "Hollow victory: they got through the Twist, but an answer was wrong.",
    "defeat": "Defeat: the last candle went out.",
}


def _parties(numbers: Sequence[int], number: int) -> str:
    return f"a party of {listed([str(size) for size, one in enumerate(numbers, 1) if one == number], 'or')}"


def _by_party(numbers: Sequence[int], noun: str = "") -> str:
    """The commonest, and then each size of party that differs from it."""
    usual = max(numbers, key=numbers.count)
    others = [f"{one} for {_parties(numbers, one)}" for one in dict.fromkeys(numbers) if one != usual]
    return f"{counted(usual, noun) if noun else usual}" + f" ({'; '.join(others)})" * bool(others)


def _bonuses(bonus: Sequence[int]) -> str:
    return "".join(
        f" For {_parties(bonus, one)}, every move but Help starts at {signed(one)}."
        for one in dict.fromkeys(bonus)
        if one
    )


def candles(mystery: Investigation) -> tuple[str, str]:
    return (
        "How it goes",
        "First they commit to an answer to each question. They have "
        f"{_by_party(mystery.difficulty.candles, 'candle')}. Each answer takes a check, and anything short "
        "of a full success burns a candle. After a failure they try again. After any success, read the "
        "passage for the answer that they chose.",
    )


def how_to_run(mystery: Investigation) -> list[tuple[str, str]]:
    starts = listed([mystery.place(one).name for one in clock.starting_places(mystery)])
    hard, rule, travel = mystery.difficulty, mystery.rule, mystery.clock.travel
    counts = (
        f"“{one.name}” starts at {_by_party(one.start)}"
        + f", and stops at {one.most}" * (one.most < MOST)
        + "."
        for one in mystery.counts
    )
    return [
        (
            "Begin",
            "Read the opening, and give out the handouts: they are the questions that the players must "
            f"answer. They {'begin at' if mystery.road else 'can go to'} {starts}. "
            f"{_calling(mystery, mystery.calls)}",
        ),
        (f"Tell them the rule: {rule.name}", rule.text) if rule else ("", ""),
        ("Keep in their sight", "\n".join(counts)),
        (
            "The road",
            (
                f"Its stops are {listed([one.name for one in mystery.places])}, in that order. "
                "They choose when to go on, and can never go back. Anyone who is called at a stop is lost "
                "when they leave it." + f" Going on counts as {counted(travel, 'move')}." * bool(travel)
            )
            * mystery.road,
        ),
        (
            "What changes",
            "Some places, people and things change, come or go: their notes say when. Describe a place "
            "afresh when it has changed." * bool(mystery.changeable),
        ),
        (
            "Search",
            "Each person, thing and danger takes one Basic Move, and has an answer to each pick. Give any "
            "clue sooner if they earn it another way, but never say what it means. Where you see [name], say "
            "an investigator’s.",
        ),
        (
            "The hours",
            f"In this story, each “hour” is one {mystery.words.hour}. "
            * (mystery.words.hour != "hour")
            + f"An hour strikes after every {counted(mystery.clock.ticks, 'move')}, or when the table goes "
            "quiet. To call a person or a place, read the warning in its note. It is lost at the next hour, "
            "unless they save it. A partial success on a thing costs one more move. On anything else it "
            "leaves them exposed: the next threat comes for them, at −1."
            + f" For every {_by_party(hard.clues_to_a_penalty, 'clue')} that they find, every move but "
            "Help is at another −1." * any(hard.clues_to_a_penalty) + _bonuses(hard.bonus),
        ),
        (
            "The end",
            f"They go to {mystery.confrontation.name} at the last hour{_sooner(mystery)}.",
        ),
    ]


def _sooner(mystery: Investigation) -> str:
    wait = clock.hours_before_the_end(mystery)
    if wait >= len(mystery.omens):
        return ", and no sooner"
    waits = [f"“{mystery.omens[wait - 1].title}” has struck"] * bool(wait) + [
        "they have reached the last stop"
    ] * mystery.road
    return ", or when they dare" + f", once {' and '.join(waits)}" * bool(waits)


def hour(mystery: Investigation, omen: Omen) -> str:
    steps = ["Whatever was called is lost."] * any((mystery.calls, *(one.calls for one in mystery.omens)))
    if omen.threat:
        steps.append("It comes for whoever is exposed, or has waited longest.")
    if omen.harm:
        whom = "each of the others" if omen.threat else "each investigator"
        steps.append(f"Deal {HARMS[omen.harm]} to {whom}.")
    if omen is mystery.omens[-1]:
        return " ".join((*steps, "Go to the confrontation."))
    closed = not mystery.road and not all(one.open for one in mystery.places)
    return " ".join((*steps, *["Open one more place."] * closed, _calling(mystery, omen.calls))).strip()


def _calling(mystery: Investigation, calls: Sequence[str]) -> str:
    names = [
        one.name if (one := mystery.named(call.casefold())) else f"a {call.casefold()}" for call in calls
    ]
    return f"Call {listed(names)}." * bool(calls)
