"""A long game is written in pieces, by a thread that gives way to the window."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import json

from dreadtable.storage import giving_way
from dreadtable.storage.save import write_save
from support.window import story


@pytest.mark.parametrize(("moves", "undone"), [(0, 0), (1, 1), (100, 0), (230, 7)])
def test_the_pieces_make_the_same_file_as_one_encoding(tmp_path, moves, undone):
    game = story()
    for _ in range(moves):
        game.play(game.actions()[0])
    for _ in range(undone):
        game.undo()
    write_save(tmp_path / "game.dread", game.snapshot())
    assert (tmp_path / "game.dread").read_bytes() == json.encode(game.snapshot())


def test_moves_without_pause_put_a_save_off_only_a_few_times_and_never_the_windows_own(monkeypatch):
    waits = []
    monkeypatch.setattr(giving_way.time, "sleep", waits.append)
    monkeypatch.setattr(giving_way, "_busy_until", float("inf"))
    assert (list(giving_way.giving_way(range(50))), waits) == (list(range(50)), [])
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(list, giving_way.giving_way(range(50))).result() == list(range(50))
    assert len(waits) == giving_way.MAX_WAITS
