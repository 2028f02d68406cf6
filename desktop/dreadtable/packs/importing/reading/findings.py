"""What the reader saw on each picture. It is kept in the pack, so that nothing is read or asked twice."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, field, json

from dreadtable.packs.staging import staged_file
from dreadtable.views.evil import Value

FILE = "reading.json"
# The side of the small grey square by which icons are compared.
ICON = 40
Icon = Annotated[bytes, Meta(min_length=ICON * ICON, max_length=ICON * ICON)]
Symbol = Literal["", "stop", "skull"]
Values = tuple[Value | None, Value | None, Value | None, Value | None, Value | None]


class Finding(Struct, frozen=True, omit_defaults=True):
    """Each part is the best proposal, or None. It is sure unless `doubts` has its name."""

    name: str = ""
    printed: str = ""
    flavour: str = ""
    values: Values = (None, None, None, None, None)
    symbol: Symbol | None = None
    # Why, for each of: name, an aspect, symbol, keywords.
    doubts: dict[str, str] = field(default_factory=dict)
    dark: bool = False
    medallion: Icon | None = None
    symbol_icon: Icon | None = None
    # Cards with like icons share a number. 0 is no group.
    medallion_group: int = 0
    symbol_group: int = 0
    # The owner has looked it over.
    confirmed: bool = False


def load_findings(folder: Path) -> dict[str, Finding]:
    """By the picture's id. A damaged file only means reading again."""
    with suppress(OSError, DecodeError, UnicodeError, RecursionError):
        return json.decode((folder / FILE).read_bytes(), type=dict[str, Finding])
    return {}


def save_findings(folder: Path, findings: dict[str, Finding]) -> None:
    with staged_file(folder / FILE) as draft:
        draft.write_bytes(json.encode(findings))
