import pytest
from msgspec import json

from dreadtable.core.errors import Refused
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.evil import FULL, alone, hand, new_table, power, stacked, stop, trait


def cast(table):
    return table.game.gm_view().cast


def prepare(table, kind, card=None, option=""):
    table.game.prepare(Action(kind, GM, card=card, option=option))
    assert table.game.preparation.faults(table.game.cast.state) == []


def fact(table, key):
    return next(one for one in cast(table)[0].facts if one.key == key)


def public(table):
    return json.encode([table.view, table.game.journal, table.game.history.undo_label]).decode()


def test_the_gm_starts_with_an_evil_a_minion_a_bystander_and_a_location():
    assert [one.kind for one in cast(new_table())] == ["evil", "minion", "bystander", "location"]


def test_each_is_given_a_name_and_a_purpose_and_the_evil_a_weakness():
    evil, *others = cast(new_table())
    suggested = {one.key: len(one.suggestions) for one in evil.facts}
    assert suggested == {
        "name": 3,
        "want": 1,
        "weakness": 3,
        "twist": 1,
    }
    assert all([one.key for one in other.facts if one.suggestions] == ["name", "reason"] for other in others)


def test_any_draw_may_be_redrawn_or_chosen():
    table = new_table()
    first = cast(table)[0].card.id
    prepare(table, "redraw", first)
    assert cast(table)[0].kind == "evil" and cast(table)[0].card.id != first
    prepare(table, "redraw", cast(table)[0].card.id, first)
    assert cast(table)[0].card.id == first


def test_extras_are_drawn_and_dismissed_without_waiting_on_the_table():
    table = alone(FULL).begin()
    prepare(table, "draw", option="minion")
    assert [one.kind for one in cast(table)].count("minion") == 2
    prepare(table, "dismiss", cast(table)[1].card.id)
    assert (len(cast(table)), table.asked) == (4, ("draw", "1"))


def test_preparation_that_makes_no_sense_is_refused():
    table = new_table()
    evil = cast(table)[0].card.id
    for _ in range(9):
        prepare(table, "draw", option="location")
    for asked, reason in [
        (("draw", None, "location"), "No Location"),
        (("dismiss", evil), "needs its Evil"),
        (("redraw", evil, cast(table)[1].card.id), "not in the Evil pile"),
        (("redraw", "nothing#1"), "not in the story"),
    ]:
        with pytest.raises(Refused, match=reason):
            prepare(table, *asked)


def test_preparation_and_the_table_each_have_their_own_undo():
    table = alone(FULL).begin()
    prepare(table, "draw", option="minion")
    assert table.game.undo() and (table.asked, len(cast(table))) == (None, 5)
    table.begin()
    assert table.game.undo_preparation() and (table.asked, len(cast(table))) == (("draw", "1"), 4)
    assert not table.game.undo_preparation()
    assert table.game.undo_preparation(redo=True) and len(cast(table)) == 5


def test_the_gms_cards_plans_and_notes_never_reach_the_table():
    table = alone(FULL)
    before = public(table)
    prepare(table, "redraw", cast(table)[0].card.id)
    table.game.write(fact(table, "weakness").slot, "Rowan smoke")
    table.game.write("notes", "The vicar knows")
    assert public(table) == before
    assert not any(one.card.face.name in before or one.card.id in before for one in cast(table))


def test_a_reveal_shows_that_fact_and_no_other():
    table = alone()
    table.game.write(fact(table, "name").slot, "Mr Hob")
    table.game.write(fact(table, "weakness").slot, "Rowan smoke")
    seen, evil = public(table.play(fact(table, "name").reveal)), cast(table)[0].card
    assert "Mr Hob" in seen
    assert not any(secret in seen for secret in ("Rowan", evil.face.name, evil.id.partition("#")[0]))


def test_a_revealed_evil_keeps_its_motivation_and_twist_to_itself():
    table = alone()
    seen, evil = public(table.play(cast(table)[0].reveal)), cast(table)[0].card.face
    assert "A stranger" in seen and evil.name not in seen
    assert not any(passage.text[:25] in seen for passage in evil.passages)


def test_a_revealed_card_can_be_taken_back():
    table = alone()
    reveal = cast(table)[0].reveal
    assert "already" in table.play(reveal).refusal("show", card=reveal.card, text=reveal.text)
    assert table.rule("conceal", card=table.view.revealed[0].id).view.revealed == ()
    assert "not on the table" in table.refusal("conceal", card=reveal.card)


def test_only_what_is_written_about_the_gms_own_cards_is_revealed():
    table = alone(FULL)
    assert "Write it down" in table.refusal("reveal", "weakness", card=cast(table)[0].card.id)
    assert "Only" in table.refusal("reveal", "card", card=table.find("1/deck", "Stop +1"), text="This")


def test_tableaux_and_discards_are_open_and_a_deck_is_a_count():
    table = stacked(hand([trait("Secret")], [power("Luck")], [stop()]), hand())
    one = table.investigator()
    assert [pile.cards[0].face.name for pile in (one.tableau, one.discard)] == ["Luck", "Stop +0"]
    assert one.deck.count == 1
    assert "secret" not in public(table).lower()
