"""Version 1 to 2: journals of English lines become journals of events. States and steps stay as they are.

This is the only code that reads meaning from a journal's words. It describes both versions for itself, and
imports nothing from the games, so that it goes on working however they change. A line keeps the words that
were written, as an `old-line`, unless the rules depend on what kind of event it was.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec import Raw, Struct, json

Event = dict[str, Any]

_FIXED: dict[tuple[str, str], Event] = {
    ("title", "The upgrades are laid out, and the story begins."): {"event": "story-began"},
    ("dire", "The Twist: the Evil has one last trick."): {"event": "twist-came"},
    ("result", "Victory. The Evil is ended for good."): {"event": "story-ended", "verdict": "victory"},
    ("result", "A hollow victory. Its weakness went unused, and it will be back."): {
        "event": "story-ended",
        "verdict": "hollow",
    },
    ("dire", "Defeat. The Evil has what it wanted."): {"event": "story-ended", "verdict": "defeat"},
}
_FACTS = {"It wants": "want", "Why": "reason", "Weakness": "weakness", "Twist": "twist", "Clue": "clue"}
_REVEALED = re.compile(rf"Revealed\. (?:({'|'.join(_FACTS)}): )?(.+)", re.DOTALL)
_TIERS = ("Full success.", "Partial success.", "Failure.")
_SAID_ELSEWHERE = re.compile(
    r"The Game Master calls on |Game Master’s ruling: the score changes|Investigator \d+ is "
)
_RULING = "Game Master’s ruling: "
_RUNNING_TOTAL = re.compile(r" \((?:\d+|none) (?:of \d+(?: \w+)?|left|in all)\)$| to \d+ of \d+$")


class _Line(Struct):
    text: str
    tone: str = "plain"
    card: str | None = None
    about: str = ""


class _History(Struct):
    state: Raw
    journal: list[_Line]
    cursor: int
    steps: list[Raw]
    undone: list[_Line]


class _Instruction(Struct):
    text: str = ""


class _Card(Struct):
    id: str
    name: str
    kind: str = ""
    scene: str = ""
    scanned: bool = False
    drawn: _Instruction | None = None


class _Cards(Struct):
    cards: list[_Card] = []


class _Save(Struct):
    game: str
    cards: _Cards
    gm: _History | None
    table: _History


def migrate(data: bytes) -> bytes:
    old = json.decode(data, type=_Save)
    convert = _Pilgrimage(old.cards.cards).event if old.game == "doom-pilgrim" else _Story(old).event
    new = {"version": 2, "gm": old.gm and _history(old.gm, convert), "table": _history(old.table, convert)}
    return json.encode(json.decode(data, type=dict[str, Raw]) | new)


def _history(old: _History, convert: Callable[[_Line], Event]) -> dict[str, object]:
    events = [convert(line) for line in (*old.journal, *old.undone)]
    told = len(old.journal)
    return {"state": old.state, "events": events, "told": told, "cursor": old.cursor, "steps": old.steps}


def _old_line(line: _Line) -> Event:
    return {"event": "old-line", "card": line.card, "text": line.text, "tone": line.tone}


def _key(card: str) -> str:
    return card.rpartition("#")[0]


class _Pilgrimage:
    def __init__(self, cards: list[_Card]) -> None:
        self._scenes = {f"path-{number}": card.scene for number, card in enumerate(cards, 1)}
        self._just_turned = False

    def event(self, line: _Line) -> Event:
        first, self._just_turned = self._just_turned, line.tone == "title"
        if line.card and line.tone == "title":
            return {"event": "card-turned", "card": line.card}
        if line.card and first and line.text == self._scenes.get(_key(line.card)):
            return {"event": "scene-told", "card": line.card}
        if line.tone == "dire":
            return {"event": "epitaph-told", "card": line.card, "text": line.text}
        if line.tone != "quill":
            return _old_line(line)
        lasting = "" if line.text.startswith("By hand. ") else _RUNNING_TOTAL.sub("", line.text)
        return _old_line(line) | {"about": line.about, "lasting": lasting}


class _Named(Struct):
    name: str


class _Question(Struct):
    text: str


class _Investigator(Struct):
    questions: list[_Question] = []


class _StoryState(Struct):
    investigators: dict[str, _Investigator] = {}
    entered: dict[str, _Named] = {}


class _Story:
    """Takes the lines in order, and works out how version 1's chronicle told each."""

    def __init__(self, save: _Save) -> None:
        state = json.decode(save.table.state, type=_StoryState)
        self._questions = tuple({one.text for who in state.investigators.values() for one in who.questions})
        self._cards: dict[str, _Card] = {}
        self._keys_by_name: dict[str, list[str]] = {}
        seen: Counter[str] = Counter()
        for card in save.cards.cards:
            seen[card.id] += 1
            key = card.id if seen[card.id] == 1 else f"{card.id}.{seen[card.id]}"
            card.name = state.entered.get(key, card).name
            self._cards[key] = card
            self._keys_by_name.setdefault(card.name, []).append(key)
        self._cues: set[str] = set()
        self._latest_check: str | None = None
        self._checker = ""

    def event(self, line: _Line) -> Event:
        if line.card is None:
            if fixed := _FIXED.get((line.tone, line.text)):
                return fixed
            if line.tone == "result" and (found := _REVEALED.fullmatch(line.text)):
                fact = _FACTS.get(found[1], "name")
                return {"event": "fact-revealed", "card": None, "fact": fact, "text": found[2]}
        event = _old_line(line)
        if retold := self._retold(line):
            event["retold"] = {"text": retold.text, "tone": retold.tone}
        if line.tone == "ruling" and line.text.startswith(_RULING):
            moved = line.text.removeprefix(_RULING).partition(" goes from ")[0]
            # Enough for every copy of a card in a mix of packs.
            event["shows"] = self._keys_by_name.get(moved, [])[:20]
        return event

    def _retold(self, line: _Line) -> _Line | None:
        text = line.text
        if line.card is None:
            if line.tone == "plain":
                return _Line(text, "ruling") if text.startswith("Game Master: ") else None
            return None if line.tone == "title" or _SAID_ELSEWHERE.match(text) else line
        if (card := self._cards.get(_key(line.card))) is None:
            raise ValueError(f"it names a card that is not in the game, “{line.card}”")
        match line.tone:
            case "title":
                self._latest_check, self._checker = line.card, text.rpartition(" checks ")[0]
                return _Line(text.removesuffix("."), "title")
            case "result" | "dire" if text.endswith(_TIERS):
                sum_, _, tier = text.removesuffix(".").rpartition(". ")
                who = text.rpartition(f", {card.name}: ")[0]
                whose = "" if line.card == self._latest_check else f" for {who}"
                return _Line(f"{tier}{whose} ({sum_.rpartition(' ')[2]}).", line.tone)
            case "plain":
                upgrade = text.endswith(f" learns from it, and takes {card.name}.")
                return _Line(text, "quill") if upgrade else None
            case "choice":
                before, activates, _ = text.partition(f" activates {card.name}.")
                if activates:
                    return _Line(before + activates, "quill")
                return _Line(text.removeprefix(f"{self._checker} picks: "), "choice")
            case "story":
                return self._cue(text, card)
        return line

    def _cue(self, text: str, card: _Card) -> _Line | None:
        words = text.removeprefix(f"{card.name}: ")
        if (
            text in self._cues
            or (card.scanned and words.startswith(("Do as the card says", "Do what ")))
            or text.startswith(self._questions)
            or (card.drawn and words == card.drawn.text)
        ):
            return None
        self._cues.add(text)
        return _Line(words if card.kind == "basic-move" else text, "ruling")
