"""Every change to the sheet goes through here, and is reported as an event."""

from abc import ABC

from msgspec.structs import replace

from dreadtable.core.play import Play
from dreadtable.games.pilgrim.cards import epitaphs_of
from dreadtable.games.pilgrim.events import Cause, PilgrimEvent, SheetChanged
from dreadtable.games.pilgrim.state import Doomed, Sheet, State, Step
from dreadtable.games.pilgrim.world import DROP_LIMIT, LIMITS, NUMBERS, World

EPITAPHS = {
    "wounds": "Your wounds were one too many.",
    "eyes-lost": "With both eyes gone, you lost the road.",
    "hands-lost": "With both hands gone, you could not go on.",
    "legs-lost": "With both legs gone, you went no further.",
    "diseases": "Sickness finished you.",
    "curses": "The curses closed over your head.",
}


class Quill(Play[State, Step, PilgrimEvent], ABC):
    def __init__(self, state: State, world: World) -> None:
        super().__init__(state)
        self.world = world
        # While this is so, every count stops one short of its limit.
        self.spared = state.arrived

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet

    @property
    def present(self) -> str | None:
        """The card or the scene being read."""
        return self.state.scene or next(iter(self.pile("present")), None)

    def culprit(self, step: Step) -> str:
        return self.world.encounter(self.present).name if self.present else "a card"

    def count(self, name: str) -> int:
        return self.world.count(self.sheet, name)

    def write(self, name: str, change: int, cause: Cause = "") -> int:
        """Raise or lower any count or entry, within its bounds. Gives the change that was made."""
        held, before = self.world.list_of(name), self.count(name)
        change = self._bounded(name, change)
        if not change:
            return 0
        if name in NUMBERS:
            changes: dict[str, object] = {name.replace("-", "_"): before + change}
        elif held == "counts":
            changes = {held: {**self.sheet.counts, name: before + change}}
        elif held == "drops":
            drops = {**self.sheet.drops, name: before + change}
            changes = {held: {drop: count for drop, count in drops.items() if count}}
        else:
            entries = list(getattr(self.sheet, held)) + [name] * change
            for _ in range(-change):
                entries.remove(name)
            changes = {held: tuple(entries)}
        self.set(sheet=replace(self.sheet, **changes))
        if name in self.world.hidden:
            return change
        self._blame((name, held) if held in LIMITS else (name,), added=change > 0)
        self.emit(
            SheetChanged(self.present, name, change, self.count(held if held in LIMITS else name), cause)
        )
        return change

    def remember(self, deed: str) -> None:
        """A deed done again is not written twice, but it is now the latest."""
        if not self.write(deed, 1) and deed in self.world.asked:
            others = (other for other in self.sheet.deeds if other != deed)
            self.set(sheet=replace(self.sheet, deeds=(*others, deed)))

    def record(self, *facts: str) -> None:
        if new := [fact for fact in facts if fact in self.world.asked and fact not in self.sheet.history]:
            self.set(sheet=replace(self.sheet, history=(*self.sheet.history, *new)))

    def _bounded(self, name: str, change: int) -> int:
        if change < 0:
            return max(change, -self.count(name))
        held = self.world.list_of(name)
        # Diseases share one limit, and so do curses.
        tally = held if held in LIMITS else name
        limit = {"deeds": 1, "drops": DROP_LIMIT}.get(held) or LIMITS.get(tally)
        if held == "counts":
            limit = self.world.counts[name].most
        elif name in self.world.held_once:
            limit = 1
        elif limit and self.spared and held != "deeds":
            limit -= 1
        return change if limit is None else min(change, max(0, limit - self.count(tally)))

    def _blame(self, names: tuple[str, ...], *, added: bool) -> None:
        causes = dict(self.state.causes)
        for name in names:
            if added and self.present:
                causes[name] = self.present
            elif added or not self.count(name):
                causes.pop(name, None)
        self.set(causes=causes)

    def any_limit(self) -> Doomed | None:
        """Effects test their own limits; this catches what was written by hand."""
        return self.reached(*self.world.limits(self.sheet))

    def reached(self, *names: str) -> Doomed | None:
        """The first of these limits that has been reached."""
        limits = self.world.limits(self.sheet)
        for name in names:
            if name in limits and self.count(name) >= limits[name]:
                page = self.present
                own = self.world.decks.epitaphs(self.world.pack_of(page) if page else 0)
                epitaphs = epitaphs_of(self.world.contents) | own
                plain = EPITAPHS.get(name, f"{self.world.name(name)} had the last word.")
                return Doomed(name, epitaphs.get(name) or plain)
        return None

    def step_back(self, limit: str) -> None:
        """Bring a count to one below its limit."""
        while self.reached(limit):
            self.write(getattr(self.sheet, limit)[-1] if limit in ("diseases", "curses") else limit, -1)
