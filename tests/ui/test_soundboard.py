"""The Game Master's soundboard, and the sounds that are cued to the plot."""

import shutil
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from shiboken6 import isValid

from dreadtable import folders
from dreadtable.controller import mysteries
from dreadtable.controller.draft import DraftController
from dreadtable.storage.sounds import keep_sound
from dreadtable.ui.evil.gm.sounds.board import PICTURES
from dreadtable.ui.evil.gm.sounds.playback import MOST_AT_ONCE, playback
from dreadtable.ui.sound.audio import audio
from dreadtable.views.plot import adding, removing, starting_blank
from dreadtable.views.table import DRAWN_TO_EVIL, Action
from support.fit import misfits
from support.keyboard import Typist
from support.packs import picture
from support.packs_window import at_dialog, at_window, drop_files
from support.sound_files import SPOILER, own_sound, sound_file, tone
from support.window import Player, name_file, story, wait_until, words_in

CONTROL = Qt.KeyboardModifier.ControlModifier


def plotted():
    """Two scenes, the first with a person in it, a clue, a handout and a countdown of two steps."""
    game = story()
    game.prepare(starting_blank())
    for kind in ("bystander", "scene", "scene", "clue", "handout", "step", "step"):
        game.prepare(adding(kind))
    plot = game.gm_view()
    for number, prop in enumerate((*plot.scenes, *plot.clues, *plot.handouts, *plot.countdown.steps)):
        game.write(prop.title.slot, f"Part {number}")
    for fact in plot.cast[0].facts:
        game.write(fact.slot, f"Its {fact.key}")
    game.write(plot.scenes[0].cast.slot, plot.cast[1].card.id)
    return game


def cue(game, part, sound):
    game.write(part.sound.slot, getattr(sound, "id", sound))


def begun(heard, game):
    """The name of each file that has been started, in order."""
    names = {one.file.text.rpartition("/")[2]: one.name for one in game.gm_view().sounds}
    return [names.get(one.path.stem, one.path.stem) for one in heard.players]


def playing(game):
    return [game.gm_view().sound_title(one) for one in playback().own]


def at_the_board(player, *, unveiled=True):
    gm = player.behind_the_curtain()
    gm.tab(gm.steps, 4)
    if unveiled and gm.backstage.sounds.own:
        gm.click("Nobody else can see: show the names")
    return gm, gm.backstage.sounds


def test_dropped_files_become_pads_without_playing_and_outlive_the_originals(heard, player, tmp_path):
    game = player.begin(plotted())
    gm, board = at_the_board(player)
    files = [
        sound_file(tmp_path, "Low_drone.MP3", tone("MP3")),
        sound_file(tmp_path, "list.mp3", b"#EXTM3U\n"),
    ]
    drop_files(gm, *files)
    assert "list.mp3 is a playlist" in words_in(at_dialog(gm))
    gm.click("Close")
    assert not heard.players
    files[0].unlink()
    at_window(gm)
    gm.click("Nobody else can see: show the names")
    gm.click("Low drone")
    assert heard.players[0].path.read_bytes() == tone("MP3")
    assert (board.now.text(), gm.button("Low drone").state) == ("Playing: Low drone", "Playing")
    heard.players[0].ended.emit()
    assert (playing(game), gm.button("Low drone").state) == ([], "Plays once")


def test_a_sound_that_is_still_being_copied_when_the_curtain_falls_is_kept(
    heard, player, tmp_path, monkeypatch
):
    game, fallen = player.begin(plotted()), Event()
    monkeypatch.setattr(
        "dreadtable.ui.evil.gm.sounds.adding.keep_sound", lambda file: fallen.wait(60) and keep_sound(file)
    )
    gm, board = at_the_board(player)
    drop_files(gm, sound_file(tmp_path))
    gm.key(Qt.Key.Key_Escape)
    wait_until(lambda: not isValid(board))
    fallen.set()
    wait_until(lambda: game.gm_view().sounds)
    assert not player.told


