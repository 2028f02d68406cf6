"""What the rules report. An event holds ids and numbers, and is put into words only when it is shown."""

import re
from typing import Literal

from msgspec import Struct

Audience = Literal["table", "gm"]


def _tag(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", class_name).lower()


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="event", tag=_tag):
    """Saves hold an event's class name and field names, so renaming either needs a migration."""

    audience: Audience = "table"
