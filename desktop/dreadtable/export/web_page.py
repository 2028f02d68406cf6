"""A chronicle as one HTML file, with its pictures and type inside it."""

from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template

from dreadtable.export.document import BONE, GREEN, INK, INK_SOFT, RED, Chronicle, Part, mark_drawings
from dreadtable.folders import font_files, resource
from dreadtable.views.table import Line

_KINDS = {".jpg": "image/jpeg", ".ttf": "font/ttf", ".svg": "image/svg+xml"}
_REVERSE = "display: block; width: 26rem; max-width: 100%; margin-bottom: 0.8rem"
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"


def as_html(story: Chronicle) -> str:
    facts = "".join(f"<p>{escape(fact)}</p>" for fact in story.facts)
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{escape(story.title)}: {escape(story.subtitle)}</title>",
            f"<style>\n{_style()}</style>\n</head>\n<body>\n<main>",
            f"<header><h1>{escape(story.title)}</h1>"
            f'<p class="subtitle">{escape(story.subtitle)}</p>{facts}</header>',
            *map(_part, story.parts),
            "</main>\n</body>\n</html>\n",
        ]
    )


def _part(part: Part) -> str:
    above = f'<p class="above">{escape(part.above)}</p>' if part.above else ""
    picture = f'<img alt="{escape(part.seen)}" src="{_file(part.picture)}">' if part.picture else ""
    lines = "\n".join(map(_line, part.lines))
    if part.reverse:
        lines = (
            f'<img alt="{escape(part.reverse_seen)}" style="{_REVERSE}" src="{_file(part.reverse)}">\n{lines}'
        )
    rows = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{escape(value)}</td></tr>' for name, value in part.rows
    )
    notes = escape("\n".join(part.notes))
    blocks = (
        f"{above}<h2>{escape(part.title)}</h2>",
        f'<div class="leaf{" small" * part.small}{" large" * part.large}">{picture}\n<div>{lines}</div></div>'
        if picture
        else "",
        f'<div class="column">{lines}</div>' if lines and not picture else "",
        f"<table>{rows}</table>" if rows else "",
        f'<p class="notes">{notes}</p>' if notes else "",
    )
    page = ' style="break-before: page"' * part.new_page
    return f"<section{page}>{''.join(blocks)}</section>"


def _line(line: Line) -> str:
    text, kinds = escape(line.text), f"{line.tone} {line.sense}".strip()
    return f"<h3>{text}</h3>" if line.tone == "title" else f'<p class="{kinds}">{text}</p>'


def _style() -> str:
    faces = [
        f'@font-face {{ font-family: "{family}"; font-weight: 400 700; '
        f'font-style: {"italic" if "Italic" in file.name else "normal"}; src: url("{_file(file)}"); }}\n'
        for family, files in font_files().items()
        for file in files
    ]
    marks = {name.upper(): _inline(".svg", svg) for name, svg in mark_drawings().items()}
    rules = Template(resource("chronicle.css").read_text(encoding="utf-8").partition("*/")[2])
    sheet = rules.substitute(marks, BONE=BONE, INK=INK, INK_SOFT=INK_SOFT, RED=RED, GREEN=GREEN)
    return sheet + "".join(faces)


def _file(file: Path) -> str:
    return _inline(file.suffix.lower(), file.read_bytes())


def _inline(ending: str, data: bytes) -> str:
    return f"data:{_KINDS.get(ending, f'image/{ending[1:]}')};base64,{b64encode(data).decode()}"
