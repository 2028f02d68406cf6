"""What a module tells its Game Master to do, where the program would have followed a rule."""

from collections.abc import Sequence

from dreadtable.games.evil.investigation.data import Investigation, Omen
from dreadtable.games.evil.investigation.vocabulary import Boon
from dreadtable.views.table import listed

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
CANDLES = (
    "How it goes",
    f"First they commit to an answer to each question. They have {6} candles. Each answer "
    "takes a check, and anything short of a full success burns a candle. After a failure they try again. "
    "After any success, read the passage for the answer that they chose.",
)
TWIST = ("When", "After the last answer. Declare the Twist. A failure burns a candle, and they try again.")
LAST_CANDLE = (
    "When",
    "If the last candle goes out, and somebody who is Marked for Death chooses to die to relight it.",
)
ENDINGS = {
    "victory": "Victory: they got through the Twist, and every answer was right.",
    "hollow": "Hollow victory: they got through the Twist, but an answer was wrong.",
    "defeat": "Defeat: the last candle went out.",
}


def how_to_run(mystery: Investigation) -> list[tuple[str, str]]:
    starts = listed([place.name for place in mystery.places if place.open])
    return [
        (
            "Begin",
            "Read the opening, and give out the handouts: they are the questions that the players must "
            f"answer. They can go to {starts}. {_calling(mystery.calls)}",
        ),
        (
            "Search",
            "Each person, thing and danger takes one Basic Move, and has an answer to each pick. Give any "
            "clue sooner if they earn it another way, but never say what it means. Where you see [name], say "
            "an investigator’s.",
        ),
        (
            "The hours",
            f"An hour strikes after every {mystery.clock.ticks} moves, or when the table goes quiet. To "
            "call a person or a place, read the warning in its note. It is lost at the next hour, unless "
            "they save it. A partial success on a thing costs one more move. On anything else it leaves "
            "them exposed: the next threat comes for them, at −1. For every "
            f"{6} clues that they find, every move but Help is at another −1.",
        ),
        (
            "The end",
            f"They go to {mystery.confrontation.name} at the last hour, or when they dare, once half of the "
            "hours have struck.",
        ),
    ]


def hour(omen: Omen, *, last: bool) -> str:
    steps = ["Whatever was called is lost."]
    if omen.threat:
        steps.append("It comes for whoever is exposed, or has waited longest.")
    if omen.harm:
        whom = "each of the others" if omen.threat else "each investigator"
        steps.append(f"Deal {'an Injury' if omen.harm == 'injury' else 'a Shock'} to {whom}.")
    steps += ["Go to the confrontation."] if last else ["Open one more place.", _calling(omen.calls)]
    return " ".join(steps).strip()


def _calling(calls: Sequence[str]) -> str:
    return f"Call {listed([f'a {kind}' for kind in calls])}." * bool(calls)
