import json

import pytest

from dreadtable import SaveError, load_game
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.core.history import History
from support.evil import new_table


def told(game):
    """Story lines by their text, and every other line as a dash."""
    return "".join(line.text if line.tone == "story" else "-" for line in game.journal)


def shuffle(table):
    return table.rule("rule-shuffle", target="1/deck")


@pytest.fixture
def table():
    table = new_table().carry_on()
    table.game = EvilController(table.game.rules, History(table.game.state), table.game.cast)
    shuffle(table).game.add_story_line("A")
    shuffle(table).game.add_story_line(" B\n")
    return shuffle(table)


def test_a_story_line_stands_where_it_was_told(table):
    assert told(table.game) == "-A-B-"


def test_undo_and_redo_never_take_back_or_reorder_story_lines(table):
    game = table.game
    assert [told(game) for _ in range(3) if game.undo()] == ["-A-B", "-AB", "AB"]
    assert [told(game) for _ in range(3) if game.redo()] == ["-AB", "-A-B", "-A-B-"]


def test_what_is_played_or_told_after_an_undo_follows_every_story_line(table):
    game = table.game
    assert game.undo() and game.undo() and told(shuffle(table).game) == "-AB-"
    assert game.undo() and game.undo()
    game.add_story_line("C")
    assert game.redo() and told(game) == "ABC-"


def test_a_refused_action_moves_no_story_line(table):
    game = table.game
    assert game.undo() and game.undo() and table.refusal("rule-skip")
    assert game.redo() and told(game) == "-A-B"


def test_listeners_hear_of_a_story_line_and_a_blank_one_is_nothing(table):
    heard = []
    table.game.subscribe(lambda change: heard.append(told(table.game)))
    table.game.add_story_line("  ")
    table.game.add_story_line("C")
    assert heard == ["-A-B-C"]


def test_story_lines_are_saved_with_their_places(table, tmp_path):
    path = tmp_path / "story.dread"
    assert table.game.undo() and table.game.undo()
    table.game.save(path)
    assert load_game(path).journal()[1:] == ["A", "B"]
    opened = open_game(path)
    assert opened.redo() and told(opened) == "-A-B"


def test_a_save_with_story_lines_out_of_order_is_refused(table, tmp_path):
    path = tmp_path / "story.dread"
    table.game.save(path)
    file = json.loads(path.read_bytes())
    path.write_text(json.dumps(file | {"story": file["story"][::-1]}))
    with pytest.raises(SaveError, match="out of order"):
        open_game(path)


def test_a_move_that_fails_in_the_telling_leaves_a_story_line_where_it_was():
    def fail(slot):
        raise RuntimeError

    game = EvilController.new(evil_cards(), 1)
    game.play(game.actions()[0])
    game.add_story_line("The lamp goes out.")
    before = list(game.journal)
    game.undo()
    game.subscribe(fail)
    with pytest.raises(RuntimeError):
        game.play(game.actions()[1])
    game.unsubscribe_all()
    game.redo()
    assert game.journal == before
