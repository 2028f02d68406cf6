"""Roads, climaxes, standing rules, uses and pilgrims, from YAML to the view."""

import random
from datetime import date

import pytest

import dreadtable
from dreadtable.bots.pilgrim.simulation import Simulation
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController, catalogue, pilgrim_cards
from dreadtable.export.pilgrimage import pilgrimage
from dreadtable.packs.loading.pack import read_pack
from support.packs import picture
from support.pilgrim import correct, numbers, offered, place, play, quill, stacked, take_turn, walk

WORLD = """
road:
  id: fair
  name: The Fair Road
  errand: Collect the debt.
  milestones: [{left: 2, text: Drums.}]
things:
  - {id: salve, name: Salve, category: provisions, uses: [{label: Rub., do: [{heal: 2}]}]}
  - {id: bane, name: Bane, category: provisions, uses: [{label: Drink., do: [{doom: Poisoned.}]}]}
  - {id: mule, name: Mule, category: companions}
curses: [{id: owed, name: Owed}]
drops: [{id: fear, name: Fear}]
deeds:
  - {id: kind, name: You were kind}
  - {id: cruel, name: You were cruel}
  - {id: spoke, name: You spoke, hidden: true}
"""
OIL = """
counts: [{id: oil, name: Oil, start: 1, most: 4}]
rules:
  - {id: burns, every: 2, do: [{lower: oil}]}
  - id: dark
    whenever: [no oil]
    name: The Dark
    scene: It is dark.
    choices:
      - {label: Burn., do: [{wound: 1}, {set: oil, to: 2}]}
      - {label: Sit., do: [{doom: Sat., id: sat}]}
"""
COURT = """
climax:
  - {id: stable, name: Stable, when: [mule], scene: Hay.}
  - id: court
    name: Court
    scene: All rise.
    choices:
      - {label: Speak., do: [{remember: spoke}, {wound: 9}]}
      - {label: Bow.}
endings:
  - {id: heard, name: Heard, when: [spoke], text: You were heard.}
  - {id: home, name: Home, text: You go home.}
pilgrims:
  - id: drover
    name: Drover
    start: [{gain: mule}, {gain: salve}, {gain: bane}, {wound: 1}]
    earned: [{ending: heard}]
"""


def does(*effects):
    return f"choices: [{{label: Act., do: [{', '.join(effects)}]}}]"


@pytest.fixture
def written(write_pack):
    """Card 1 is walked first, then card 4, then card 7."""

    def write(more="", size=12, world=WORLD, folder="pack", files=None, **special):
        cards = "".join(
            f"  - {{id: card-{n}, name: Card {n}, scene: Scene {n}., last: Last., "
            f"{special.get(f'c{n}', does())}}}\n"
            for n in range(1, size + 1)
        )
        files = {"world.yaml": world, "more.yaml": more or "afterwords: []", **(files or {})}
        return write_pack(f"cards:\n{cards}", folder=folder, files=files)

    return write


@pytest.fixture
def road(written):
    def start(more="", sheet=None, **options):
        contents = pilgrim_cards([written(more, **options)])
        return stacked(contents, counts={one.id: one.start for one in contents.counts}, **sheet or {})

    return start


def texts(lines):
    return [line.text for line in lines]


def test_the_errand_is_told_at_the_start_and_a_milestone_once(road):
    game, heard = road(), []
    while game.view().left:
        heard.append((game.view().left, texts(game.view().wayside)))
        take_turn(game)
    assert heard == [(6, ["Collect the debt."]), (5, []), (4, []), (3, []), (2, ["Drums."]), (1, [])]


def test_a_milestone_behind_the_start_is_never_passed(road):
    stones = "{left: 9, text: Far.}, {left: 6, text: Here.}, {left: 4, text: Near.}"
    game, heard = road(world=WORLD.replace("{left: 2, text: Drums.}", stones)), []
    while game.view().left:
        heard += texts(game.view().wayside)
        take_turn(game)
    assert heard == ["Collect the debt.", "Near."]


