"""An import's plan with the user's changes, which can be undone and outlast a new survey."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from dreadtable.packs.importing.plan import Plan, Side

Change = Callable[[Plan, Collection[int]], Plan]


@dataclass(frozen=True)
class _Edit:
    change: Change
    # Cards are known by where their fronts were cut, since a survey numbers them afresh. None is every card.
    fronts: frozenset[Side] | None


class Draft:
    def __init__(self, found: Plan) -> None:
        self.found = self.plan = found
        self.edits: list[_Edit] = []

    def edit(self, change: Change, numbers: Collection[int]) -> None:
        fronts = frozenset(pair.front for pair in self.found.pairs if pair.number in numbers)
        changed = change(self.plan, numbers)
        everything = len(numbers) == len(changed.pairs) == len(self.plan.pairs) > 1
        self.edits.append(_Edit(change, None if everything else fronts))
        self.plan = changed

    def undo(self) -> None:
        del self.edits[-1:]
        self.rebase(self.found)

    def rebase(self, found: Plan) -> int:
        """Make the changes again in another plan. The result counts those whose cards are not in it."""
        edits, self.edits = self.edits, []
        self.found = self.plan = found
        fronts = {pair.number: pair.front for pair in found.pairs}
        for edit in edits:
            left = (pair.number for pair in self.plan.pairs)
            if numbers := {one for one in left if edit.fronts is None or fronts[one] in edit.fronts}:
                self.plan = edit.change(self.plan, numbers)
                self.edits.append(edit)
        return len(edits) - len(self.edits)
