"""A YAML file as nodes that keep their line, and their text exactly as it was typed."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from dreadtable.packs.problems import PackError, Problem

MOST_BYTES = 2 * 1024 * 1024
MOST_DEPTH = 60
MOST_NODES = 200_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CUT_AT_HASH = re.compile(r"[ \t]+#[^\s#]")


@dataclass(eq=False)
class Node:
    """Text, or a list, or a mapping whose `items` alternate key and value."""

    line: int
    shape: str
    text: str = ""
    quoted: bool = False
    items: list["Node"] = field(default_factory=list)
    # The count of nodes and levels with every alias written out.
    size: int = 1
    depth: int = 0

    @property
    def empty(self) -> bool:
        return self.shape == "text" and not self.text and not self.quoted

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


def read_nodes(path: Path, problems: list[Problem]) -> Node:
    """Raises PackError if the file is not YAML; lesser problems are added to the list."""

    def fail(line: int, message: str, mend: str) -> PackError:
        return PackError([Problem(str(path), line, message, mend)])

    try:
        if path.stat().st_size > MOST_BYTES:
            raise fail(1, f"The file is over {MOST_BYTES >> 20} MB.", "Split it into several.")
        text = _decoded(path.read_bytes())
    except OSError as error:
        raise fail(
            1, f"The file cannot be read: {error.strerror}.", "Check that it is a readable file."
        ) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise fail(line, "The text is not UTF-8.", "Save the file as UTF-8.") from None
    lines = text.split("\n")
    root = Node(1, "list")
    open_nodes: list[tuple[Node, str | None]] = [(root, None)]
    anchors: dict[str, Node] = {}
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            line = event.start_mark.line + 1 if event.start_mark else 1
            anchor = getattr(event, "anchor", None)
            if isinstance(event, yaml.CollectionStartEvent):
                shape = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
                open_nodes.append((Node(line, shape), anchor))
                node = None
            elif isinstance(event, yaml.CollectionEndEvent):
                node, anchor = open_nodes.pop()
            elif isinstance(event, yaml.AliasEvent):
                if (node := anchors.get(anchor or "")) is None:
                    raise fail(
                        line, f"“*{anchor}” names no anchor above it.", "If it is text, put it in quotes."
                    )
            elif isinstance(event, yaml.ScalarEvent):
                node = Node(line, "text", _paragraphs(event.value, event.style), bool(event.style))
                problems += _lost_words(path, event, lines)
            else:
                continue
            parent = open_nodes[-1][0]
            if node is not None:
                if anchor:
                    anchors[anchor] = node
                parent.items.append(node)
                parent.size += node.size
                parent.depth = max(parent.depth, node.depth + 1)
            if len(open_nodes) + parent.depth > MOST_DEPTH or parent.size > MOST_NODES:
                limits = f"{MOST_DEPTH} levels or {MOST_NODES:,} values, aliases written out"
                raise fail(line, f"The file is past its limit of {limits}.", "Make it smaller or flatter.")
    except yaml.YAMLError as error:
        raise fail(*_explained(error, text)) from None
    if len(root.items) > 1:
        raise fail(root.items[1].line, "The file holds a second document.", "Take out the “---” line.")
    return root.items[0] if root.items else Node(1, "text")


def _decoded(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")


def _paragraphs(text: str, style: str | None) -> str:
    """In a `|` block a single line break is only a space. Afterwards, each break starts a paragraph."""
    if style == "|":
        return "\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text.strip()))
    return re.sub(r"\s*\n\s*", "\n", text.strip())


def _lost_words(path: Path, event: yaml.ScalarEvent, lines: list[str]) -> list[Problem]:
    end = event.end_mark
    if event.style or end is None or end.line >= len(lines):
        return []
    if event.tag:
        return [
            Problem(
                str(path), end.line + 1, "A “!” at the start makes a YAML tag.", "Put the text in quotes."
            )
        ]
    if _CUT_AT_HASH.match(lines[end.line], end.column):
        mend = "Put the whole text in quotes or, if it is a comment, a space after the #."
        return [
            Problem(str(path), end.line + 1, f"The text is cut at the # after “{event.value[-30:]}”.", mend)
        ]
    return []


def _explained(error: yaml.YAMLError, text: str) -> tuple[int, str, str]:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        return line, "The file holds a control character.", "Delete it, and save the file as plain text."
    problem = getattr(error, "problem", None) or str(error)
    context = getattr(error, "context", None) or ""
    mark = getattr(
        error, "context_mark" if "quoted" in context or "flow" in context else "problem_mark", None
    )
    line = mark.line + 1 if mark else 1
    written = "".join(text.split("\n")[line - 1 : line])
    if written.lstrip(" ").startswith("\t"):
        return line, "The line is indented with a tab.", "Indent with spaces."
    if "mapping values" in problem and written.count(":") > 1:
        return line, "A colon and a space inside the text start a new key.", "Put the whole text in quotes."
    if "quoted" in context or "flow" in context:
        return (
            line,
            f"A quote or bracket opened here does not close ({problem}).",
            "Close it, or quote the whole text.",
        )
    mend = "Line it up with its neighbours, and put text that holds “: ” or starts with a symbol in quotes."
    return line, f"This is not YAML: {problem}.", mend
