"""Written words as a voice should be given them."""

import re
import unicodedata

from dreadtable.ui.widgets.screen_reader import sentences

_LONGEST = 400
# Engines obey <tags>, [[commands]] and &entities;, and read the other marks out by name.
_MARKS = str.maketrans(
    dict.fromkeys("<>[]{}\\|*_#~^`", " ")
    | {"&": " and ", "·": ",", "•": ",", "×": " times ", "−": " minus ", "’": "'"}
)
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_YEAR = re.compile(r"(?<![\w£$€])(?<!\d[.,])(1[1-9])(\d\d)(?!\w|[.,]\d)")
# With a point, it is a time only if it counts nothing: “2.50 a.m.”, but not “2.50 metres”.
_TIME = re.compile(
    r"(?<![\w£$€.:])([01]?\d|2[0-3])(?::|\.(?!\d\d(?: (?![ap]\.?m\b)\w|%)))([0-5]\d)(?!\w|[.:]\d)"
)
_SENTENCES = re.compile(
    rf"\s*(.{{1,{_LONGEST}}}$|.{{1,{_LONGEST}}}[.?!…][”\"']?(?= )|.{{1,{_LONGEST}}}(?= )|.{{{_LONGEST}}})"
)


def utterances(*parts: str) -> list[str]:
    """A paragraph each, and none so long that an engine stalls on it."""
    lines = (_spoken(line) for part in parts for line in re.split(r"\n\s*", part))
    closed = (sentences(line) for line in lines if any(map(str.isalnum, line)))
    return [one for line in closed for one in _SENTENCES.findall(line) if any(map(str.isalnum, one))]


def _spoken(line: str) -> str:
    line = "".join(" " if unicodedata.category(one) in ("Cc", "Cs") else one for one in line)
    line = _WORD.sub(_unshouted, line.translate(_MARKS))
    line = _TIME.sub(lambda time: _in_pairs(time, "o'clock"), line)
    line = _YEAR.sub(lambda year: _in_pairs(year, "hundred"), line)
    return re.sub(r" (?=[,.;:?!](?: |$))", "", " ".join(line.split()))


def _unshouted(found: re.Match[str]) -> str:
    """Engines spell out IT and US. That suits TV, and they know what to do with II."""
    word = found[0]
    shouted = word.isupper() and len(word) > 1 and re.search("[AEIOUY]", word) and word.strip("IVX")
    return word.capitalize() if shouted else word


def _in_pairs(found: re.Match[str], whole: str) -> str:
    first, second = map(int, found.groups())
    return f"{first} {second if second > 9 else f'oh {second}' if second else whole}"