def test_a_drop_in_play_tells_a_sound_from_a_handout(heard, player, tmp_path):
    game = player.begin(story())
    gm = player.behind_the_curtain()
    gm.step("Play")
    drop_files(gm, sound_file(tmp_path, "map.png", picture()), sound_file(tmp_path, f"{SPOILER}.png"))
    wait_until(lambda: game.gm_view().sounds)
    assert len(game.gm_view().handouts) == 1
    assert gm.window.toast.text() == "“Sound 1” is on the soundboard. Nothing has been played."


def test_a_sound_dropped_on_the_table_is_turned_away_unnamed(player, tmp_path):
    player.begin(story())
    drop_files(player, sound_file(tmp_path))
    assert player.window.toast.text() == "Sounds go on the Game Master’s screen, under Sounds."
    assert (player.dialog, player.window.playing) == (None, player.screen)


def test_a_sound_is_added_looped_renamed_removed_and_brought_back_beside_a_printed_box(
    heard, player, tmp_path
):
    player.window.new.companion(DRAWN_TO_EVIL)
    player.click("Lift the curtain")
    player.tab(player.steps, 4)
    player.click("Add your own…")
    name_file(player, sound_file(tmp_path))
    wait_until(lambda: player.backstage.sounds.own)
    player.click("Loop")
    player.click("Rename")
    at_dialog(player)
    player.type("Organ & <b>choir")
    player.key(Qt.Key.Key_Return)
    at_window(player)
    player.click("Organ & <b>choir")
    assert [one.loop for one in heard.players] == [True]
    player.click("Remove")
    assert (player.game.gm_view().sounds, playback().own) == ((), [])
    player.key(Qt.Key.Key_Z, CONTROL)
    assert player.button("Organ & <b>choir").state == "Loops"
    assert len(heard.players) == 1


def test_telling_a_table_with_printed_cards_plays_the_cue(heard, player):
    player.window.new.companion(DRAWN_TO_EVIL)
    mysteries.run(game := player.game, mysteries.bundled_mysteries()[0])
    cue(game, game.gm_view().clues[0], "doom")
    player.click("Lift the curtain")
    player.step("Play")
    player.click(player.plot_rows[game.gm_view().clues[0].id].main)
    assert heard.take() == ["doom"]


def test_the_smallest_window_has_room_for_a_module_and_its_sounds(heard, open_window):
    player = open_window(1180, 640)
    mysteries.run(player.begin(story()), next(one for one in mysteries.bundled_mysteries() if one.dealt_from))
    gm = player.behind_the_curtain()
    gm.open_plot()
    assert gm.button("Play a sound") and gm.button("Print the module…")
    assert (misfits(gm.window), gm.window.width()) == ([], 1180)


def test_a_chosen_ambience_holds_until_a_scene_brings_another(heard, player):
    game = player.begin(plotted())
    for scene, ambience in zip(game.gm_view().scenes, ("room", "crypt"), strict=True):
        game.write(scene.ambience.slot, ambience)
    game.direct(game.gm_view().scenes[0].show)
    gm, board = at_the_board(player)
    gm.click("Rain")
    game.direct(game.gm_view().clues[0].show)
    assert (board.now.text(), board.scenes_own.state) == ("Playing: Rain", "Back to a room")
    gm.click("The scene’s own")
    gm.click("A room")
    assert (audio().heard, board.ours["silence"].state) == ("silence", "Chosen")
    game.direct(game.gm_view().scenes[1].show)
    assert begun(heard, game) == ["room", "rain", "room", "crypt"]


def test_the_board_works_by_keyboard_and_one_key_fades_everything(heard, player, tmp_path):
    game = player.begin(plotted())
    own_sound(game, tmp_path, loop=True)
    gm, board = at_the_board(player)
    typist = Typist(gm.window, game)
    typist._reactivate = lambda: None
    for pad in ("Wind", "Doom", SPOILER):
        typist.push(pad)
    assert (board.now.text(), heard.take()[-1]) == (f"Playing: Wind · {SPOILER}", "doom")
    typist.hit("F7")
    assert board.now.text().startswith("Nothing is playing")
    assert not any(pad.isChecked() for pad in (board.ours["wind"], gm.button(SPOILER)))


