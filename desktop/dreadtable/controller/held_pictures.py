"""A scripted game's pictures, held in memory: it writes nothing until it is saved, and its packs may go."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary

from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.limits import MAX_EMBEDDED_BYTES
from dreadtable.storage.pictures import PictureError, id_of, read_picture


@dataclass
class _Picture:
    data: bytes


# A program may start thousands of games from one pack. They share one copy, which is read once.
_shared: WeakValueDictionary[str, _Picture] = WeakValueDictionary()
_latest: list[_Picture] = []


class HeldPictures:
    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self._held = {one: _shared.setdefault(one, _Picture(data)) for one, data in pictures.items()}
        # Those that there was no room for.
        self.left_in_packs: dict[str, Path] = {}

    @classmethod
    def from_packs(cls, wanted: set[str], packs: Iterable[Path]) -> "HeldPictures":
        self = cls({one: held.data for one in wanted if (held := _shared.get(one))})
        room = MAX_EMBEDDED_BYTES - sum(map(len, self.data.values()))
        for pack in packs if wanted - self._held.keys() else ():
            for picture, file in read_pack(pack).media.items():
                if picture not in wanted or picture in self._held:
                    continue
                if room <= 0:
                    self.left_in_packs[picture] = file
                    continue
                with suppress(PictureError):
                    if id_of(data := read_picture(file, picture)) == picture:
                        self._held[picture] = _shared.setdefault(picture, _Picture(data))
                        room -= len(data)
        _latest[:] = self._held.values()
        return self

    @property
    def data(self) -> dict[str, bytes]:
        return {picture: held.data for picture, held in self._held.items()}
