"""A YAML file as nodes that keep their line, and their text exactly as it was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import yaml

from dreadtable import folders
from dreadtable.core.text import DecodedText, decode_text
from dreadtable.packs.parsing.syntax_errors import LOADER, QUOTE_IT, explain, without_unquoted_text
from dreadtable.packs.problems import PackError, Problem

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 60
MAX_NODES = 200_000
MAX_WRITTEN = 100_000
MAX_LINES = 100_000
MAX_PROBLEMS = 1000
# libyaml compares each “%TAG” line with all those before it.
_MAX_DIRECTIVES = 100
_MAX_REREADINGS = 20
SAVE_AS_UTF8 = "Save the file as UTF-8, or name its encoding as you add the pack."
_SWALLOWED = re.compile(r" *(- [a-z-]+(:|$)|[a-z-]+: [|>\[])")
_CUT_AT_HASH = re.compile(r"[ \t]+#[^\s#]")


@dataclass(eq=False, slots=True)
class Node:
    """Text, or a list, or a mapping whose `items` alternate key and value."""

    line: int
    shape: Literal["text", "list", "mapping"]
    text: str = ""
    quoted: bool = False
    # The line where a “#” with no space after it ends the text, which the author may not have meant.
    cut: int = 0
    items: list["Node"] = field(default_factory=list)
    # The counts of nodes, levels and letters with every alias written out.
    size: int = 1
    depth: int = 0
    letters: int = 0

    @property
    def empty(self) -> bool:
        return self.shape == "text" and not self.quoted and self.text in ("", "~", "null")

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True)) if self.shape == "mapping" else []

    def words(self) -> Iterator[str]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node.text.casefold()
            waiting += node.items


def mapping(line: int, pairs: list[tuple[Node, Node]]) -> Node:
    return Node(line, "mapping", items=[node for pair in pairs for node in pair])


def too_many(file: str, line: int) -> Problem:
    message = f"The check stopped here, after {MAX_PROBLEMS:,} mistakes."
    return Problem(file, line, message, "Fix those, and check again.")


def read_nodes(path: Path, problems: list[Problem], encoding: str | None = None) -> Node:
    """Raises PackError for syntax errors. `encoding` is for a file that is not Unicode."""
    lines = _lines(path, _text(path, problems, encoding))
    composer = _Composer(str(path), lines)
    try:
        top = composer.compose()
    except yaml.YAMLError as error:
        raise PackError(_syntax_problems(str(path), error, lines)) from None
    problems += composer.problems
    return top


def _syntax_problems(file: str, error: yaml.YAMLError, lines: list[str]) -> list[Problem]:
    """The first, and any run of texts that lack quotes from there on, since prose tends to have several."""
    found = [Problem(file, *explain(error, lines))]
    mended = without_unquoted_text(error, lines)
    # All the rereading together costs no more than one file of the largest size.
    for _ in range(min(_MAX_REREADINGS, MAX_BYTES // len("\n".join(lines)))):
        if mended is None:
            break
        lines, mended = mended, None
        try:
            _Composer(file, lines).compose()
        except yaml.YAMLError as later:
            if mended := without_unquoted_text(later, lines):
                found.append(Problem(file, *explain(later, lines)))
        except PackError:
            break
    return found


def _lines(path: Path, text: str) -> list[str]:
    # Pasted text brings no-break spaces, and three marks that YAML takes for line breaks but editors do not.
    text = re.sub("[\xa0\x85\u2028\u2029]", " ", re.sub(r"\r?\r\n|\r", "\n", text))
    if text.count("\n") > MAX_LINES:
        raise PackError.at(path, 1, f"The file is over {MAX_LINES:,} lines.", "Split it into several.")
    if text.count("\n%TAG") > _MAX_DIRECTIVES:
        raise PackError.at(path, 1, f"The file has over {_MAX_DIRECTIVES} “%TAG” lines.", "Take them out.")
    return text.split("\n")


def _text(path: Path, problems: list[Problem], encoding: str | None) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise PackError.at(path, 1, f"The file is over {MAX_BYTES >> 20} MB.", "Split it into several.")
        data = path.read_bytes()
        # The bundled files are UTF-8, so playing them does not wait for the decoder to load.
        if folders.bundled_pack_id(path.parent):
            return data.decode()
        decoded = decode_text(data, encoding)
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
        raise PackError.at(path, 1, message, "Check that it is a readable file.") from None
    except UnicodeError as error:
        raise PackError.at(path, 1, str(error), SAVE_AS_UTF8) from None
    if not decoded.is_unicode:
        problems.append(_not_unicode(path, decoded))
    return decoded.text


def _not_unicode(path: Path, decoded: DecodedText) -> Problem:
    line = decoded.text.count("\n", 0, decoded.text.find(decoded.sample)) + 1
    message = f"The file is not Unicode, so it was read as {decoded.encoding}: “{decoded.sample}”."
    return Problem(str(path), line, message, SAVE_AS_UTF8, "warning")


class _Composer:
    def __init__(self, file: str, lines: list[str]) -> None:
        self.file = file
        self.lines = lines
        self.problems: list[Problem] = []
        self.written = self._size = self._letters = 0
        self._anchors: dict[str, Node] = {}
        self._unused: dict[str, Node] = {}

    def compose(self) -> Node:
        root = Node(1, "list")
        open_nodes: list[tuple[Node, str | None]] = [(root, None)]
        for event in yaml.parse("\n".join(self.lines), Loader=LOADER):
            line = event.start_mark.line + 1 if event.start_mark else 1
            anchor = getattr(event, "anchor", None)
            if isinstance(event, yaml.CollectionStartEvent):
                opened = Node(line, "mapping" if isinstance(event, yaml.MappingStartEvent) else "list")
                open_nodes.append((opened, anchor))
                self._count(opened, len(open_nodes), line)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                node, anchor = open_nodes.pop()
                self._merge(node)
            elif isinstance(event, yaml.AliasEvent):
                node, anchor = self._alias(anchor or "", line), None
                self._count(node, len(open_nodes) + 1, line)
            elif isinstance(event, yaml.ScalarEvent):
                node = self._scalar(event, line)
                self._count(node, len(open_nodes) + 1, line)
            else:
                continue
            if anchor:
                self._anchors[anchor] = self._unused[anchor] = node
            parent = open_nodes[-1][0]
            parent.items.append(node)
            parent.size += node.size
            parent.letters += node.letters
            parent.depth = max(parent.depth, node.depth + 1)
        for anchor, node in self._unused.items():
            if node.shape == "text":
                message = f"“&{anchor}” is taken for a YAML anchor, and left out of the text."
                self._note(Problem(self.file, node.line, message, QUOTE_IT, "warning"))
        first, *more = [document for document in root.items if not document.empty] or [Node(1, "text")]
        if more:
            self._fail(more[0].line, "The file holds a second document.", "Take out the “---” above it.")
        return first

    def _fail(self, line: int, message: str, fix: str) -> None:
        self._note(Problem(self.file, line, message, fix))

    def _note(self, problem: Problem) -> None:
        if len(self.problems) >= MAX_PROBLEMS:
            raise PackError([*self.problems, too_many(self.file, problem.line)])
        self.problems.append(problem)

    def _count(self, node: Node, level: int, line: int) -> None:
        """The counts are of the whole file so far, so reading stops as soon as it is past a limit."""
        self.written += 1
        self._size += node.size
        self._letters += node.letters
        line = min(line, len(self.lines))
        if level + node.depth > MAX_DEPTH:
            message = f"The file is nested more than {MAX_DEPTH} levels deep."
            raise PackError.at(self.file, line, message, "Make it flatter.")
        if self.written > MAX_WRITTEN:
            message = f"The file is over {MAX_WRITTEN:,} values."
            raise PackError.at(self.file, line, message, "Split it into several.")
        if self._size > MAX_NODES or self._letters > MAX_BYTES:
            message = (
                f"With aliases written out, the file is over {MAX_NODES:,} values or {MAX_BYTES >> 20} MB."
            )
            raise PackError.at(self.file, line, message, "Split it into several, or use fewer aliases.")

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            fix = f"Put “&{anchor}” on an earlier value in this file or, if it is text, put it in quotes."
            raise PackError.at(self.file, line, f"“*{anchor}” names no anchor above it.", fix)
        self._unused.pop(anchor, None)
        return self._anchors[anchor]

    def _merge(self, node: Node) -> None:
        """Under `<<`, a mapping takes from others the keys that it lacks."""
        if node.shape != "mapping" or not any(key.text == "<<" for key in node.items[::2]):
            return
        merged = [value for key, value in node.pairs if key.text == "<<"]
        pairs = [pair for pair in node.pairs if pair[0].text != "<<"]
        held = {key.text for key, _ in pairs}
        for value in merged:
            for source in value.items if value.shape == "list" else [value]:
                if source.shape != "mapping":
                    self._fail(node.line, "“<<” takes only keys.", "Write “<<: *name”, with a card’s anchor.")
                pairs += [pair for pair in source.pairs if pair[0].text not in held]
                held.update(key.text for key, _ in source.pairs)
        node.items = mapping(node.line, pairs).items

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        end = event.end_mark
        if event.tag and not event.tag.startswith("tag:yaml.org,"):
            self._fail(line, "A “!” at the start makes a YAML tag.", QUOTE_IT)
        for index in range(line, min(end.line + bool(end.column), len(self.lines)) if end else 0):
            if event.style not in ('"', "'") and _SWALLOWED.match(self.lines[index]):
                message = "This line is read as more of the text above it."
                fix = "If it is a key or an effect, indent it less."
                self._note(Problem(self.file, index + 1, message, fix, "warning"))
                break
        text = _paragraphs(event.value, event.style)
        node = Node(line, "text", text, bool(event.style or event.tag), letters=len(text))
        if (
            end
            and not event.style
            and _CUT_AT_HASH.match("".join(self.lines[end.line : end.line + 1]), end.column)
        ):
            node.cut = end.line + 1
        return node


def _paragraphs(text: str, style: str | None) -> str:
    """In a `|` block a single line break is only a space. Afterwards, each break starts a paragraph."""
    if style == "|":
        return "\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text.strip()))
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))
