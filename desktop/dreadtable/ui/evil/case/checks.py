"""A check, and whatever else brings the cards forward, on the usual table."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from dreadtable.ui.evil.case.art import PassageArt
from dreadtable.ui.evil.layout import Arrangement
from dreadtable.ui.evil.stage.composition import STAGE
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.table.layout import Spot
from dreadtable.views.case import CaseView
from dreadtable.views.evil import EvilView
from dreadtable.views.stage import Known, StageView


def with_its_subject(view: EvilView, case: CaseView) -> EvilView:
    """While a move is made on something, the stage has that and the place."""
    subject = case.attacker or next((one for one in case.subjects if one.id == case.target), None)
    if not (subject and view.check):
        place, latest = view.stage.place, view.stage.latest
        # A place's description would be a blank card beside the place.
        described = place and latest and latest.name == place.name and not latest.picture
        return replace(view, stage=replace(view.stage, question=None, latest=None if described else latest))
    known = Known(f"subject/{subject.id}", "person", subject.name, picture=subject.picture)
    return replace(view, stage=StageView(view.stage.place, (known,)))


class CheckArrangement(Arrangement):
    def _middle(self, area: QRectF) -> None:
        """What a failure brought stays in view while the upgrade is chosen."""
        latest, prompt = self.view.stage.latest, self.view.prompt
        if not (latest and prompt and prompt.kind == "upgrade" and self.view.offered):
            super()._middle(area)
            return
        art = Magnified(PassageArt("", latest.text, latest.picture), self._text)
        area = area.adjusted(0, -self._line, 0, 0)
        self.layout.spots.append(Spot(latest.id, area, art, latest.name, STAGE, latest.id, loose=False))
