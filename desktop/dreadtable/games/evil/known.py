"""What the table knows. A revealed card is a person or a place, and each of its facts is a clue."""

from collections.abc import Iterator, Mapping
from zlib import crc32

from dreadtable.core.cards import key_of
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.state import Revealed, State
from dreadtable.views.evil import GM_KINDS
from dreadtable.views.stage import Known, KnownKind
from dreadtable.views.table import DRAWN_TO_EVIL

# The facts that belong to the card itself.
FACE = ("card", "name", "text", "label")
_FACT_LABELS = {"want": "What it wants", "weakness": "Weakness", "twist": "The Twist", "reason": "Why"}
_KNOWN_KINDS: dict[str, KnownKind] = {
    "location": "place",
    "clue": "clue",
    "handout": "handout",
    "scene": "scene",
}


def known_id(source: str, fact: str = "card") -> str:
    """A card's own id would give its stock title away."""
    return f"known-{crc32((source if fact in FACE else f'{source}/{fact}').encode()):08x}"


def drawn_key(source: str) -> str:
    """The key of a drawn card. Empty for one of the Game Master's own items."""
    return key_of(source) if source.rpartition("#")[2].isdigit() else ""


def everything_known(state: State, cards: Mapping[str, Card]) -> dict[str, Known]:
    """By id, in the order first revealed."""
    return {
        known.id: known for one in state.revealed for known in _known_of(one, cards.get(drawn_key(one.card)))
    }


def _known_of(revealed: Revealed, written: Card | None) -> Iterator[Known]:
    source, facts = revealed.card, revealed.facts
    if revealed.is_picture:
        yield Known(known_id(source), "handout", "", picture=source)
        return
    owner = _face(revealed, written) if "card" in facts else None
    if owner:
        yield owner
    elif "name" in facts:
        yield Known(known_id(source), "clue", facts["name"], label="A name")
    for key, text in facts.items():
        if key not in FACE:
            # Whose weakness it is would tell the table which card is the Evil.
            named = owner and (key == "reason" or (owner.unmasked_as and key in _FACT_LABELS))
            about = f"About {owner.title}" if owner and named else ""
            yield Known(known_id(source, key), "clue", _FACT_LABELS.get(key, ""), text, label=about)


def _face(revealed: Revealed, written: Card | None) -> Known:
    facts, kind = revealed.facts, written.kind if written else revealed.kind
    title, unmasked = facts.get("name") or facts["card"], kind in GM_KINDS and not revealed.masked
    # A scan is the whole printed face, with its Twist and all.
    picture = revealed.picture or (written.picture if written and not written.scanned else "")
    if kind in GM_KINDS and picture in ("", f"{DRAWN_TO_EVIL}/{kind}"):
        picture = f"{DRAWN_TO_EVIL}/{kind if unmasked or kind == 'location' else 'bystander'}"
    return Known(
        known_id(revealed.card),
        _KNOWN_KINDS.get(kind, "person"),
        title,
        facts.get("text", ""),
        picture,
        facts.get("label", ""),
        kind if unmasked else "",
        written.name if written and unmasked and written.name != title else "",
        revealed.ambience,
    )
