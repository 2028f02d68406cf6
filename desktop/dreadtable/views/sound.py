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
# The effects that are on the Game Master's soundboard. Cues hold these names too.
ACCENT_TITLES: dict[Effect, str] = {
    "clock": "The clock",
    "doom": "Doom",
    "twist": "The Twist",
    "mark": "The mark",
    "skull": "A Skull",
    "stop": "A Stop",
}
OUR_SOUNDS: dict[str, str] = dict((*AMBIENCE_TITLES.items(), *ACCENT_TITLES.items()))
# Of the Game Master's own, in one mystery.
MAX_SOUNDS = 60


def ambience_named(name: str) -> Ambience | None:
    return next((one for one in AMBIENCE_TITLES if one == name), None)
