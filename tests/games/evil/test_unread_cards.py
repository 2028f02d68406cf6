import json
from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

import dreadtable
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.core.errors import Refused
from dreadtable.export.retelling import retell
from dreadtable.games.evil.cards import Contents
from dreadtable.views.evil import GM, CardEntry
from dreadtable.views.table import Action
from support.evil import PARTIAL, Table, alone, new_table, plain_cards, stop
from support.scans import all_unread, scanned_pack, unread, unread_set

BASE = unread("Scan", "base")


def enter(table, **fields):
    return table.do("read", text=json.dumps(fields))


def might(value):
    return [0, 0, 0, 0, value]


def test_an_unread_card_is_asked_for_when_drawn_and_serves_for_every_copy():
    table = alone([BASE, BASE, stop()]).draw()
    assert table.asked == ("read", "1") and table.view.reading.entry.stop
    enter(table, values=might(2), name="Resolve")
    assert table.asked == ("accept", "1") and table.score == 4 and table["check"] == ["Scan", "Scan"]
    assert [card.face.name for card in table.view.check.cards] == ["Resolve", "Resolve"]


def test_an_entry_is_undone_and_saved_with_the_game(tmp_path):
    table = enter(alone([BASE, BASE]).draw(), values=might(1))
    table.game.undo()
    assert table.asked == ("read", "1") and not table.game.state.entered
    game = new_table(unread_set())
    while game.asked[0] != "read":
        game.play(game.game.actions()[0])
    enter(game, values=might(1)).game.save(tmp_path / "a.dread")
    assert open_game(tmp_path / "a.dread").state == game.game.state


def test_undoing_past_an_unread_draw_marks_the_game():
    table = alone([BASE, BASE]).draw()
    table.game.undo()
    assert table.game.undid_a_reveal


def test_a_card_played_unread_counts_nothing_and_is_not_asked_for_again():
    table = alone([BASE, BASE]).draw().do("read")
    assert table.asked == ("accept", "1") and table.score == 0 and table.view.check.stops == 2


def test_skipping_the_question_plays_the_card_unread():
    assert alone([BASE, BASE]).draw().rule("rule-skip").asked == ("accept", "1")


def test_an_unread_ability_goes_where_its_values_send_it():
    ability = unread("Thing", "ability")
    assert enter(alone([ability, *PARTIAL]).draw(), values=might(2)).score == 2
    assert enter(alone([ability, *PARTIAL]).draw())["1/tableau"] == ["Thing"]


def test_flags_become_steps_that_are_done_by_hand():
    table = enter(alone([unread("Tic", "trait"), *PARTIAL]).draw(), drawn=True)
    assert table.game.prompt.text == "Do what Tic says under DRAWN."
    table.play(next(one for one in table.view.by_hand if one.option == "raise"))
    assert table.do("continue").score == 1
    assert "by hand" in table.refusal("by-hand", "raise", by="1")


def test_harm_and_upgrades_are_asked_for_when_gained():
    piles = {"injury_pile": [unread("Cut", "injury")], "upgrade_row": [unread("Trick", "ability")]}
    table = alone([stop(-1), stop()], **piles).check().do("harm", "injury")
    assert table.view.reading.entry.skull
    enter(table).do("upgrade", "Trick")
    assert enter(table, added=True).game.prompt.text == "Do what Trick says under ADDED."


def test_an_unread_power_is_asked_for_when_activated():
    table = enter(alone(PARTIAL, [unread("Trick", "role")]).activate("Trick"), checks="soul")
    assert table.view.check.aspect == "soul"
    table.do("draw-all").do("accept")
    assert table.game.prompt.text == "Do as the card says for a partial success."
    assert "Trick" in table.do("continue")["1/discard"]


def test_a_move_keeps_the_aspect_and_thresholds_entered_and_the_odds_follow():
    table = new_table(plain_cards(unread("Shove", "basic-move"))).carry_on()
    shove = next(one for one in table.offers("move") if table.name(one.card) == "Shove")
    enter(table.play(shove), checks="might", full_at=20, partial_at=-20)
    assert table.do("draw-all").view.check.tier == "partial"
    odds = dict(table.carry_on().game.odds("1")["might"].by_move)[shove.card]
    assert odds.partial == Fraction(1)


