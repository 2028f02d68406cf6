"""The folder of games: backups, names, and two running copies."""

import json
import os
import time
from pathlib import Path

import pytest

from dreadtable.controller.opening import open_game, restore
from dreadtable.controller.recovery import recover
from dreadtable.core.files import beside, sweep
from dreadtable.storage import saved_games
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.files import backup_of
from dreadtable.storage.save import ChangedElsewhere, SaveError
from support.window import pilgrimage, story


def onward(game, moves=1):
    for _ in range(moves):
        game.play(game.actions()[0])
    return game


def kept(game, name="Marsh"):
    file = AutosaveFile(saved_games.free_place(name))
    saved_games.keep(file, game.snapshot())
    return file


def names(folder=None):
    return sorted(game.name for game in saved_games.games_in(folder or saved_games.games_folder()))


@pytest.fixture(params=[pilgrimage, story])
def game(request):
    return onward(request.param(), 12)


def test_the_last_good_copy_is_kept(game, tmp_path):
    path, first = tmp_path / "a.dread", game.state
    game.save(path)
    onward(game).save(path)
    assert open_game(backup_of(path)).state == first
    path.write_bytes(path.read_bytes()[:-9])
    onward(game).save(path)
    assert open_game(backup_of(path)).state == first


def test_the_backup_needs_no_hard_links(game, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    path, first = tmp_path / "a.dread", game.state
    game.save(path)
    onward(game).save(path)
    assert open_game(backup_of(path)).state == first


# The fifth step syncs the folder, which Windows cannot do.
@pytest.mark.parametrize("failing", range(5 if os.name == "posix" else 4))
def test_a_write_stopped_at_any_point_leaves_the_old_game_or_the_new(game, tmp_path, monkeypatch, failing):
    class Killed(BaseException):
        pass

    path, old, calls = tmp_path / "a.dread", game.state, []

    def until_killed(real):
        def call(*arguments):
            calls.append(real)
            if len(calls) > failing:
                raise Killed
            return real(*arguments)

        return call

    game.save(path)
    onward(game)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        for name in ("fsync", "link", "replace"):
            patch.setattr(os, name, until_killed(getattr(os, name)))
        game.save(path)
    assert open_game(path).state == (game.state if failing == 4 else old)


def test_a_damaged_history_leaves_the_present(game, tmp_path):
    path = tmp_path / "a.dread"
    game.notes = 'Not a key: ,"cursor":'
    game.save(path)
    whole, file = path.read_bytes(), json.loads(path.read_bytes())
    file["table"]["steps"][3] = 7
    for spoilt in (whole[:-40], whole[:-60] + bytes(60), json.dumps(file, sort_keys=True).encode()):
        path.write_bytes(spoilt)
        present = recover(path).present
        assert (present.state, present.notes, present.journal) == (game.state, game.notes, game.journal)
        assert not present.undo()
        assert onward(present).undo()
        assert path.read_bytes() == spoilt


def test_a_present_that_breaks_the_rules_is_not_offered(game, tmp_path):
    path = tmp_path / "a.dread"
    game.save(path)
    file = json.loads(path.read_bytes())
    max(file["table"]["state"]["zones"].values(), key=len).pop()
    path.write_text(json.dumps(file))
    assert not any(recover(path))


def test_two_running_copies_never_write_over_each_others_game(game):
    mine = kept(game)
    theirs = AutosaveFile(mine.path)
    other = restore(theirs.read(), mine.path)
    other.notes = "theirs"
    saved_games.keep(theirs, other.snapshot())
    game.notes = "mine"
    with pytest.raises(ChangedElsewhere):
        mine.write(game.snapshot())
    for _ in range(2):
        saved_games.keep(mine, game.snapshot())
        saved_games.keep(theirs, other.snapshot())
    assert names() == ["Marsh", "Marsh 2"]
    assert (open_game(mine.path).notes, open_game(theirs.path).notes) == ("mine", "theirs")


def test_two_games_begun_at_once_get_a_file_each():
    files = [AutosaveFile(saved_games.free_place("Marsh")) for _ in range(2)]
    for seed, file in enumerate(files):
        saved_games.keep(file, pilgrimage(seed).snapshot())
    assert [open_game(file.path).view().seed for file in files] == [0, 1]


@pytest.mark.parametrize(
    "name",
    [
        "../../up",
        "Łukasz/カード #1 100%",
        "%41 <b>*?",
        ".hidden",
        "NUL",
        "con.",
        "CONIN$",
        "aux .x",
        "COM¹",
        "𝔄" * 55,
    ],
)
def test_a_name_stays_as_typed_and_inside_the_folder(name):
    path = saved_games.rename(kept(pilgrimage()).path, name)
    assert (names(), path.parent) == ([name], saved_games.games_folder())
    assert not set(path.name) & set('<>:"/\\|?*')


@pytest.mark.parametrize(("name", "words"), [(" ", "needs a name"), ("Moor", "already a game")])
def test_a_name_that_will_not_do(name, words):
    kept(pilgrimage(), "Moor")
    with pytest.raises(SaveError, match=words):
        saved_games.rename(kept(pilgrimage()).path, name)
    assert names() == ["Marsh", "Moor"]


def test_a_deleted_game_comes_back_with_its_backup_beside_a_newer_namesake(game):
    file, first = kept(game), game.state
    game.save(backup_of(file.path))
    saved_games.keep(file, onward(game).snapshot())
    binned = saved_games.delete(file.path)
    kept(pilgrimage(1))
    back = saved_games.bring_back(binned)
    assert (names(), names(saved_games.deleted_folder())) == (["Marsh", "Marsh 2"], [])
    assert (open_game(back).state, open_game(backup_of(back)).state) == (game.state, first)


def test_only_old_scraps_of_killed_writes_are_swept(tmp_path):
    old, new, foreign = beside(tmp_path / "game"), beside(tmp_path / "game"), tmp_path / ".download.part"
    for file in (old, new, foreign):
        file.touch()
    for file in (old, foreign):
        os.utime(file, (0, 0))
    sweep(tmp_path)
    assert set(tmp_path.iterdir()) == {new, foreign}


def in_order():
    return [game.name for game in saved_games.games_in(saved_games.games_folder())]


def test_a_game_played_while_the_clock_was_a_year_fast_does_not_stay_first():
    fast, year = kept(pilgrimage(), "Fast"), time.time() + 365 * 86400
    os.utime(fast.path, (year, year))
    later = kept(pilgrimage(), "Later")
    assert in_order() == ["Later", "Fast"]
    assert saved_games.games_in(saved_games.games_folder())[1].played is None
    saved_games.keep(fast, pilgrimage().snapshot())
    # Nor does a slow clock bury a game.
    os.utime(fast.path, (1000, 1000))
    saved_games.rename(later.path, "Renamed")
    assert in_order() == ["Fast", "Renamed"]


@pytest.mark.skipif(os.name != "posix", reason="sets the time zone")
def test_files_from_either_side_of_the_end_of_summer_time_are_in_order(monkeypatch, request):
    request.addfinalizer(time.tzset)
    saved_games.games_folder().mkdir()
    # 01:50 in summer time, and twenty minutes later 01:10 in winter time.
    for name, moment in (("Earlier", 1761439800), ("Later", 1761441000)):
        pilgrimage().save(path := saved_games.games_folder() / f"{name}.dread")
        os.utime(path, (moment, moment))
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        games = saved_games.games_in(saved_games.games_folder())
    assert [(one.name, f"{one.played:%H:%M}") for one in games] == [("Later", "01:10"), ("Earlier", "01:50")]


def test_a_folder_that_cannot_be_read_is_not_listed_as_empty(monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    assert names() == []
    monkeypatch.setattr(Path, "iterdir", refuse)
    with pytest.raises(SaveError, match="games could not be read: permission denied"):
        names()
