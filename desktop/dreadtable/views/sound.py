"""The names of the bundled sounds. Packs and saves hold those of the ambiences, so they can never change."""

from typing import Literal

Effect = Literal[
    "lift", "drop", "deal", "turn", "shuffle", "quill",
    "stop", "skull", "mark", "clock", "doom", "twist", "undo",
]  # fmt: skip
Ambience = Literal[
    "wind", "rain", "river", "tide", "marsh", "woods", "fire", "room", "crypt", "hum", "silence"
]

AMBIENCE_TITLES: dict[Ambience, str] = {
    "wind": "Wind",
    "rain": "Rain",
    "river": "Running water",
    "tide": "The tide",
    "marsh": "A marsh",
    "woods": "Woods",
    "fire": "A fire",
    "room": "A room",
    "crypt": "A crypt",
    "hum": "Electric hum",
    "silence": "Silence",
}


def ambience_named(name: str) -> Ambience | None:
    return next((one for one in AMBIENCE_TITLES if one == name), None)
