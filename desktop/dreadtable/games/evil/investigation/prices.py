"""Effects in plain words, for a player who has yet to choose and for a Game Master with the module."""

from collections.abc import Mapping

from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import amount_in
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.views.table import counted, listed, signed

HARMS = {"injury": "an Injury", "shock": "a Shock"}
_STEPS = {"failure": "The failure becomes a partial success.", "partial": "It becomes a full success."}
_PROMISES: dict[v.Boon, str] = {
    "hint": "Shows where a clue is.",
    "hint-thing": "Shows where a clue is.",
    "hint-person": "Shows where a clue is.",
    "clue": "Gives a clue.",
    "foresee": "+1 against the next threat.",
    "hide": "Hides somebody who is exposed.",
    "ward": "Stops the next threat.",
    "rescue": "Saves a person or a place that is in danger.",
    "edge": "One more candle for the end.",
    "expose": "It will come for you, and for nobody else.",
}


def promised(mystery: Investigation, boon: v.Boon) -> str:
    return f"Wins back {mystery.words.tick}." if boon == "time" else _PROMISES[boon]


def in_words(mystery: Investigation, effect: v.Effect, moves: Mapping[str, str], tier: str = "") -> str:
    """Empty for one that only tells. `moves` has the names of the Basic Moves."""
    every = ""
    if isinstance(effect, v.Gain | v.Lose | v.Penalise) and effect.for_every:
        each, name = amount_in(effect.for_every)
        every = f", for {'each' if each == 1 else f'every {each}'} counted in “{mystery.count_name(name)}”"
    match effect:
        case v.Gain(amount) | v.Lose(amount):
            count, name = amount_in(amount)
            by = count if isinstance(effect, v.Gain) else -count
            return f"{mystery.count_name(name)} {signed(by)}{every}."
        case v.Penalise(count):
            return f"Every move but Help is at {signed(-count)} from now on{every}."
        case v.Boost(count):
            return f"{signed(count)} to {{name}}’s check."
        case v.Hurt(kind):
            return f"{{name}} suffers {HARMS[kind]}."
        case v.Means(boon):
            return promised(mystery, boon)
        case v.Reveal():
            return "You are told one true thing."
        case v.Better():
            return _STEPS.get(tier, "The result is one step better.")
        case v.Again():
            return "The check is taken back, and {name} draws afresh."
        case v.Hold():
            return f"{{it}} holds for one more {mystery.words.hour}."
        case v.Delay(count):
            return f"It takes {counted(count, 'tick')}."
        case v.Forbid(barred):
            names = [moves.get(one, one.title()) for one in barred]
            return f"{{name}} cannot {listed(names, 'or')} again tonight."
    return ""


def _is_gain(mystery: Investigation, effect: v.Effect) -> bool:
    match effect:
        case v.Gain(amount) | v.Lose(amount):
            return mystery.is_a_store(amount_in(amount)[1]) == isinstance(effect, v.Gain)
        case v.Boost(count):
            return count > 0
    return not isinstance(effect, v.Penalise | v.Hurt | v.Delay | v.Forbid) and effect != v.Means("expose")


def gains_and_prices(
    mystery: Investigation, choice: v.Choice, moves: Mapping[str, str], tier: str = ""
) -> tuple[list[str], list[str]]:
    gains, prices = list[str](), list[str]()
    for effect in (*map(v.Lose, choice.spends), *choice.do):
        if words := in_words(mystery, effect, moves, tier):
            (gains if _is_gain(mystery, effect) else prices).append(words)
    return gains, prices
