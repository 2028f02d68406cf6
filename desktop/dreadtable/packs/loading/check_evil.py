"""Mistakes in a Drawn to Evil pack that no single field shows."""

from collections import Counter

from dreadtable.games.evil import cards
from dreadtable.games.evil.cards import FULL_SET, Card, Contents, every_effect
from dreadtable.packs.loading.check_investigations import check_investigations
from dreadtable.packs.loading.check_mysteries import check_mysteries
from dreadtable.packs.loading.references import References, bundled_card, reference_in
from dreadtable.packs.parsing.decoder import Decoder
from dreadtable.views.evil import GM_KINDS, kind_name
from dreadtable.views.table import counted, listed


def check(contents: Contents, decoder: Decoder, header: object) -> None:
    references = References(contents)
    for card in contents.cards:
        if card.kind != "unsorted":
            _check_card(card, references, decoder)
    _check_imported(contents, decoder)
    check_mysteries(contents, decoder)
    check_investigations(contents, decoder)
    have: Counter[str] = Counter()
    for card in contents.cards:
        have[card.kind] += card.copies
    short = [
        f"{have[kind]} of {count} {kind_name(kind)}"
        for kind, count in FULL_SET.items()
        if 0 < have[kind] < count
    ]
    if absent := [kind_name(kind) for kind in FULL_SET if not have[kind]]:
        short.append(f"no {' or '.join(filter(None, (', '.join(absent[:-1]), absent[-1])))}")
    only_mysteries = (contents.mysteries or contents.investigations) and not contents.cards
    if short and not (only_mysteries or decoder.lost or decoder.lost_a_file):
        fix = "Add the rest, or play it together with another pack."
        decoder.report(header, f"The set is incomplete: it has {listed(short)} cards.", fix, warning=True)


def _check_imported(contents: Contents, decoder: Decoder) -> None:
    """One warning for each thing left to do, however many cards it concerns."""
    if unsorted := [card for card in contents.cards if card.kind == "unsorted"]:
        message = f"Games leave out {counted(len(unsorted), 'unsorted card')}."
        decoder.report(
            unsorted[0], message, "Give each a kind in the quick editor.", key="kind", warning=True
        )
    if unread := [
        card for card in contents.cards if card.unread and card.kind not in (*GM_KINDS, "unsorted")
    ]:
        message = f"The values of {counted(len(unread), 'card')} have not been entered."
        fix = "Enter them in the quick editor, or as each turns up in play."
        decoder.report(unread[0], message, fix, key="unread", warning=True)


def _check_card(card: Card, references: References, decoder: Decoder) -> None:
    usable = card.goes_to_tableau or card.kind == "basic-move"
    if card.activate and not usable:
        message = f"{card.name} never lies in a tableau, so it cannot be activated."
        decoder.report(card.activate, message, "Use “drawn”, or make it an Ability with no values.")
    if usable and not (card.activate or card.scanned or card.unread) and decoder.whole(card):
        message = f"{card.name} has no ACTIVATE, so it will be played by hand."
        decoder.report(card, message, "Add “activate”.", warning=True)
    if card.help and card.kind != "basic-move":
        decoder.report(card, "Only a Basic Move can be Help.", "Take out “help”.", key="help")
    if card.ambience and card.kind != "location":
        message = f"{card.name} is no Location, so its ambience is never heard."
        decoder.report(card, message, "Take out “ambience”.", key="ambience", warning=True)
    for instruction in card.instructions.values():
        for effect in every_effect(instruction.do):
            _check_which(effect, references, decoder)
            if isinstance(effect, cards.Help) and not card.help and decoder.whole(card):
                decoder.report(effect, "“help” belongs on the Help move.", "Use “ally” and “boost”.")
            if isinstance(effect, cards.MakeCheck) and effect.partial_at > effect.full_at:
                decoder.report(effect, "A partial success needs more than a full one.", "Lower “partial-at”.")
            if isinstance(effect, cards.MakeCheck | cards.Compare) and instruction is not card.activate:
                decoder.report(effect, "Only ACTIVATE can make a check.", "Move it under “activate”.")
            if isinstance(effect, cards.Choose | cards.Pick) and not effect.options and decoder.whole(effect):
                decoder.report(effect, "There is nothing to choose from.", "List the options.")


def _check_which(effect: cards.Effect, references: References, decoder: Decoder) -> None:
    which = reference_in(effect)
    if which == "top" and getattr(effect, "source", "anywhere") == "anywhere":
        decoder.report(effect, "“top” is the top of a pile.", "Use “move” or “remove”, with “from: deck”.")
    elif which == "this" and isinstance(effect, cards.DrawUntil):
        decoder.report(effect, "A card cannot draw until it finds itself.", "Name a kind, a group or a card.")
    elif which == "this" and isinstance(effect, cards.Boost):
        decoder.report(effect, "“per” cannot count “this”.", "Take out “per”.", key="per")
    elif which and not references.in_pack(which) and not decoder.may_be_lost(which):
        _report_missing(effect, which, references, decoder)


def _report_missing(effect: cards.Effect, which: str, references: References, decoder: Decoder) -> None:
    if (bundled := bundled_card(which)) is None:
        otherwise = "Give the id of a card of this pack, a kind, or a group such as “any”."
        fix = decoder.suggest(which, references.suggestions, otherwise)
        decoder.report(effect, f"“{which}” is no card, kind or group.", fix, key="per")
    # A pack with no Base cards is always played with another that has them.
    elif bundled.kind != "base" or references.has_bases:
        message = f"No card of this pack is “{which}”, so this does nothing without the bundled cards."
        fix = "Give the id of one of its own cards, or play the two packs together."
        decoder.report(effect, message, fix, key="per", warning=True)
