"""Mistakes in a pack's mysteries that no single field shows."""

from collections.abc import Collection, Mapping

from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.mystery import MAX_PARTS, Mystery, Scene
from dreadtable.packs.loading.references import BundledCard, bundled_card, bundled_ids
from dreadtable.packs.parsing.decoder import Decoder
from dreadtable.packs.problems import PackError
from dreadtable.views.evil import GM_KINDS, Kind, kind_name
from dreadtable.views.sound import MAX_SOUNDS, OUR_SOUNDS


def check_mysteries(contents: Contents, decoder: Decoder) -> None:
    cards = {
        kind: dict.fromkeys(card.id for card in contents.cards if card.kind == kind) for kind in GM_KINDS
    }
    seen: set[str] = set()
    for mystery in contents.mysteries:
        if mystery.id in seen:
            message = f"Another mystery has the id “{mystery.id}”."
            decoder.report(mystery, message, "Give it another.", key="id")
        seen.add(mystery.id)
        if mystery.size > MAX_PARTS:
            message = f"“{mystery.title}” has {mystery.size:,} parts, and a mystery can have {MAX_PARTS}."
            decoder.report(mystery, message, "Split it into several mysteries.")
            continue
        reported = len(decoder.problems)
        _check_cards(mystery, cards, decoder)
        # A misspelt card would be reported again for each scene that it is in.
        if len(decoder.problems) == reported:
            _check_scenes(mystery, _names(mystery, decoder), decoder)
        _check_sounds(mystery, decoder)
        _check_solvable(mystery, decoder)


def _check_cards(mystery: Mystery, cards: Mapping[Kind, Collection[str]], decoder: Decoder) -> None:
    cast: set[str] = set()
    for kind, part in mystery.parts:
        if not part.card:
            continue
        if part.card in cast:
            decoder.report(part, f"“{part.card}” is cast twice.", "Use another card.", key="card")
        elif not (
            part.card in cards[kind]
            or decoder.may_be_lost(part.card)
            or bundled_card(part.card) == BundledCard(part.card, kind)
        ):
            otherwise = f"Give the id of one of this pack’s {kind_name(kind)} cards, or of a bundled one."
            fix = decoder.suggest(part.card, [*cards[kind], *bundled_ids(kind)], otherwise)
            decoder.report(part, f"The pack has no {kind_name(kind)} “{part.card}”.", fix, key="card")
        cast.add(part.card)


def _names(mystery: Mystery, decoder: Decoder) -> Collection[str]:
    """What a scene's `cast` may say."""
    names: dict[str, None] = {}
    for _, part in mystery.parts:
        if (name := part.id or part.card) in names:
            decoder.report(part, f"Another of the cast has the id “{name}”.", "Give it another.", key="id")
        elif name:
            names[name] = None
    return names


def _check_scenes(mystery: Mystery, names: Collection[str], decoder: Decoder) -> None:
    lists: list[tuple[Mystery | Scene, str, tuple[str, ...]]] = [
        (mystery, "opening-cast", mystery.opening_cast),
        *((scene, "cast", scene.cast) for scene in mystery.scenes),
    ]
    for holder, key, cast in lists:
        for name in cast:
            if name not in names and not decoder.may_be_lost(name):
                fix = decoder.suggest(name, names, "Give the “id”, or else the “card”, of one of its cast.")
                decoder.report(holder, f"Nobody in this mystery is “{name}”.", fix, key=key)


def _check_sounds(mystery: Mystery, decoder: Decoder) -> None:
    if len(mystery.sounds) > MAX_SOUNDS:
        message = (
            f"“{mystery.title}” has {len(mystery.sounds):,} sounds, and a mystery can have {MAX_SOUNDS}."
        )
        file, line = decoder.place(mystery, "sounds")
        # Nothing more is read, since each of their files would be.
        raise PackError.at(file, line, message, "Leave some out.")
    names = dict.fromkeys(OUR_SOUNDS)
    for sound in mystery.sounds:
        if sound.id in names:
            whose = "One of our sounds" if sound.id in OUR_SOUNDS else "Another sound"
            decoder.report(sound, f"{whose} has the id “{sound.id}”.", "Give it another.", key="id")
        names[sound.id] = None
    for holder, key, name in mystery.cues:
        if name not in names and not decoder.may_be_lost(name):
            fix = decoder.suggest(name, names, "Give the “id” of one of its “sounds”, or name one of ours.")
            decoder.report(holder, f"This mystery has no sound “{name}”.", fix, key=key)


def _check_solvable(mystery: Mystery, decoder: Decoder) -> None:
    if not decoder.whole(mystery) or decoder.lost:
        return
    if not mystery.evil.weakness.strip():
        message = f"The Evil of “{mystery.title}” has no weakness."
        decoder.report(mystery, message, "Give the players a way to win.", key="evil", warning=True)
    if not mystery.evil.clues:
        message = f"“{mystery.title}” has no clues."
        decoder.report(mystery, message, "Write about three.", key="evil", warning=True)
    for number, clue in enumerate(mystery.evil.clues, 1):
        if not (clue.text.strip() or clue.picture):
            decoder.report(clue, f"Clue {number} is empty.", "Give it words or a picture.", warning=True)
