"""What clicking and right-clicking on the stage lead to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from dreadtable.ui.evil.stage.composition import CROWD, ENDING, QUESTION, STAGE, last_page
from dreadtable.ui.evil.stage.countdown import COUNTDOWN, countdown_page
from dreadtable.ui.evil.stage.papers import QuestionArt
from dreadtable.ui.table.layout import Spot
from dreadtable.ui.widgets.basic import add_entry
from dreadtable.views.evil import GM, EvilView
from dreadtable.views.stage import Known
from dreadtable.views.table import Action


def to_zoom(view: EvilView, spot: Spot) -> Known | None:
    """A question, the countdown, a crowd and the ending each zoom as a page."""
    stage = view.stage
    if spot.pile == COUNTDOWN and stage.countdown:
        return countdown_page(stage.countdown)
    if spot.pile == QUESTION and (asked := stage.question):
        return Known(QUESTION, "scene", QuestionArt(asked).lead, f"{asked.text}\n{asked.answer}")
    if spot.pile == ENDING:
        return last_page(view)
    if spot.pile == CROWD:
        return Known(CROWD, "scene", "Who is here", "\n".join(one.name for one in stage.people))
    return next((one for one in view.known if spot.pile == STAGE and one.id == spot.card), None)


def fill_stage_menu(menu: QMenu, view: EvilView, spot: Spot, play: Callable[[Action], object]) -> None:
    known = to_zoom(view, spot) if spot.pile == STAGE else None
    if known:
        add_entry(menu, known.send_off.label, partial(play, known.send_off))
    if spot.pile == QUESTION:
        off = Action("unstage", GM, "Clear it from the stage", option="question")
        add_entry(menu, off.label, partial(play, off))
    if spot.pile not in (COUNTDOWN, ENDING):
        clearing = Action("unstage", GM, "Clear the stage")
        entry = add_entry(menu, "Clear all but the place", partial(play, clearing))
        entry.setEnabled(bool(view.stage.people or view.stage.latest or view.stage.question))
    if known:
        add_entry(menu, "Game Master: take it back", partial(play, known.take_back))
