"""What the table is told: Story, the words for harm, the panel's lines and the character sheet."""

from pathlib import Path

import pytest

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.games.evil.cards import Boost, Heal, StoryText
from dreadtable.games.evil.wording import kind_and_name
from dreadtable.storage.save import decode_save
from support.evil import FAILURE, FULL, PARTIAL, alone, bundled, hand, new_table, power, stacked, trait

RELEASED = Path(__file__).parents[2] / "fixtures/version-1/games"


def story(game):
    return [entry.told.text for entry in game.story if entry.told]


def test_harm_healing_and_upgrades_name_the_kind_before_the_card():
    table = alone(
        FAILURE,
        [power("Rest Cure", Heal("shock"))],
        shock_pile=[bundled("Scrubbing Brush")],
        injury_pile=[],
        upgrade_row=[bundled("Nail Gun")],
    )
    table.check().carry_on().activate("Rest Cure").carry_on()
    assert [line.removeprefix(table.investigator().name) for line in story(table.game)] == [
        ", Take Control: failure (−1).",
        " suffers a Shock: Scrubbing Brush.",
        " learns from it, and gains an Ability: Nail Gun.",
        " activates Rest Cure.",
        " recovers from a Shock: Scrubbing Brush.",
    ]
    assert [entry.line for entry in table.game.story] == table.game.journal


def test_every_bundled_harm_and_ability_has_the_right_article():
    cards = [one for one in evil_cards().cards if one.kind in ("injury", "shock", "ability")]
    assert {kind_and_name(one).partition(":")[0] for one in cards} == {"an Injury", "a Shock", "an Ability"}


def test_a_released_saves_checks_are_one_line_each():
    path = RELEASED / "evil-victory.dread"
    game = EvilController.restored(decode_save(path.read_bytes(), path))
    told = story(game)
    results = [line for line in game.journal if line.text.endswith(("success.", "Failure."))]
    assert results and len(results) == sum("success (" in line or "failure (" in line for line in told)
    assert not any(" draws " in line or " checks " in line or "(Shock)" in line for line in told)


def test_a_helpers_words_say_whose_they_are_and_go_when_the_check_ends():
    table = stacked(hand([*FAILURE[:1], *FAILURE[:1]]), hand(PARTIAL)).draw().help().do("accept")
    assert [cue.partition(":")[0] for cue in table.view.cues] == [f"{table.investigator('2').name} · Help"]
    table.do("accept")
    assert table.view.result.startswith("Failure") and not any("Help" in cue for cue in table.view.cues)


def test_a_card_clears_the_last_result_but_not_the_picks_that_it_earned():
    table = stacked(hand(FULL), hand(FULL, [power("Luck", Boost(1))])).check(move="Puzzle Things Out")
    table.activate("Luck")
    assert (table.view.result, table.view.earned.seat, table.view.earned.source) == (
        "",
        "1",
        "Puzzle Things Out",
    )


def test_a_sheet_lists_every_card_whatever_the_order_of_the_deck():
    table = new_table(evil_cards()).carry_on()
    sheet = table.game.sheet("1")
    assert sum(one.copies for one in sheet.cards) == len(
        table["1/deck"] + table["1/tableau"] + table["1/discard"]
    )
    assert sheet.aspects == table.investigator().aspects
    assert table.rule("rule-shuffle", target="1/deck").game.sheet("1") == sheet


@pytest.mark.parametrize("origin", ["shock-pile", "2/deck"])
def test_a_sheet_leaves_out_a_card_slipped_in_face_down_until_it_is_drawn(origin):
    secret = trait("Secret", StoryText("Boo."), value=1)
    table = stacked(hand(FULL), hand([secret]), shock_pile=[bundled("Night Light")])
    name = table[origin][0]
    sheet = table.rule("rule-move", origin=origin, target="1/deck").game.sheet("1")
    assert name not in repr(sheet) and sheet.unseen and sheet.skulls == 0
    assert name in repr(table.check().game.sheet("1"))