def test_the_next_game_begins_with_its_scenes_own_ambience(heard, player, tmp_path):
    game = player.begin(plotted())
    for name in ("rain", own_sound(game, tmp_path, loop=True).id):
        playback().press(name, game.gm_view())
    player.begin(plotted())
    _, board = at_the_board(player)
    assert (board.scenes_own.state, audio().heard, playback().own) == ("Chosen: silence", "", [])


def test_ticking_loop_does_not_stop_what_is_playing(heard, player, tmp_path):
    game = player.begin(plotted())
    own_sound(game, tmp_path)
    gm, _ = at_the_board(player)
    gm.click(SPOILER)
    for loop, state in ((True, "Playing, on a loop"), (False, "Playing")):
        gm.click("Loop")
        assert ([one.loop for one in heard.players], gm.button(SPOILER).state) == ([loop], state)


def test_music_played_once_is_as_quiet_as_a_loop_and_keeps_its_place_in_a_pause(heard, player, tmp_path):
    game = player.begin(plotted())
    for name in ("Song", "Slam", "Drone"):
        playback().press(own_sound(game, tmp_path, name, loop=name == "Drone").id, game.gm_view())
    song, slam, _ = heard.players
    wait_until(lambda: song.running and slam.running)
    song.timed.emit(180_000)
    slam.timed.emit(2000)
    assert song.volume / slam.volume == pytest.approx(audio().level("ambience") / audio().level("effects"))
    player.key(Qt.Key.Key_F9)
    wait_until(lambda: not song.running)
    player.key(Qt.Key.Key_F9)
    wait_until(lambda: song.running)


def test_a_cued_loop_replaces_music_but_lets_an_effect_finish(heard, player, tmp_path):
    game = player.begin(plotted())
    for name, length in (("Song", 180_000), ("Slam", 2000)):
        playback().press(own_sound(game, tmp_path, name).id, game.gm_view())
        heard.players[-1].timed.emit(length)
    cue(game, game.gm_view().scenes[0], own_sound(game, tmp_path, loop=True))
    game.direct(game.gm_view().scenes[0].show)
    assert playing(game) == ["Slam", SPOILER]


def test_each_of_our_pads_has_a_picture(heard, player):
    player.begin(story())
    _, board = at_the_board(player)
    assert set(PICTURES) == {board.scenes_own.words, *board.ours}
    assert all(folders.picture_file(one) for one in PICTURES.values())


def test_over_the_table_a_laptop_shows_every_pad_without_scrolling(heard, open_window, tmp_path):
    player = open_window(1366, 740)
    game = player.begin(plotted())
    for number in range(4):
        own_sound(game, tmp_path, f"Layer {number}")
    player.click("Prompter")
    player.click("Soundboard")
    for pad in player.dialog.board.ours.values():
        assert pad.visibleRegion().boundingRect() == pad.rect(), pad.words


def test_the_oldest_sound_gives_way(heard, player, tmp_path):
    game = player.begin(plotted())
    sounds = [own_sound(game, tmp_path, f"Layer {number}", loop=True) for number in range(MOST_AT_ONCE + 1)]
    for one in sounds:
        playback().press(one.id, game.gm_view())
    assert playback().own == [one.id for one in sounds[1:]]


@pytest.mark.parametrize(
    "find",
    [
        lambda plot: (plot.scenes[1], plot.scenes[1].show),
        lambda plot: (plot.clues[0], plot.clues[0].show),
        lambda plot: (plot.handouts[0], plot.handouts[0].show),
        lambda plot: (plot.cast[0], plot.cast[0].reveal),
        lambda plot: (plot.cast[1], plot.scenes[0].show),
        lambda plot: (plot.cast[0].facts[2], plot.cast[0].facts[2].reveal),
        lambda plot: (plot.cast[0].facts[3], Action("twist", "gm")),
        lambda plot: (plot.cast[0].facts[3], Action("twist", "gm", card=plot.cast[0].card.id, text="So")),
        lambda plot: (plot.countdown.steps[0], plot.countdown.advance),
    ],
    ids=["scene", "clue", "handout", "person", "cast", "weakness", "twist", "worded twist", "step"],
)
def test_a_cue_plays_once_when_its_part_is_shown_and_at_no_other_time(heard, player, tmp_path, find):
    game = player.begin(plotted())
    game.write(game.gm_view().countdown.starts_public.slot, "yes")
    part, show = find(game.gm_view())
    cue(game, part, own_sound(game, tmp_path))
    game.staged(show)
    game.prepare(adding("clue"))
    game.undo_preparation()
    assert not heard.players
    game.direct(show)
    assert playing(game) == [SPOILER]
    game.undo()
    assert not playing(game)
    game.redo()
    assert begun(heard, game) == [SPOILER]


