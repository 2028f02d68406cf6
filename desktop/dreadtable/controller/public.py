"""The game as programs see it. These names and arguments are kept from release to release."""

from collections.abc import Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.controller.base import NOTES
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import AnyController, open_game
from dreadtable.controller.packs import keep_pictures
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.packs.loading.folder import find_pack
from dreadtable.storage.pictures import PictureError
from dreadtable.views.evil import GM
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES, Action, Prompt, listed

AnyPath = str | PathLike[str]
_OPTIONS = {DOOM_PILGRIM: ("level", "length"), DRAWN_TO_EVIL: ("investigators", "deck")}


class Card(Struct, frozen=True):
    id: str
    name: str
    kind: str


class Game:
    """One game of either kind. Get it from `new_game` or `load_game`."""

    def __init__(self, controller: AnyController, packs: Iterable[Path] = ()) -> None:
        self._controller = controller
        # The packs whose pictures are yet to be kept.
        self._packs = list(packs)

    @property
    def prompt(self) -> Prompt | None:
        """Who must answer what. None between checks, when anyone may move, and after the end."""
        return self._controller.prompt

    def actions(self) -> list[Action]:
        """The table's legal plays and answers now. Each can be played as it is."""
        return self._controller.actions()

    def play(self, action: Action, text: str | None = None) -> None:
        """Raises Refused, with the reason. `text` replaces the default of a name, answer or epilogue."""
        if not isinstance(action, Action):
            raise Refused(f"{action!r} is not an action. Play one of actions().")
        if text is not None and not isinstance(text, str):
            raise TypeError(f"The text is a string, not {type(text).__name__}.")
        self._controller.play(action if text is None else replace(action, text=text))

    def undo(self) -> bool:
        return self._controller.undo()

    def redo(self) -> bool:
        return self._controller.redo()

    def piles(self) -> dict[str, list[Card]]:
        """Every pile, top first, secrets too."""
        identify = self._controller.identify
        piles = self._controller.piles()
        return {name: [Card(card, *identify(card)) for card in pile] for name, pile in piles.items()}

    def journal(self) -> list[str]:
        return [line.text for line in self._controller.journal]

    @property
    def notes(self) -> str:
        return self._controller.notes

    @notes.setter
    def notes(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"Notes are text, not {type(text).__name__}.")
        self._controller.write(NOTES, text)

    @property
    def sheet(self) -> Sheet | None:
        """The pilgrim's sheet."""
        controller = self._controller
        if not isinstance(controller, PilgrimController):
            return None
        return replace(controller.state.sheet, drops=dict(controller.state.sheet.drops))

    @property
    def score(self) -> int | None:
        """The pending check's score."""
        controller = self._controller
        return controller.rules.score(controller.state) if isinstance(controller, EvilController) else None

    def end(self, outcome: str, *, weakness_used: bool = True) -> None:
        """The Game Master's word, "victory" or "defeat". A victory without the weakness is hollow."""
        if not isinstance(self._controller, EvilController):
            raise Refused("A pilgrimage ends by itself, in survival or doom.")
        if outcome not in ("victory", "defeat"):
            raise Refused(f"A story ends in “victory” or “defeat”, not {outcome!r}.")
        verdict = "hollow" if outcome == "victory" and not weakness_used else outcome
        self._controller.play(Action("end", GM, "End the story", option=verdict))

    @property
    def outcome(self) -> str | None:
        return self._controller.outcome

    def save(self, path: AnyPath) -> None:
        """Raises SaveError. The packs' pictures are copied to the user's folder too, if they can be."""
        self._controller.save(Path(path))
        with suppress(PictureError):
            keep_pictures(self._packs)
            self._packs = []


def new_game(
    game: str, *, seed: int | None = None, packs: Iterable[AnyPath] | None = None, **options: Any
) -> Game:
    """Raises Refused for options that the rules do not allow, and PackError for a faulty pack."""
    if not isinstance(game, str) or game not in _OPTIONS:
        raise Refused(f"There is no game {game!r}. Choose {listed(list(_OPTIONS), 'or')}.")
    if unknown := [name for name in options if name not in _OPTIONS[game]]:
        known = listed([*_OPTIONS[game], "seed", "packs"])
        raise TypeError(f"{GAME_TITLES[game]} has no option {unknown[0]!r}. It takes {known}.")
    seed = new_seed() if seed is None else seed
    if isinstance(seed, bool) or not isinstance(seed, int):
        raise Refused(f"The seed is a whole number, not {seed!r}.")
    named = [packs] if isinstance(packs, str | PathLike) else packs or ()
    paths = [Path(pack) for pack in named] or None
    controller: AnyController
    if game == DOOM_PILGRIM:
        controller = PilgrimController.new(pilgrim_cards(paths), seed, **options)
    else:
        controller = EvilController.new(evil_cards(paths), seed, **options)
    return Game(controller, [find_pack(path).absolute() for path in paths or ()])


def load_game(path: AnyPath) -> Game:
    """Raises SaveError."""
    return Game(open_game(Path(path)))
