"""The journal is events, which are worded when they are shown."""

import re
from pathlib import Path
from typing import get_args

import pytest

import dreadtable
from dreadtable.controller.change import Change
from dreadtable.export.chronicle import write_chronicle
from dreadtable.games.evil import events
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.pilgrim.events import PilgrimEvent
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.window import story


def said(game):
    return [line.text for line in game.journal]


def created(game, name="Ada Quill"):
    public = dreadtable.Game(game)
    while game.prompt:
        public.play(game.actions()[0], name if game.prompt.kind == "name" else None)
    return game


def test_early_lines_use_the_name_that_is_chosen_later():
    game = story(investigators=1, made=False)
    assert said(game) == ["Investigator 1 takes the standard deck of 10 Base cards."]
    created(game)
    assert said(game)[0] == "Ada Quill takes the standard deck of 10 Base cards."
    assert [line for line in said(game) if "Investigator 1" in line] == ["Investigator 1 is Ada Quill."]
    game.play(Action("rename", GM, option="1", slot="1/name", text="Bea {who}"))
    assert said(game)[0] == "Bea {who} takes the standard deck of 10 Base cards."
    while game.undo():
        pass
    assert said(game) == ["Investigator 1 takes the standard deck of 10 Base cards."]


def test_listeners_hear_each_change_with_its_events_and_audience():
    game, heard = story(made=False), []
    game.subscribe(heard.append)
    keep = game.actions()[0]
    game.play(keep)
    game.undo()
    game.redo()
    game.write("gm/notes", "It is the vicar.")
    kept = (events.CardKept("1", keep.card),)
    assert heard == [
        *(Change(kind, keep.label, kept) for kind in ("move", "undo", "redo")),
        Change("typing", audience="gm", slot="gm/notes"),
    ]
    game.prepare(Action("draw", GM, option="minion"))
    assert heard[-1].events == (events.CastChanged((game.piles()["cast"][-1],), (), audience="gm"),)
    assert heard[-1].audience == "gm"


def test_no_listener_hears_of_a_move_that_could_not_be_drawn():
    game, heard, failures = story(made=False), [], [ZeroDivisionError()]

    def redraw():
        if failures:
            raise failures.pop()

    game.subscribe(heard.append)
    game.draw_with(redraw)
    with pytest.raises(ZeroDivisionError):
        game.play(game.actions()[0])
    assert (heard, game.moves) == ([Change("restored")], 0)


@pytest.mark.parametrize("how", ["fact", "card", "replaced"])
def test_a_fact_that_is_no_longer_revealed_is_in_no_journal_or_chronicle(tmp_path, how):
    game = created(story(investigators=1))
    evil, other = game.piles()["cast"][:2]
    game.play(Action("reveal", GM, card=other, option="name", text="Father Mercer"))
    game.play(Action("reveal", GM, card=evil, option="clue-1", text="The doctor is really Father Mercer"))
    assert said(game)[-1] == "Revealed. Clue: The doctor is really Father Mercer"
    if how == "replaced":
        game.play(Action("reveal", GM, card=evil, option="clue-1", text="Mercer"))
    else:
        game.play(Action("conceal", GM, card=evil, option="clue-1" if how == "fact" else ""))
    write_chronicle(game, tmp_path / "players.html")
    for words in ("\n".join(said(game)), (tmp_path / "players.html").read_text("utf-8")):
        assert "Revealed. Father Mercer" in words
        assert "doctor is really" not in words
    game.undo()
    assert said(game)[-1] == "Revealed. Clue: The doctor is really Father Mercer"


def test_events_keep_the_names_and_fields_that_saves_hold():
    """A new event or a new field with a default is safe. Anything else needs a migration."""
    shapes = {
        (game, one.__struct_config__.tag): set(one.__struct_fields__)
        for game, kinds in (("evil", EvilEvent), ("pilgrim", PilgrimEvent))
        for one in get_args(kinds)
    }
    for line in (Path(__file__).parent / "saved_events.txt").read_text("utf-8").splitlines():
        game, tag, *fields = line.split()
        assert set(fields) <= shapes[game, tag]


def test_widgets_read_views_and_never_the_state_behind_them():
    inside = re.compile(r"controller\.(state|history|rules|cast|world|preparation)\b")
    files = (Path(dreadtable.__file__).parent / "ui").rglob("*.py")
    assert [file.name for file in files if inside.search(file.read_text("utf-8"))] == []
