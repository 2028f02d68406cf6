"""A summary of a pack: what it holds, and what is wrong with it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from dreadtable.folders import picture_file
from dreadtable.games.evil.cards import Contents
from dreadtable.packs.loading.folder import pack_files
from dreadtable.packs.loading.pack import Pack, read_pack
from dreadtable.packs.problems import PackError, Problem

Stamp = tuple[tuple[Path, int, int, int], ...]
_COVER = 3


@dataclass(frozen=True)
class Summary:
    folder: Path
    name: str
    game: str | None
    about: str
    # The number of cards of each kind, counting copies.
    kinds: dict[str, int]
    cover: tuple[Path, ...]
    problems: tuple[Problem, ...]
    mysteries: int
    # How many of them run themselves.
    self_run: int = 0
    # Whether it has print that could be read.
    scans: bool = False

    @property
    def total(self) -> int:
        return sum(self.kinds.values())

    @property
    def only_mysteries(self) -> bool:
        return bool(self.mysteries) and not self.total

    @property
    def playable(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    @classmethod
    def of(cls, pack: Pack) -> "Summary":
        cards = pack.contents.cards if pack.contents else ()
        kinds: Counter[str] = Counter()
        for card in cards:
            kinds[card.kind] += card.copies
        files = list(
            dict.fromkeys(pack.pictures[one.picture] for one in cards if one.picture in pack.pictures)
        )
        self_run = pack.contents.investigations if isinstance(pack.contents, Contents) else ()
        if not files:
            shown = (
                key for one in self_run for key in (one.evil.picture, one.picture, one.confrontation.picture)
            )
            files = [file for key in shown if key and (file := pack.pictures.get(key) or picture_file(key))]
        cover = tuple(files[:: max(1, len(files) // _COVER)][:_COVER])
        name = pack.name or pack.folder.name
        outlines = pack.contents.mysteries if isinstance(pack.contents, Contents) else ()
        mysteries = len({one.id for one in outlines} | {one.id for one in self_run})
        return cls(
            pack.folder,
            name,
            pack.game,
            pack.about,
            dict(kinds),
            cover,
            tuple(pack.problems),
            mysteries,
            len(self_run),
            any(card.is_scan for card in cards),
        )


def stamp(folder: Path) -> Stamp:
    """A value that changes when any file of the pack does, or when another is renamed over it."""
    marks = []
    with suppress(PackError):
        for file in pack_files(folder):
            with suppress(OSError):
                status = file.stat()
                marks.append((file, status.st_ino, status.st_mtime_ns, status.st_size))
    return tuple(marks)


def summarise(folder: Path) -> Summary:
    return _summary(folder, hash(stamp(folder)))


@lru_cache(maxsize=256)
def _summary(folder: Path, _version: int) -> Summary:
    return Summary.of(read_pack(folder))
