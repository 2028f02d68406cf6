"""The Game Master's own sounds are kept with a game, saved with a mystery, and shared."""

import shutil
import zipfile

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.controller import free_space, mysteries
from dreadtable.controller.draft import DraftController
from dreadtable.controller.lost_pictures import find_again
from dreadtable.controller.opening import open_game
from dreadtable.core.errors import Refused
from dreadtable.export.chronicle import write_chronicle
from dreadtable.packs.editing.library import add_pack, share_pack
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.problems import PackError
from dreadtable.storage import saved_games
from dreadtable.storage.sounds import playable
from dreadtable.views.plot import adding, removing, starting_blank
from dreadtable.views.sound import MAX_SOUNDS
from support.sound_files import SPOILER, own_sound, tone
from support.window import story

PACK = """game: drawn-to-evil
name: Howl
mysteries:
  - id: howl
    title: Howl
    evil: {weakness: Silver, clues: [{text: Fur}]}
    sounds:
      - id: wolf
        file: FILE
    scenes:
      - text: Night falls.
        sound: CUE
"""


def cue_fields(plot):
    props = (plot.opening, *plot.scenes, *plot.clues, *plot.handouts, *plot.countdown.steps)
    secrets = (fact for one in plot.cast for fact in one.facts if fact.secret)
    return [one.sound for one in (*props, *plot.cast, *secrets)]


def written(folder):
    draft = DraftController.begin()
    for kind in ("location", "scene", "clue", "handout", "step"):
        draft.prepare(adding(kind))
    draft.write(draft.gm_view().title.slot, "Howl")
    names = [
        own_sound(draft, folder, loop=True).id,
        own_sound(draft, folder, "Гром, again").id,
        "doom",
        "rain",
    ]
    for number, field in enumerate(cue_fields(draft.gm_view())):
        draft.write(field.slot, names[number % 4])
    return draft


def heard_in(game):
    plot = game.gm_view()
    sounds = [(one.name, one.loops, playable(one.file.text).read_bytes()) for one in plot.sounds]
    return sounds, [plot.sound_title(one.text) for one in cue_fields(plot)]


def pack_with(folder, file="sounds/wolf.ogg", cue="wolf"):
    (folder / "pack/sounds").mkdir(parents=True)
    (folder / "pack/pack.yaml").write_text(PACK.replace("FILE", file).replace("CUE", cue))
    (folder / "pack/sounds/wolf.ogg").write_bytes(tone("OGG"))
    return folder / "pack"


def test_a_shared_mystery_has_its_sounds_and_cues_on_another_computer(tmp_path, monkeypatch):
    draft = written(tmp_path)
    wanted = heard_in(draft)
    assert all(wanted[1])
    share_pack(mysteries.save(draft), archive := tmp_path / "howl.zip")
    with zipfile.ZipFile(archive) as opened:
        assert {"howl/sounds/sound-1.wav", "howl/sounds/sound-2.wav"} < set(opened.namelist())
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / "friend"))
    pack, game = add_pack(archive), story()
    mysteries.run(game, mysteries.library_mysteries()[0])
    shutil.rmtree(pack.folder)
    assert heard_in(game) == wanted


def test_a_save_with_its_pictures_carries_its_sounds(tmp_path, monkeypatch):
    draft = written(tmp_path)
    wanted = heard_in(draft)
    draft.save(path := tmp_path / "howl.dread")
    dreadtable.load_game(path).save(path, pictures=True)
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / "friend"))
    assert heard_in(open_game(saved_games.copy(path))) == wanted


def test_a_removed_sound_comes_back_with_its_cues_and_is_not_saved_meanwhile(tmp_path):
    draft = written(tmp_path)
    before = heard_in(draft)
    draft.prepare(removing(draft.gm_view().sounds[0].id))
    mystery = mysteries.as_mystery(draft)
    assert ([one.name for one in mystery.sounds], mystery.opening_sound) == (["Гром, again"], "")
    draft.undo()
    assert heard_in(draft) == before


