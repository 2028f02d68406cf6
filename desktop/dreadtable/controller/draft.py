"""A mystery that is being written. It is a story with no table, so it is saved and listed like any game."""

from collections.abc import Callable

from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, table_cards
from dreadtable.core.history import History
from dreadtable.storage.save import Cover, Save
from dreadtable.views.plot import starting_blank

# A save with this slot is a draft.
DRAFT = "gm/draft"


class DraftController(EvilController):
    """Undo and redo are those of the Game Master's preparation."""

    drafting = True

    @classmethod
    def begin(cls, fill: Callable[[EvilController], object] | None = None) -> EvilController:
        """Blank, unless `fill` chooses a mystery to start from."""
        draft = cls.gm_alone(table_cards(), investigators=1)
        draft.texts[DRAFT] = "yes"
        draft.prepare(starting_blank())
        if fill:
            fill(draft)
        draft.cast = History(draft.cast.state)
        return draft

    @property
    def undo_label(self) -> str | None:
        return self.cast.undo_label

    @property
    def redo_label(self) -> str | None:
        return self.cast.redo_label

    def undo(self) -> bool:
        return self.undo_preparation()

    def redo(self) -> bool:
        return self.undo_preparation(redo=True)

    def snapshot(self) -> Save:
        title = " ".join(self.gm_view().title.text.split()) or "Untitled"
        return replace(super().snapshot(), cover=Cover("drawn-to-evil/inky-notebook", title))
