"""The game as programs see it. These names and arguments are kept from release to release."""

import logging
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.controller.base import NOTES
from dreadtable.controller.evil import EvilController, table_cards
from dreadtable.controller.held_pictures import HeldPictures
from dreadtable.controller.lost_pictures import HOW_TO_GET_THEM, find_again
from dreadtable.controller.opening import AnyController, restore
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.controller.self_run import make_investigators
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.games.evil.investigation.trial import OPENING, Trial
from dreadtable.games.evil.veterans import Veteran
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.storage.loading import open_save
from dreadtable.storage.picture_ids import counted_files, picture_ids
from dreadtable.storage.pictures import PictureError, keep_all, keep_known, kept_size
from dreadtable.storage.save import pictures_to_embed, write_save
from dreadtable.views.evil import GM
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES, Action, Prompt, listed

AnyPath = str | PathLike[str]
_OPTIONS = {
    DOOM_PILGRIM: ("level", "length", "pilgrim", "one_life", "day"),
    DRAWN_TO_EVIL: ("investigators", "deck", "mystery", "veterans", "scene", "truth"),
}


class Card(Struct, frozen=True):
    id: str
    name: str
    kind: str


class Game:
    """One game of either kind. Get it from `new_game` or `load_game`."""

    def __init__(self, controller: AnyController, pictures: HeldPictures | None = None) -> None:
        self._controller = controller
        self._pictures = pictures or HeldPictures({})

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
        sheet = controller.state.sheet
        deeds = tuple(one for one in sheet.deeds if one not in controller.world.hidden)
        return replace(sheet, deeds=deeds, history=(), drops=dict(sheet.drops), counts=dict(sheet.counts))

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

    @property
    def hollow(self) -> bool:
        """Whether the story ended in a victory that did not use the weakness."""
        return isinstance(self._controller, EvilController) and self._controller.state.hollow

    @property
    def trial(self) -> bool:
        """Whether it was started with a `scene` or a `truth`."""
        return isinstance(self._controller, EvilController) and self._controller.is_trial

    def survivors(self) -> list[Veteran]:
        """Those who can go on to another story, as `new_game`'s `veterans`. Nobody until this one ends."""
        return self._controller.survivors() if isinstance(self._controller, EvilController) else []

    def save(self, path: AnyPath, *, pictures: bool | None = None) -> None:
        """Raises SaveError. `pictures` puts your own in the file; by default one that has them keeps them.

        They are copied to the user's folder too. Any that is in neither place is logged as a warning.
        """
        path, save, advice = Path(path), self._controller.snapshot(), HOW_TO_GET_THEM
        try:
            # By size, since a program may save after every move.
            keep_all({one: data for one, data in self._pictures.data.items() if kept_size(one) != len(data)})
            for picture, file in self._pictures.left_in_packs.items():
                keep_known(picture, file)
        except PictureError as error:
            advice = str(error)
        missing = find_again(picture_ids(save), verify=bool(pictures))
        embedded = pictures_to_embed(path, save, pictures, self._pictures.data)
        write_save(path, save, pictures=embedded)
        if lost := missing - set(embedded or ()):
            # Not `warnings.warn`, which raises in a program that has made warnings errors.
            count = counted_files(lost)
            logging.getLogger("dreadtable").warning("%s was saved, but lacks %s. %s", path, count, advice)


def _veterans(given: object) -> list[Veteran]:
    found: list[Any] = list(given) if isinstance(given, Iterable) else [] if given is None else [given]
    if not all(isinstance(one, Veteran) for one in found):
        raise TypeError("The veterans are some of those that an ended story’s survivors() gives.")
    return found


def _trial(scene: object, truth: object, mystery: object) -> Trial | None:
    if scene is None and truth is None:
        return None
    if mystery is None:
        raise Refused("A scene and a truth belong to a mystery that runs itself. Give its id as “mystery”.")
    if not isinstance(scene, str | None) or not isinstance(truth, Mapping | None):
        raise TypeError("The scene is a string, and the truth a dict of facts’ ids and their values’ ids.")
    values = tuple(f"{fact}={value}" for fact, value in (truth or {}).items())
    return Trial(OPENING if scene is None else scene, values)


def new_game(
    game: str, *, seed: int | None = None, packs: Iterable[AnyPath] | None = None, **options: Any
) -> Game:
    """Raises Refused for options that the rules do not allow, and PackError for a faulty pack."""
    if not isinstance(game, str) or game not in _OPTIONS:
        raise Refused(f"There is no game {game!r}. Choose {listed(list(_OPTIONS), 'or')}.")
    if unknown := [name for name in options if name not in _OPTIONS[game]]:
        known = listed([*_OPTIONS[game], "seed", "packs"])
        raise TypeError(f"{GAME_TITLES[game]} has no option {unknown[0]!r}. It takes {known}.")
    if seed is not None and options.get("day") is not None:
        raise Refused("Give a seed or a day, not both.")
    seed = new_seed() if seed is None else seed
    if isinstance(seed, bool) or not isinstance(seed, int):
        raise Refused(f"The seed is a whole number, not {seed!r}.")
    named = [packs] if isinstance(packs, str | PathLike) else packs or ()
    paths = [Path(pack) for pack in named] or None
    controller: AnyController
    if game == DOOM_PILGRIM:
        controller = PilgrimController.new(pilgrim_cards(paths), seed, **options)
    else:
        if "veterans" in options:
            options["veterans"] = _veterans(options["veterans"])
            options.setdefault("investigators", len(options["veterans"]) or 3)
        trial = _trial(options.pop("scene", None), options.pop("truth", None), options.get("mystery"))
        controller = EvilController.new(table_cards(paths), seed, trial=trial, **options)
        if trial:
            make_investigators(controller)
    if not paths:
        return Game(controller)
    return Game(controller, HeldPictures.from_packs(picture_ids(controller.snapshot()), paths))


def load_game(path: AnyPath) -> Game:
    """Raises SaveError."""
    save, _, pictures = open_save(Path(path))
    return Game(restore(save, Path(path)), HeldPictures(pictures))
