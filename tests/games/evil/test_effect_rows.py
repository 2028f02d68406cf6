"""Effects are attached as rows, and suggested from a card's words."""

import pytest

from dreadtable.controller.evil import evil_cards
from dreadtable.core.errors import Refused
from dreadtable.games.evil import cards as c
from dreadtable.games.evil.effect_rows import effects_of, rows_of
from dreadtable.games.evil.suggestions import suggest_rows
from dreadtable.views.effect_rows import PHRASES, row_of

BASES = {"card-3": "Devotion", "card-4": "Rest"}


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("Remove a Base card from your deck.", [c.Remove("base")]),
        ("Remove 2 Rest cards.", [c.Remove("card-4")] * 2),
        ("Remove one ® Devotlon card from your deck", [c.Remove("card-3")]),
        ("Remove this card from the game.", [c.Remove("this")]),
        ("Who do you owe? Remove a Rest.", [c.Question("Who do you owe?"), c.Remove("card-4")]),
        ("Draw two more cards, then gain a Shock.", [c.Draw(2), c.Harm("shock")]),
        ("Draw until you reveal an Ability.", [c.DrawUntil("ability")]),
        ("Look at the top 3 cards of your deck and put them on the bottom.", [c.Look(3, "all-bottom")]),
        ("Look at the top 3 cards of your deck. Put any of them on the bottom.", [c.Look(3, "bottom")]),
        ("Look at the top two cards of your deck. Then put them back in any order.", [c.Look(2, "reorder")]),
        ("Look at the top card of your deck. Draw a card.", [c.Look(1, "keep"), c.Draw(1)]),
        ("Put an Injury from your discard on top of your deck.", [c.Move("injury", "top")]),
        ("Place a Bless on top of your deck.", [c.Bless()]),
        ("Take −1 to your next check.", [c.BoostNext(-1)]),
        ("Give +2 to an ally’s check.", [c.Ally((c.Boost(2),))]),
        ("Add the top card of an ally's deck to your check.", [c.Ally((c.Lend(),))]),
        ("Each player heals an Injury or Shock.", [c.Everyone((c.Heal("either"),))]),
        (
            "You may ignore a Skull.",
            [c.Choose((c.Option("Do it", (c.Ignore("skull"),)), c.Option("Leave it")))],
        ),
        ("Draw a card. If it is gear, keep it.", [c.Draw(1), c.Manual("If it is gear, keep it.")]),
    ],
)
def test_common_phrases_suggest_their_effects(words, effects):
    assert effects_of(suggest_rows(words, BASES)) == tuple(effects)


@pytest.mark.parametrize(
    "words",
    [
        "If you are alone, draw a card.",
        "Draw a card for each Injury that you have.",
        "Do not remove a Rest.",
        "Remove a Teapot.",
        "Gain 2 friends.",
        "Draw a card and eat it.",
        "Look at the top card of your deck and swallow it.",
    ],
)
def test_a_sentence_that_is_only_partly_understood_suggests_nothing(words):
    assert suggest_rows(words, BASES) == ()


@pytest.mark.parametrize("verb", PHRASES)
def test_every_phrase_makes_an_effect_that_shows_as_the_same_row(verb):
    row = row_of(verb, "ally", text="Words.")
    assert rows_of(effects_of([row])) == (row,)


def test_a_row_for_a_result_goes_under_its_check():
    rows = [row_of("check", aspect="soul"), row_of("bless", "ally", "full"), row_of("draw")]
    assert effects_of(rows) == (c.MakeCheck("soul", full=(c.Ally((c.Bless(),)),)), c.Draw(1))
    with pytest.raises(Refused, match="straight after its check"):
        effects_of(rows[1:])


def test_effects_that_rows_would_change_are_not_shown_as_rows():
    written = [one.do for card in evil_cards().cards for one in card.instructions.values()]
    shown = [(do, rows) for do in written if (rows := rows_of(do)) is not None]
    assert all(effects_of(rows) == do for do, rows in shown) and len(written) / 2 < len(shown) < len(written)
