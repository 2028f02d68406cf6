"""Our own mysteries that run themselves. Each is a large file, so none is read in full until it is played."""

import re
from functools import cache
from math import inf
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from dreadtable import folders
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.parsing.syntax_errors import LOADER
from dreadtable.views.case import MysteryOffer
from dreadtable.views.table import DRAWN_TO_EVIL

_ONLY_MYSTERIES = re.compile(rb"(?:(?:#[^\n]*)?\r?\n)*investigations:")


def _files() -> list[Path]:
    return sorted(folders.bundled_pack(DRAWN_TO_EVIL).glob("[!.]*.yaml"))


@cache
def mystery_files() -> frozenset[str]:
    """By name. A bundled file that begins with `investigations` holds nothing else."""
    return frozenset(file.name for file in _files() if _ONLY_MYSTERIES.match(file.read_bytes()))


@cache
def _covers() -> dict[str, tuple[MysteryOffer, str]]:
    """By id, each with its file's name."""
    files = (file for file in _files() if file.name in mystery_files())
    return {cover.id: (cover, file.name) for file in files for cover in _covers_in(file)}


def _covers_in(file: Path) -> list[MysteryOffer]:
    try:
        nodes = _keys(yaml.compose(file.read_bytes(), LOADER))["investigations"].value
        return [_cover(_keys(node)) for node in nodes]
    except (yaml.YAMLError, AttributeError, LookupError, TypeError, ValueError):
        # Choosing it reads it in full, which says what is wrong and where.
        return [MysteryOffer(file.stem, file.name, "This file has a mistake.", "", 0, "", {}, "")]


def _keys(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in node.value}


def _cover(keys: dict[str, Any]) -> MysteryOffer:
    def text(key: str, among: dict[str, Any] = keys) -> str:
        return str(among[key].value).strip() if key in among else ""

    facts = map(_keys, keys["facts"].value)
    return MysteryOffer(
        text("id"),
        text("title"),
        text("pitch"),
        f"{DRAWN_TO_EVIL}/{PurePosixPath(text('picture')).stem}" if "picture" in keys else "",
        int(text("minutes") or 0),
        text("content-notes"),
        {text("id", fact): tuple(_keys(fact["values"])) for fact in facts},
        text("name", _keys(keys["rule"])) if "rule" in keys else "",
    )


def covers() -> list[MysteryOffer]:
    """The shortest first."""
    return sorted((cover for cover, _ in _covers().values()), key=lambda one: (one.minutes or inf, one.title))


@cache
def _read(name: str) -> tuple[Investigation, ...]:
    others = frozenset(file.name for file in _files()) - {name}
    pack = read_pack(folders.bundled_pack(DRAWN_TO_EVIL), without=others)
    pack.refuse_errors()
    assert isinstance(pack.contents, Contents)
    return pack.contents.investigations


def read_mysteries(wanted: object) -> tuple[Investigation, ...]:
    """The one with this id, or else all of them, so that a refusal can list them. Raises PackError."""
    names = [name for key, (_, name) in _covers().items() if key == wanted] or sorted(mystery_files())
    return tuple(one for name in names for one in _read(name))
