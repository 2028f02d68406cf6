"""What a controller tells its listeners."""

from typing import Literal

from msgspec import Struct

from dreadtable.core.events import Audience, Event


class Change(Struct, frozen=True):
    """`events` are those that were added, or taken away by an undo. `restored` follows a failed move."""

    kind: Literal["move", "undo", "redo", "story-line", "typing", "restored"]
    label: str = ""
    events: tuple[Event, ...] = ()
    # A change to the Game Master's own history is not for the table.
    audience: Audience = "table"
    # Where text was typed.
    slot: str = ""
