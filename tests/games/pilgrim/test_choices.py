import re

import pytest

from dreadtable.controller.pilgrim import pilgrim_cards
from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Choice, Choose, Coins, If, Lift, Tell, Wound, effects_of
from dreadtable.games.pilgrim.choices import closed_by
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.games.pilgrim.world import World
from dreadtable.views.table import Action
from support.pilgrim import GO_ON, after, facing, play, quill

# A condition, a sheet that just fails it, a sheet that just meets it, and its words.
CONDITIONS = [
    ("axe", {"things": ("knife",)}, {"things": ("axe",)}, "Axe"),
    ("2 loaf", {"things": ("loaf",)}, {"things": ("loaf", "loaf")}, "2 × Loaf"),
    ("reeve", {}, {"things": ("reeve",)}, "the title Reeve"),
    ("1 coin", {}, {"coins": 1}, "1 coin"),
    ("3 coins", {"coins": 2}, {"coins": 3}, "3 coins"),
    ("wounds", {"eyes_lost": 1}, {"wounds": 1}, "a wound"),
    ("under 2 wounds", {"wounds": 2}, {"wounds": 1}, "fewer than 2 wounds"),
    ("eyes-lost", {"hands_lost": 1}, {"eyes_lost": 1}, "a lost eye"),
    ("hands-lost", {"legs_lost": 1}, {"hands_lost": 1}, "a lost hand"),
    ("no legs-lost", {"legs_lost": 1}, {"eyes_lost": 1}, "no lost legs"),
    ("2 diseases", {"diseases": ("pox",)}, {"diseases": ("pox", "flux")}, "2 diseases"),
    ("pox", {"diseases": ("flux",)}, {"diseases": ("pox",)}, "Pox"),
    ("curses", {}, {"curses": ("owed",)}, "a curse"),
    ("owed", {"curses": ("hexed",)}, {"curses": ("owed",)}, "the curse Owed"),
    ("2 fear", {"drops": {"fear": 1, "guilt": 2}}, {"drops": {"fear": 2}}, "Fear at 2 or more"),
    ("under 2 fear", {"drops": {"fear": 2}}, {"drops": {"fear": 1}}, "Fear below 2"),
    ("no weapons", {"things": ("axe",)}, {"things": ("loaf",)}, "no weapons"),
    ("2 armour", {"things": ("jack",)}, {"things": ("jack", "helm")}, "2 pieces of armour"),
    ("relics", {"things": ("axe",)}, {"things": ("caul",)}, "a relic"),
    ("provisions", {"things": ("axe",)}, {"things": ("loaf",)}, "provisions"),
    ("companions", {"things": ("axe",)}, {"things": ("dog",)}, "a companion"),
    ("titles", {"things": ("axe",)}, {"things": ("reeve",)}, "a title"),
]


def shown(sheet, **fields):
    return facing(Choice("Try.", **fields), GO_ON, **sheet).view().choices[0]


@pytest.mark.parametrize(("need", "fails", "meets", "words"), CONDITIONS, ids=[row[0] for row in CONDITIONS])
def test_a_condition_opens_a_choice_and_takes_a_branch(need, fails, meets, words):
    closed, opened = shown(fails, needs=(need,)), shown(meets, needs=(need,))
    assert (closed.label, closed.action, closed.note) == ("Try.", None, f"needs {words}")
    assert (opened.action.kind, opened.note) == ("choose", f"because you have {words}")
    branch = If((need,), (Tell("Yes."),), (Tell("No."),))
    assert [after(branch, **sheet).journal[-1].text for sheet in (fails, meets)] == ["No.", "Yes."]


@pytest.mark.parametrize(
    ("needs", "sheet", "is_open", "note"),
    [
        (["axe or 2 coins"], {"coins": 1}, False, "needs Axe or 2 coins"),
        (["axe or 2 coins"], {"coins": 2}, True, "because you have 2 coins"),
        (["axe or 2 coins"], {"things": ("axe",)}, True, "because you have Axe"),
        (["axe", "dog"], {}, False, "needs Axe and Dog"),
        (["axe", "dog"], {"things": ("axe",)}, False, "needs Dog"),
        (["axe or knife", "dog"], {}, False, "needs Axe or Knife, and Dog"),
        (["paid-dog or axe"], {}, False, "needs Axe or a past in which you paid the dog"),
        (["paid-dog"], {}, False, "needs a past in which you paid the dog"),
        (["paid-dog"], {"deeds": ("paid-dog",)}, True, "because you paid the dog"),
        (["no paid-dog"], {"deeds": ("paid-dog",)}, False, "needs a past without “You paid the dog”"),
        (["no paid-dog"], {}, True, ""),
    ],
)
def test_all_needs_must_hold_and_the_note_names_only_what_matters(needs, sheet, is_open, note):
    choice = shown(sheet, needs=tuple(needs))
    assert (choice.action is not None, choice.note) == (is_open, note)


