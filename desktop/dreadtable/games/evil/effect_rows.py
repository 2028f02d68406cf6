"""Between a card's effects and the rows that the window shows of them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import msgspec
from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.games.evil.cards import Ally, Anyone, Card, Choose, Effect, Everyone, Instruction, Option
from dreadtable.games.evil.entries import entry_of
from dreadtable.games.evil.suggestions import suggest_rows
from dreadtable.views.effect_rows import PHRASES, WHEN, InstructionRows, Row

_TARGETS: dict[str, type[Ally | Anyone | Everyone]] = {"ally": Ally, "anyone": Anyone, "everyone": Everyone}
_YES, _NO = "Do it", "Leave it"


def rows_of(effects: tuple[Effect, ...]) -> tuple[Row, ...] | None:
    """None unless the rows would give these very effects again."""
    try:
        rows = tuple(_flattened(effects, "", ""))
        return rows if effects_of(rows) == effects else None
    except (KeyError, Refused):
        return None


def _flattened(effects: tuple[Effect, ...], who: str, when: str) -> Iterator[Row]:
    for effect in effects:
        verb = str(effect.__struct_config__.tag)
        if isinstance(effect, Ally | Anyone | Everyone):
            yield from _flattened(effect.do, verb, when)
        elif isinstance(effect, Choose) and effect.options:
            yield from _flattened(effect.options[0].do, "may", when)
        else:
            values = {one.encode_name: getattr(effect, one.name) for one in msgspec.structs.fields(effect)}
            yield Row(verb, {one.key: values[one.key] for one in PHRASES[verb].blanks}, who, when)
            for result in filter(None, WHEN.get(verb, ())):
                yield from _flattened(values[result], "", result)


def effects_of(rows: Sequence[Row]) -> tuple[Effect, ...]:
    """Raises Refused."""
    heads: list[tuple[Row, list[Row]]] = []
    for row in rows:
        if not row.when:
            heads.append((row, []))
        elif heads and row.when in WHEN.get(heads[-1][0].verb, ()):
            heads[-1][1].append(row)
        else:
            raise Refused("A row that depends on a result must come straight after its check.")
    return _aimed([(row.who, _effect(row, results)) for row, results in heads])


def _effect(row: Row, results: Sequence[Row] = ()) -> Effect:
    if not str(row.values.get("text", "words")).strip():
        raise Refused(f"“{PHRASES[row.verb].words}” needs some words.")
    tag = str(Ally.__struct_config__.tag_field)
    effect: Effect = msgspec.convert({tag: row.verb, **row.values}, Effect)
    for when in {one.when for one in results}:
        effect = replace(
            effect, **{when: _aimed([(one.who, _effect(one)) for one in results if one.when == when])}
        )
    return effect


def _aimed(effects: Sequence[tuple[str, Effect]]) -> tuple[Effect, ...]:
    """Rows that follow one another for an ally are for the same ally."""
    aimed: list[Effect] = []
    for who, run in groupby(effects, lambda one: one[0]):
        do = tuple(effect for _, effect in run)
        if who == "may":
            aimed.append(Choose((Option(_YES, do), Option(_NO))))
        else:
            aimed += [_TARGETS[who](do)] if who else do
    return tuple(aimed)


def instruction_rows(card: Card, cards: Mapping[str, str]) -> Iterator[InstructionRows]:
    """Each instruction that it has, or could have. One with no effects gets those that its words suggest."""
    entry = entry_of(card)
    possible = {"ADDED": entry.in_a_deck, "DRAWN": entry.in_a_deck, "ACTIVATE": entry.usable}
    for keyword in (one for one in possible if possible[one] or one in card.instructions):
        instruction = card.instructions.get(keyword, Instruction())
        text = instruction.text or card.printed_parts.get(keyword, "")
        if not instruction.do and (rows := suggest_rows(text, cards)):
            yield InstructionRows(keyword, text, rows, suggested=True)
        else:
            yield InstructionRows(keyword, text, rows_of(instruction.do))


def with_rows(card: Card, rows: Mapping[str, Sequence[Row]]) -> Card:
    """An instruction that is left with no rows is played by hand again. Raises Refused."""
    changed = {
        keyword.lower(): replace(card.instructions.get(keyword, Instruction()), do=effects_of(its))
        for keyword, its in rows.items()
        if its or keyword in card.instructions
    }
    return replace(card, **changed)
