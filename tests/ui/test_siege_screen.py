"""What the table shows and says in a siege."""

from msgspec.structs import replace

from dreadtable.controller.evil import evil_cards
from dreadtable.ui.evil.case.checks import with_its_subject
from dreadtable.ui.evil.case.words import perils
from support.mystery import Evening


def siege(**case):
    return Evening(cards=evil_cards(), mystery="quarter-day", **case).view


def test_a_description_is_no_second_card_beside_its_place():
    view = siege()
    assert view.stage.latest.name == view.stage.place.name == "The Porch"
    assert with_its_subject(view, view.case).stage.latest is None


def test_each_number_against_the_next_threat_has_its_reason():
    view = siege(foreseen=True)
    first = view.investigators[0]
    assert perils(view, replace(view.case, exposed=(first.seat,))) == (
        f"Next threat: {first.short_name} exposed −1 · forewarned +1 (Act Under Pressure or Take Control)"
    )
