"""What an investigator's card does in a mystery that runs itself, in words for its face."""

import re
from collections.abc import Iterable, Iterator

from dreadtable.games.evil.cards import Card, Effect, Everyone, Instruction, MakeCheck, Pick, StoryText
from dreadtable.games.evil.investigation.data import Boon

OWN_KINDS = ("role", "background", "trait", "ability")
_DOES: dict[Boon, str] = {
    "hint": "shows where a clue is",
    "hint-thing": "shows where a clue is",
    "hint-person": "shows where a clue is",
    "clue": "gives a clue",
    "foresee": "gives +1 against the next threat",
    "hide": "hides somebody who is exposed",
    "ward": "stops the next threat",
    "rescue": "saves a person or place that is called",
    "time": "wins back twenty minutes",
    "edge": "gives one more candle",
    "expose": "leaves you alone exposed",
}


def _within(effects: Iterable[Effect]) -> Iterator[Effect]:
    for one in effects:
        yield one
        if isinstance(one, MakeCheck):
            yield from _within((*one.full, *one.partial, *one.failure))
        elif isinstance(one, Everyone):
            yield from _within(one.do)


def with_meaning(card: Card, instruction: Instruction) -> str:
    """Its printed words, with what the program does in place of any that ask a Game Master."""
    kinds = set(map(type, _within(instruction.do)))
    if card.kind not in OWN_KINDS or instruction is card.added or not kinds & {StoryText, Pick}:
        return instruction.printed
    sentences = re.split(r"(?<=[.?!])\s+", instruction.printed)
    kept = [one for one in sentences if "Game Master" not in one and not re.fullmatch(r"Pick \d+ \w+\.", one)]
    what = "a success" if MakeCheck in kinds else "it"
    meaning = f"{what} {_DOES[card.means or 'foresee']}."
    return " ".join(
        (*kept, f"In place of picks, {meaning}" if kinds >= {MakeCheck, Pick} else f"Tonight {meaning}")
    )
