"""From lines of recognised text to a name, paragraphs and keywords."""

import re
from difflib import get_close_matches
from itertools import pairwise
from statistics import median

from dreadtable.games.evil.cards import KEYWORDS
from dreadtable.packs.importing.reading.vision.ocr import TextLine

_SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"}
# The recogniser knows Chinese and many signs, and takes an icon for one of them.
_NOT_TEXT = re.compile(r"[^ -~À-ž‘’“”–—−…•£]")
_WIDE = str.maketrans("：，；！？（）。", ":,;!?().")
# An icon may be read as a letter or two before the keyword.
_OPENING = re.compile(r"(?:\S{1,2} ){0,2}?[^A-Za-z]*([A-Za-z01]{4,10}) ?([:;.]?) ?(.*)")
_LABEL = re.compile(r"[A-Z][A-Za-z]+:|•")


def tidied(text: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", text.translate(_WIDE)).replace("'", "’").split())


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def as_title(text: str) -> str:
    """A name that is printed in capitals, as it would be written."""
    words = re.sub(r"^[^\w‘“\"]+|[^\w?!’”\")]+$", "", tidied(text)).lower().split()
    return " ".join(
        word
        if word in _SMALL_WORDS and 0 < place < len(words) - 1
        else "-".join(map(str.capitalize, word.split("-")))
        for place, word in enumerate(words)
    )


def with_keyword(text: str) -> tuple[str, bool]:
    """The line with its opening keyword spelt out, if it has one; and False if that is in doubt."""
    if found := _OPENING.fullmatch(text):
        word, colon, rest = found.groups()
        exact = next(
            (one for one in KEYWORDS if word.upper().endswith(one) and len(word) < len(one) + 3), None
        )
        capitals = sum(map(str.isupper, word))
        near = exact or next(iter(get_close_matches(word.upper(), KEYWORDS, 1, 0.7)), None)
        if near and (colon == ":" or capitals > 2):
            return f"{near}: {rest}".strip(), bool(colon and (exact or (capitals and colon == ":")))
    return text, not re.search(r"(?i:added|drawn|activate) ?:", text)


def paragraphs(lines: list[TextLine]) -> list[list[TextLine]]:
    """A paragraph begins at a label, or after a gap."""
    found: list[list[TextLine]] = []
    height = median(line.height for line in lines) if lines else 0
    steps = [below.middle - above.middle for above, below in pairwise(lines)]
    for line, step in zip(lines, [0, *steps], strict=False):
        if not found or _LABEL.match(line.text) or step > min(1.35 * min(steps), 1.9 * height) + 2:
            found.append([])
        found[-1].append(line)
    return found


def joined(lines: list[TextLine]) -> str:
    return " ".join(line.text for line in lines)
