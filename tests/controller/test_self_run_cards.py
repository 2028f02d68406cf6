"""The cards that a mystery gets when it runs itself."""

import pytest
from msgspec.structs import replace

from dreadtable import Refused, new_game
from dreadtable.controller import self_run
from dreadtable.controller.evil import evil_cards
from dreadtable.games.evil.view import whole_card
from support.mystery import mystery_pack


def test_a_pack_with_only_a_mystery_is_played_to_its_end_with_the_bundled_cards(tmp_path):
    game = new_game(
        "drawn-to-evil", seed=1, investigators=1, mystery="high-tide", packs=[mystery_pack(tmp_path / "tide")]
    )
    while actions := game.actions():
        game.play(next((one for one in actions if one.kind in ("confront", "accept")), actions[0]))
    assert game.outcome


@pytest.mark.parametrize(
    "spoil",
    [
        lambda card: replace(card, id=f"scan-{card.id}", scanned=True, unread=True, activate=None),
        lambda card: replace(card, scanned=True, activate=None),
    ],
)
def test_scanned_basic_moves_give_way_to_the_bundled_ones(spoil):
    ours = evil_cards()
    cards = tuple(spoil(card) if card.kind == "basic-move" else card for card in ours.cards)
    offer = next(one for one in self_run.every_offer() if one.about.id == "low-water")
    game = self_run.begin(offer, replace(ours, cards=cards, investigations=()), 1, 2, ready_made=True)
    moves = [card for card in game.rules.contents.cards if card.kind == "basic-move"]
    assert moves == [card for card in ours.cards if card.kind == "basic-move"]
    assert not game.view().creating and game.view().stage.latest.name == "Low Water"


def test_too_few_cards_are_refused_at_the_start_with_the_cause(tmp_path):
    folder = mystery_pack(tmp_path / "tide")
    (folder / "cards.yaml").write_text("cards:\n  - {id: shy, name: Shy, kind: trait}\n")
    with pytest.raises(Refused, match=r"too small.*1 more Role"):
        new_game("drawn-to-evil", investigators=1, mystery="high-tide", packs=[folder])


def test_a_card_says_what_it_does_with_no_game_master():
    def words(card, **mode):
        return " ".join(one.text for one in whole_card(card.id, card, **mode).face.passages)

    cards = {card.name: card for card in evil_cards().cards if card.means}
    told = {name: words(card, runs_itself=True) for name, card in cards.items()}
    assert all(text != words(cards[name]) and "Game Master" not in text for name, text in told.items())
    assert told["Baby Monitor"].endswith(
        "Listen in on a room you have left. Tonight it shows where a clue is."
    )
    assert told["Sledgehammer"].endswith("Go through a wall. Check Might. Any success gives a clue.")
    assert told["Answering Machine"].endswith("Check Weird. Partial: gain a Shock. Any success gives a clue.")
