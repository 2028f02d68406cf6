"""The chronicle of a story that was put on the stage and pinned to the clue board."""

import re

import pytest

from dreadtable.controller.evil import evil_cards
from dreadtable.export.chronicle import write_chronicle
from dreadtable.views.evil import GM
from dreadtable.views.plot import adding, removing
from dreadtable.views.table import Action
from support.chronicles import MARKUP, page, read
from support.evil import new_table


@pytest.fixture
def game():
    game = new_table(evil_cards(), investigators=2, seed=5).carry_on().game
    game.direct(Action("mystery", GM, option="low-water"))
    return game


@pytest.fixture
def written(game, tmp_path):
    def write(game=game, ending="md", **options):
        write_chronicle(game, tmp_path / f"evening.{ending}", **options)
        return tmp_path / f"evening.{ending}"

    return write


def named(game, name):
    view = game.gm_view()
    return next(one for one in (*view.cast, *view.scenes, *view.clues, *view.handouts) if one.name == name)


def show(game, *names):
    for name in names:
        game.direct(named(game, name).show)
    game.board.follow(game.view())
    return {one.title: one.id for one in game.view().known}


def in_order(text, *pieces):
    return re.search(".*".join(map(re.escape, pieces)), text)


def test_scenes_are_chapters_in_the_order_played_with_their_people_and_pictures(game, written):
    game.direct(game.gm_view().opening.show)
    show(game, "Room for More", "Nine Strokes", "The Night Shift", "The Water Board’s Notice")
    game.direct(named(game, "The Lady of the Lake").reveal)
    told = (
        *("The cold open: Low Water", "ninety-four days", "Corporation Baths: Room for More", "top board"),
        *("Lorna Sallis is here", "burial book", "The Night Shift", "Precious Moyo is here"),
        *("The story moves to: The Lady of the Lake", "Person: Lorna Sallis", "flooded at noon"),
    )
    text = read(written())
    assert in_order(text, *told), text
    assert text.count("ninety-four days") == 1 and "Only the Stones" not in text
    seen = [picture["alt"] for picture in page(written()).pictures]
    assert seen[2:6] == ["Low Water", "Corporation Baths", "Precious Moyo", "The Lady of the Lake"]


@pytest.mark.parametrize("ending", ["md", "html", "pdf"])
def test_a_handout_has_its_picture(game, written, ending, qapp):
    notice = named(game, "The Water Board’s Notice")
    show(game, notice.name)
    before = written(ending=ending).stat().st_size
    game.write(notice.picture.slot, "drawn-to-evil/blank-cheque")
    show(game, notice.name)
    assert written(ending=ending).stat().st_size > before
    assert ending == "pdf" or page(written(ending=ending)).pictures[-1]["alt"] == notice.name


def test_a_mask_holds_in_the_words_and_in_the_names_of_files(game, written, tmp_path):
    show(game, "Room for More", "Sunday")
    whole = written().read_text("utf-8") + str([file.name for file in tmp_path.rglob("*.webp")])
    assert not re.search("muddy.bride|drowned.bell|minion", whole, re.IGNORECASE)
    game.direct(named(game, "Lorna Sallis").unmask)
    assert in_order(read(written()), "Unmasked Minion: Lorna Sallis", "The Muddy Bride")


def test_the_cold_open_is_told_once_the_story_is_under_way_unless_taken_back(game, written):
    early = new_table(evil_cards(), investigators=2, seed=5).game
    early.direct(Action("mystery", GM, option="low-water"))
    assert "ninety-four" not in read(written(early))
    game.write("gm/team", "At a wake.")
    assert in_order(read(written()), "How the team met", "At a wake.", "The cold open", "ninety-four")
    game.direct(game.gm_view().opening.show)
    game.direct(game.gm_view().opening.conceal)
    assert "ninety-four" not in read(written())


def test_the_countdown_is_told_as_far_as_the_table_saw_it(game, written):
    if not game.gm_view().countdown.public:
        game.direct(game.gm_view().countdown.switch)
    for step in ("advance", "switch", "advance"):
        game.direct(getattr(game.gm_view().countdown, step))
    first, second, *_ = (step.name for step in game.gm_view().countdown.steps)
    assert f"1. {first}" in read(written()) and second not in read(written())
    assert f"2. {second} (reached)" in read(written(secrets=True))


def test_the_board_is_told_without_what_was_taken_back(game, written):
    ids, board = show(game, "The Night Shift", "Nine Strokes"), game.board
    theory = board.add_theory("Ring it")
    board.gather("Suspects", ids["Precious Moyo"])
    board.tie(ids["Nine Strokes"], theory, "how often")
    board.annotate(ids["Nine Strokes"], "Not eight")
    told = ("Ring it", "Suspects", "Precious Moyo", "Nine Strokes — Ring it: how often", "Not eight")
    assert in_order(read(written()), "The clue board", *told)
    game.direct(named(game, "Nine Strokes").conceal)
    assert not re.search("Nine Strokes|how often|Not eight", read(written()))
    show(game, "Nine Strokes")
    assert in_order(read(written()), *told) and read(written()).count("Clue: Nine Strokes.") == 1


@pytest.mark.parametrize("ending", ["md", "html"])
def test_titles_and_the_board_stay_text(game, written, ending):
    typed, board = "\n".join(MARKUP), game.board
    game.write(game.gm_view().opening.title.slot, typed)
    game.direct(game.gm_view().opening.show)
    clue, theory = show(game, "Nine Strokes")["Nine Strokes"], board.add_theory(typed)
    board.gather(typed, clue)
    board.tie(clue, theory, typed)
    board.annotate(theory, typed)
    assert read(written(ending=ending)).count(" ".join(MARKUP)) >= 6
    assert not {tag for tag, _ in page(written(ending=ending)).tags} & {"script", "a", "code", "ol"}


def test_the_game_master_reads_what_was_missed_and_only_what_was_really_set_aside(game, written):
    show(game, "Nine Strokes")
    nurse = named(game, "Precious Moyo")
    game.write(nurse.facts[1].slot, "She owes them.")
    game.write(nurse.picture.slot, "drawn-to-evil/cleaner")
    game.direct(Action("redraw", GM, card=nurse.card.id))
    game.direct(adding("minion"))
    game.write(game.gm_view().cast[-1].facts[0].slot, "The Verger")
    game.direct(adding("clue"))
    cut = game.gm_view().clues[-1]
    game.write(cut.text.slot, "A wet glove.")
    game.direct(removing(cut.id))
    text = read(written(secrets=True))
    assert in_order(text, "The Verger", "found: Nine Strokes", "missed: The Diving", "Set aside", "wet glove")
    assert text.count("She owes them.") == 1 and "drawn-to-evil/" not in text
