import json

import pytest
from filelock import FileLock

from dreadtable.storage import settings as module
from dreadtable.storage.settings import (
    Settings,
    damage_to_settings,
    read_settings,
    write_settings,
    writing_settings,
)


def test_settings_are_kept():
    chosen = Settings(show_odds=True, gm_monitor="eDP-1", table_monitor="HDMI-1")
    write_settings(chosen)
    assert read_settings() == chosen


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_an_editor_are_read(user_folder, encoding):
    (user_folder / "settings.json").write_bytes('{\r\n "show_odds": true\r\n}'.encode(encoding))
    assert read_settings() == Settings(show_odds=True)


@pytest.mark.parametrize("contents", [b"", b"[1]", b'{"show_odds": 3}', b"\xff\xfe\x00"])
def test_unreadable_settings_are_the_defaults(user_folder, contents):
    (user_folder / "settings.json").write_bytes(contents)
    assert read_settings() == Settings()


def test_damaged_settings_give_way_to_the_last_good_copy(user_folder):
    write_settings(Settings(text_size=150))
    write_settings(Settings(text_size=150, show_odds=True))
    (user_folder / "settings.json").write_text('{"text_s')
    assert read_settings() == Settings(text_size=150)


def test_damaged_settings_are_told_and_kept(user_folder):
    (user_folder / "settings.json").write_text('{"text_size": 150,}')
    assert "trailing comma" in damage_to_settings()
    write_settings(read_settings())
    assert (user_folder / "settings-unreadable-1.json").read_text() == '{"text_size": 150,}'
    assert damage_to_settings() == ""


def test_one_bad_value_costs_only_itself(user_folder):
    (user_folder / "settings.json").write_text('{"text_size": 9000, "show_odds": true}')
    assert read_settings() == Settings(show_odds=True)
    assert "bad value for “text_size”" in damage_to_settings()


@pytest.mark.parametrize("size", ["150.0", '"150"'])
def test_a_number_typed_another_way_is_read(user_folder, size):
    (user_folder / "settings.json").write_text(f'{{"text_size": {size}}}')
    assert read_settings() == Settings(text_size=150)


def test_a_failed_write_is_told(user_folder):
    (user_folder / "settings.json").mkdir()
    assert "could not be written" in write_settings(Settings())


def test_a_newer_programs_settings_are_not_written_over(user_folder):
    (user_folder / "settings.json").write_text('{"version": 2, "volume": 3}')
    assert "newer Dreadtable" in write_settings(read_settings())
    assert "volume" in (user_folder / "settings.json").read_text()


def test_a_pack_whose_path_is_not_text_does_not_stop_the_other_settings_being_kept():
    assert write_settings(Settings(text_size=150, packs={"doom-pilgrim": ["caf\udce9", "road"]})) == ""
    assert read_settings() == Settings(text_size=150, packs={"doom-pilgrim": ["road"]})


def test_a_copy_writes_only_what_it_changed():
    write_settings(Settings())
    one, other = read_settings(), read_settings()
    one.text_size, one.high_contrast = 150, True
    write_settings(one)
    for other.own_length in (30, 40):
        write_settings(other)
    assert read_settings() == Settings(text_size=150, high_contrast=True, own_length=40)
    other.text_size = 200
    write_settings(other)
    write_settings(one)
    assert read_settings().text_size == 200


def test_lists_and_maps_merge_by_item():
    write_settings(Settings(hints_seen=["old"], packs={"pilgrim": ["a", "b"]}))
    one, other = read_settings(), read_settings()
    one.hints_seen.clear()
    one.hints_seen.append("one")
    one.packs["pilgrim"] = ["c", "b"]
    other.hints_seen.append("other")
    other.packs["evil"] = ["d"]
    write_settings(one)
    write_settings(other)
    both = read_settings()
    assert sorted(both.hints_seen) == ["one", "other"]
    assert both.packs == {"pilgrim": ["c", "b"], "evil": ["d"]}


def test_a_write_keeps_unknown_keys_and_fixes_bad_values(user_folder):
    (user_folder / "settings.json").write_text('{"volume": [3], "text_size": "big"}')
    settings = read_settings()
    settings.show_odds = True
    write_settings(settings)
    stored = json.loads((user_folder / "settings.json").read_text())
    assert stored == {"version": 1, "volume": [3], "text_size": 100, "show_odds": True}


def test_a_write_that_runs_late_does_not_undo_a_later_one():
    settings = read_settings()
    settings.text_size = 150
    late = writing_settings(settings)
    settings.text_size = 200
    write_settings(settings)
    late()
    assert read_settings().text_size == 200


def test_a_change_that_met_another_copys_lock_goes_with_the_next_write(user_folder, monkeypatch):
    monkeypatch.setattr(module, "_WAIT_SECONDS", 0)
    write_settings(Settings())
    settings = read_settings()
    settings.text_size = 150
    with FileLock(user_folder / ".settings.lock"):
        assert "another Dreadtable" in write_settings(settings)
    assert write_settings(settings) == ""
    assert read_settings().text_size == 150


def test_settings_too_large_to_read_back_are_not_written():
    write_settings(Settings(text_size=150))
    assert "over 1 megabyte" in write_settings(Settings(gm_monitor="x" * 2**20))
    assert read_settings() == Settings(text_size=150)
