"""The first 45 cards of the bundled road, played against the sheets that they must suit."""

import pytest

from dreadtable.games.pilgrim import cards
from support.highbench import DECK, is_open, meet, told
from support.pilgrim import play


@pytest.mark.parametrize(
    ("card", "label", "price"),
    [
        ("right-hand", "Pay the fee", 2),
        ("hellmouth", "Stand with them", 2),
        ("hell-frozen", "Keep your word", 3),
        ("needles-eye", "Give away your purse", 3),
    ],
)
def test_a_price_is_paid_in_full_or_the_choice_is_closed(card, label, price):
    assert not is_open(meet(card, coins=price - 1), label)
    assert meet(card, label, coins=price).state.sheet.coins == 0


def test_the_needle_takes_the_whole_of_a_large_purse():
    assert meet("needles-eye", "Give away your purse", coins=21).state.sheet.coins == 0


def test_a_horned_and_penniless_pilgrim_can_avoid_the_flock():
    game = meet("right-hand", "Creep round", curses=("goat-mark",))
    play(game, "continue")
    assert game.prompt.kind == "path"


@pytest.mark.parametrize(("choice", "lost"), [("Snatch", 0), ("Trust him", 1)])
def test_the_wolf_takes_only_a_hand_that_is_left_in_his_mouth(choice, lost):
    assert meet("wolf-and-lamb", "Stroke", choice).state.sheet.hands_lost == lost


def test_the_cockerel_crows_at_the_lie_told_to_famine():
    assert "crows before" in told(meet("famines-table", "Say that you have eaten", things=("cockerel",)))
    assert "cockerel" not in told(meet("famines-table", "Say that you have eaten"))


@pytest.mark.parametrize(
    ("card", "label", "deed"),
    [
        ("sea-in-hiding", "Bathe", "sold-sea"),
        ("sea-in-hiding", "Report", "hid-sea"),
        ("dry-admiral", "Tell him to follow", "hid-sea"),
    ],
)
def test_an_informer_has_no_credit_for_keeping_the_seas_secret(card, label, deed):
    assert meet(card, label, deeds=(deed,)).state.sheet.deeds == ("sold-sea",)


@pytest.mark.parametrize("things", [(), ("imp",)])
def test_the_picket_gives_a_strikebreaker_nothing(things):
    sheet = {"deeds": ("joined-strike", "broke-strike"), "things": things, "coins": 3}
    assert not is_open(meet("hellmouth", **sheet), "Stand with them")
    after = meet("hellmouth", "Climb round", **sheet).state.sheet
    assert (after.coins, after.wounds) == (3, 1)


def test_paying_for_the_pig_does_not_make_a_strikebreaker_a_brother():
    game = meet("hell-frozen", "Keep your word", deeds=("broke-strike",), coins=3)
    assert game.state.sheet.deeds == ("broke-strike",)


def test_horns_do_not_sprout_twice():
    assert meet("left-hand", "Break the pen", curses=("goat-mark",)).state.sheet.curses == ("goat-mark",)


def test_a_tagged_ear_is_not_tagged_again():
    assert "tag your ear" in told(meet("left-hand", "Count them"))
    assert "tag your ear" not in told(meet("left-hand", "Count them", things=("elect",)))


@pytest.mark.parametrize("card", ["three-husbands", "sibs-wedding"])
def test_sib_is_introduced_only_to_a_stranger(card):
    assert "Dame Sib" in told(meet(card))
    assert "Dame Sib" not in told(meet(card, history=("met:sib",)))


def test_every_opening_is_the_length_of_a_scene():
    lengths = [(card.id, len(one.scene.split())) for card in DECK.cards for one in card.openings]
    assert [(card, words) for card, words in lengths if not 40 <= words <= 110] == []


@pytest.mark.parametrize("half", [DECK.cards[:45], DECK.cards[45:]], ids=["first", "second"])
def test_cards_remember_ask_twice_and_charge(half):
    menus = [[one for one in cards.effects_of(card) if isinstance(one, cards.Choose)] for card in half]
    choices = [choice for card in menus for menu in card for choice in menu.choices]
    assert sum(bool(card.openings) for card in half) >= 25
    assert sum(len(card) > 1 for card in menus) >= 14
    assert sum(any("coins" in price for price in choice.spends) for choice in choices) >= 16