def test_a_closed_choice_cannot_be_played():
    game = facing(Choice("Chop.", needs=("axe",)), GO_ON)
    assert [action.label for action in game.actions()] == ["Go on."]
    with pytest.raises(Refused):
        game.play(Action("choose", "pilgrim", card=game.prompt.card, option="1"))


def test_what_is_needed_is_kept_and_what_is_spent_is_taken_before_the_outcome():
    choice = Choice("Buy.", (Tell("Done."),), needs=("axe",), spends=("2 coins", "loaf"))
    game = facing(choice, GO_ON, coins=3, things=("axe", "loaf"))
    assert game.actions()[0].note == "costs 2 coins and Loaf; because you have Axe"
    play(game, "choose")
    assert game.state.sheet == Sheet(coins=1, things=("axe",))
    assert [line.text for line in game.journal[-3:]] == ["Gave up: Loaf", "Paid 2 coins (1 left)", "Done."]


def test_spending_a_category_asks_which():
    game = facing(Choice("Throw.", spends=("weapons",)), GO_ON, things=("axe", "knife"))
    play(game, "choose")
    play(game, "shed", "knife")
    assert (game.state.sheet.things, quill(game)) == (("axe",), ["Gave up: Knife"])


@pytest.mark.parametrize(
    ("spends", "sheet", "note"),
    [
        (("2 coins",), {"coins": 1}, "needs 2 coins"),
        (("2 coins", "1 coin"), {"coins": 2}, "needs 3 coins"),
        (("weapons", "axe"), {"things": ("axe",)}, "needs 2 weapons"),
    ],
)
def test_the_whole_price_must_be_held(spends, sheet, note):
    choice = shown(sheet, spends=spends)
    assert (choice.action, choice.note) == (None, note)


def test_one_thing_cannot_pay_twice():
    game = facing(Choice("Disarm.", spends=("weapons", "axe")), GO_ON, things=("axe", "knife"))
    play(game, "choose")
    assert (game.state.sheet.things, game.prompt.kind) == ((), "continue")


def test_only_a_hardening_curse_closes_gentle_choices():
    assert shown({"curses": ("owed",)}, gentle=True).action
    assert shown({"curses": ("flint",)}).action
    closed = shown({"curses": ("flint",)}, gentle=True)
    assert (closed.action, closed.note) == (None, "closed by the curse Flint heart")


def test_lifting_the_curse_opens_gentle_choices_again():
    game = after(Lift("flint"), Choose((Choice("Pity it.", gentle=True), GO_ON)), curses=("flint",))
    assert [action.label for action in game.actions()] == ["Pity it.", "Go on."]


def test_a_further_choice_is_made_before_the_rest_of_the_outcome():
    game = after(Choose((Choice("Left.", (Wound(1),)), Choice("Right.", (Coins(1),)))), Tell("Onward."))
    play(game, "choose", "2")
    assert [line.text for line in game.journal[-3:]] == ["Right.", "Gained 1 coin", "Onward."]


def test_a_choice_played_twice_does_not_answer_the_further_choice():
    game = facing(Choice("Enter.", (Choose((Choice("Jump.", (Wound(5),)), GO_ON)),)))
    enter = game.actions()[0]
    game.play(enter)
    with pytest.raises(Refused):
        game.play(enter)


def test_a_choice_with_no_open_option_is_skipped_with_a_line():
    game = facing(Choice("Chop.", needs=("axe",)))
    assert (game.journal[-1].text, game.prompt.kind) == ("No way is open, and you pass on.", "continue")


def test_every_bundled_choice_that_can_be_closed_says_why_in_words():
    world = World(pilgrim_cards())
    menus = [one for card in world.contents.cards for one in effects_of(card) if isinstance(one, Choose)]
    notes = {closed_by(world, Sheet(), choice) for menu in menus for choice in menu.choices} - {""}
    ids = [name for name in (*world.entries, "eyes-lost", "hands-lost", "legs-lost") if "-" in name]
    assert notes
    for note in notes:
        assert re.fullmatch(r"needs \S.*[^.]", note)
        assert not any(name in note for name in (*ids, " 1 coins", " You "))
