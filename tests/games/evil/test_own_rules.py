"""The rules and shapes that a mystery can write for itself."""

import pytest
from msgspec.structs import replace

import dreadtable
from dreadtable.bots.evil.mystery.players import BOTS, Careful
from dreadtable.bots.evil.mystery.simulation import Simulation
from dreadtable.controller.evil import evil_cards
from dreadtable.export.retelling import retell
from dreadtable.games.evil.investigation.module import Module
from dreadtable.games.evil.investigation.view import case_view
from support import shapes
from support.mystery import Evening

THREAT = "threat: {text: It comes., moves: [%s], harm: shock, success: Past., failure: Hurt.},"


@pytest.fixture
def begin(tmp_path):
    def begin(shape="plain", more="", investigators=2, case=None, **keys):
        cards = shapes.contents(tmp_path / "pack", shape, more, **keys)
        return Evening(investigators, cards=cards, **case or {})

    return begin


def picked(evening):
    while evening.asked == "pick":
        evening.do("pick").read_on()
    return evening


def strike(evening):
    state = evening.game.state
    case = replace(state.case, ticks=3 * state.case.omens + 2)
    evening.game.history.state = replace(state, case=case)
    return picked(evening.move(evening.offers("move")[0].option))


def counts(evening):
    return {one.name: one.count for one in evening.view.case.counts}


def test_a_mystery_sets_its_own_clock_and_difficulty(begin):
    more = "    clock: {ticks: 2}\n    difficulty: {candles: [3, 4, 5, 6, 7], head-start: 1, bonus: -2}"
    evening = begin(more=more)
    assert (evening.case.candles, evening.case.ticks) == (4, 1)
    assert evening.do("move", "hall-thing").view.check.score == -2
    assert picked(evening.settle("full")).case.omens == 1


def test_again_takes_a_failure_back_without_harm_or_time_once_an_hour(begin):
    evening = begin("house").move("hall-thing", "failure", by="1")
    assert evening.asked == "offer"
    assert evening.offers("choose")[0].note.endswith("draws afresh. Price: Wear +1.")
    evening.do("choose", "1")
    assert evening.asked == "draw" and evening.view.check.seat == "1" and not evening.view.check.cards
    assert (evening.case.ticks, counts(evening), evening.view.investigators[0].shocks) == (1, {"Wear": 1}, 0)
    assert evening.settle("failure").told.count("It bites.") == 1
    assert evening.move("hall-thing", "failure").asked is None


def test_refusing_an_hourly_offer_keeps_it(begin):
    evening = begin("house").move("hall-thing", "failure").do("choose", "2").read_on()
    assert "It bites." in evening.told
    assert evening.move("hall-thing", "failure").asked == "offer"


def test_a_teaching_note_is_shown_once_and_stays_while_cards_are_drawn(begin):
    evening = begin("house")
    assert evening.view.case.lesson.title == "Moves"
    assert evening.do("move", "hall-thing").do("draw-all").view.case.lesson.text.startswith("Draw until")
    assert picked(evening.settle("full")).do("move", "hall-thing").view.case.lesson is None


def test_a_room_that_changes_is_told_again_with_who_has_come_and_gone(begin):
    evening = begin("house")
    assert [one.id for one in evening.view.case.subjects] == ["hall-thing", "hall-person"]
    view = strike(evening).view
    assert (view.stage.latest.title, view.stage.latest.text) == ("The Hall Again", "The paper has faded.")
    assert [(one.id, one.altered) for one in view.case.subjects] == [
        ("hall-thing", False),
        ("hall-danger", True),
    ]
    assert "New here: The Hall Danger. Gone: The Hall Person." in view.cues
    assert view.case.hour == "The second time" and not view.stage.people


def test_a_room_that_changed_behind_them_is_marked(begin):
    evening = strike(begin("house").do("go", "stair").read_on())
    assert [one.changed for one in evening.view.case.places] == [True, False, False]
    assert not evening.do("go", "hall").read_on().view.case.places[0].changed


@pytest.mark.parametrize(("tier", "picks"), [("failure", 1), ("partial", 3)])
def test_better_lifts_a_result_one_step(begin, tier, picks):
    evening = begin("guest").move("hall-thing", tier)
    assert evening.view.stage.latest.text.startswith("“Give The Hall Thing here")
    assert evening.do("choose", "1").read_on().game.prompt.text.endswith(f"Ask {picks}.")
    assert counts(evening) == {"Len in your memories": 1}


def test_a_count_is_called_in_but_never_takes_the_last_candle(begin):
    for memories, candles, left in ((5, 6, 4), (8, 2, 1)):
        evening = begin("guest", case={"counts": {"memories": memories}, "candles": candles})
        assert evening.commit(evening.right_answers()).case.candles == left
        assert f"He has {memories} stories" in evening.told