@pytest.mark.parametrize(("most", "told"), [(None, "ACD"), (1, "A"), (2, "AC"), (9, "ACD")])
def test_a_road_tells_only_the_first_so_many_afterwords_that_hold(road, most, told):
    world = WORLD.replace("  errand:", f"  most-afterwords: {most}\n  errand:") if most else WORLD
    words = "afterwords: [{text: A}, {text: B, when: [mule]}, {text: C}, {text: D}]"
    game = road(words, size=3, world=world)
    take_turn(game)
    assert game.view().ending.paragraphs[2:] == tuple(told)


def test_the_climax_is_played_after_the_last_card_and_cannot_doom(road):
    game = road(COURT, size=3)
    take_turn(game)
    view = game.view()
    assert (view.present.kind, texts(view.present.lines), game.outcome) == (
        "climax",
        ["Last.", "All rise."],
        None,
    )
    play(game, "choose", "1")
    correct(game, "fear", 5)
    play(game, "continue")
    view = game.view()
    assert (game.outcome, game.state.sheet.wounds, len(view.past)) == ("survived", 4, 1)
    assert (view.ending.id, view.ending.earned, view.ending.paragraphs) == (
        "heard",
        ("drover",),
        ("You were heard.",),
    )
    assert not view.sheet.deeds and not any("spoke" in line for line in quill(game))
    assert [part.title for part in pilgrimage(game).parts[:4]] == [
        "The Fair Road",
        "Card 1",
        "Court",
        "Heard",
    ]


def test_an_opening_remembers_who_was_met_and_stays_as_it_was_read(road):
    meets = "meets: [odo], openings: [{when: [met odo, walked card-1], scene: Again.}], " + does()
    game = road(c1=meets, c4=meets)
    take_turn(game)
    take_turn(game)
    assert [one.lines[0].text for one in game.view().past] == ["Scene 1.", "Again."]


def test_a_deed_done_again_is_the_latest(road):
    asks = "{if: [kind after cruel], then: [{tell: Kind.}], else: [{tell: Cruel.}]}"
    game = road(
        c1=does(
            "{remember: kind}", "{remember: cruel}", asks, "{remember: kind}", asks, "{forget: kind}", asks
        )
    )
    take_turn(game)
    assert [one.text for one in game.view().past[0].lines if one.tone == "story"][1:] == [
        "Cruel.",
        "Kind.",
        "Cruel.",
    ]


def test_remarks_are_made_once_and_apart_and_leave_the_shuffle_alone(road):
    remarks = "remarks: [{who: mule, card: card-1, text: Here.}, {who: mule, text: A.}, "
    remarks += "{who: mule, text: B.}, {who: salve, text: C.}]"
    game = road(remarks, {"things": ("mule",)}, size=30)
    chance, heard = game.state.chance, {}
    take_turn(game)
    while not game.outcome:
        heard |= {text: game.view().walked for text in texts(game.view().wayside) if text != "Drums."}
        take_turn(game)
    assert "Here." in texts(game.view().past[0].lines)
    assert (sorted(heard), sorted(heard.values()), game.state.chance) == (["A.", "B."], [3, 6], chance)


def test_a_remedy_is_offered_only_to_the_hurt_and_before_any_placement(road):
    assert not offered(road(sheet={"things": ("salve",)}), "use")
    game = road(sheet={"things": ("salve",), "wounds": 3})
    paths = game.view().paths
    place(game, "reject", 0)
    assert not offered(game, "use")
    game.undo()
    game.play(game.actions()[-1])
    assert [(one.text, one.sense) for one in game.view().present.lines if one.tone == "quill"] == [
        ("Gave up: Salve", "loss"),
        ("Healed 2 wounds (1 left)", "gain"),
    ]
    play(game, "continue")
    assert game.view().paths == paths


def test_a_companion_is_held_once_on_a_road_but_twice_in_an_older_pack(road):
    twice = does("{gain: mule}", "{gain: mule}")
    games = road(c1=twice), road(c1=twice, world=WORLD[WORLD.index("things:") :], folder="old")
    for game in games:
        take_turn(game)
    assert [len(game.state.sheet.things) for game in games] == [1, 2]


