"""The mysteries that run themselves, ours and the library's: listing them, and beginning one."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, evil_cards, investigation, self_run_mysteries
from dreadtable.controller.packs import keep_pictures
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack, read_words
from dreadtable.packs.problems import PackError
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


def every_offer() -> list[SelfRunOffer]:
    offers = []
    # The choice of cards says what is wrong with ours.
    with suppress(PackError):
        offers += [SelfRunOffer(one) for one in self_run_mysteries(evil_cards())]
    for listed in list_packs():
        if listed.game != DRAWN_TO_EVIL or not holds_one(listed.folder):
            continue
        pack = read_pack(listed.folder)
        fault = "Its pack has a mistake. Your cards shows where." if pack.errors else ""
        for one in self_run_mysteries(pack.contents) if isinstance(pack.contents, Contents) else ():
            offers.append(SelfRunOffer(one, listed.folder, fault))
            if one.picture.startswith("sha256/"):
                # It is shown from the store, and a placeholder will do.
                with suppress(PictureError):
                    keep_known(one.picture, pack.pictures[one.picture])
    return offers


def fetch(mystery: str, folder: Path | None) -> Investigation:
    """As its pack now has it, with its pictures kept. Raises Refused, PackError or PictureError."""
    packs = [folder] if folder else None
    found = investigation(evil_cards(packs), mystery)
    keep_pictures(packs)
    return found


def begin(
    offer: SelfRunOffer, cards: Contents, seed: int, investigators: int, *, ready_made: bool
) -> EvilController:
    """Raises Refused, PackError or PictureError."""
    mystery = fetch(offer.about.id, offer.folder)
    game = EvilController.new(
        replace(cards, investigations=(mystery,)), seed, investigators, mystery=mystery.id
    )
    while ready_made and (view := game.view()).creating and view.prompt and not view.needs_reading:
        game.play(Action("make-one", view.prompt.actor, "Make one for me"))
    return game
