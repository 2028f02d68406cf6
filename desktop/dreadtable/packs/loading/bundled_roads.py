"""Our own roads, as they are offered. A deck is large, so only its `road` is read until it is chosen."""

import re
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import yaml

from dreadtable.packs.loading.listing import list_bundled
from dreadtable.packs.parsing.syntax_errors import LOADER
from dreadtable.views.pilgrim import LANDMARK, RoadView

# A bundled deck's `world.yaml` has its road, which ends at the next line that is not indented.
_ROAD = re.compile(rb"^road:.*?(?=^\w|\Z)", re.DOTALL | re.MULTILINE)


class BundledRoad(NamedTuple):
    """Its `road` has no destination or errand, which are told on setting out."""

    folder: Path
    about: str
    road: RoadView

    def holds(self, key: str) -> bool:
        """Whether the card that Memories know by this key is one of its own, told by its picture's id."""
        return key.partition(" ")[2].startswith(f"{self.folder.name}/")


def bundled_roads() -> list[BundledRoad]:
    return [BundledRoad(one.folder, one.about, road) for one in list_bundled() if (road := _road(one.folder))]


@cache
def _road(folder: Path) -> RoadView | None:
    try:
        road = yaml.load(_ROAD.findall((folder / "world.yaml").read_bytes())[0], LOADER)["road"]
        picture = PurePosixPath(road.get("picture", f"road-{road['id']}")).stem
        seen, notes = road.get("seen", ""), tuple(road.get("content-notes", ()))
        landmark = road.get("landmark", LANDMARK)
        return RoadView(road["id"], road["name"], "", "", f"{folder.name}/{picture}", seen, notes, landmark)
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        # It is then offered as any other pack, and reading it says what is wrong and where.
        return None
