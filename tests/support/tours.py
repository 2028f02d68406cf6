"""Walks over every screen and dialog. Each stops wherever there is something new to look at."""

from pathlib import Path

from PySide6.QtCore import Qt

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim.cards import Choice, Scene
from dreadtable.packs.editing.starter import write_mystery_starter
from dreadtable.storage import saved_games
from dreadtable.ui.evil.effects_editor import EffectsEditor
from dreadtable.ui.evil.quick_editor import QuickEditor
from dreadtable.ui.evil.rulings import ENDINGS
from dreadtable.ui.packs.encoding_dialog import EncodingDialog
from dreadtable.ui.packs.map_dialog import MapDialog
from dreadtable.views.evil import GM
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, Action
from support import shapes, stand_ins
from support.mystery import Evening
from support.packs_window import at_dialog, at_window, drop_files, packs_read
from support.photos import photograph
from support.pilgrim import pack, stacked, take_turn
from support.printed import on_a_printed_card
from support.read_packs import in_doubt, read_scans, seen
from support.scans import all_unread, scanned_pack, unread_set
from support.sound_files import own_sound
from support.veterans import won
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
        "free space": window._free_space,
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


def _table(player, name):
    """Once the cards have landed, with no moment over them."""
    player.table.table.tell([], [])
    player.table.table.finish()
    yield name, player.window


def mystery(player, folder):
    night = Evening(3, read_on=False)
    player.begin(night.game)
    yield from _table(player, "passage")
    night.read_on()
    yield from _table(player, "place")
    night.do("move", "armchair").read_on()
    yield from _table(player, "check")
    night.settle("partial")
    yield from _table(player, "picks")
    while night.asked == "pick":
        night.do("pick").read_on()
    yield from _table(player, "clue")
    player.game_table.open_plan()
    yield from _table(player, "plan")
    player.game_table.close_page()
    night.commit(night.right_answers())
    yield from _table(player, "confrontation")
    player.begin(won())
    yield from _table(player, "debrief")
    player.screen.again.emit()
    yield from _dialog(player, "next case")
    player.window.new.game(DRAWN_TO_EVIL)
    at_dialog(player)
    player.click("Survivors…")
    yield "survivors", at_dialog(player)


def own_rules(player, folder):
    player.begin(Evening(cards=evil_cards(), mystery="quarter-day").game)
    yield from _table(player, "siege")
    player.game_table.show_rule()
    yield "rule", player.window
    night = Evening(cards=shapes.contents(Path(folder) / "guest", "guest"))
    player.begin(night.move("hall-thing", "failure").game)
    yield from _table(player, "offer")


def stage(player, folder):
    game = story(11, 3)
    game.direct(Action("mystery", GM, option="low-water"))
    plot = game.gm_view()
    for action in (plot.countdown.advance, plot.scenes[0].show, *(one.show for one in plot.clues[:2])):
        game.direct(action)
    player.begin(game)
    yield from _table(player, "stage")
    player.game_table.zoom(game.view().stage.latest)
    yield "zoom", player.window
    for key in (Qt.Key.Key_Escape, Qt.Key.Key_B, Qt.Key.Key_Right):
        player.key(key)
    yield "board", player.window
    player.key(Qt.Key.Key_N)
    yield "note", player.window
    game.board.close()
    player.click_card("sheet/1")
    yield from _dialog(player, "character sheet")
    game = player.begin(story())
    gm = player.behind_the_curtain()
    gm.click("Low Water: the whole module")
    gm.step("Play")
    player.play_step.open_plot()
    player.plot.spread.click()
    yield "module", gm.window


def writing(player, folder):
    window = player.window
    window.new.draft()
    yield "which mystery", at_dialog(player)
    player.click("A blank mystery")
    at_window(player)
    yield "blank", window
    player.click("+ Clue")
    yield "clue", window
    player.editor._ask_ours("location", "")
    yield from _dialog(player, "pictures")
    write_mystery_starter(Path(folder) / "mine", "Mine")
    window.trials.open_map(Path(folder) / "mine")
    wait_until(lambda: isinstance(player.dialog, MapDialog) and player.dialog.map)
    yield "map", at_dialog(player)
    player.click(player.dialog.chart.places[0])
    at_window(player)
    yield from _table(player, "trial")


def road(player, folder):
    game = player.begin(PilgrimController.new(pilgrim_cards([bundled_pack("lych-way")]), 9))
    player.screen.tell_errand()
    yield "errand", player.window
    player.read_the_errand()
    while not (game.view().walked and game.view().wayside):
        game.play(game.actions()[0])
    yield from _table(player, "wayside")
    player.begin(stacked(pilgrim_cards(), things=("cheese",), wounds=2))
    yield from _table(player, "usable")
    door = Scene("door", "The Door", scene="It is shut.", choices=(Choice("Knock."), Choice("Wait.")))
    take_turn(player.begin(stacked(pack(3, climax=(door,), roads=pilgrim_cards().roads))))
    yield from _table(player, "climax")


def _brought(player, path):
    drop_files(player, path)
    dialog = at_dialog(player)
    player.click("Drawn to Evil")
    wait_until(lambda: not dialog.worker.busy)


def importing(player, folder):
    porter = seen("Porter", 2, (0, 0, 2, 0, 0), printed="ADDED: Remove a Base card from your deck.")
    read_scans(porter, in_doubt(seen("Cardigan", 2, (0, None, 0, 2, 0)), "weird"))
    player.window.show_packs()
    packs_read(player)
    player.click("Read the print")
    dialog = at_dialog(player)
    wait_until(lambda: dialog.review)
    enter = Qt.Key.Key_Return
    for name, key in (("sorting", "g"), ("doubt", "1"), ("settled", enter), ("sure", enter)):
        yield name, dialog
        player.key(key)
    yield "read", dialog
    player.click("Suggest effects")
    wait_until(lambda: isinstance(player.dialog, EffectsEditor))
    yield "effects", at_dialog(player)
    while player.dialog:
        player.dialog.reject()
        settle()
    at_window(player)
    photograph(1, 2)[0].save(folder / "photo.jpg")
    _brought(player, folder / "photo.jpg")
    yield from _dialog(player, "photograph")
    (folder / "own.csv").write_text("Label,Effect,N\nLamp,It glows.,2\n")
    _brought(player, folder / "own.csv")
    yield from _dialog(player, "columns")
    (folder / "old.csv").write_bytes("name,kind\nСвеча,trait\n".encode("cp1251"))
    _brought(player, folder / "old.csv")
    wait_until(lambda: isinstance(player.dialog, EncodingDialog))
    yield "encoding", at_dialog(player)


TOURS = (
    home,
    pilgrim,
    road,
    printed,
    evil,
    stage,
    mystery,
    own_rules,
    game_master,
    writing,
    packs,
    importing,
)