def test_a_count_burns_down_and_its_scene_waits_for_the_card_to_be_finished(road, tmp_path):
    game = road(OIL)
    take_turn(game)
    walk(game)
    play(game, "choose")
    assert game.view().present.lines[-1].text == "Oil: down 1 (0 of 4)"
    play(game, "continue")
    assert (game.view().present.title, game.view().paths) == ("The Dark", ())
    (memories := Memories(tmp_path)).remember(game)
    assert len(memories.cards) == 2
    play(game, "choose", "2")
    assert (game.view().ending.id, game.view().story[-1].title) == ("sat", "The Dark")
    game.undo()
    play(game, "choose", "1")
    play(game, "continue")
    assert (game.view().sheet.counts[0].count, game.prompt.kind) == (2, "path")


def test_a_doom_names_what_sprang_it(road):
    trap = does("{if: [cruel, spoke], then: [{if: [no curses], else: [{doom: Caught.}]}]}")
    game = road(c1=trap, sheet={"deeds": ("kind", "cruel", "spoke"), "curses": ("owed",)})
    walk(game)
    play(game, "choose")
    ending = game.view().ending
    assert (ending.id, [one.key for one in ending.because]) == ("card-1-1", ["cruel", "owed"])
    assert (ending.road, ending.id) in {(one.road, one.id) for one in game.catalogue.dooms}


def test_a_further_choice_has_the_key_that_the_catalogue_gives_it(road):
    game = road(c1=does("{choose: [{label: Run away!}]}"))
    walk(game)
    play(game, "choose")
    assert game.view().choices[0].key == "act/run-away"
    play(game, "choose")
    assert game.view().present.chosen == tuple(one.key for one in game.catalogue.cards[0].choices)


def test_a_fresh_detour_takes_undealt_cards_before_rejected_ones(road):
    game = road(c1=does("{skip: 1}", "{detour: 2, fresh: true}"))
    take_turn(game)
    assert numbers(game, "future")[-2:] == [4, 2]
    assert ["rejected paths return" in line for line in quill(game)] == [False, False, True]


def test_all_coins_takes_the_purse_and_is_closed_to_the_penniless(road):
    purse = "choices: [{label: Give., spends: [all coins]}, {label: Go.}]"
    rich, poor = road(c1=purse, sheet={"coins": 21}), road(c1=purse, folder="poor")
    walk(rich)
    walk(poor)
    play(rich, "choose", "1")
    assert (quill(rich), poor.view().choices[0].action) == (["Paid 21 coins (none left)"], None)


def test_one_life_and_the_day_outlast_a_save(written, tmp_path):
    options = {"packs": [written()], "length": 6, "one_life": True, "day": date(2031, 3, 4)}
    game = dreadtable.new_game("doom-pilgrim", **options)
    game.play(game.actions()[0])
    game.save(tmp_path / "one.dread")
    game = dreadtable.load_game(tmp_path / "one.dread")
    view = game._controller.view()
    assert (game.undo(), view.seed, view.day) == (False, 20310304, "2031-03-04")
    with pytest.raises(dreadtable.Refused, match="One Life"):
        correct(game, "coins", 1)
    with pytest.raises(dreadtable.Refused, match="no pilgrim 'nun'"):
        dreadtable.new_game("doom-pilgrim", pilgrim="nun", **options)


def two_roads(written):
    meets = "meets: [odo], openings: [{when: [met odo], scene: Again.}], " + does("{gain: mule}")
    other = WORLD.replace("id: fair", "id: moor").replace("name: Mule", "name: Pony")
    return [
        written(OIL + COURT, c1=meets),
        written(COURT.replace("Court", "Moot"), world=other, folder="moor", c1=meets),
    ]


