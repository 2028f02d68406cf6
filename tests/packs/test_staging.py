import os

from dreadtable.core.files import beside
from dreadtable.packs.staging import staged_folder


def test_a_new_pack_clears_away_an_import_that_was_killed_long_ago(tmp_path):
    killed, running = beside(tmp_path / "one"), beside(tmp_path / "two")
    for stage in (killed, running):
        (stage / "pictures").mkdir(parents=True)
    os.utime(killed, (0, 0))
    with staged_folder(tmp_path / "three"):
        pass
    assert set(tmp_path.iterdir()) == {running, tmp_path / "three"}
