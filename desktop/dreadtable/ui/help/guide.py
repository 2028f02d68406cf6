"""What there is to say about the present step of a game: its hint, its rules and our rulings."""

from functools import cache

from msgspec import Struct, field, toml

from dreadtable.folders import resource
from dreadtable.views.table import Prompt


class Step(Struct, frozen=True):
    rules: str = ""
    hint: str = ""
    rulings: tuple[str, ...] = ()


class Guide(Struct, frozen=True):
    # The guide that has any step which this one lacks.
    extends: str = ""
    tips: dict[str, str] = field(default_factory=dict)
    steps: dict[str, Step] = field(default_factory=dict)


@cache
def guides() -> dict[str, Guide]:
    return toml.decode(resource("help.toml").read_bytes(), type=dict[str, Guide])


def step_name(prompt: Prompt | None, outcome: str | None) -> str:
    return "ending" if outcome else prompt.kind if prompt else "free"


def page_of(game: str, step: str) -> str:
    guide = guides()[game]
    return game if step in guide.steps else guide.extends or game


def step_of(game: str, name: str) -> Step:
    return guides()[page_of(game, name)].steps.get(name, Step())
