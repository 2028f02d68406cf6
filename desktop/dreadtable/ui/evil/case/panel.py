"""The panel with no Game Master. Passages and picks are on the table, so it has room for every notice."""

from msgspec.structs import replace

from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.widgets.basic import label
from dreadtable.views.evil import EvilView
from dreadtable.views.table import listed

_ON_THE_TABLE = ("passage", "pick", "plan", "offer")
_FIRST = "Read the cards, then click one or drag its move on to it."


class CasePanel(Panel):
    def show_view(self, view: EvilView) -> None:
        # Once a result has been told, the notices need its room.
        told = view.prompt is None or view.prompt.kind == "passage"
        super().show_view(replace(view, result="") if told else view)

    def press_main(self) -> None:
        # The key that goes on from a passage must not also give the evening up.
        if not any(action.kind == "sacrifice" for action in self.buttons):
            super().press_main()

    def _idle_heading(self, view: EvilView) -> str:
        assert view.case is not None
        living = [one for one in view.investigators if not one.dead]
        names = [one.short_name for one in living if one.seat in view.case.may_lead]
        if len(names) == 1:
            return f"{names[0]} leads"
        return "Anyone may lead" if len(names) == len(living) else f"{listed(names, 'or')} may lead"

    def _idle_words(self, view: EvilView) -> str:
        assert view.case is not None
        going = "There is no going back on this road." if view.case.road else "Going elsewhere takes no time."
        return (
            "" if view.case.teaches or any(one.checks for one in view.investigators) else f"{_FIRST} {going}"
        )

    def _offer(self, view: EvilView) -> None:
        if view.prompt and view.prompt.kind not in _ON_THE_TABLE:
            super()._offer(replace(view, earned=None))

    def _tell_cues(self, view: EvilView) -> None:
        if view.check or view.phase == "creation":
            super()._tell_cues(view)
            return
        for cue in view.cues:
            self._add(label(cue, "notice"))