def test_a_secret_step_is_silent_and_so_is_looking_again_but_not_showing_again(heard, player, tmp_path):
    game = player.begin(plotted())
    plot = game.gm_view()
    for part in (plot.countdown.steps[0], plot.clues[0]):
        cue(game, part, own_sound(game, tmp_path))
    game.direct(plot.countdown.advance)
    assert not heard.players
    for action in (plot.clues[0].show, plot.handouts[0].show):
        game.direct(action)
    game.play(Action("stage", "1", card=plot.clues[0].send_off.card))
    assert len(heard.players) == 1
    for action in (plot.handouts[0].show, plot.clues[0].show):
        game.direct(action)
    assert len(heard.players) == 2


def test_a_cued_loop_takes_over_and_lasts_until_the_next_scene(heard, player, tmp_path):
    game = player.begin(plotted())
    plot, by_hand = game.gm_view(), own_sound(game, tmp_path, "By hand", loop=True)
    cue(game, plot.scenes[0], own_sound(game, tmp_path, loop=True))
    cue(game, plot.clues[0], "rain")
    playback().press(by_hand.id, game.gm_view())
    game.direct(plot.scenes[0].show)
    game.direct(plot.clues[0].show)
    assert (playing(game), audio().heard) == ([SPOILER], "rain")
    game.direct(plot.scenes[1].show)
    assert (playing(game), audio().heard) == ([], "")
    game.undo()
    assert (playing(game), audio().heard) == ([SPOILER], "rain")
    game.direct(plot.clues[0].conceal)
    assert (playing(game), audio().heard) == ([SPOILER], "")
    for _ in range(3):
        game.undo()
    assert (playing(game), audio().heard) == (["By hand"], "")


@pytest.mark.parametrize("faded", [False, True])
def test_a_reopened_game_resumes_only_the_loop_that_its_scene_cued(heard, open_window, tmp_path, faded):
    player = open_window()
    game = player.begin(plotted())
    plot = game.gm_view()
    cue(game, plot.scenes[0], own_sound(game, tmp_path, "Theme", loop=True))
    cue(game, plot.clues[0], own_sound(game, tmp_path, "Scream"))
    game.direct(plot.scenes[0].show)
    game.direct(plot.clues[0].show)
    playback().press(own_sound(game, tmp_path, "Tried out", loop=True).id, game.gm_view())
    if faded:
        player.key(Qt.Key.Key_F7)
    path = player.window.open_game.listed_as
    player.window.close()
    heard.players.clear()
    open_window().window.open_file(path)
    QTest.qWait(600)
    wait_until(lambda: faded or heard.players)
    assert begun(heard, game) == ([] if faded else ["Theme"])


def test_a_cue_is_chosen_in_the_running_order_without_playing(heard, player, tmp_path):
    game = player.begin(plotted())
    sound = own_sound(game, tmp_path, "Scream")
    gm = player.behind_the_curtain()
    gm.open_plot()
    row = gm.plot_rows[game.gm_view().clues[0].id]
    gm.click(row.cue)
    gm.choose("Scream")
    assert (row.cue.text(), heard.players) == ("Plays: Scream", [])
    gm.click(row.main)
    assert playing(game) == ["Scream"]
    gm.click("Play a sound")
    gm.choose("Scream")
    assert not playing(game)
    gm.click("Play a sound")
    gm.choose("Scream")
    assert playing(game) == ["Scream"]
    game.prepare(removing(sound.id))
    assert (row.cue.text(), playback().own) == ("Cue a sound…", [])


