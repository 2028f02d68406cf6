"""Bringing a survivor to the next story."""

from collections import Counter

import pytest
from msgspec.structs import replace

from dreadtable import Refused, load_game, new_game
from dreadtable.controller.evil import table_cards
from dreadtable.export.evening import evening
from dreadtable.games.evil.cards import Card
from support.veterans import begun, ended


def held(game, seat):
    table = game.rules.story(game.state)
    return Counter(table.title(card) for card in table.owned(seat))


def arranged(game, change):
    table = game.rules.story(game.state)
    change(table)
    game.history.state = table.state
    return game


def give(game, seat, *piles):
    return arranged(game, lambda table: [table.move(table.pile(one)[0], f"{seat}/discard") for one in piles])


def test_a_veteran_keeps_upgrades_scars_answers_and_history_but_not_a_bless(tmp_path):
    first = give(begun(), "2", "upgrade-pile", "injury-pile", "shock-pile")
    asked, had = first.state.investigators["2"].questions[0], held(first, "2")
    first.write(asked.slot, "My brother’s <b>boat</b>.")
    first.write("2/name", "Maud")
    assert not first.survivors()
    ended(give(first, "2", "bless-pile"), "hollow")
    game = begun(3, 9, mystery="low-water", veterans=first.survivors()[1:])
    sheet = game.sheet("1")
    assert held(game, "1") == had and not game.faults()
    assert (sheet.name, sheet.answers[0]) == ("Maud", (asked.text, "My brother’s <b>boat</b>."))
    assert [(one.title, one.verdict) for one in sheet.cases] == [("An untitled story", "hollow")]
    assert any(one.ready for one in sheet.cards) and not game.sheet("2").cases
    assert ("Earlier cases", "An untitled story (hollow victory)") in evening(game, secrets=False).parts[
        0
    ].rows
    game.save(tmp_path / "next.dread")
    assert (
        "Maud is back, having lived through An untitled story."
        in load_game(tmp_path / "next.dread").journal()
    )


@pytest.mark.parametrize("fate", ["marked_for_death", "dead", "left"])
def test_the_marked_the_dead_and_those_who_left_never_return(fate):
    game = ended(arranged(begun(), lambda table: table.change("1", **{fate: True})), "defeat")
    assert [one.name for one in game.survivors()] == [game.sheet("2").name]


def test_two_veterans_with_the_same_unique_card_both_keep_it_and_no_newcomer_is_dealt_it():
    twins = [ended(begun(1)).survivors()[0] for _ in range(2)]
    game = begun(4, veterans=twins)
    assert held(game, "1") == held(game, "2") and not game.faults()
    assert [game.sheet(seat).role for seat in "1234"].count(game.sheet("1").role) == 2


def test_a_card_whose_pack_has_gone_stays_with_its_owner():
    ours = table_cards()
    theirs = Card("medium", "Gone Medium", "role", copies=9, values={"weird": 2})
    cards = replace(ours, cards=(theirs, *(card for card in ours.cards if card.kind != "role")))
    game = begun(2, veterans=ended(begun(1, cards=cards)).survivors())
    assert game.sheet("1").role == "Gone Medium" and not game.faults()
    assert not any(
        card.startswith("medium#") and game.identify(card)[0] == "Gone Medium"
        for card in game.state.zones["role-pile"]
    )


def test_veterans_keep_their_standard_decks_at_a_table_of_five():
    game = begun(5, veterans=ended(begun(4)).survivors())
    bases = [
        sum(one.copies for one in game.sheet(seat).cards if one.card.face.kind == "base") for seat in "12345"
    ]
    assert min(bases[:4]) > 5 >= bases[4] and not game.faults()


def test_python_brings_survivors_and_says_why_it_cannot():
    first = new_game("drawn-to-evil", seed=1, investigators=2)
    while first.prompt:
        first.play(first.actions()[0])
    first.end("victory")
    both = first.survivors()
    second = new_game("drawn-to-evil", seed=2, veterans=both)
    assert second.prompt is None and {one.actor for one in second.actions()} == {"1", "2"}
    second.end("defeat")
    assert [one.verdict for one in second.survivors()[0].cases] == ["victory", "defeat"]
    with pytest.raises(Refused, match="no room for 2"):
        new_game("drawn-to-evil", investigators=1, veterans=both)
    with pytest.raises(Refused, match="only one seat"):
        new_game("drawn-to-evil", veterans=[both[0], second.survivors()[0]])
    with pytest.raises(TypeError, match="survivors"):
        new_game("drawn-to-evil", veterans=["Maud"])
