"""Walks over every screen and dialog. Each stops wherever there is something new to look at."""

from pathlib import Path

from dreadtable.controller.evil import EvilController
from dreadtable.storage import saved_games
from dreadtable.ui.evil.quick_editor import QuickEditor
from dreadtable.ui.evil.rulings import ENDINGS
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL
from support import stand_ins
from support.packs_window import at_dialog, drop_files, packs_read
from support.printed import on_a_printed_card
from support.scans import all_unread, scanned_pack, unread_set
from support.sound_files import own_sound
from support.window import pilgrimage, play_until, settle, story, wait_until


def _dialog(player, name):
    yield name, at_dialog(player)
    player.dialog.reject()
    wait_until(lambda: player.dialog is None)
    player.window.activateWindow()
    settle()


def home(player, folder):
    window = player.window
    yield "no games", window
    saved_games.games_folder().mkdir(parents=True, exist_ok=True)
    pilgrimage().save(saved_games.free_place("Doom Pilgrim"))
    story().save(saved_games.free_place("Friday at the long table"))
    window.show_home()
    yield "games", window
    for name, opening in {
        "renaming": lambda: player.click("Rename"),
        "seating": lambda: window.new.game(DRAWN_TO_EVIL),
        "no game master": window.new.self_run,
        "setting out": lambda: window.new.game(DOOM_PILGRIM),
        "settings": lambda: player.menu("Edit", "Settings"),
        "rules": lambda: player.menu("Help", "Rules"),
        "shortcuts": lambda: player.menu("Help", "Keyboard"),
        "about": lambda: player.menu("Help", "About"),
        "opening": window.ask_open,
        "damaged": lambda: window.open_file(_damaged(folder)),
    }.items():
        opening()
        yield from _dialog(player, name)
    window.show_memories()
    yield "no memories", window


def _damaged(folder):
    path, game = Path(folder) / "damaged.dread", pilgrimage()
    game.save(path)
    game.save(path)
    path.write_bytes(path.read_bytes()[:-50])
    return path


def pilgrim(player, folder):
    window, game = player.window, player.begin(pilgrimage())
    yield "paths", window
    most = 0
    while game.actions():
        if len(game.view().choices) > most:
            most = len(game.view().choices)
            yield f"{most} choices", window
        game.play(game.actions()[0])
        if game.history.cursor == 14:
            player.click("Correct by hand")
            yield from _dialog(player, "correcting")
    yield "ending", window
    window.game.middle.open_past()
    yield "past", window
    window.show_memories()
    yield "memories", window
    window.screens.currentWidget().tabs.setCurrentIndex(2)
    yield "dooms", window
    window.screens.currentWidget().tabs.setCurrentIndex(4)
    yield "pilgrimages", window
    player.click("Clear Memories…")
    yield from _dialog(player, "clearing")


def printed(player, folder):
    window = player.window
    player.begin(on_a_printed_card())
    yield "by hand", window
    window.new.companion(DOOM_PILGRIM)
    yield "sheet", window
    player.click("Declare survival")
    yield "survived", window
    window.new.companion(DRAWN_TO_EVIL)
    player.click("Lift the curtain")
    for step in (1, 2):
        player.steps.setCurrentIndex(step)
        yield f"alone {step + 1}", window
    game = player.begin(EvilController.new(all_unread(), 3, 2))
    while not game.view().reading:
        game.play(game.actions()[0])
    yield "reading", window


def evil(player, folder):
    window = player.window
    player.begin(story(made=False))
    yield "draft", window
    game = player.begin(story(3, 5, deck="quick"))
    yield "between checks", window
    for kind in ("accept", "harm"):
        play_until(game, kind)
        yield kind, window
    player.game_table.browse(game.view().box.name)
    yield from _dialog(player, "box")
    window.game.toast.say("A refusal is a sentence or two, which names the cause and the mend. " * 2)
    window.warning.tell("game", "This game could not be saved, because the disk is full.")
    yield "warned", window
    window.toggle_pause()
    yield "paused", window


def game_master(player, folder):
    game = player.begin(play_until(story(3, 3), "accept"))
    for name in (
        "Thunder",
        "The organ, as it was heard from the far side of the lake on the night of the flood",
    ):
        game.write(game.gm_view().opening.sound.slot, own_sound(game, Path(folder), name).id)
    gm = player.gm_window
    gm.summon()
    yield "curtain", gm
    gm.uncover()
    for step in range(player.steps.count()):
        player.steps.setCurrentIndex(step)
        if step == 0:
            next(iter(player.editor.chooser.choices.values())).click()
            for part in (player.game.gm_view().cast[0].card.id, "cold-open"):
                yield f"before {part}", gm
                player.editor.open(part)
        yield f"step {step + 1}", gm
    player.button("Nobody else can see: show the names", gm).click()
    player.button("Thunder", gm).click()
    yield "sounds", gm
    player.steps.setCurrentIndex(2)
    player.play_step.open_plot()
    yield "plot", gm
    player.plot.spread.click()
    yield "spread", gm
    player.plot.spread.click()
    gm.prompt()
    yield from _dialog(player, "prompter")
    gm.prompt()
    player.button("Soundboard").click()
    yield from _dialog(player, "soundboard")
    player.steps.setCurrentIndex(3)
    player.backstage.play(ENDINGS[0])
    yield "ended", gm
    player.steps.setCurrentIndex(2)
    tabs = player.gm_tabs
    for tab in range(tabs.count()):
        tabs.setCurrentIndex(tab)
        yield tabs.tabText(tab), gm


def packs(player, folder):
    window, own = player.window, scanned_pack(unread_set().cards)
    window.show_packs()
    screen = packs_read(player)
    yield "packs", window
    QuickEditor(window, own).open()
    yield from _dialog(player, "editor")
    screen.look_through(own)
    wait_until(lambda: at_dialog(player).gallery.count())
    yield from _dialog(player, "looking")
    window.new.game(DRAWN_TO_EVIL)
    yield from _dialog(player, "mixing")
    drop_files(player, stand_ins.duplex(folder / "road.pdf", 3))
    dialog = at_dialog(player)
    yield "which game", dialog
    player.click("Doom Pilgrim")
    wait_until(lambda: not dialog.worker.busy)
    yield from _dialog(player, "review")


TOURS = (home, pilgrim, printed, evil, game_master, packs)
