"""Run by check_installed.py, with a clean environment's Python: play_installed.py CHECKOUT LIST [--play]"""

import gc
import os
import random
import sys
from pathlib import Path

CHECKOUT, EXPECTED = sys.argv[1] + os.sep, Path(sys.argv[2]).read_text(encoding="utf-8").splitlines()
mishaps = []


def keep_out_of_the_checkout(event, details):
    if event in ("open", "os.listdir", "os.scandir") and str(details[0]).startswith(CHECKOUT):
        mishaps.append(f"{details[0]} was read from the checkout")


def check_files():
    from PySide6.QtGui import QFontDatabase, QImage
    from PySide6.QtSvg import QSvgRenderer

    from dreadtable.folders import bundled

    assert bundled().is_relative_to(Path(sys.prefix).resolve()), bundled()
    for file in (bundled() / name for name in EXPECTED):
        assert file.is_file(), f"{file} was not installed"
        assert file.suffix != ".webp" or not QImage(str(file)).isNull(), file
        assert file.suffix != ".svg" or QSvgRenderer(str(file)).isValid(), file
    assert not (bundled() / "resources/woodcuts").exists()
    assert not (bundled() / "resources/foley").exists()
    # Asked of the application's own fonts, since the machine may have these too.
    loaded = [family for number in range(9) for family in QFontDatabase.applicationFontFamilies(number)]
    assert {"Cinzel", "Crimson Pro"} <= set(loaded), loaded


def check_menus(window):
    """The sheet of shortcuts reads the menus, which must outlive it."""
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QMenu

    # By its key, since holding on to the menus' entries here would hide a fault in who owns them.
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    QTest.keySequence(window.windowHandle(), "Ctrl+/")
    (sheet,) = (one for one in QApplication.topLevelWidgets() if one.isVisible() and one is not window)
    assert sheet.windowTitle() == "Keyboard shortcuts" and not sheet.grab().isNull()
    sheet.close()
    gc.collect()
    for title in window.menuBar().actions():
        window.menuBar().setActiveAction(title)
        menu = QMenu.menuInAction(title)
        assert menu.isVisible() and menu.actions(), title.text()
        menu.close()


def play(window, name, ending=None, **options):
    """Play to the end, with the window painting the game as it goes."""
    from PySide6.QtWidgets import QApplication

    import dreadtable

    chance, game, save = random.Random(1), dreadtable.new_game(name, seed=7, **options), Path(f"{name}.dread")
    for move in range(2000):
        if ending and move >= 40 and not game.prompt and not game.outcome:
            game.end(ending)
        actions = game.actions()
        if move % 30 == 0 or not actions:
            game.save(save.with_stem(f"{name}-{move}"))
            window.open_file(save.with_stem(f"{name}-{move}"))
            QApplication.processEvents()
            assert window.playing.controller.prompt == game.prompt
            assert not window.grab().isNull()
        if not actions:
            break
        game.play(chance.choice(actions))
    assert window.playing.controller.state.outcome, f"{name} did not end"


def main():
    sys.addaudithook(keep_out_of_the_checkout)
    # Qt only prints an exception in a slot or a paint.
    sys.excepthook = lambda *error: (mishaps.append(error[1]), sys.__excepthook__(*error))
    from dreadtable.ui.app.application import open_window

    window = open_window(None)
    check_files()
    if "--play" in sys.argv:
        play(window, "doom-pilgrim", level="poor-worm")
        check_menus(window)
        play(window, "doom-pilgrim", packs=["lych-way"])
        play(window, "drawn-to-evil", mystery="ten-past-four", investigators=1)
        play(window, "drawn-to-evil", "victory", investigators=2)
    window.close()
    assert not mishaps, mishaps


main()
