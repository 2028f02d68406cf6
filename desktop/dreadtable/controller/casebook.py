"""What the window remembers from story to story: the truths played, the endings reached, and who lived."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from dreadtable.controller.evil import EvilController
from dreadtable.games.evil import veterans
from dreadtable.games.evil.cards import HARM_KINDS
from dreadtable.games.evil.creation import DRAFT
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.fresh_truth import fresh_seed, still_possible
from dreadtable.games.evil.veterans import Veteran
from dreadtable.storage.casebook import Entry, is_retired, read_entries
from dreadtable.views.case import EndingSeen, MysteryOffer

__all__ = ["Casebook", "Progress", "Survivor", "Veteran", "entry_for"]


def entry_for(game: EvilController) -> Entry | None:
    """None while the game has left nothing to remember."""
    state, table = game.state, game.rules.story(game.state)
    if state.gm_alone or (state.case and state.case.trial):
        return None
    case, mystery = state.case, game.rules.contents.investigations[0] if state.case else None
    truth, endings = {}, list[EndingSeen]()
    if case and mystery:
        if state.outcome or case.certain or any(clue.key in case.asked for clue in mystery.clues()):
            truth = case.truth
        if state.outcome:
            ending = getattr(mystery.endings, case.verdict)
            endings.append(EndingSeen(case.verdict, ending.title, ending.picture))
    elif state.outcome:
        endings.append(EndingSeen("hollow" if state.hollow else state.outcome, "", ""))
    returned = tuple(one.veteran for one in state.investigators.values() if one.veteran)
    if not (truth or endings or returned):
        return None
    fallen = (seat for seat in state.investigators if veterans.has_fallen(table, seat))
    return Entry(
        game=game.id,
        title=game.case_title,
        mystery=mystery.id if mystery else "",
        truth=truth,
        twist=case.twist if case else "",
        endings=tuple(endings),
        survivors=tuple(game.survivors()),
        returned=returned,
        fallen=tuple(veterans.identity(table, seat, game.id) for seat in fallen),
    )


class Progress(NamedTuple):
    """How much of one mystery has been seen."""

    played: int
    truths: int
    endings: dict[str, EndingSeen]


class Survivor(NamedTuple):
    """A veteran, as the roster shows them."""

    veteran: Veteran
    role: str
    picture: str
    upgrades: int
    scars: tuple[str, ...]
    retired: bool
    # The title of a story that they have set out on since, and that has not ended.
    away: str


class Casebook:
    """As it is on disk now."""

    def __init__(self) -> None:
        self._entries, self.unreadable = read_entries()

    def _of(self, mystery: MysteryOffer | Investigation) -> Sequence[Entry]:
        # Two writers may well choose one id.
        return [one for one in self._entries if (one.mystery, one.title) == (mystery.id, mystery.title)]

    def progress(self, mystery: MysteryOffer) -> Progress:
        entries = self._of(mystery)
        played = still_possible(mystery.facts, [one.truth for one in entries if one.truth])
        return Progress(
            len({frozenset(one.items()) for one in played}),
            prod(map(len, mystery.facts.values())),
            {ending.verdict: ending for one in entries for ending in one.endings},
        )

    def seed_for(self, mystery: Investigation, start: int) -> int:
        played = [one for one in self._of(mystery) if one.truth]
        return (
            fresh_seed(mystery, [one.truth for one in played], played[-1].twist, start) if played else start
        )

    def roster(self) -> list[Survivor]:
        """The latest first. One who was in two stories at once is as the last to end left them."""
        fallen = {one for entry in self._entries for one in entry.fallen}
        known: dict[str, tuple[Veteran, float]] = {}
        for entry in self._entries:
            for one in entry.survivors:
                if one.id not in known or len(one.cases) >= len(known[one.id][0].cases):
                    known[one.id] = one, entry.time
        latest_first = sorted(known.values(), key=lambda pair: -pair[1])
        return [self._survivor(one, since) for one, since in latest_first if one.id not in fallen]

    def _survivor(self, veteran: Veteran, since: float) -> Survivor:
        cards = veteran.cards
        role = min((card for card in cards if card.kind == "role"), key=lambda card: card.name, default=None)
        going_on = (one for one in reversed(self._entries) if one.time > since and not one.endings)
        return Survivor(
            veteran,
            role.name if role else "",
            role.picture if role else "",
            max(0, sum(card.kind == "ability" for card in cards) - DRAFT["ability"][1]),
            tuple(card.name for card in cards if card.kind in HARM_KINDS),
            is_retired(veteran.id),
            next((one.title for one in going_on if veteran.id in one.returned), ""),
        )