def test_a_road_goes_one_way_and_warns_of_what_is_left(begin):
    evening = begin("road", "    calls: person", hall_person="called: Hark., lost: Gone.,")
    (go,) = evening.offers("go")
    assert go.label == "Drive on to The Stair"
    assert (
        go.note
        == "You cannot come back to The Hall. You leave 4 clues unfound. The Hall Person will be lost."
    )
    evening.do("go").read_on()
    assert [one.option for one in evening.offers("go")] == ["attic"] and evening.case.lost == ("hall-person",)
    assert [(one.left, one.ahead) for one in evening.view.case.places] == [(1, 0), (0, 0), (0, 1)]


def test_the_confrontation_waits_at_the_end_of_the_road(begin):
    evening = begin("road").skip_to_the_hour(1)
    assert not evening.offers("confront")
    assert evening.do("go").read_on().do("go").read_on().offers("confront")


def test_losing_a_stop_puts_them_on_the_road(begin):
    evening = strike(begin("road", "    calls: place", hall="called: Hark., lost: Gone.,"))
    assert evening.do("choose", "2").case.here == "stair"


def test_answering_tells_a_fact_and_costs_two_moves(begin):
    evening = begin("road", case={"ticks": 2}).move("hall-thing", by="1")
    while evening.asked != "answer":
        evening.do("pick" if evening.asked == "pick" else "continue")
    evening.do("answer", text="my {name}.").read_on()
    assert (
        evening.view.stage.latest.text
        == f"It is my {{name}}, asking for {evening.view.investigators[1].short_name}."
    )
    evening.do("choose", "1").read_on()
    assert len(evening.case.certain) == 1 and evening.view.case.forbidden == (
        ("2", ("Read A Person", "Help")),
    )
    assert [one.option for one in evening.offers("move")] == ["hall-thing", "hall-danger"]
    picked(evening.move("hall-danger"))
    assert not evening.do("move", "hall-person", by="1").offers("help")


def test_whoever_has_no_move_here_is_passed_over(begin):
    barred = {"2": ("puzzle-things-out", "read-a-person", "take-control")}
    evening = begin(case={"forbidden": barred, "led": ("1",)})
    assert {one.actor for one in evening.offers("move")} == {"1"}


def test_one_who_is_alone_and_has_lost_every_move_can_still_end_it(begin):
    evening = begin(investigators=1, case={"forbidden": {"1": tuple(shapes.MOVES.values())}})
    assert [one.kind for one in evening.game.actions() if one.kind != "activate"] == ["confront"]
    evening.commit(answers := evening.right_answers())
    for target in (*answers, "twist"):
        evening.move(target)
    assert evening.case.verdict == "victory"


def test_a_threat_is_met_with_the_moves_that_are_left(begin):
    forbidden = {"forbidden": {"1": ("read-a-person",)}}
    evening = strike(begin(investigators=1, case=forbidden, One=THREAT % "read-a-person, take-control"))
    assert [one.label.rpartition(": ")[2] for one in evening.offers("move")] == ["Take Control"]


def test_a_held_room_stays_called_until_the_store_is_spent(begin):
    evening = strike(begin("siege"))
    assert [(one.price, one.closed) for one in evening.view.case.choices] == [
        ("Salt −1.", ""),
        ("Iron −1.", "Iron: none left."),
        ("The Hall is lost, with The Hall Person.", ""),
    ]
    evening.do("choose", "1").read_on()
    assert [(one.called, one.held) for one in evening.view.case.places] == [(1, 1), (1, 0), (0, 0)]
    assert strike(evening).asked is None
    assert (evening.case.lost, evening.case.here) == (("hall", "stair"), "attic")


def test_an_ending_has_lines_for_what_happened(begin):
    lines = (
        "lines: [{needs: lost hall-person, text: Her chair is empty.}, {needs: no salt, text: No salt.},"
        "{needs: [truth age-a or truth age-b, 1 people-lost], text: 'Salt: {salt}.'}]"
    )
    evening = strike(begin("siege", victory=lines)).do("choose", "3").read_on()
    evening.commit(answers := evening.right_answers())
    for target in (*answers, "twist"):
        evening.move(target)
    assert "Won.\nHer chair is empty. Salt: 1." in evening.told


def test_a_hollow_victory_says_which_answer_was_wrong(begin):
    evening = begin(case={"truth": {one: f"{one}-a" for one in shapes.FACTS}}).commit(["who-ab", "what-aa"])
    for target in ("who-ab", "what-aa", "twist"):
        evening.move(target)
    assert "Who is it? You chose Who AB, and the answer was Who AA." in evening.told
    assert "You were right about What AA." in evening.told and "weakness" not in evening.told


def test_every_pick_of_a_danger_says_what_it_gives():
    evening = Evening()
    danger = next(one for one in evening.mystery.subjects.values() if one.kind == "danger")
    state = evening.read_on().game.state
    place = evening.mystery.homes[danger.id]
    evening.game.history.state = replace(state, case=replace(state.case, here=place, open=(place,)))
    notes = [one.note for one in evening.move(danger.id).offers("pick")]
    assert all(notes) and "There is a clue here." in notes


