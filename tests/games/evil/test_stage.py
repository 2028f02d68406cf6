"""What the Game Master puts before the table: places, people, clues, scenes and the countdown."""

import pytest
from msgspec import json

from dreadtable.controller.evil import evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.views.evil import GM
from dreadtable.views.plot import NOTHING, adding, removing, reordering, starting_blank
from dreadtable.views.table import Action
from support.evil import new_table


@pytest.fixture
def table():
    table = new_table(evil_cards(), investigators=2, seed=5).carry_on()
    table.game.direct(Action("mystery", GM, option="low-water"))
    return table


def plot(table):
    return table.game.gm_view()


def named(table, name):
    view = plot(table)
    return next(one for one in (*view.cast, *view.scenes, *view.clues, *view.handouts) if one.name == name)


def on_stage(table):
    stage = table.view.stage
    return (
        stage.place and stage.place.title,
        [one.title for one in stage.people],
        stage.latest and stage.latest.title,
    )


def public(table):
    return json.encode(
        [table.view, table.game.journal, table.game.undo_label, table.game.redo_label]
    ).decode()


@pytest.mark.parametrize(("text", "told"), [("'Run.'", "'Run.'"), ('"Run!"', '"Run!"'), ("“Run”", "“Run”.")])
def test_a_clue_ends_with_one_full_stop_whatever_its_quotes(table, text, told):
    table.game.write(named(table, "Nine Strokes").text.slot, text)
    assert table.play(named(table, "Nine Strokes").show).game.journal[-1].text.endswith(f". {told}")


def test_a_scene_brings_its_place_and_people_in_one_move(table):
    before = table.game.moves
    table.play(named(table, "The Night Shift").show).play(named(table, "Room for More").show)
    assert on_stage(table) == ("Corporation Baths", ["Lorna Sallis"], "Room for More")
    assert table.game.moves == before + 2
    assert [one.title for one in table.view.known if one.kind == "person"] == [
        "Precious Moyo",
        "Lorna Sallis",
    ]


def test_a_new_place_leaves_people_behind_and_anything_known_can_come_back(table):
    table.play(named(table, "Room for More").show).play(named(table, "Nine Strokes").show)
    assert on_stage(table) == ("Corporation Baths", ["Lorna Sallis"], "Nine Strokes")
    clue = table.view.stage.latest
    assert on_stage(table.play(named(table, "The Lady of the Lake").reveal)) == (
        "The Lady of the Lake",
        [],
        None,
    )
    assert on_stage(table.play(clue.bring_forward))[2] == "Nine Strokes"
    assert on_stage(table.play(clue.send_off))[2] is None and clue in table.view.known


def test_a_card_shows_no_stamp_or_stock_title_until_it_is_unmasked(table):
    for name in ("Great Agnes", "Lorna Sallis", "Aled Pugh"):
        table.play(named(table, name).reveal)
    assert {(card.face.kind, card.face.flavour) for card in table.view.revealed} == {("person", "")}
    assert not any(word in public(table) for word in ("Muddy Bride", "minion", "Minion", '"evil"', "Evil"))
    heard = []
    table.game.subscribe(lambda change: heard.extend(table.game.moments(change)))
    table.play(named(table, "Lorna Sallis").unmask)
    assert (table.view.revealed[1].face.kind, named(table, "Lorna Sallis").unmask) == ("minion", None)
    assert [(one.kind, one.title) for one in heard] == [("unmask", "Lorna Sallis is a Minion")]
    table.play(plot(table).scenes[0].show).play(named(table, "Room for More").show)
    assert table.view.stage.people[0].unmasked_as == "minion"


def test_each_clue_and_fact_is_a_card_of_its_own_and_names_no_masked_evil(table):
    evil = named(table, "Great Agnes")
    for action in (evil.reveal, *(clue.show for clue in plot(table).clues), evil.facts[2].reveal):
        table.play(action)
    assert [one.kind for one in table.view.known] == ["person", *["clue"] * 4]
    assert (table.view.stage.latest.title, table.view.stage.latest.label) == ("Weakness", "")


def test_what_is_taken_back_leaves_the_stage_and_the_journal(table):
    table.play(named(table, "Room for More").show).play(named(table, "Nine Strokes").show)
    table.play(named(table, "Lorna Sallis").unmask).play(named(table, "Lorna Sallis").send_off)
    for known in table.view.known:
        table.play(known.take_back)
    assert on_stage(table) == (None, [], None)
    assert not any(word in public(table) for word in ("Lorna", "Baths", "burial", "top board", "Minion"))


