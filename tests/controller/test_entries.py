"""An entry never disturbs what it cannot say."""

import pytest
from msgspec.structs import replace

from dreadtable.controller.evil import evil_cards
from dreadtable.core.errors import Refused
from dreadtable.games.evil.entries import checked, entry_of, with_entry
from support.evil import bundled


def test_entering_any_of_our_cards_as_it_is_changes_nothing():
    for card in evil_cards().cards:
        values = {aspect: value for aspect, value in card.values.items() if value}
        assert with_entry(card, checked(card, entry_of(card).tidied)) == replace(card, values=values)


def test_a_new_aspect_keeps_what_the_tiers_bring():
    move = bundled("Take Control")
    changed = with_entry(move, replace(entry_of(move), checks="soul", full_at=3))
    assert changed.check == replace(move.check, aspect="soul", full_at=3)
    assert changed.activate.text == move.activate.text


@pytest.mark.parametrize("change", [{"checks": ""}, {"checks": "help"}, {"kind": "trait"}])
def test_an_entry_that_would_strand_effects_is_refused(change):
    move = bundled("Take Control")
    with pytest.raises(Refused):
        checked(move, replace(entry_of(move), **change))
