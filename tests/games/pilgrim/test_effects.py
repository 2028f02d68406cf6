import pytest

from dreadtable.games.pilgrim.cards import (
    Catch,
    Choice,
    Coins,
    Cure,
    Curse,
    Detour,
    Gain,
    Heal,
    If,
    Lift,
    Lose,
    Lower,
    Maim,
    Manual,
    Raise,
    Remember,
    Restore,
    Shuffle,
    Skip,
    Tell,
    Wound,
)
from dreadtable.games.pilgrim.state import Sheet
from support.pilgrim import after, encounter, numbers, pack, play, quill, stacked, take_turn

CHANGES = [
    (Wound(2), {"wounds": 1}, {"wounds": 3}, "Took 2 wounds (3 of 5)"),
    (Heal(1), {"wounds": 3}, {"wounds": 2}, "Healed 1 wound (2 left)"),
    (Heal(3), {"wounds": 2}, {}, "Healed 2 wounds (none left)"),
    (Maim("eye"), {}, {"eyes_lost": 1}, "Lost an eye (1 left)"),
    (Maim("hand"), {}, {"hands_lost": 1}, "Lost a hand (1 left)"),
    (Maim("leg"), {"legs_lost": 1}, {"legs_lost": 2}, "Lost a leg (none left)"),
    (Restore("leg"), {"legs_lost": 1}, {}, "Regained a leg"),
    (Catch("pox"), {}, {"diseases": ("pox",)}, "Caught: Pox (1 of 3 diseases)"),
    (Cure("pox"), {"diseases": ("pox", "pox")}, {"diseases": ("pox",)}, "Cured: Pox (1 of 3 diseases)"),
    (Cure("any"), {"diseases": ("flux",)}, {}, "Cured: Flux (0 of 3 diseases)"),
    (Curse("owed"), {}, {"curses": ("owed",)}, "Cursed: Owed (1 of 3 curses)"),
    (Lift("owed"), {"curses": ("hexed", "owed")}, {"curses": ("hexed",)}, "Lifted: Owed (1 of 3 curses)"),
    (Raise("fear"), {}, {"drops": {"fear": 1}}, "Fear rises to 1 of 3"),
    (Raise("fear", 2), {}, {"drops": {"fear": 2}}, "Fear rises to 2 of 3"),
    (Lower("fear"), {"drops": {"fear": 2}}, {"drops": {"fear": 1}}, "Fear falls to 1 of 3"),
    (Lower("any", 2), {"drops": {"guilt": 1}}, {}, "Guilt falls to 0 of 3"),
    (Gain("axe"), {}, {"things": ("axe",)}, "Gained: Axe"),
    (Gain("dog"), {}, {"things": ("dog",)}, "New companion: Dog"),
    (Gain("reeve"), {}, {"things": ("reeve",)}, "New title: Reeve"),
    (Lose("axe"), {"things": ("axe", "knife", "axe")}, {"things": ("knife", "axe")}, "Lost: Axe"),
    (Lose("companions"), {"things": ("axe", "dog")}, {"things": ("axe",)}, "Parted from: Dog"),
    (Lose("any"), {"things": ("reeve", "loaf")}, {"things": ("reeve",)}, "Lost: Loaf"),
    (Lose("titles"), {"things": ("reeve",)}, {}, "Title lost: Reeve"),
    (Coins(1), {}, {"coins": 1}, "Gained 1 coin"),
    (Coins(2), {"coins": 1}, {"coins": 3}, "Gained 2 coins (3 in all)"),
    (Coins(-9), {"coins": 2}, {}, "Lost 2 coins (none left)"),
    (Remember("paid-dog"), {}, {"deeds": ("paid-dog",)}, "Remembered: You paid the dog"),
]


@pytest.mark.parametrize(("effect", "was", "now", "line"), CHANGES, ids=[row[3] for row in CHANGES])
def test_every_change_to_the_sheet_writes_its_quill_line(effect, was, now, line):
    game = after(effect, **was)
    assert (game.state.sheet, quill(game)) == (Sheet(**now), [line])


@pytest.mark.parametrize(
    "effect",
    [Heal(1), Restore("eye"), Cure("pox"), Cure("any"), Lift("any"), Lower("fear"), Lose("any"), Coins(-1)],
    ids=repr,
)
def test_nothing_falls_below_zero_and_no_change_writes_no_line(effect):
    game = after(effect)
    assert (game.state.sheet, quill(game), game.prompt.kind) == (Sheet(), [], "continue")


