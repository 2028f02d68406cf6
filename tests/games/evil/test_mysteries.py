import re
from pathlib import Path

import pytest
from msgspec import json
from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.core.errors import Refused
from dreadtable.packs.loading.pack import read_pack
from dreadtable.views.evil import GM
from dreadtable.views.plot import COLD_OPEN
from dreadtable.views.table import Action
from support.evil import new_table

MYSTERIES = ["low-water", "one-more-for-dinner", "closedown"]
PAGE = (Path(__file__).parents[3] / "docs" / "evil-cards.md").read_text(encoding="utf-8")
PACK = re.search(r"```yml\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def table():
    return new_table(evil_cards())


def run(table, mystery="low-water"):
    table.game.prepare(Action("mystery", GM, option=mystery))
    assert table.game.preparation.faults(table.game.cast.state) == []
    return table.game.gm_view()


def fact(table, key):
    return next(one for one in table.game.gm_view().cast[0].facts if one.key == key)


def public(table):
    return json.encode([table.view, table.game.journal, table.game.history.undo_label]).decode()


def test_three_mysteries_are_offered_and_none_is_forced(table):
    view = table.game.gm_view()
    assert [one.id for one in view.mysteries] == MYSTERIES
    assert (view.mystery, view.cold_open) == ("", "")


@pytest.mark.parametrize("mystery", MYSTERIES)
def test_a_mystery_casts_every_kind_and_fills_every_fact(table, mystery):
    view = run(table, mystery)
    assert list(dict.fromkeys(one.kind for one in view.cast)) == ["evil", "minion", "bystander", "location"]
    assert all(one.text for member in view.cast for one in member.facts)
    assert view.mystery == mystery and 60 <= len(view.cold_open.split()) <= 90


@pytest.mark.parametrize("mystery", MYSTERIES)
def test_nothing_of_a_mystery_reaches_the_table(table, mystery):
    before = public(table)
    run(table, mystery)
    assert public(table) == before


def test_a_clue_is_revealed_alone_and_without_its_number(table):
    clue = run(table).clues[1]
    seen = public(table.play(clue.show))
    assert [(one.title, one.label, one.text) for one in table.view.known] == [
        ("Nine Strokes", "In the gravedigger’s shed", clue.text.text)
    ]
    assert not any(secret in seen for secret in ("clue-", "Great Agnes", "knuckles", "drowned-bell"))


def test_a_mystery_is_undone_in_one_step(table):
    before = table.game.gm_view()
    first = run(table)
    assert run(table, "closedown") != first
    assert table.game.undo_preparation() and table.game.gm_view() == first
    assert table.game.undo_preparation() and table.game.gm_view() == before


def test_a_mystery_never_replaces_what_the_gm_typed(table):
    table.game.write("gm/drowned-bell#1/name", "Old Tom")
    table.game.write(COLD_OPEN, "It is raining.")
    assert (run(table).cold_open, fact(table, "name").text) == ("It is raining.", "Old Tom")
    table.game.write(fact(table, "name").slot, "")
    assert fact(table, "name").text == "Great Agnes"


def test_a_redrawn_part_keeps_its_words_and_its_scenes(table):
    def plot(view):
        names = {one.card.id: one.name for one in view.cast}
        return (
            [[fact.text for fact in one.facts] for one in view.cast],
            [[names[one] for one in scene.cast.text.split()] for scene in view.scenes],
            [clue.text.text for clue in view.clues],
            (view.mystery, view.cold_open),
        )

    table.game.write(run(table).clues[0].text.slot, "Typed over.")
    before = table.game.gm_view()
    for place in (0, 1, 1):
        table.game.prepare(Action("redraw", GM, card=table.game.gm_view().cast[place].card.id))
    after = table.game.gm_view()
    assert after.cast[0].card.id != before.cast[0].card.id and plot(after) == plot(before)


def test_a_mystery_lasts_as_long_as_its_evil(table):
    evil = run(table).cast[0]
    table.game.prepare(Action("add", GM, option="evil"))
    table.game.prepare(Action("dismiss", GM, card=evil.card.id))
    assert (table.game.gm_view().mystery, table.game.gm_view().cold_open) == ("", "")


def test_a_mystery_survives_save_and_load(table, tmp_path):
    view = run(table)
    table.game.save(tmp_path / "story.dread")
    opened = open_game(tmp_path / "story.dread")
    assert opened.gm_view() == view
    assert opened.undo_preparation() and not opened.gm_view().mystery


def test_an_unknown_mystery_is_refused(table):
    with pytest.raises(Refused, match="no such mystery"):
        run(table, "high-water")


def test_two_packs_may_give_mysteries_the_same_id():
    contents = evil_cards()
    first, second, _ = contents.mysteries
    table = new_table(replace(contents, mysteries=(first, replace(second, id=first.id))))
    assert [run(table, one.id).cold_open for one in table.game.gm_view().mysteries] == [
        first.cold_open,
        second.cold_open,
    ]


def errors(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    return [f"{problem.message} {problem.mend}" for problem in read_pack(tmp_path).errors]


def test_the_documented_mystery_passes_the_check(tmp_path):
    assert errors(tmp_path, PACK) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("card: last-platform", "card: last-platfrom", "Did you mean “last-platform”?"),
        ("locations:", "minions:", "no Minion “last-platform”"),
        ("locations:\n", "locations:\n      - {card: last-platform, name: A, reason: B}\n", "cast twice"),
        ("mysteries:\n", PACK[PACK.index("mysteries:") :], "Another mystery has the id"),
    ],
)
def test_the_check_names_each_mistake_in_a_mystery_once(tmp_path, old, new, message):
    (error,) = errors(tmp_path, PACK.replace(old, new))
    assert message in error


def test_a_name_revealed_alone_does_not_say_that_it_is_a_minions():
    game = EvilController.new(evil_cards(), 1)
    game.prepare(Action("mystery", "gm", option="low-water"))
    minion = next(one for one in game.gm_view().cast if one.kind == "minion")
    for fact in minion.facts:
        game.play(fact.reveal)
    seen = repr(game.view().revealed) + repr(game.journal)
    assert minion.facts[0].text in seen
    assert "minion" not in seen.lower() and minion.card.face.name not in seen
