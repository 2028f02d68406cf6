"""YAML's errors in an author's words, and a way past each, so that the rest of the file is checked too."""

import json
import re
from itertools import islice

import yaml

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
QUOTE_IT = "Put the whole text in quotes."
_KEY_AND_TEXT = re.compile(r"( *(?:- +)*[\w-]+: +| *(?:- +)+)(\S.*)")
# Enough for any line that a person wrote. The file’s limits have not been applied to the rest of it.
_MAX_EVENTS = 1000
_TOP_KEY = re.compile(r"[^\s#-]")
_ITEM = re.compile(r"\s*-(?: |$)")


def get_past(error: yaml.YAMLError, lines: list[str], lost: set[str]) -> tuple[int, str, str]:
    """The line, message and mend. The fault is quoted in `lines`, or blanked with its words in `lost`."""
    index = _place(error, lines)
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    parts = _KEY_AND_TEXT.fullmatch(lines[index].rstrip())
    if isinstance(error, yaml.reader.ReaderError):
        lines[index] = "".join(filter(str.isprintable, lines[index]))
        return index + 1, "The line holds a control character.", "Delete it, and save the file as UTF-8 text."
    if lines[index].startswith("```"):
        lines[index] = ""
        return index + 1, "The line is a Markdown fence, and not YAML.", "Take it out."
    if parts and (cause := _needs_quotes(parts[2], problem, context)):
        lines[index] = parts[1] + json.dumps(parts[2].strip('"'), ensure_ascii=False)
        return index + 1, *cause
    cause = _layout(lines, index, problem, context)
    _blank_item(lines, index, lost)
    return index + 1, *cause


def _place(error: yaml.YAMLError, lines: list[str]) -> int:
    if isinstance(error, yaml.reader.ReaderError):
        return next((index for index, line in enumerate(lines) if chr(error.character) in line), 0)
    context = getattr(error, "context", None) or ""
    opened = any(word in context for word in ("quoted", "flow", "simple key"))
    mark = getattr(error, "context_mark" if opened else "problem_mark", None)
    index = min(mark.line if mark else 0, len(lines) - 1)
    while index and not lines[index].strip() and "\t" not in lines[index]:
        index -= 1
    return index


def _needs_quotes(text: str, problem: str, context: str) -> tuple[str, str] | None:
    try:
        list(islice(yaml.parse(f"key: {text}", Loader=LOADER), _MAX_EVENTS))
    except yaml.YAMLError:
        pass
    else:
        # The text is sound by itself, so the fault is in the line's place.
        return None
    if "escape" in problem or "hexdecimal" in problem:
        return "A backslash inside double quotes starts an escape.", "Write / instead, or use single quotes."
    if text[0] in "\"'":
        other = "single" if text[0] == '"' else "double"
        mend = f"Close it at the very end, or put the whole text in {other} quotes."
        return "The quote that opens the text does not close at its end.", mend
    if text[0] in "[{" and "flow" in context:
        return None
    if text[0] in "[]{}*&!|>%@`,?-":
        return f"YAML takes the “{text[0]}” that starts the text for a symbol.", QUOTE_IT
    return "A colon inside the text starts a new key.", QUOTE_IT


def _layout(lines: list[str], index: int, problem: str, context: str) -> tuple[str, str]:
    line = lines[index]
    if re.match(r" *(- *)?\t", line):
        return "The line is indented with a tab.", "Indent with spaces."
    if "depth" in problem:
        return "The brackets are nested too deeply.", "Make it flatter."
    if "flow" in context or "quoted" in context:
        mend = "Close it. Inside brackets, put commas between items, and quotes round text with punctuation."
        return "A bracket or quote opened here does not close.", mend
    if re.match(r" *(- +)?[\w-]+:\S", line):
        return "The colon has no space after it.", "Write “key: value”."
    if any(re.match(r" *-[a-z]", near) for near in lines[max(0, index - 1) : index + 1]):
        return "The dash here or on the line above has no space after it.", "Write “- key: value”."
    if "simple key" in context:
        return "The line has no key.", "Write “key: value” or, if it carries on a text, indent it further."
    if re.match(r" *(- |[\w-]+:)", line):
        mend = "Line it up with the keys or dashes that it belongs with, or mend the item above."
        return "The line’s indentation does not fit the lines above.", mend
    return f"This is not YAML: {problem}.", "Check the indentation, and quote any text that holds “: ”."


def _blank_item(lines: list[str], index: int, lost: set[str]) -> None:
    """Take out the card, or other item of a top-level list, that holds a line."""
    starts, dash = [0], ""
    for number, line in enumerate(lines):
        if _TOP_KEY.match(line) and line.partition("#")[0].rstrip().endswith(":"):
            starts += (number, number + 1)
            dash = ""
        elif item := _ITEM.match(line):
            dash = dash or item[0]
            if item[0] == dash:
                starts.append(number)
        elif _TOP_KEY.match(line) and not dash:
            starts.append(number)
    first = max(start for start in starts if start <= index)
    for number in range(first, min((start for start in starts if start > index), default=len(lines))):
        lost.update(map(str.strip, set(re.split(r"[:,{}\[\]\"']", lines[number].casefold()))))
        lines[number] = ""