def test_notes_and_unshown_props_never_reach_the_table(table):
    table.play(named(table, "The Deep End").show)
    assert not any(word in public(table) for word in ("hold their breath", "Water Board", "weathercock"))


def test_a_public_countdown_names_only_the_steps_that_have_come(table):
    for _ in range(2):
        table.game.direct(plot(table).countdown.advance)
    shown = table.view.stage.countdown
    assert (shown.reached, shown.total) == (("The weathercock is dry", "The belfry stands clear"), 5)
    assert "clock face" not in public(table)
    table.game.direct(plot(table).countdown.go_back)
    assert "belfry" not in public(table) and plot(table).countdown.reached == 1


def test_a_secret_countdown_changes_nothing_at_the_table_until_it_is_shown(table):
    table.game.direct(Action("mystery", GM, option="closedown"))
    before = public(table)
    for _ in range(5):
        table.game.direct(plot(table).countdown.advance)
    assert (public(table), plot(table).countdown.advance) == (before, None)
    table.game.direct(plot(table).countdown.go_back)
    table.game.direct(plot(table).countdown.switch)
    assert table.view.stage.countdown.reached[-1] == "The pips"
    table.game.direct(plot(table).countdown.switch)
    assert (table.view.stage.countdown, plot(table).countdown.reached) == (None, 4)


def test_an_investigators_answer_is_put_back_to_them(table):
    hook = plot(table).hooks[0]
    table.game.write(hook.show.option, "My brother.")
    asked = table.play(hook.show).view.stage.question
    assert (asked.text, asked.answer, asked.picked) == (hook.question, "My brother.", False)


def test_a_blank_mystery_is_written_shown_saved_and_undone(table, tmp_path):
    game = table.game
    for action in (starting_blank(), adding("location"), *[adding("clue")] * 5):
        game.direct(action)
    assert [(one.kind, one.own) for one in plot(table).cast] == [("evil", True), ("location", True)]
    assert (plot(table).scenes, plot(table).cold_open, plot(table).title.text) == ((), "", "")
    assert "Write it down" in table.refusal("show", text=plot(table).clues[0].show.text)
    for number, clue in enumerate(plot(table).clues):
        game.write(clue.title.slot, f"Clue {number}")
    game.direct(reordering(plot(table).clues[4].id, -4))
    game.direct(removing(plot(table).clues[1].id))
    game.direct(adding("clue"))
    assert [one.title.text for one in plot(table).clues] == ["Clue 4", "Clue 1", "Clue 2", "Clue 3", ""]
    game.write(plot(table).cast[1].picture.slot, "drawn-to-evil/glasshouse")
    table.play(plot(table).cast[1].reveal).play(plot(table).clues[0].show)
    assert on_stage(table) == ("A place", [], "Clue 4")
    game.save(tmp_path / "own.dread")
    opened = open_game(tmp_path / "own.dread")
    assert (opened.view(), opened.gm_view()) == (table.view, plot(table))
    while opened.undo_preparation() and not opened.gm_view().mystery:
        pass
    assert len(opened.gm_view().scenes) == 5


def test_a_mysterys_own_words_can_be_emptied(table):
    table.game.write(named(table, "The Deep End").cast.slot, NOTHING)
    assert on_stage(table.play(named(table, "The Deep End").show)) == (None, [], "The Deep End")


def test_what_was_typed_for_a_card_stays_when_it_is_redrawn(table):
    minion = named(table, "Lorna Sallis")
    table.game.write(minion.facts[0].slot, "Mrs Hob")
    table.game.direct(Action("redraw", GM, card=minion.card.id))
    assert named(table, "Mrs Hob").card.id != minion.card.id


def after_a_check(table, *, picks):
    while not table.view.result or bool(table.view.earned) != picks:
        table.play(table.offers("move")[0])
        while table.view.prompt:
            table.play(table.game.actions()[0])
    return table


def test_the_last_result_goes_when_the_story_moves_on(table):
    after_a_check(table, picks=False).play(plot(table).clues[0].show)
    assert (table.view.result, table.view.cues) == ("", ())


def test_picks_outlast_the_clues_that_answer_them_but_not_the_scene(table):
    after_a_check(table, picks=True).play(plot(table).clues[0].show)
    assert table.view.earned and table.view.result
    table.play(named(table, "Room for More").show)
    assert not (table.view.earned or table.view.result)


def test_a_secret_step_of_the_countdown_leaves_the_last_result(table):
    table.game.direct(plot(table).countdown.advance)
    if plot(table).countdown.public:
        table.game.direct(plot(table).countdown.switch)
    before = after_a_check(table, picks=False).view
    table.game.direct(plot(table).countdown.advance)
    assert plot(table).countdown.reached == 2 and table.view == before
