"""Hints, the rules at the present step, and settings."""

import re
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from dreadtable.folders import bundled
from dreadtable.storage.settings import read_settings
from dreadtable.ui.drawing import animation, theme
from dreadtable.ui.help.guide import guides
from dreadtable.ui.help.manual import page_text, rulings_in
from support.window import pilgrimage, play_until, settle, story, wait_until

Key = Qt.Key


@pytest.mark.parametrize(("game", "package"), [("doom-pilgrim", "pilgrim"), ("drawn-to-evil", "evil")])
def test_every_kind_of_prompt_leads_to_a_real_section_and_real_rulings(game, package):
    source = "".join(
        file.read_text("utf-8") for file in (bundled() / "desktop/dreadtable/games" / package).glob("*.py")
    )
    kinds = set(re.findall(r'\bprompt\(\s*(?:\w+, )?"([a-z-]+)"', source))
    assert len(kinds) > 3
    assert kinds <= set(guides()[game].steps)
    for step in guides()[game].steps.values():
        assert f"# {step.rules}\n" in page_text(game)
        assert set(step.rulings) <= set(rulings_in(page_text(game)))


def test_a_hint_follows_the_step_and_is_shown_once(player, open_window):
    game, hints = player.begin(pilgrimage()), player.window.hints
    assert "Drag one picture" in hints.text()
    while game.prompt.kind == "path":
        player.do(game.actions()[0])
    assert "click a choice" in hints.text()
    player.window.close()
    later = open_window()
    later.begin(pilgrimage())
    assert "notepad" in later.window.hints.text()


def test_hints_are_dismissed_one_by_one_or_for_good(player):
    player.begin(story())
    first = player.window.hints.text()
    player.click("Got it")
    assert player.window.hints.text() not in ("", first)
    player.click("No more hints")
    assert player.window.hints.text() == ""
    wait_until(lambda: not read_settings().show_hints)
    player.menu("Edit", "Settings")
    player.click("Show them all again")
    assert player.window.hints.text() == first


def test_the_table_keeps_its_size_between_hints_until_their_bar_is_put_away(player):
    game, hints = player.begin(pilgrimage()), player.window.hints
    heights = set()
    while not hints.text().startswith("F1 opens the rules at this step"):
        player.do(game.actions()[0])
        assert hints.isVisible()
        heights.add(player.table.height())
    player.click("Got it")
    assert player.table.height() > max(heights)


def test_f1_opens_at_the_present_step_with_our_rulings_for_it(player):
    player.begin(play_until(story(), "harm"))
    player.key(Key.Key_F1)
    page = player.dialog.pages.currentWidget()
    assert page.textCursor().block().text() == "Failure"
    assert 0 <= page.cursorRect().top() < 40
    assert "Our ruling: Failing. You cannot refuse" in page.toPlainText()


def test_a_search_goes_through_every_page(player):
    player.begin(pilgrimage())
    player.key(Key.Key_F1)
    rules = player.dialog
    rules.activateWindow()
    settle()
    player.type("hollow victory")
    assert rules.pages.currentWidget().textCursor().selectedText() == "hollow victory"
    assert rules.count.text().startswith("1 of ")
    player.type("!")
    assert rules.count.text() == "Not found"
    rules.search.clear()
    player.type("print-and-play")
    assert rules.pages.currentWidget().accessibleName() == "Your cards"


def test_settings_take_effect_at_once_and_are_kept(player):
    player.begin(pilgrimage())
    notepad = player.notepad
    usual = notepad.font().pixelSize()
    player.menu("Edit", "Settings")
    player.click("Quick")
    assert animation.paced(200) == 100
    for words in ("High contrast", "Reduced motion: nothing travels, turns or shakes", "200%", "Close"):
        player.click(words)
    assert (notepad.font().pixelSize(), animation.paced(200)) == (2 * usual, 0)
    assert player.table.viewport().grab().toImage().pixelColor(2, 2) == QColor("black")
    kept = read_settings()
    assert (kept.text_size, kept.animation_speed, kept.high_contrast, kept.reduced_motion) == (
        200,
        200,
        True,
        True,
    )


def contrast(*colours):
    def light(colour):
        parts = [v / 12.92 if v < 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(colour).getRgbF()]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    dim, bright = sorted(light(getattr(theme, name)) for name in colours)
    return bright / dim


@pytest.mark.parametrize(("high", "least"), [(False, 4), (True, 7)])
def test_text_stands_out_from_its_ground(player, high, least):
    theme.choose(1, high)
    dark = product(("BONE", "QUIET", "FAINT", "GOLD", "BLOOD"), ("BAR", "TABLE", "PANEL", "RAISED"))
    light = product(("INK", "INK_SOFT", "RED"), ("BONE", "BONE_DEEP"))
    assert [pair for pair in (*dark, *light, ("INK", "GOLD")) if contrast(*pair) < least] == []
