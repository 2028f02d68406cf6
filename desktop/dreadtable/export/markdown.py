"""A chronicle as Markdown, with its pictures in a folder beside it."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from dreadtable.export.document import Chronicle, Part

# What is markup anywhere, in CommonMark or in its common extensions.
_INLINE = re.compile(r"[\\`*_\[\]#|~$^{}]")
# What is markup only at the start of a line: bullets, rules, definitions and list numbers.
_OPENING = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")
# Not every reader honours a backslash before these.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_TONES = {
    "choice": "> **{}**",
    "quill": "- *{}*",
    "dire": "***{}***",
    "title": "### {}",
    "result": "**{}**",
    "ruling": "*{}*",
}
_SIGNS = {"gain": "▲ ", "loss": "▼ ", "": ""}


def as_markdown(story: Chronicle, folder: str, names: Mapping[Path, str]) -> str:
    """`names` has each picture's name in the folder."""
    blocks = [f"# {_text(story.title)}", f"*{_text(story.subtitle)}*", *map(_text, story.facts)]
    for part in story.parts:
        blocks += _part(part, folder, names)
    return "\n\n".join(blocks) + "\n"


def link_to(folder: str, name: str) -> str:
    return quote(os.fsencode(f"{folder}/{name}"))


def _part(part: Part, folder: str, names: Mapping[Path, str]) -> list[str]:
    blocks = [f"## {_text(f'{part.above}: {part.title}' if part.above else part.title)}"]
    for file, seen in ((part.picture, part.seen), (part.reverse, part.reverse_seen)):
        if file:
            blocks.append(f"![{_text(seen)}]({link_to(folder, names[file])})")
    for line in part.lines:
        block = _TONES.get(line.tone, "{}").format(_SIGNS[line.sense] + _text(line.text))
        if line.tone == "quill" and blocks[-1].startswith("- "):
            blocks[-1] += f"\n{block}"
        else:
            blocks.append(block)
    if part.rows:
        rows = "".join(f"\n| {_text(name)} | {_text(value)} |" for name, value in part.rows)
        blocks.append(f"| Entry | Standing |\n|---|---|{rows}")
    if part.notes:
        # Two spaces keep a line break, and an empty line still parts paragraphs.
        blocks.append("\n".join(f"{_text(line)}  ".lstrip(" ") for line in part.notes).rstrip())
    return blocks


def _text(text: str) -> str:
    return _OPENING.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", text.strip())).translate(_ENTITIES)
