import pytest

from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Catch, Coins, Curse, Doom, Gain, Heal, Maim, Raise, Wound
from dreadtable.games.pilgrim.state import Sheet
from support.pilgrim import after, correct, numbers, offered, play, quill

LIMITS = {
    "Wounds": [Wound(1)] * 5,
    "Eyes lost": [Maim("eye")] * 2,
    "Hands lost": [Maim("hand")] * 2,
    "Legs lost": [Maim("leg")] * 2,
    "Diseases": [Catch("pox"), Catch("flux"), Catch("ague")],
    "Curses": [Curse("owed"), Curse("hexed"), Curse("flint")],
    "Fear": [Raise("fear")] * 3,
    "Guilt": [Raise("guilt")] * 3,
}


@pytest.mark.parametrize("limit", LIMITS)
def test_reaching_a_limit_is_doom(limit):
    game = after(*LIMITS[limit])
    ending = game.view().ending
    assert (game.state.outcome, ending.survived, ending.cause) == ("doomed", False, limit)


def test_one_short_of_every_limit_at_once_is_tolerated():
    """So organs are not wounds, and neither organs nor drops of different kinds add up."""
    game = after(*(effect for effects in LIMITS.values() for effect in effects[:-1]))
    play(game, "continue")
    assert game.state.outcome is None
    assert [scar.name for scar in game.view().sheet.scars if scar.one_from_doom] == list(LIMITS)


@pytest.mark.parametrize("effect", [Catch("pox"), Curse("owed")])
def test_the_same_disease_or_curse_counts_each_time(effect):
    assert after(effect, effect).state.outcome is None
    assert after(effect, effect, effect).state.outcome == "doomed"


@pytest.mark.parametrize("effect", [Wound(9), Raise("fear", 9)])
def test_passing_a_limit_is_doom(effect):
    assert after(effect).state.outcome == "doomed"


def test_doom_is_tested_after_each_effect_and_nothing_follows_it():
    game = after(Wound(1), Heal(3), Coins(2), wounds=4)
    assert (game.state.outcome, game.state.sheet) == ("doomed", Sheet(wounds=5))


def test_healing_first_averts_doom():
    assert after(Heal(1), Wound(1), wounds=4).state.outcome is None


def test_a_card_can_doom_outright():
    ending = after(Doom("It ate you.")).view().ending
    assert (ending.survived, ending.cause, ending.paragraphs) == (False, "Title <1>", ("It ate you.",))


@pytest.mark.parametrize(
    ("limit", "epitaph"),
    [
        ("Wounds", "You leaked."),
        ("Fear", "You hid for good."),
        ("Guilt", "Guilt had the last word."),
        ("Diseases", "Sickness finished you."),
    ],
)
def test_the_epitaph_is_the_packs_or_else_a_plain_one(limit, epitaph):
    assert after(*LIMITS[limit]).view().ending.paragraphs == (epitaph,)


def test_the_fatal_card_joins_your_past_and_nothing_more_can_be_done():
    game = after(Doom("It ate you."))
    assert (numbers(game, "past"), game.prompt, game.actions()) == ([1], None, [])
    assert game.view().past[0].lines[-1].text == "It ate you."
    with pytest.raises(Refused, match="over"):
        correct(game, "coins", 1)


def test_armour_takes_a_wound_and_breaks():
    game = after(Wound(1), things=("jack",), wounds=4)
    assert (game.state.sheet, game.state.outcome) == (Sheet(wounds=4), None)
    assert quill(game) == ["Ruined in stopping a wound: Quilted jack"]


def test_one_piece_of_armour_takes_one_wound_of_a_blow():
    assert after(Wound(3), things=("jack", "helm")).state.sheet == Sheet(wounds=2, things=("helm",))


@pytest.mark.parametrize(
    ("effect", "scar"), [(Wound(1, inward=True), {"wounds": 1}), (Maim("hand"), {"hands_lost": 1})]
)
def test_armour_stops_neither_an_inward_wound_nor_a_maiming(effect, scar):
    assert after(effect, things=("jack",)).state.sheet == Sheet(things=("jack",), **scar)


def test_a_rescue_is_offered_before_doom():
    game = after(Wound(5), things=("caul",))
    assert (game.state.outcome, game.prompt.kind) == (None, "rescue")
    assert [action.kind for action in game.actions()] == ["rescue", "perish"]


def test_a_rescue_may_be_declined():
    game = after(Wound(5), things=("caul",))
    play(game, "perish")
    assert (game.state.outcome, game.state.sheet.things) == ("doomed", ("caul",))


@pytest.mark.parametrize("limit", [name for name in LIMITS if name != "Fear"])
def test_a_charm_steps_back_from_the_limit_is_used_up_and_takes_its_price(limit):
    game = after(*LIMITS[limit], things=("caul",))
    play(game, "rescue")
    play(game, "continue")
    scars = {scar.name: scar for scar in game.view().sheet.scars}
    assert scars[limit].one_from_doom
    assert (scars["Fear"].count, game.state.sheet.things, game.prompt.kind) == (1, (), "path")


def test_a_charm_turns_aside_an_outright_doom_and_the_card_goes_on():
    game = after(Doom("It ate you."), Gain("loaf"), things=("caul",))
    play(game, "rescue")
    assert (game.state.outcome, game.state.sheet.things) == (None, ("loaf",))
    assert "It ate you." not in [line.text for line in game.journal]


def test_a_charm_turns_aside_only_one_doom():
    game = after(Doom("Once."), Doom("Twice."), things=("caul",))
    play(game, "rescue")
    assert game.view().ending.paragraphs == ("Twice.",)


def test_the_price_of_a_charm_can_doom():
    game = after(Wound(5), things=("caul",), drops={"fear": 2})
    play(game, "rescue")
    assert game.view().ending.cause == "Fear"


def test_two_of_one_charm_are_one_offer_and_one_is_kept():
    game = after(Wound(5), things=("caul", "caul"))
    assert len(offered(game, "rescue")) == 1
    play(game, "rescue")
    assert game.state.sheet.things == ("caul",)
