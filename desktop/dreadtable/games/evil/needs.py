"""What a set of cards lacks for a table."""

from collections import Counter
from collections.abc import Mapping

from dreadtable.games.evil.cards import HARM_KINDS, Card
from dreadtable.games.evil.creation import BASE_NAMES, DRAFT, different_bases
from dreadtable.views.evil import GM_KINDS, kind_name
from dreadtable.views.table import counted, listed


def _counts(cards: Mapping[str, Card]) -> Counter[str]:
    have: Counter[str] = Counter()
    for card in cards.values():
        have[card.kind] += card.copies
    return have


def too_few(cards: Mapping[str, Card], investigators: int) -> str:
    """Why a game cannot start, if it cannot."""
    have = _counts(cards)
    need = {"basic-move": 1} | {kind: kept * investigators for kind, (_, kept) in DRAFT.items()}
    lacking = [
        f"{count - have[kind]} more {kind_name(kind)}" for kind, count in need.items() if have[kind] < count
    ]
    if len(different_bases(cards)) < BASE_NAMES:
        lacking.append(f"{BASE_NAMES} different Base")
    if not lacking:
        return ""
    sentence = f"These packs are too small for this table. It needs {listed(lacking)} cards."
    if have["unsorted"]:
        sentence += f" Give the {counted(have['unsorted'], 'unsorted card')} a kind in the quick editor."
    return sentence


def done_without(cards: Mapping[str, Card], investigators: int) -> list[str]:
    """What the rules call for and a game can start without, each with what will happen instead."""
    have, sentences = _counts(cards), []
    if not any(have[kind] for kind in HARM_KINDS):
        sentences.append("There are no Injury or Shock cards, so harm is only told and nobody is marked.")
    else:
        sentences += [
            f"There are no {kind_name(kind)} cards, so all harm is of the other kind."
            for kind in HARM_KINDS
            if not have[kind]
        ]
    if have["ability"] == DRAFT["ability"][1] * investigators:
        sentences.append("No Ability will be left over, so a failure earns no upgrade.")
    if missing := [kind_name(kind) for kind in GM_KINDS if not have[kind]]:
        sentences.append(f"There are no {listed(missing, 'or')} cards, so the Game Master must invent them.")
    bases = different_bases(cards)
    if len(bases) > 2 * BASE_NAMES and any(cards[keys[0]].unread for keys in bases[:BASE_NAMES]):
        sentences.append(
            f"Decks are made from the first {BASE_NAMES} of {len(bases)} Base cards, which may be alike. "
            "Enter their values in the quick editor, so that copies are known."
        )
    return sentences
