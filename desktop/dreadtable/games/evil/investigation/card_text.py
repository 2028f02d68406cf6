"""What an investigator's card does in a mystery that runs itself, in words for its face."""

import re
from collections.abc import Iterable, Iterator

from dreadtable.games.evil.cards import Card, Effect, Everyone, Instruction, MakeCheck, Pick, StoryText
from dreadtable.games.evil.investigation.vocabulary import Boon

OWN_KINDS = ("role", "background", "trait", "ability")
_FOR_A_GAME_MASTER = {StoryText, Pick}
_DOES: dict[Boon, str] = {
    "hint": "shows where a clue is",
    "hint-thing": "shows where a clue is",
    "hint-person": "shows where a clue is",
    "clue": "gives a clue",
    "foresee": "gives +1 against the next threat",
    "hide": "hides somebody who is exposed",
    "ward": "stops the next threat",
    "rescue": "saves a person or place that is called",
    "time": "wins back a tick",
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
    if card.kind not in OWN_KINDS or instruction is card.added or not kinds & _FOR_A_GAME_MASTER:
        return instruction.printed
    check = next((one for one in instruction.do if isinstance(one, MakeCheck)), None)
    tiers = {"Full:": check.full, "Partial:": check.partial} if check else {}
    replaced = tuple(tier for tier, effects in tiers.items() if set(map(type, effects)) <= _FOR_A_GAME_MASTER)
    kept = (
        re.sub(r"pick \d+ and ", "", one)
        for one in re.split(r"(?<=[.?!])\s+", instruction.printed)
        if not ("Game Master" in one or one.startswith(replaced) or re.fullmatch(r"Pick \d+ \w+\.", one))
    )
    return " ".join((*kept, f"{'Any success' if check else 'Tonight it'} {_DOES[card.means or 'foresee']}."))