def test_a_named_cure_leaves_other_diseases():
    assert after(Cure("pox"), diseases=("flux",)).state.sheet.diseases == ("flux",)


@pytest.mark.parametrize(
    ("effect", "was", "options", "now"),
    [
        (Cure("any"), {"diseases": ("pox", "flux")}, ["Pox", "Flux"], {"diseases": ("pox",)}),
        (Lift("any"), {"curses": ("owed", "hexed")}, ["Owed", "Hexed"], {"curses": ("owed",)}),
        (Lower("any"), {"drops": {"fear": 1, "guilt": 1}}, ["Fear", "Guilt"], {"drops": {"fear": 1}}),
        (Lose("weapons"), {"things": ("axe", "dog", "knife")}, ["Axe", "Knife"], {"things": ("axe", "dog")}),
        (Lose("any"), {"things": ("axe", "reeve", "dog")}, ["Axe", "Dog"], {"things": ("axe", "reeve")}),
    ],
)
def test_the_player_chooses_when_several_entries_fit(effect, was, options, now):
    game = after(effect, **was)
    assert (game.prompt.kind, [action.label for action in game.actions()]) == ("shed", options)
    game.play(game.actions()[1])
    assert game.state.sheet == Sheet(**now)


def test_a_deed_is_remembered_once():
    game = after(Remember("paid-dog"), Remember("paid-dog"))
    assert (game.state.sheet.deeds, len(quill(game))) == (("paid-dog",), 1)


def test_there_is_no_carrying_limit():
    sheet = after(*[Gain("axe")] * 40, Coins(999), Coins(999)).view().sheet
    assert ([(gain.name, gain.count) for gain in sheet.gains], sheet.coins.count) == ([("Axe", 40)], 1998)


def test_gains_are_listed_by_category():
    gains = after(*map(Gain, ("reeve", "dog", "loaf", "caul", "jack", "axe"))).view().sheet.gains
    assert [gain.category for gain in gains] == [
        "weapons",
        "armour",
        "relics",
        "provisions",
        "companions",
        "titles",
    ]


def test_prose_and_quill_lines_come_in_the_order_of_the_effects():
    told = [line.text for line in after(Tell("Before."), Gain("axe"), Tell("After.")).journal]
    assert told[-3:] == ["Before.", "Gained: Axe", "After."]


def test_a_branch_reads_the_sheet_as_earlier_effects_left_it():
    branch = If(("axe",), (Coins(1),), (Wound(1),))
    assert after(branch, Gain("axe"), branch).state.sheet == Sheet(wounds=1, coins=1, things=("axe",))


def test_skip_boxes_the_top_of_your_future():
    game = after(Skip(2))
    assert (numbers(game, "future"), sorted(numbers(game, "box"))) == ([6, 7, 8, 9, 3], [2, 4, 5])
    assert quill(game) == ["The road is shorter: 2 cards left your future"]


def test_detour_puts_the_cards_boxed_last_under_your_future():
    game = after(Skip(1), Detour(1))
    assert (numbers(game, "future"), numbers(game, "box")) == ([5, 6, 7, 8, 9, 3, 4], [2])


def test_detour_takes_no_more_than_the_box_holds():
    assert quill(after(Detour(5))) == ["The road is longer: 1 card joined your future"]


def test_shuffle_reorders_your_future_and_undo_does_not_reroll_it():
    game = after(Shuffle(), size=20)
    order = numbers(game, "future")
    assert sorted(order) == list(range(3, 21))
    assert order != [*range(4, 21), 3]
    game.undo()
    play(game, "choose")
    assert numbers(game, "future") == order


def test_a_manual_effect_waits_for_the_player():
    game = after(Manual("Count your teeth."), Coins(1))
    assert (game.prompt.kind, game.prompt.text, game.state.sheet.coins) == ("manual", "Count your teeth.", 0)
    play(game, "continue")
    assert game.state.sheet.coins == 1


def test_the_sheet_names_the_card_that_added_an_entry_not_one_that_eased_it():
    hurt = encounter(1, Choice("Fall.", (Wound(2), Catch("pox"), Raise("fear"))))
    eased = encounter(4, Choice("Rest.", (Heal(1), Lower("fear"))))
    game = stacked(pack(9, hurt, encounter(2), encounter(3), eased))
    take_turn(game)
    take_turn(game)
    view = game.view()
    scars, first = {scar.key: scar for scar in view.sheet.scars}, view.past[0].card.id
    assert scars["wounds"].cause == scars["diseases"].cause == scars["diseases"].entries[0].cause == first
    assert scars["fear"].cause is None
