"""The mysteries that run themselves, ours and the library's: listing them, and beginning one."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.casebook import Casebook
from dreadtable.controller.evil import EvilController, investigation, self_run_mysteries, table_cards
from dreadtable.controller.packs import keep_pictures
from dreadtable.folders import bundled_pack_id
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.veterans import Veteran
from dreadtable.packs.loading.bundled_mysteries import covers, read_mysteries
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack, read_words
from dreadtable.packs.parsing.nodes import MAX_BYTES
from dreadtable.storage.document import read_bytes
from dreadtable.storage.pictures import PictureError, keep_known
from dreadtable.views.case import MysteryOffer
from dreadtable.views.table import DRAWN_TO_EVIL, Action


class SelfRunOffer(NamedTuple):
    """A bundled one has no `folder`. `fault` says why it cannot be run."""

    about: MysteryOffer
    folder: Path | None = None
    fault: str = ""


def holds_one(folder: Path) -> bool:
    contents = read_words(folder).contents
    return isinstance(contents, Contents) and bool(contents.investigations)


def holds_no_cards(folder: Path) -> bool:
    """Whether it has one, and no cards to offer a game."""
    contents = read_words(folder).contents
    return isinstance(contents, Contents) and bool(contents.investigations) and not contents.cards


def _may_hold_one(folder: Path) -> bool:
    """Far quicker than reading a pack of cards to find that it does not. The file may be UTF-16."""
    with suppress(OSError):
        files = (one for one in folder.iterdir() if ".y" in one.name.lower() and one.is_file())
        return any(
            b"investigation" in read_bytes(one, MAX_BYTES).replace(b"\0", b"").lower() for one in files
        )
    return True


def our_offers() -> list[SelfRunOffer]:
    return [SelfRunOffer(one) for one in covers()]


def every_offer() -> list[SelfRunOffer]:
    """Ours and then the library's, each with the shortest first."""
    offers = []
    for listed in list_packs():
        if listed.game != DRAWN_TO_EVIL or not _may_hold_one(listed.folder):
            continue
        pack = read_pack(listed.folder)
        fault = "Its pack has a mistake. Your cards shows where." if pack.errors else ""
        for one in self_run_mysteries(pack.contents) if isinstance(pack.contents, Contents) else ():
            offers.append(SelfRunOffer(one, listed.folder, fault))
            if one.picture.startswith("sha256/"):
                # It is shown from the store, and a placeholder will do.
                with suppress(PictureError):
                    keep_known(one.picture, pack.pictures[one.picture])
    return our_offers() + sorted(offers, key=lambda one: one.about.minutes or inf)


def fetch(mystery: str, folder: Path | None) -> Investigation:
    """As its pack now has it, with its pictures kept. Raises Refused, PackError or PictureError."""
    if folder is None or bundled_pack_id(folder) == DRAWN_TO_EVIL:
        return investigation(replace(table_cards(), investigations=read_mysteries(mystery)), mystery)
    found = investigation(table_cards([folder]), mystery)
    keep_pictures([folder])
    return found


def begin(
    offer: SelfRunOffer,
    cards: Contents,
    seed: int,
    investigators: int,
    *,
    ready_made: bool,
    veterans: Sequence[Veteran] = (),
    casebook: Casebook | None = None,
) -> EvilController:
    """With `casebook`, the truth is one that it has not seen. Raises Refused, PackError or PictureError."""
    mystery = fetch(offer.about.id, offer.folder)
    seed = casebook.seed_for(mystery, seed) if casebook else seed
    game = EvilController.new(
        replace(cards, investigations=(mystery,)), seed, investigators, mystery=mystery.id, veterans=veterans
    )
    if ready_made:
        make_investigators(game)
    return game


def make_investigators(game: EvilController) -> None:
    while (view := game.view()).creating and view.prompt and not view.needs_reading:
        game.play(Action("make-one", view.prompt.actor, "Make one for me"))
