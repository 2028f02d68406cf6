"""Every change to the sheet goes through here, and writes its own quill line."""

from abc import ABC

from msgspec.structs import replace

from dreadtable.core.play import Play
from dreadtable.games.pilgrim.state import Doomed, Sheet, State, Step
from dreadtable.games.pilgrim.world import LIMITS, NUMBERS, World
from dreadtable.views.table import Tone, counted

_EPITAPHS = {
    "wounds": "Your wounds were one too many.",
    "eyes-lost": "With both eyes gone, you lost the road.",
    "hands-lost": "With both hands gone, you could not go on.",
    "legs-lost": "With both legs gone, you went no further.",
    "diseases": "Sickness finished you.",
    "curses": "The curses closed over your head.",
}
_GAINED = {"things": "Gained", "diseases": "Caught", "curses": "Cursed", "deeds": "Remembered"}
_LOST = {"things": "Lost", "diseases": "Cured", "curses": "Lifted", "deeds": "Forgotten"}


class Quill(Play[State, Step], ABC):
    def __init__(self, state: State, world: World) -> None:
        super().__init__(state)
        self.world = world

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet

    @property
    def present(self) -> str | None:
        return next(iter(self.pile("present")), None)

    def culprit(self, step: Step) -> str:
        return self.world.encounter(self.present).name if self.present else "a card"

    def tell(self, text: str, tone: Tone, about: str = "") -> None:
        self.say(text, tone, self.present, about)

    def count(self, name: str) -> int:
        return self.world.count(self.sheet, name)

    def write(self, name: str, change: int, *, preface: str = "") -> int:
        """Raise or lower any count or entry, within its bounds. Gives the change that was made."""
        held = self.world.list_of(name)
        before = self.count(name)
        most = 1 if held == "deeds" else self.world.limits(self.sheet).get(name, before + abs(change))
        after = max(0, min(before + change, max(most, before)))
        if after == before:
            return 0
        if name in NUMBERS:
            changes: dict[str, object] = {name.replace("-", "_"): after}
        elif held == "drops":
            changes = {held: {**self.sheet.drops, name: after}}
        else:
            entries = list(getattr(self.sheet, held)) + [name] * (after - before)
            for _ in range(before - after):
                entries.remove(name)
            changes = {held: tuple(entries)}
        self.set(sheet=replace(self.sheet, **changes))
        self.tell(preface + self._quill_line(name, after - before), "quill", name)
        return after - before

    def _quill_line(self, name: str, change: int) -> str:
        held, now, more = self.world.list_of(name), self.count(name), change > 0
        if name == "coins":
            coins = counted(abs(change), "coin")
            return f"Gained {coins} ({now} in all)" if more else f"Lost {coins} ({now} left)"
        if name == "wounds":
            return f"{'Took' if more else 'Healed'} {counted(abs(change), 'wound')} ({now} of {LIMITS[name]})"
        if name in LIMITS:
            organ = {"eyes-lost": "an eye", "hands-lost": "a hand", "legs-lost": "a leg"}[name]
            return f"{'Lost' if more else 'Regained'} {organ} ({now} of {LIMITS[name]} lost)"
        if held == "drops":
            limit = self.world.limits(self.sheet)[name]
            return f"{self.world.name(name)} {'rises' if more else 'falls'} to {now} of {limit}"
        line = f"{(_GAINED if more else _LOST)[held]}: {self.world.name(name)}"
        return f"{line} ({self.count(held)} of {LIMITS[held]} {held})" if held in LIMITS else line

    def reached(self, *names: str) -> Doomed | None:
        """The first of these limits that has been reached."""
        limits = self.world.limits(self.sheet)
        for name in names:
            if name in limits and self.count(name) >= limits[name]:
                epitaphs = {str(limit): text for limit, text in self.world.contents.epitaphs.items()}
                epitaphs |= {drop.id: drop.epitaph for drop in self.world.drops.values()}
                plain = _EPITAPHS.get(name, f"{self.world.name(name)} had the last word.")
                return Doomed(name, epitaphs.get(name) or plain)
        return None

    def step_back(self, limit: str) -> None:
        """Bring a count to one below its limit."""
        while self.reached(limit):
            self.write(getattr(self.sheet, limit)[-1] if limit in ("diseases", "curses") else limit, -1)
