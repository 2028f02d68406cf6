"""Everything that can happen on a pilgrimage. `wording` puts each into words."""

from collections.abc import Iterable, Sequence
from typing import Literal

from dreadtable.core.events import Event
from dreadtable.views.table import Tone

# Why the sheet changed, where that is worth saying.
Cause = Literal["", "price", "correction", "rescue", "armour"]
CardMove = Literal["skipped", "added", "returned", "shuffled", "put-off", "turned-next"]
Goal = Literal["future", "box"]


class _OnCard(Event, frozen=True):
    """`card` is the card that was being walked, if any."""

    card: str | None


class SetOut(Event, frozen=True):
    level: str
    cards: int


class SetOutAlone(Event, frozen=True):
    pass


class CardTurned(Event, frozen=True):
    card: str


class SceneBegan(Event, frozen=True):
    """A page that is not a card. It has an id like a card's, which its events give as theirs."""

    card: str


class SceneTold(Event, frozen=True):
    card: str
    opening: int = 0


class Remarked(_OnCard, frozen=True):
    text: str
    who: str = ""


class WaysideTold(Event, frozen=True):
    """The errand, or a milestone."""

    text: str


class Told(_OnCard, frozen=True):
    text: str


class Chose(_OnCard, frozen=True):
    label: str
    key: str = ""


class NoWayOpen(_OnCard, frozen=True):
    pass


class SheetChanged(_OnCard, frozen=True):
    """`now` is the count that its limit applies to: for a disease or a curse, that of the whole list."""

    name: str
    change: int
    now: int
    cause: Cause = ""


class FutureChanged(_OnCard, frozen=True):
    how: CardMove
    count: int = 0


class CardRecalled(_OnCard, frozen=True):
    recalled: str
    to: Goal


class CardSentAway(_OnCard, frozen=True):
    to: Goal


class EpitaphTold(_OnCard, frozen=True):
    text: str


class Perished(Event, frozen=True):
    pass


class Survived(Event, frozen=True):
    ending: str


class EndingTold(Event, frozen=True):
    text: str


class OldLine(_OnCard, frozen=True):
    """From a save of version 1, which kept only words. `lasting` is what Memories keep, if that differs."""

    text: str
    tone: Tone
    about: str = ""
    lasting: str | None = None


PilgrimEvent = (
    SetOut | SetOutAlone | CardTurned | SceneTold | Told | Chose | NoWayOpen | SheetChanged | FutureChanged
    | CardRecalled | CardSentAway | EpitaphTold | Perished | Survived | EndingTold | OldLine
    | SceneBegan | Remarked | WaysideTold
)  # fmt: skip


def on_cards(journal: Sequence[PilgrimEvent], cards: Iterable[str]) -> dict[str, list[PilgrimEvent]]:
    """What has happened on each card since it was last turned."""
    found: dict[str, list[PilgrimEvent]] = {card: [] for card in cards}
    unfinished = set(found)
    for event in reversed(journal):
        if not unfinished:
            break
        if isinstance(event, CardTurned | SceneBegan):
            unfinished.discard(event.card)
        elif isinstance(event, _OnCard | SceneTold) and event.card in unfinished:
            found[event.card].append(event)
    return {card: events[::-1] for card, events in found.items()}
