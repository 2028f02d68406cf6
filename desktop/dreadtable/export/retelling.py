"""The journal of Drawn to Evil, cut down to what is worth reading again."""

import re
from collections.abc import Iterator

from dreadtable.controller.evil import EvilController
from dreadtable.export.document import Part, paragraphs
from dreadtable.views.evil import TIER_NAMES, EvilView
from dreadtable.views.table import Line

# The journal keeps words and tones, not events. The chronicle's tests hold these to the rules' wording.
_BEGINNING = "The upgrades are laid out"
_TWIST = "The Twist:"
_RESULT = re.compile(rf"(?:.* = |.*: )(\S+)\. ({'|'.join(TIER_NAMES.values())})\.")
_UPGRADE = " learns from it, and takes "
_RULED_SCORE = "Game Master: "
_SAID_ELSEWHERE = re.compile(
    r"The Game Master calls on |Game Master’s ruling: the score changes|Investigator \d+ is "
)
_BY_HAND = ("Do as the card says", "Do what ")
_REVEALED = "Revealed. "


def retell(controller: EvilController, view: EvilView) -> Iterator[Part]:
    """The story, and what came after its Twist."""
    teller = _Teller(controller)
    by_the_rules = {id(line) for line in controller.history.journal}
    chapters: dict[str, list[Line]] = {"The story": []}
    chapter = chapters["The story"]
    under_way = view.phase != "creation" and not any(map(_begins, controller.history.journal))
    for line in controller.journal:
        if id(line) not in by_the_rules:
            chapter += paragraphs(line.text)
        elif line.tone == "title" and line.card is None:
            under_way |= _begins(line)
        elif line.tone == "dire" and line.text.startswith(_TWIST) and line.card is None:
            chapter = chapters["The Twist"] = [Line("The Evil has one last trick.", "dire")]
        elif line.text == view.verdict:
            under_way = False
        elif under_way and (told := teller.tell(line)):
            chapter += paragraphs(told.text, told.tone)
    return (Part(title, tuple(lines)) for title, lines in chapters.items() if lines)


def _begins(line: Line) -> bool:
    return line.tone == "title" and line.text.startswith(_BEGINNING)


class _Teller:
    def __init__(self, controller: EvilController) -> None:
        state = controller.state
        self._table = controller.rules.story(state)
        self._questions = tuple(asked.text for one in state.investigators.values() for asked in one.questions)
        self._facts = tuple(text for card in state.revealed for text in card.facts.values())
        self._cues: set[str] = set()
        self._latest_check: str | None = None
        self._checker = ""

    def tell(self, line: Line) -> Line | None:
        text = line.text
        if line.card is None:
            if line.tone == "plain":
                return Line(text, "ruling") if text.startswith(_RULED_SCORE) else None
            if text.startswith(_REVEALED):
                # A fact that was taken back may have been shown by mistake.
                return Line(text, "story") if text.endswith(self._facts) else None
            return None if _SAID_ELSEWHERE.match(text) else line
        name = self._table.title(line.card)
        match line.tone:
            case "title":
                self._latest_check, self._checker = line.card, text.rpartition(" checks ")[0]
                return Line(text.removesuffix("."), "title")
            case "result" | "dire" if result := _RESULT.fullmatch(text):
                # With a Help in between, the heading above is somebody else's.
                whose = "" if line.card == self._latest_check else f" for {text.rpartition(f', {name}: ')[0]}"
                return Line(f"{result[2]}{whose} ({result[1]}).", line.tone)
            case "plain":
                return Line(text, "quill") if text.endswith(f"{_UPGRADE}{name}.") else None
            case "choice":
                before, activates, _ = text.partition(f" activates {name}.")
                if activates:
                    return Line(before + activates, "quill")
                return Line(text.removeprefix(f"{self._checker} picks: "), "choice")
            case "story":
                return self._cue(text, line.card)
        return line

    def _cue(self, text: str, card: str) -> Line | None:
        """What a card adds to the story is told once. Its rules are not, and answers are in the portraits."""
        written = self._table.card(card)
        words = text.removeprefix(f"{written.name}: ")
        if (
            text in self._cues
            or (written.scanned and words.startswith(_BY_HAND))
            or text.startswith(self._questions)
            or (written.drawn and words == written.drawn.text)
        ):
            return None
        self._cues.add(text)
        return Line(words if written.kind == "basic-move" else text, "ruling")
