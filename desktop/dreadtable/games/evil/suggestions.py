"""Effects that a card's words seem to ask for. A sentence that is not wholly understood is done by hand."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from itertools import pairwise

from msgspec.structs import replace

from dreadtable.views.effect_rows import Row, row_of
from dreadtable.views.evil import ASPECTS

MAX_LETTERS = 2000
_NUMBERS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_GROUPS = {
    **{one: one for one in ("base", "ability", "gear", "power", "role", "trait", "background", "injury")},
    **{one: one for one in ("shock", "bless", "stop", "skull", "this")},
    "": "any",
    "any": "any",
    "abilities": "ability",
    "injuries": "injury",
    "it": "this",
    "injury or shock": "harm",
    "injury or a shock": "harm",
    "shock or injury": "harm",
    "shock or an injury": "harm",
}
_WHO = {
    "you may": "may",
    "(?:an ally|another (?:player|investigator))(?: of your choice)?": "ally",
    "(?:any|an|one) (?:player|investigator)(?: of your choice)?": "anyone",
    "every(?:one|body)|(?:each|every) (?:player|investigator)|all (?:players|investigators)": "everyone",
    "you": "",
}
_PARTS = {
    "n": rf"(?P<n>[1-9]|{'|'.join(_NUMBERS)})",
    "what": r"(?P<what>[\w' -]*?)(?: ?cards?)?",
    "own": r"(?:your|their|the)",
    "aspect": rf"(?P<aspect>{'|'.join(ASPECTS)})",
    "ally": r"(?:an ally|another (?:player|investigator))'s",
    "gain": r"(?:gain|get|take|suffer|add)s?",
}
Found = Mapping[str, str]


class _Unknown(Exception):
    """The words name no card that is known."""


def _number(found: Found) -> int:
    word = found.get("n") or "one"
    return _NUMBERS.get(word) or int(word)


def _harm(which: str) -> str:
    if which not in ("injury", "shock", "harm"):
        raise _Unknown
    return "either" if which == "harm" else which


def _look(found: Found) -> list[Row]:
    rest = found["rest"] or ""
    thens = {
        "": "keep",
        r"(?:put|return|place) them back in any order|(?:reorder|rearrange) them": "reorder",
        r"(?:you may )?discard any(?: number)?(?: of them)?|you may discard it": "sift",
        r"(?:you may (?:put|place) (?:it|any(?: of them)?)|(?:put|place) any(?: of them)?) "
        r"(?:on|at) the bottom(?: of your deck)?": "bottom",
        r"(?:put|place) (?:it|them) (?:on|at) the bottom(?: of your deck)?": "all-bottom",
    }
    if then := next((then for words, then in thens.items() if re.fullmatch(words, rest)), None):
        return [row_of("look", count=_number(found), then=then)]
    raise _Unknown


# In `what`, the builder is given a card's id or a group.
_CLAUSES: dict[str, Callable[[Found], list[Row]]] = {
    r"(?:permanently )?removes? (?:{n} )?{what}"
    r"(?: from {own} (?P<pile>discard|tableau)(?: pile)?| from {own} (?:deck|game))?": (
        lambda one: [row_of("remove", which=one["what"], from_=one["pile"] or "anywhere")] * _number(one)
    ),
    r"draws? (?:cards )?until (?:you|they) (?:draw|reveal|find) an? {what}": (
        lambda one: [row_of("draw-until", which=one["what"])]
    ),
    r"draws? {n}(?: more| extra| additional)?(?: cards?)?": lambda one: [row_of("draw", count=_number(one))],
    r"looks? at the top (?:{n} )?cards? of {own} deck(?:(?:,| and|, then|, and) (?P<rest>.+))?": _look,
    r"(?:put|place|return)s? (?:an? )?{what}(?: from {own} discard(?: pile)?)? "
    r"(?:on|at|to) (?:the )?(?P<end>top|bottom) of {own} deck": (
        lambda one: [
            row_of("bless")
            if (one["what"], one["end"]) == ("bless", "top")
            else row_of("move", which=one["what"], to=one["end"])
        ]
    ),
    r"shuffles? {own} discard(?: pile)? (?:back )?into {own} deck": lambda _: [row_of("reshuffle")],
    r"shuffles? (?P<what>this|it)(?: card)? (?:back )?into {own} deck": lambda _: [
        row_of("move", which="this", to="deck")
    ],
    r"swap the top cards? of (?:any )?two (?:players' )?discards?(?: piles)?": lambda _: [row_of("swap")],
    r"(?:{gain} )?(?P<by>[+-][1-9]) (?:to|on) (?:this|{own}(?: current)?|a) (?P<next>next )?check": (
        lambda one: [row_of("boost-next" if one["next"] else "boost", amount=int(one["by"]))]
    ),
    r"(?:{gain} |give )?(?P<by>[+-][1-9]) to {ally} (?P<next>next )?check": (
        lambda one: [row_of("boost-next" if one["next"] else "boost", "ally", amount=int(one["by"]))]
    ),
    r"(?:add|draw) the top card of {ally} deck (?:to|into) {own} check": lambda _: [row_of("lend", "ally")],
    r"ignores? (?:an?|one) {what}(?: (?:drawn )?in (?:this|{own}) check)?": lambda one: [
        row_of("ignore", which=one["what"])
    ],
    r"{gain} a bless(?: card)?": lambda _: [row_of("bless")],
    r"{gain} {n} {what}": lambda one: [row_of("harm", kind=_harm(one["what"]))] * _number(one),
    r"heals? {n} {what}": lambda one: [row_of("heal", kind=_harm(one["what"]))] * _number(one),
    r"(?:use|check with) {aspect} instead(?: for this check)?": lambda one: [
        row_of("aspect", aspect=one["aspect"])
    ],
}


def suggest_rows(text: str, cards: Mapping[str, str]) -> tuple[Row, ...]:
    """`cards` has names by id. Empty if no sentence is understood."""
    names = {name.casefold(): key for key, name in cards.items()}
    rows: list[Row] = []
    sentences = re.split(r"(?<=[.?!])\s+", " ".join(text[:MAX_LETTERS].split()))
    for before, sentence in pairwise(["", *filter(None, sentences)]):
        if sentence.endswith("?"):
            rows.append(row_of("ask", text=sentence))
        elif look := _whole_look(before, sentence, names):
            rows[-1:] = look
        elif understood := _sentence(sentence, names):
            rows += understood
        elif rows and rows[-1].verb == "manual":
            rows[-1] = row_of("manual", text=f"{rows[-1].values['text']} {sentence}")
        else:
            rows.append(row_of("manual", text=sentence))
    return tuple(rows) if any(row.verb != "manual" for row in rows) and len(text) <= MAX_LETTERS else ()


def _whole_look(first: str, second: str, names: Mapping[str, str]) -> list[Row]:
    """What becomes of the cards that were looked at often has a sentence of its own."""
    rows = _sentence(f"{first}, {re.sub('(?i)^then,? ', '', second)}".replace(".,", ","), names)
    return rows if first.endswith(".") and [row.verb for row in rows] == ["look"] else []


def _sentence(sentence: str, names: Mapping[str, str]) -> list[Row]:
    words = re.sub("[−–—]", "-", sentence.casefold().replace("’", "'"))
    # The reader may take a small icon for a sign, or for a letter that is no word.
    words = " ".join(re.sub(r"[^\w\s',+-]|(?<!\S)[b-z](?!\S)", " ", words).split())
    who = next((one for one in _WHO if re.match(f"(?:{one}) ", words)), None)
    words = re.sub(f"^(?:{who}) ", "", words) if who else words
    parts = [_clause(one, names) for one in re.split(r",? (?:and then|then|and) ", words)]
    rows = _clause(words, names) or ([row for one in parts for row in one] if all(parts) else [])
    if who and _WHO[who] and any(row.who for row in rows):
        return []
    return [replace(row, who=row.who or _WHO.get(who or "", "")) for row in rows]


def _clause(words: str, names: Mapping[str, str]) -> list[Row]:
    for pattern, build in _CLAUSES.items():
        if match := re.fullmatch(pattern.format(**_PARTS), words):
            found = match.groupdict()
            try:
                return build(found | ({"what": _card(found["what"], names)} if "what" in found else {}))
            except _Unknown:
                continue
    return []


def _card(words: str, names: Mapping[str, str]) -> str:
    known = {**names, **_GROUPS}
    for word in (words, words.removesuffix("s"), *get_close_matches(words, names, 1, 0.85)):
        if word in known:
            return known[word]
    raise _Unknown
