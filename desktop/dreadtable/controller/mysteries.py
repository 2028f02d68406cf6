"""The mysteries in the user's library: listing them, running one in a story, and saving a plot as one."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dreadtable import folders
from dreadtable.controller.evil import EvilController, self_run_mysteries, table_cards
from dreadtable.controller.packs import keep_pictures
from dreadtable.controller.self_run import fetch
from dreadtable.core.errors import Refused
from dreadtable.core.files import claim
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.investigation.module import Module
from dreadtable.games.evil.investigation.outline import module_id, outline
from dreadtable.games.evil.mystery import Mystery, Part, as_own
from dreadtable.games.evil.write_up import write_up
from dreadtable.packs.editing.create import slug
from dreadtable.packs.editing.mystery_pack import fingerprint, write_mystery
from dreadtable.packs.loading.bundled_mysteries import covers
from dreadtable.packs.loading.listing import holds_only_a_mystery, list_packs, read_header
from dreadtable.packs.loading.pack import read_pack, read_words
from dreadtable.views.case import MysteryOffer
from dreadtable.views.evil import Kind
from dreadtable.views.plot import CastMember
from dreadtable.views.table import DRAWN_TO_EVIL

_MODULE = "Every scene and clue is written, and the truth is dealt afresh."


class Offer(NamedTuple):
    """A mystery to choose, by words that the table may see. A bundled one has no `folder`."""

    id: str
    title: str
    pitch: str
    folder: Path | None = None
    # Why it cannot be run.
    fault: str = ""
    # Whether it is only among the story's own cards. `id` is then its key there.
    in_game: bool = False
    # For a module, the id of the mystery that runs itself, from which it is dealt.
    dealt_from: str = ""


def told_apart(offers: Sequence[Offer]) -> list[str]:
    """Their titles, with the pack's folder after any that another has too."""
    counts = Counter(one.title for one in offers)
    return [
        one.title[:200] + (f" ({one.folder.name})" if one.folder and counts[one.title] > 1 else "")
        for one in offers
    ]


def _offers(
    contents: Contents, folder: Path | None = None, fault: str = "", more: Sequence[MysteryOffer] = ()
) -> list[Offer]:
    """Each module stands after the outline that shares its id, if there is one."""
    offers = [Offer(one.id, one.title, one.pitch, folder, fault) for one in contents.mysteries]
    for one in (*self_run_mysteries(contents), *more):
        place = next((at for at, other in enumerate(offers, 1) if other.id == one.id), len(offers))
        title, pitch = f"{one.title}: the whole module", f"{one.pitch.strip()} {_MODULE}"
        offers.insert(place, Offer(module_id(one.id), title, pitch, folder, fault, dealt_from=one.id))
    return offers


def bundled_mysteries() -> list[Offer]:
    return _offers(table_cards(), more=covers())


def library_mysteries() -> list[Offer]:
    offers = []
    for listed in list_packs():
        if listed.game != DRAWN_TO_EVIL:
            continue
        pack = read_words(listed.folder)
        fault = "Its pack has a mistake. Your cards shows where." if pack.errors else ""
        found = _offers(pack.contents, listed.folder, fault) if isinstance(pack.contents, Contents) else []
        offers += found
        if fault and not found and holds_only_a_mystery(listed.folder):
            offers.append(Offer("", listed.name, "", listed.folder, fault))
    return offers


def run(controller: EvilController, offer: Offer) -> None:
    """Raises Refused, PackError or PictureError."""
    if offer.in_game:
        controller.run_mystery(controller.preparation.mysteries[offer.id])
        return
    source = ours = table_cards()
    if offer.dealt_from:
        whole = fetch(offer.dealt_from, offer.folder)
        controller.run_mystery(outline(Module(whole, controller.seed, ours.cards)), whole)
        return
    if offer.folder:
        pack = read_pack(offer.folder)
        pack.refuse_errors()
        source = pack.contents if isinstance(pack.contents, Contents) else Contents()
    mystery = next((one for one in source.mysteries if one.id == offer.id), None)
    if mystery is None:
        raise Refused(f"“{offer.title}” is no longer in its pack.")
    keep_pictures([offer.folder] if offer.folder else None)
    meant = {(card.kind, card.id): card for card in (*ours.cards, *source.cards)}
    in_play = {(card.kind, card.id): card for card in reversed(controller.rules.cards.values())}

    def cast(kind: Kind, part: Part) -> Part:
        card, here = meant.get((kind, part.card)), in_play.get((kind, part.card))
        if card is None or (here and here.name == card.name):
            return part
        return as_own(part, "" if card.scanned else card.picture)

    controller.run_mystery(mystery.with_parts(cast))


class Saved(NamedTuple):
    """The pack that this plot was last saved as."""

    folder: Path
    title: str
    # Whether anything else has changed it since.
    changed: bool


def _slot(controller: EvilController) -> str:
    """It goes with the Evil and the mystery, so that another plot in this story is saved apart."""
    evil = next(one for one in controller.gm_view().cast if one.kind == "evil")
    return f"gm/{evil.card.id}/saved-{controller.cast.state.mystery}"


def last_saved(controller: EvilController) -> Saved | None:
    name, _, mark = controller.texts.get(_slot(controller), "").rpartition(" ")
    # The name comes from a save, so it is never trusted as a path.
    folder = next((one.folder for one in list_packs() if one.folder == folders.user_packs() / name), None)
    return Saved(folder, read_header(folder).name, fingerprint(folder) != mark) if folder else None


def namesake(title: str) -> Saved | None:
    """A saved mystery with this title, which the user may mean to replace."""
    alike = (one.folder for one in list_packs() if one.name == title and holds_only_a_mystery(one.folder))
    return next((Saved(one, title, True) for one in alike if one.parent == folders.user_packs()), None)


def as_mystery(controller: EvilController) -> Mystery:
    """Raises Refused."""
    view, taken = controller.gm_view(), set[str]()
    ours = {(card.kind, card.name): card.id for card in table_cards().cards}

    def card_of(member: CastMember) -> str:
        if member.own:
            return ""
        card = controller.preparation.card(member.card.id)
        # Taking it out leaves a second copy to be written as the author's own.
        return "" if card.scanned else ours.pop((card.kind, card.name), "")

    return write_up(
        view, slug(view.title.text, "mystery"), lambda name: claim(slug(name, "part"), taken), card_of
    )


def save(controller: EvilController, over: Saved | None = None) -> Path:
    """A pack that was changed elsewhere goes to the removed packs. Raises Refused or PackError."""
    folder = write_mystery(
        as_mystery(controller), over.folder if over else None, keep_old=bool(over and over.changed)
    )
    controller.write(_slot(controller), f"{folder.name} {fingerprint(folder)}")
    return folder


def advice(folder: Path) -> list[str]:
    """What `pack check` warns of."""
    return [problem.message for problem in read_words(folder).problems]