def test_a_chronicle_leaves_out_the_reminders_to_read_a_card():
    table = enter(alone(PARTIAL, [unread("Trick", "role")]).activate("Trick")).do("continue")
    told = [line.text for part in retell(table.game) for line in part.lines]
    assert table.said("Do what Trick says") and len(told) == 1 and "activates Trick" in told[0]


def test_no_odds_are_given_until_every_card_is_read():
    table = alone([BASE, BASE])
    assert table.game.odds("1") == {} and table.investigator().unread == 2
    table.draw().do("read").carry_on()
    assert table.game.odds("1") == {}
    table.rule("correct", card=table.find("1/discard", "Scan"), text=json.dumps({"values": might(1)}))
    assert table.game.odds("1")["might"].full == 1


@pytest.mark.parametrize(
    "text",
    ["two", "[]", '{"values": [3,0,0,0,0]}', '{"stops": true}', '{"name": " "}', '{"kind": "role"}',
     '{"copies": 9}', '{"partial_at": 5}', '{"checks": "help"}'],
)  # fmt: skip
def test_a_bad_entry_is_refused_and_changes_nothing(text):
    table = alone([BASE, BASE]).draw()
    table.refusal("read", by="1", card=table.game.prompt.card, text=text)


def test_a_power_corrected_into_gear_leaves_the_tableau():
    table = alone(PARTIAL, [unread("Thing", "ability")])
    table.rule("correct", card=table.find("1/tableau", "Thing"), text=json.dumps({"values": might(2)}))
    assert table["1/discard"] == ["Thing"]


def test_only_imported_cards_are_corrected():
    table = alone(PARTIAL)
    assert "imported" in table.refusal("correct", card=table.game.piles()["1/deck"][0], text="{}")


@pytest.mark.parametrize(
    "entered", [{"nobody": CardEntry("X", "base")}, {"base-1": CardEntry("X", "role", 8)}]
)
def test_entries_that_fit_no_card_are_faults(entered):
    game = new_table(unread_set()).game
    assert game.rules.faults(replace(game.state, entered=entered))


def test_making_one_stops_where_a_person_must_read():
    table = new_table(unread_set()).play(Action("make-one", "1"))
    assert table.asked == ("read", "1")
    enter(table, added=True)
    assert "read" in table.refusal("make-one", by="1")


def test_the_public_interface_plays_unread_cards_by_default_and_leaves_the_pack_alone():
    folder = scanned_pack(unread_set().cards)
    before = (folder / "cards.yaml").read_bytes()
    game = dreadtable.new_game("drawn-to-evil", seed=1, packs=[folder], investigators=2)
    for _ in range(150):
        game.play(game.actions()[0])
    assert any("success" in line for line in game.journal())
    assert (folder / "cards.yaml").read_bytes() == before


@pytest.mark.parametrize("seed", range(6))
def test_random_play_with_random_entries_never_sticks(seed, tmp_path):
    dice = Random(seed)
    cards = all_unread().cards + (evil_cards().cards if seed % 2 else ())
    table = Table(EvilController.new(Contents(cards), seed, 1 + seed % 5))
    for _ in range(250):
        view = table.view
        action = dice.choice(view.by_hand if view.by_hand and dice.random() < 0.4 else view.actions)
        if action.kind == "read" and dice.random() < 0.9:
            fields = {flag: dice.random() < 0.4 for flag in ("stop", "skull", "added", "drawn", "activate")}
            fields["values"] = [dice.randint(-2, 2) * (dice.random() < 0.3) for _ in range(5)]
            fields["checks"] = dice.choice(
                ["", "any", "soul", "help"][: 4 if "move" in view.reading.entry.kind else 3]
            )
            action = replace(action, text=json.dumps(fields))
        table.play(action)
    table.play(Action("end", GM, option="defeat")).carry_on().game.save(tmp_path / "a.dread")
    assert open_game(tmp_path / "a.dread").state == table.game.state
    with pytest.raises(Refused):
        table.play(Action("read", "1"))


def test_the_public_piles_have_the_name_that_a_card_was_given_in_play():
    table = enter(alone([BASE, BASE]).draw(), name="Resolve")
    game = dreadtable.Game(table.game)
    assert [card.name for card in game.piles()["check"]] == ["Resolve", "Resolve"]
    game.undo()
    assert [card.name for card in game.piles()["1/deck"]] == ["Scan", "Scan"]
