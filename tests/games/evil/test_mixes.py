"""Partial, mixed and scanned sets, and the Game Master's screen without a table."""

import pytest
from msgspec import json
from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, evil_cards, lacks, refusal
from dreadtable.controller.opening import open_game
from dreadtable.export.evening import evening
from dreadtable.games.evil.cards import Contents
from dreadtable.packs.loading.pack import read_pack
from dreadtable.views.evil import GM, GM_KINDS
from dreadtable.views.table import Action
from support.evil import Table, new_table
from support.scans import all_unread, scanned_pack, unread

SCAN = "sha256/" + "a" * 64


def without(*kinds, more=()):
    return Contents((*(card for card in evil_cards().cards if card.kind not in kinds), *more))


def test_our_set_lacks_nothing():
    assert lacks(evil_cards(), 4, "standard") == lacks(all_unread(), 5, None) == []


def test_what_stops_a_game_is_said_first_with_the_mend():
    contents = without("role", more=[unread("Scan", "unsorted", copies=7)])
    (sentence,) = lacks(contents, 3, None)
    assert "3 more Role" in sentence and "7 unsorted cards" in sentence and refusal(contents) == sentence
    assert "quick deck" in lacks(evil_cards(), 5, "standard")[0]


def test_a_set_without_harm_or_a_cast_is_told_so_and_still_plays():
    contents = replace(without("injury", "shock", "bless", *GM_KINDS), mysteries=())
    assert len(lacks(contents, 2, None)) == 2 and not refusal(contents, 2)
    table = new_table(contents, 2).carry_on()
    for _ in range(12):
        table.begin().carry_on()
    assert table.said("No harm cards are left") and table.game.gm_view().cast == ()


def test_unsorted_cards_are_left_out():
    game = new_table(without(more=[unread("Scan", "unsorted")])).game
    assert not any("scan#1" in pile for pile in game.piles().values()) and not game.faults()


def test_the_same_moves_in_two_packs_are_offered_once():
    assert len(new_table(Contents(evil_cards().cards * 2)).carry_on().view.moves) == 6


def test_base_cards_scanned_one_by_one_are_known_by_their_values():
    bases = [card for card in evil_cards().cards if card.kind == "base" for _ in range(8)]
    scans = [replace(one, id=f"s{n}", name=f"S{n}", copies=1, scanned=True) for n, one in enumerate(bases)]
    table = new_table(without("base", more=scans))
    assert table.investigator().aspects == (0,) * 5 and not table.game.state.fresh
    assert "may be alike" in lacks(without("base", more=[replace(one, unread=True) for one in scans]))[0]


def test_a_mix_deals_the_base_cards_that_effects_can_name():
    assert "Resolve" in new_table(Contents(all_unread().cards + evil_cards().cards))["1/deck"]


@pytest.mark.parametrize("kind", GM_KINDS)
def test_revealing_a_scanned_card_does_not_show_its_print(kind):
    table = new_table(without(kind, more=[unread("Scan", kind, picture=SCAN)])).carry_on()
    member = next(one for one in table.game.gm_view().cast if one.kind == kind)
    assert SCAN.encode() not in json.encode(table.play(member.reveal).view)
    assert table.play(member.show_scan).view.revealed[-1].picture == SCAN


def test_imported_cards_get_one_warning_of_each_sort():
    cards = [unread(f"Scan {n}", "unsorted" if n % 2 else "role") for n in range(40)]
    problems = read_pack(scanned_pack(cards)).problems
    assert [problem.severity for problem in problems] == ["warning"] * 3
    assert sum("20 unsorted cards" in problem.message for problem in problems) == 1


def test_the_screen_alone_runs_from_mystery_to_epilogue_and_is_saved(tmp_path):
    table = Table(EvilController.gm_alone(evil_cards()))
    assert table.game.actions() == [] and table.asked is None
    table.game.prepare(Action("mystery", GM, option=table.game.gm_view().mysteries[0].id))
    table.rule("join").rule("leave", "1").rule("rename", "2", slot="2/name", text="Ash").rule(
        "rule-mark", "2"
    )
    assert "printed cards" in table.refusal("rule-harm", "2", origin="injury-pile")
    table.game.save(tmp_path / "a.dread")
    table = Table(open_game(tmp_path / "a.dread")).rule("twist").rule("end", "victory")
    assert table.asked == ("death", "2") and len(table.carry_on().view.epilogues) == 3
    assert "Victory with printed cards." in evening(table.game, secrets=True).facts
