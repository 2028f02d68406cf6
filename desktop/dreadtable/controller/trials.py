"""For the writer of a mystery that runs itself: its map and trials. Each reads the pack afresh."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, table_cards
from dreadtable.controller.self_run import fetch, make_investigators
from dreadtable.core.errors import Refused
from dreadtable.folders import bundled_pack_id
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.investigation.mystery_map import map_of
from dreadtable.games.evil.investigation.trial import OPENING, Trial, in_words
from dreadtable.packs.loading.bundled_mysteries import covers
from dreadtable.packs.loading.folder import find_pack
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.problems import PackError, Problem
from dreadtable.views.mystery_map import MysteryMap
from dreadtable.views.table import DRAWN_TO_EVIL, listed

__all__ = [
    "NONE_HERE",
    "OPENING",
    "Survey",
    "TrialRequest",
    "begin_trial",
    "is_ours",
    "only_map",
    "survey",
    "truth_of_trial",
]
NONE_HERE = "This pack has no mystery that runs itself."


class Survey(NamedTuple):
    """`titles` has each of the pack's mysteries by its id. There is no `map` if none can be read."""

    titles: dict[str, str]
    map: MysteryMap | None
    problems: tuple[Problem, ...] = ()

    @property
    def errors(self) -> list[Problem]:
        return [one for one in self.problems if one.severity == "error"]


class TrialRequest(NamedTuple):
    pack: Path
    mystery: str
    seed: int
    scene: str = OPENING
    truth: tuple[str, ...] = ()
    investigators: int = 1


def is_ours(pack: Path) -> bool:
    """Raises PackError."""
    return bundled_pack_id(find_pack(pack)) == DRAWN_TO_EVIL


def survey(pack: Path, mystery: str | None = None) -> Survey:
    """The map is of `mystery`, or else of the first. Raises PackError if there is no such pack."""
    if is_ours(pack):
        titles = {one.id: one.title for one in covers()}
        return Survey(titles, map_of(fetch(mystery if mystery in titles else next(iter(titles)), None)))
    read = read_pack(pack)
    found = read.contents.investigations if isinstance(read.contents, Contents) else ()
    chosen = min(found, key=lambda one: one.id != mystery, default=None)
    return Survey(
        {one.id: one.title for one in found}, map_of(chosen) if chosen else None, tuple(read.problems)
    )


def only_map(pack: Path, mystery: str | None) -> tuple[MysteryMap, Survey]:
    """`mystery` may be left out if the pack has just one. Raises Refused or PackError."""
    found = survey(pack, mystery)
    if found.map and (found.map.id == mystery or (mystery is None and len(found.titles) == 1)):
        return found.map, found
    if found.errors and (mystery or not found.titles):
        raise PackError(found.errors)
    if not found.titles:
        raise Refused(NONE_HERE)
    cause = f"There is no mystery “{mystery}”." if mystery else "This pack has several mysteries."
    raise Refused(f"{cause} Give --mystery {listed([*found.titles], 'or')}.")


def begin_trial(request: TrialRequest) -> EvilController:
    """With our cards, and ready-made investigators. Raises Refused, PackError or PictureError."""
    cards = replace(table_cards(), investigations=(fetch(request.mystery, find_pack(request.pack)),))
    trial = Trial(request.scene, request.truth)
    game = EvilController.new(
        cards, request.seed, request.investigators, mystery=request.mystery, trial=trial
    )
    make_investigators(game)
    return game


def truth_of_trial(game: EvilController) -> str:
    """In the mystery's own plain statements. It is empty for a game that is no trial."""
    case = game.state.case
    return in_words(game.rules.contents.investigations[0], case.truth) if case and case.trial else ""