def test_two_roads_keep_their_ids_rules_and_climaxes_apart(written):
    contents = pilgrim_cards(two_roads(written))
    game = stacked(contents, counts={"oil": 4})
    while not game.view().arrived:
        take_turn(game)
    view = game.view()
    own = sum(one.road == "fair" for one in view.past)
    assert [one.name for one in view.sheet.gains] == ["Mule", "Pony"]
    assert [one.lines[0].text for one in view.past if one.title == "Card 1"] == ["Scene 1."] * 2
    assert (len(contents.drops), view.sheet.counts[0].count) == (1, 4 - own // 2)
    play(game, "continue")
    assert game.view().present.title == {"fair": "Court", "moor": "Moot"}[view.past[-1].road]
    assert [one.id for one in catalogue(contents).pilgrims] == ["drover", "moor-drover"]


def test_a_limit_has_the_epitaph_of_the_road_on_which_it_is_reached(written):
    moor = WORLD.replace("id: fair", "id: moor")
    packs = [
        written("epitaphs: {wounds: Fair.}", size=3),
        written("epitaphs: {wounds: Moor.}", world=moor, folder="moor", c1=does("{wound: 5}")),
    ]
    game = stacked(pilgrim_cards(packs))
    take_turn(game)
    walk(game)
    play(game, "choose")
    assert (game.view().ending.road, game.view().ending.paragraphs) == ("moor", ("Moor.",))


@pytest.mark.parametrize("seed", range(6))
def test_a_random_game_holds_together_and_opens_at_every_step(written, tmp_path, seed):
    chance, file = random.Random(seed), tmp_path / "game.dread"
    game = PilgrimController.new(pilgrim_cards(two_roads(written)), seed, length=10, pilgrim="drover")
    while not game.outcome:
        game.play(chance.choice([one for one in game.actions() if seed < 2 or one.option != "bane:1"]))
        assert game.faults() == []
        game.save(file)
        assert dreadtable.load_game(file)._controller.view() == game.view()
    while game.undo():
        pass
    assert game.view().walked == 0


def test_the_bots_use_things_and_play_the_climax(written):
    contents = pilgrim_cards([written(OIL + COURT + "remarks: [{when: [owed], text: Never.}]")])
    report = Simulation(contents, 20, pilgrim="drover").run()
    returning = report.results[1]
    assert (returning.survived, set(returning.endings)) == (20, {"Heard", "Home"})
    assert [part.what for part in report.outcomes_never_reached] == ["remark “Never.”"]


def test_pictures_are_found_by_their_usual_names(written):
    names = ("road-fair", "thing-mule", "ending-home", "scene-court", "pilgrim-drover")
    pack = read_pack(
        written(COURT, files={f"pictures/{name}.png": picture(n) for n, name in enumerate(names)})
    )
    got = pack.contents
    parts = (got.roads[0], got.things[2], got.endings[1], got.climax[1], got.pilgrims[0])
    assert tuple(pack.pictures[part.picture].stem for part in parts) == names


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("climax: [{id: a, name: A, do: [{doom: No.}]}]", "has survived"),
        ("rules: [{id: a, do: [{wound: 1}]}]", "“every” or “whenever”"),
        ("remarks: [{text: A., when: [met odo]}]", "called “odo”"),
        ("remarks: [{text: A., card: card-99}]", "no card called"),
        ("pilgrims: [{id: a, name: A, start: [{doom: No.}]}]", "cannot start"),
        ("pilgrims: [{id: a, name: A, earned: [{ending: rich}]}]", "no ending called"),
        ("counts: [{id: oil, name: Oil, start: 5, most: 4}]", "starts above"),
    ],
)
def test_a_mistake_in_a_road_is_an_error(written, more, words):
    [error] = read_pack(written(more)).errors
    assert words in error.message


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (does("{coins: -2}", "{heal: 1}"), "pays less"),
        (does("{coins: -2, robbery: true}", "{heal: 1}"), None),
        (does("{if: [2 coins], then: [{coins: -2}, {heal: 1}]}"), None),
        (does("{gain: salve}", "{lose: salve}"), "gained and lost"),
        (does("{gain: mule}"), "may have it already"),
        (does("{if: [mule], else: [{gain: mule}]}"), None),
        (does("{curse: owed}"), "may have it already"),
        (does("{if: [5 wounds], then: [{heal: 1}]}"), "never be reached"),
        (does("{if: [no coins], then: [{coins: 1}, {if: [coins], then: [{heal: 1}]}]}"), None),
        ("meets: [odo], " + does(), "no opening here"),
    ],
)
def test_pack_check_warns_where_story_and_sheet_may_disagree(written, card, words):
    pack = written(c1=card, c2=card, world=WORLD.replace(", hidden: true", ""))
    advice = set(read_pack(pack, advise=True).problems) - set(read_pack(pack).problems)
    assert [words in one.message and one.severity for one in advice] == (["warning"] * 2 if words else [])