def test_every_event_comes_in_its_turn(begin):
    events = [
        "start",
        "move",
        "help",
        "check",
        "pick",
        "clue",
        "result",
        "arrive",
        "threat",
        "hour",
        "plan",
        "confrontation",
        "tried",
        "twist",
    ]
    more = "    triggers:\n" + "".join(
        f"      - {{when: {one}, once: evening, do: [note: <{one}>]}}\n" for one in events
    )
    evening = begin(more=more, One=THREAT % "take-control")
    evening.do("move", "hall-thing").do("help").settle("full").settle("full")
    strike(picked(evening).do("go", "stair").read_on()).move("threat")
    evening.commit(answers := evening.right_answers())
    for target in answers:
        evening.move(target)
    told = [line[1:-1] for line in evening.told.splitlines() if line.startswith("<")]
    assert told == ["arrive", *(one for one in events if one != "arrive")]


@pytest.mark.parametrize("shape", ["house", "guest"])
def test_an_offer_survives_saving_and_undo(begin, tmp_path, shape):
    evening = begin(shape).move("hall-thing", "failure")
    waiting = evening.game.state
    evening.do("choose", "1").game.save(tmp_path / "game.dreadtable")
    game = dreadtable.load_game(tmp_path / "game.dreadtable")
    assert game.undo() and [one.label for one in game.actions()] == [
        one.label for one in evening.game.rules.actions(waiting)
    ]
    assert evening.game.undo() and evening.game.state == waiting


@pytest.mark.parametrize("shape", ["house", "guest", "road", "siege"])
def test_every_bot_finishes_and_only_clues_depend_on_the_truth(tmp_path, shape):
    simulation = Simulation(shapes.contents(tmp_path, shape), "trial", runs=1)
    for bot, party in zip(BOTS * 2, (1, 2, 3, 5, 1, 1), strict=True):
        for _, table in simulation.play(*simulation.begin(bot, party, 0)):
            assert not simulation.rules.faults(table.state)
            if table.case.phase == "search":
                other = {
                    fact: f"{fact}-{'ab'[value.endswith('a')]}" for fact, value in table.case.truth.items()
                }
                twin = simulation.rules.story(replace(table.state, case=replace(table.case, truth=other)))
                assert case_view(twin) == case_view(table)
        assert table.state.outcome


def test_the_careful_bot_drives_the_whole_road(tmp_path):
    simulation = Simulation(shapes.contents(tmp_path, "road"), "trial", runs=1)
    for run in range(3):
        *_, last = simulation.play(*simulation.begin(Careful, 3, run))
        assert last.after.case.visited == tuple(shapes.PLACES)


@pytest.mark.parametrize(
    ("shape", "wanted"),
    [
        ("house", "The Hall is like this if “One” has struck."),
        ("house", "Here only if “One” has yet to strike."),
        ("guest", "Candles −1, for every 2 counted in “Len in your memories”."),
        ("guest", "if it is a partial success or a failure, the search is going on"),
        ("road", "Its stops are The Hall, The Stair and The Attic, in that order."),
        ("road", "[name] cannot Read A Person or Help again tonight."),
        ("siege", "“Iron” starts at 0 (1 for a party of 1)."),
        ("siege", "Call The Stair."),
    ],
)
def test_the_module_tells_a_game_master_the_rule_and_the_shape(tmp_path, shape, wanted):
    cards = shapes.contents(tmp_path, shape)
    module = Module(cards.investigations[0], 1, evil_cards().cards, printed=True)
    entries = [entry for _, some in module.chapters() for entry in some]
    notes = [*module.how_to_run(), *(note for entry in entries for note in entry.notes)]
    words = "\n".join((*(" ".join(one) for one in notes), *(one.title + one.text for one in entries)))
    assert wanted in words and cards.investigations[0].rule.text in words and "{" not in words


@pytest.mark.parametrize(
    ("mystery", "wanted", "unwanted"),
    [
        ("ten-past-four", "On coming to Nell’s Room. Only once.", "Press P"),
        ("one-more-for-dinner", "it is not about Uncle Len or a threat", "if the evening has begun"),
        ("quarter-day", "After X-Ray is lost, if they have found fewer than", "the number of clues"),
        ("closedown", "once “Three o’clock” has struck and they have reached the last stop", "Add 0"),
    ],
)
def test_a_module_words_its_rules_for_a_person(mystery, wanted, unwanted):
    cards = evil_cards()
    module = Module(Evening(cards=cards, mystery=mystery).mystery, 1, cards.cards, printed=True)
    notes = (note for _, entries in module.chapters() for entry in entries for note in entry.notes)
    words = "\n".join(" ".join(one) for one in (*module.how_to_run(), *notes))
    assert wanted in words and unwanted not in words


def test_the_chronicle_has_the_rule_and_each_choice_but_no_teaching_note(begin):
    evening = begin("house").move("hall-thing", "failure").do("choose", "1")
    words = "\n".join(line.text for part in retell(evening.game) for line in part.lines)
    assert "Tonight’s rule, “Again”" in words and "chooses: Have the minute back" in words
    assert "How to play" in evening.told and "How to play" not in words