def test_own_sounds_stay_when_the_mystery_changes_and_a_file_is_added_once(tmp_path):
    game = story()
    assert own_sound(game, tmp_path) == own_sound(game, tmp_path)
    mysteries.run(game, mysteries.bundled_mysteries()[0])
    game.prepare(starting_blank())
    assert [one.name for one in game.gm_view().sounds] == [SPOILER]


def test_a_sound_past_the_limit_is_refused():
    draft = DraftController.begin()
    for _ in range(MAX_SOUNDS):
        draft.prepare(adding("sound"))
    with pytest.raises(Refused, match="can have 60 sounds"):
        draft.prepare(adding("sound"))


def test_free_up_space_deletes_only_sounds_that_nothing_uses(tmp_path):
    game = story()
    saved, unused = own_sound(game, tmp_path), own_sound(story(), tmp_path, "Unused")
    saved_games.games_folder().mkdir()
    game.save(saved_games.free_place("Howl"))
    in_pack = own_sound(story(), tmp_path, "In a pack", data=tone("OGG"))
    add_pack(pack_with(tmp_path))
    free_space.delete("pictures", free_space.survey(set())["pictures"], set())
    assert [bool(folders.sound_file(one.file.text)) for one in (saved, in_pack, unused)] == [
        True,
        True,
        False,
    ]


def test_a_lost_sound_is_found_in_a_pack_and_otherwise_stops_the_mystery_being_saved(tmp_path):
    draft = written(tmp_path)
    files = {one.file.text for one in draft.gm_view().sounds}
    mysteries.save(draft)
    shutil.rmtree(folders.kept_sounds())
    with pytest.raises(PackError, match="Sound 1 is missing"):
        mysteries.save(draft)
    assert not find_again(files)
    assert all(map(playable, files))


@pytest.mark.parametrize("secrets", [False, True])
def test_no_chronicle_names_a_sound(tmp_path, secrets):
    game = story()
    mysteries.run(game, mysteries.bundled_mysteries()[0])
    game.write(game.gm_view().opening.sound.slot, own_sound(game, tmp_path).id)
    game.direct(game.gm_view().opening.show)
    write_chronicle(game, path := tmp_path / "night.md", secrets=secrets)
    assert game.gm_view().title.text in path.read_text(encoding="utf-8")
    assert SPOILER not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("file", "cue", "line", "words"),
    [
        ("sounds/wolf.mp3", "wolf", 9, "is missing. Did you mean “sounds/wolf.ogg”?"),
        ("../outside.ogg", "wolf", 9, "is outside the pack"),
        ("https://example.invalid/wolf.ogg", "wolf", 9, "is outside the pack"),
        ("sounds/link.ogg", "wolf", 9, "is outside the pack"),
        ("sounds/list.mp3", "wolf", 9, "is a playlist, which is not supported"),
        ("sounds", "wolf", 9, "is not a file"),
        ("pack.yaml", "wolf", 9, "is not audio"),
        ("sounds/wolf.ogg", "wolff", 12, "has no sound “wolff”. Did you mean “wolf”?"),
    ],
)
def test_pack_check_gives_the_line_of_a_wrong_sound(tmp_path, file, cue, line, words):
    pack = pack_with(tmp_path, file, cue)
    (tmp_path / "outside.ogg").write_bytes(tone("OGG"))
    (pack / "sounds/list.mp3").write_text("#EXTM3U\nwolf.ogg\n")
    if "link" in file:
        (pack / file).symlink_to(tmp_path / "outside.ogg")
    [error] = read_pack(pack).errors
    assert error.line == line
    assert words in f"{error.message} {error.mend}"


def test_a_pack_finds_a_sound_in_any_case_and_may_cue_ours(tmp_path):
    pack = read_pack(pack_with(tmp_path, r"Sounds\Wolf.OGG", "clock"))
    assert not pack.problems
    assert [file.name for file in pack.sounds.values()] == ["wolf.ogg"]


def test_a_pack_with_too_many_sounds_is_refused_before_any_is_read(tmp_path):
    more = "".join(f"\n      - {{id: s{number}, file: gone.ogg}}" for number in range(MAX_SOUNDS))
    [error] = read_pack(pack_with(tmp_path, f"sounds/wolf.ogg{more}")).errors
    assert (error.line, error.message) == (7, "“Howl” has 61 sounds, and a mystery can have 60.")
