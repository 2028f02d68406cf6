"""YAML's syntax errors, in words that an author can act on."""

import re
from itertools import islice

import yaml

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
QUOTE_IT = "Put the whole text in quotes."
_KEY_AND_TEXT = re.compile(r"( *(?:- +)*[\w-]+: +| *(?:- +)+)(\S.*)")
_BLOCK_KEY = re.compile(r"( *(?:- +)*)([\w-]+): +[>|][+-]?")
# Enough for any line that a person wrote. The file’s limits have not been applied to the rest of it.
_MAX_EVENTS = 1000


def explain(error: yaml.YAMLError, lines: list[str]) -> tuple[int, str, str]:
    """The line number, what is wrong, and how to fix it."""
    index = _place(error, lines)
    problem, context = _words(error)
    parts = _KEY_AND_TEXT.fullmatch(lines[index].rstrip())
    if isinstance(error, yaml.reader.ReaderError):
        return index + 1, "The line holds a control character.", "Delete it, and save the file as UTF-8 text."
    if lines[index].startswith("```"):
        return index + 1, "The line is a Markdown fence, and not YAML.", "Take it out."
    if key := _block_key_above(lines, index):
        fix = f"Start it two spaces further right than the word “{key}”."
        return index + 1, "The text is not indented far enough.", fix
    if re.match(r" *\{[a-z-]+\}", lines[index]):
        return index + 1, "YAML takes the “{” that starts the text for a symbol.", _quoting(lines[index])
    cause = _needs_quotes(parts[2], problem, context) if parts else None
    return index + 1, *(cause or _layout(lines, index, problem, context))


def without_unquoted_text(error: yaml.YAMLError, lines: list[str]) -> list[str] | None:
    """The lines with the faulty text replaced, so that reading can go on. None for any other error."""
    index = _place(error, lines)
    parts = _KEY_AND_TEXT.fullmatch(lines[index].rstrip())
    if parts and _needs_quotes(parts[2], *_words(error)):
        return [*lines[:index], f"{parts[1]}text", *lines[index + 1 :]]
    return None


def _words(error: yaml.YAMLError) -> tuple[str, str]:
    return getattr(error, "problem", None) or "", getattr(error, "context", None) or ""


def _block_key_above(lines: list[str], index: int) -> str:
    """The key of a “>” on the line above, if this line is its text and starts too far left."""
    above = _BLOCK_KEY.fullmatch(lines[index - 1].rstrip()) if index else None
    text = re.match(r"( *)(?![\w-]+:|- )\S", lines[index])
    return above[2] if above and text and len(text[1]) <= len(above[1]) else ""


def _quoting(text: str) -> str:
    """Quotes of a kind that the text already holds would only make another error."""
    if '"' not in text:
        return "Put the whole text in double quotes." if "'" in text else QUOTE_IT
    if "'" not in text:
        return "Put the whole text in single quotes."
    return "Move the text to the next line, indented further, and leave a “>” in its place."


def _place(error: yaml.YAMLError, lines: list[str]) -> int:
    if isinstance(error, yaml.reader.ReaderError):
        return next((index for index, line in enumerate(lines) if chr(error.character) in line), 0)
    _, context = _words(error)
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
        # The text parses by itself, so the error is in the line's position.
        return None
    if "escape" in problem or "hexdecimal" in problem:
        return "A backslash inside double quotes starts an escape.", "Write / instead, or use single quotes."
    if text[0] in "\"'":
        fix = _quoting(text) if text[0] in text[1:] else "Close it at the very end."
        return "The quote that opens the text does not close at its end.", fix
    if text[0] in "[{" and "flow" in context:
        return None
    if text[0] in "[]{}*&!|>%@`,?-":
        return f"YAML takes the “{text[0]}” that starts the text for a symbol.", _quoting(text)
    return "A colon inside the text starts a new key.", _quoting(text)


def _layout(lines: list[str], index: int, problem: str, context: str) -> tuple[str, str]:
    line = lines[index]
    if re.match(r" *(- *)?\t", line):
        return "The line is indented with a tab.", "Indent with spaces."
    if "depth" in problem:
        return "The brackets are nested too deeply.", "Make it flatter."
    if "flow" in context or "quoted" in context:
        fix = "Close it. Inside brackets, put commas between items, and quotes round text with punctuation."
        return "A bracket or quote opened here does not close.", fix
    if re.match(r" *(- +)?[\w-]+:\S", line):
        return "The colon has no space after it.", "Write “key: value”."
    if any(re.match(r" *-[a-z]", near) for near in lines[max(0, index - 1) : index + 1]):
        return "The dash here or on the line above has no space after it.", "Write “- key: value”."
    if "simple key" in context:
        return "The line has no key.", "Write “key: value” or, if it carries on a text, indent it further."
    if re.match(r" *(- |[\w-]+:)", line):
        fix = "Line it up with the keys or dashes that it belongs with, or fix the item above."
        return "The line’s indentation does not fit the lines above.", fix
    return f"This is not YAML: {problem}.", "Check the indentation, and quote any text that holds “: ”."
