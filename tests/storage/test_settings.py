import pytest

from dreadtable.storage.settings import Settings, damage_to_settings, read_settings, write_settings


def test_settings_are_kept():
    chosen = Settings(show_odds=False, gm_monitor="eDP-1", table_monitor="HDMI-1")
    write_settings(chosen)
    assert read_settings() == chosen


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_an_editor_are_read(user_folder, encoding):
    (user_folder / "settings.json").write_bytes('{\r\n "show_odds": false\r\n}'.encode(encoding))
    assert read_settings() == Settings(show_odds=False)


@pytest.mark.parametrize("contents", [b"", b"[1]", b'{"show_odds": 3}', b"\xff\xfe\x00"])
def test_unreadable_settings_are_the_defaults(user_folder, contents):
    (user_folder / "settings.json").write_bytes(contents)
    assert read_settings() == Settings()


def test_damaged_settings_give_way_to_the_last_good_copy(user_folder):
    write_settings(Settings(text_size=150))
    write_settings(Settings(text_size=150, show_odds=False))
    (user_folder / "settings.json").write_text('{"text_s')
    assert read_settings() == Settings(text_size=150)


def test_damaged_settings_are_told_and_kept(user_folder):
    (user_folder / "settings.json").write_text('{"text_size": 150,}')
    assert "trailing comma" in damage_to_settings()
    write_settings(read_settings())
    assert (user_folder / "settings-unreadable-1.json").read_text() == '{"text_size": 150,}'
    assert damage_to_settings() == ""


def test_one_bad_value_costs_only_itself(user_folder):
    (user_folder / "settings.json").write_text('{"text_size": 9000, "show_odds": false}')
    assert read_settings() == Settings(show_odds=False)


@pytest.mark.parametrize("size", ["150.0", '"150"'])
def test_a_number_typed_another_way_is_read(user_folder, size):
    (user_folder / "settings.json").write_text(f'{{"text_size": {size}}}')
    assert read_settings() == Settings(text_size=150)


def test_a_failed_write_is_told(user_folder):
    (user_folder / "settings.json").mkdir()
    assert "could not be written" in write_settings(Settings())


def test_a_newer_programs_settings_are_not_written_over(user_folder):
    (user_folder / "settings.json").write_text('{"version": 2, "volume": 3}')
    write_settings(read_settings())
    assert "volume" in (user_folder / "settings.json").read_text()


def test_a_pack_whose_path_is_not_text_does_not_stop_the_other_settings_being_kept():
    assert write_settings(Settings(text_size=150, packs={"doom-pilgrim": ["caf\udce9", "road"]})) == ""
    assert read_settings() == Settings(text_size=150, packs={"doom-pilgrim": ["road"]})
