"""Figures set in columns, for a terminal."""

from collections.abc import Iterator, Sequence


def share(count: int, whole: int) -> str:
    return f"{100 * count / whole:.1f}%" if whole else "-"


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