def test_a_cue_is_chosen_or_dropped_in_the_editor_and_tried_on_its_board(heard, player, tmp_path):
    draft = player.begin(DraftController.begin())
    form = player.open_part("The cold open")
    player.click(form.cues[0])
    player.choose("Accents", "Doom")
    assert (draft.gm_view().opening.sound.text, heard.take()) == ("doom", [])
    at_window(player)
    drop_files(Player(player.editor), sound_file(tmp_path, "Scream.wav"))
    wait_until(lambda: player.editor.form.cues[0].text() == "Plays: Scream")
    assert not heard.players
    player.click("Sounds…")
    at_dialog(player)
    player.click("Scream")
    assert playing(draft) == ["Scream"]
    player.click("Close")
    assert not playing(draft)


def test_the_prompter_reaches_the_board_where_sounds_have_only_numbers(heard, player, tmp_path):
    game = player.begin(plotted())
    own_sound(game, tmp_path, loop=True)
    player.key(Qt.Key.Key_R, CONTROL)
    at_dialog(player)
    player.click("Soundboard")
    board = at_dialog(player).board
    player.click("Sound 1")
    assert board.now.text() == "Playing: Sound 1"
    hold = player.button("Hold to see")
    player.scroll_to(hold)
    player.press(hold, hold.rect().center())
    assert player.button(SPOILER)
    player.release(hold, hold.rect().center())
    assert player.button("Sound 1")
    player.key(Qt.Key.Key_F7)
    assert not playing(game)


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (lambda heard: shutil.rmtree(folders.kept_sounds()), "is missing from this computer"),
        (lambda heard: next(folders.kept_sounds().iterdir()).write_bytes(b""), "is empty"),
        (lambda heard: next(folders.kept_sounds().iterdir()).write_text("#EXTM3U\n"), "is a playlist"),
        (lambda heard: heard.plug(), "could not be played. There is no sound: no speakers"),
        (lambda heard: None, "is damaged, or is encoded in a way that is not supported"),
    ],
)
def test_a_cue_that_fails_is_named_only_to_the_game_master(heard, player, tmp_path, trouble, cause):
    game = player.begin(plotted())
    cue(game, game.gm_view().clues[0], own_sound(game, tmp_path))
    trouble(heard)
    game.direct(game.gm_view().clues[0].show)
    for one in heard.players:
        one.failed.emit("Invalid data")
    assert (player.told, player.gm_window.toast.text(), player.dialog) == ("", "", None)
    player.key(Qt.Key.Key_R, CONTROL)
    assert f"“Sound 1” {cause}" in words_in(at_dialog(player))
    player.click("Back to the table")
    at_window(player)
    gm, board = at_the_board(player)
    assert f"“{SPOILER}” {cause}" in board.faults.text()
    assert gm.button(SPOILER).state == "Could not play"


def test_without_a_sound_library_a_pad_says_so(player):
    player.begin(plotted())
    gm, board = at_the_board(player)
    gm.click("Doom")
    assert board.faults.text().startswith("“Doom” could not be played. There is no sound")


def test_a_game_whose_sound_is_missing_opens_without_a_word_at_the_table(heard, player, tmp_path):
    game = story()
    mysteries.run(game, mysteries.bundled_mysteries()[0])
    own_sound(game, tmp_path)
    game.save(path := tmp_path / "night.dread")
    shutil.rmtree(folders.kept_sounds())
    player.window.open_file(path)
    assert player.dialog is None
    gm, board = at_the_board(Player(player.window))
    assert gm.button(SPOILER).state == "Could not play"
    drop_files(gm, tmp_path / f"{SPOILER}.wav")
    wait_until(lambda: gm.button(SPOILER).state == "Plays once")
    assert len(board.own) == 1


@pytest.mark.parametrize("part", ["scene", "location"])
def test_undoing_a_change_of_place_brings_back_the_ambience_that_was_cued(heard, player, part):
    game = player.begin(plotted())
    game.prepare(adding("location"))
    plot = game.gm_view()
    elsewhere = plot.scenes[1] if part == "scene" else plot.cast[-1]
    game.write(elsewhere.ambience.slot, "crypt")
    cue(game, plot.clues[0], "rain")
    game.direct(plot.clues[0].show)
    plot = game.gm_view()
    game.direct(plot.scenes[1].show if part == "scene" else plot.cast[-1].reveal)
    assert audio().heard == "crypt"
    game.undo()
    assert audio().heard == "rain"
