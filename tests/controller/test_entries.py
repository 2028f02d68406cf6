"""An entry never disturbs what it cannot say."""

import time

import pytest
from msgspec.structs import replace

from dreadtable.controller.entries import Homes, PackEntries
from dreadtable.controller.evil import evil_cards
from dreadtable.core.errors import Refused
from dreadtable.games.evil.entries import checked, entry_of, with_entry
from dreadtable.packs.editing.library import remove_pack, share_pack
from dreadtable.packs.problems import PackError
from support.evil import bundled
from support.packs import files_in
from support.scans import scanned_pack, unread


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


def test_values_are_not_written_into_another_pack_that_has_taken_the_folder():
    folder = scanned_pack([unread("Card 1", "trait")], "Scans")
    (card,) = evil_cards([folder]).cards
    homes = Homes({card.id: card}, {})
    wait_for(homes, card, "First")
    remove_pack(folder)
    scanned_pack([unread("Card 1", "trait")], "scans")
    before = files_in(folder)
    wait_for(homes, card, "Second")
    assert files_in(folder) == before


def wait_for(homes, card, name):
    homes.keep({card.id: replace(entry_of(card), name=name, unread=False)})
    while homes.busy:
        assert homes.news() == []
        time.sleep(0.01)


def test_a_zip_is_not_edited_in_the_folder_where_it_was_unpacked(tmp_path):
    share_pack(scanned_pack([unread("Card 1", "trait")]), tmp_path / "scans.zip")
    with pytest.raises(PackError, match="inside its zip"):
        PackEntries(tmp_path / "scans.zip")
