"""A plot is saved as a pack, run again, and shared."""

import pytest
from PIL import Image

from dreadtable import folders
from dreadtable.controller import mysteries
from dreadtable.controller.draft import DraftController
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.core.errors import Refused
from dreadtable.packs.editing.library import add_pack, share_pack
from dreadtable.packs.importing.handouts import pictures_in
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.pictures import keep_data, read_kept
from dreadtable.views.plot import TEAM, adding
from dreadtable.views.table import Action
from support.packs import picture

ODD = [
    "null",
    "No",
    "007",
    "a: b # c",
    "- one\n- two",
    "Dear Nan,\nNote: it is “salt”.",
    "Свеча 🕯 " * 29 + "end",
    "a\tb",
    "~",
]


def story():
    return EvilController.new(evil_cards(), 1, 2)


def written():
    draft = DraftController.begin()
    for kind in ("location", "scene", "handout", "step", *["clue"] * len(ODD)):
        draft.prepare(adding(kind))
    draft.prepare(Action("draw", "gm", option="minion"))
    view = draft.gm_view()
    for member in view.cast:
        for fact in member.facts:
            draft.write(fact.slot, f"{member.kind} {fact.key}")
    for clue, text in zip(view.clues, ODD, strict=True):
        draft.write(clue.text.slot, text)
    draft.write(view.title.slot, "Salt")
    draft.write(view.scenes[0].cast.slot, " ".join(one.card.id for one in view.cast))
    draft.write(view.scenes[0].picture.slot, "drawn-to-evil/gravedigger")
    draft.write(view.handouts[0].picture.slot, keep_data(picture(7), "map.png"))
    draft.write(view.countdown.steps[0].title.slot, "Dusk")
    draft.write(view.countdown.starts_public.slot, "yes")
    return draft


def test_a_shared_mystery_runs_on_another_computer_with_its_pictures(tmp_path, monkeypatch):
    draft = written()
    folder = mysteries.save(draft)
    assert read_pack(folder).problems == [] and read_pack(folder).contents.cards == ()
    share_pack(folder, tmp_path / "salt.zip")
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / "elsewhere"))
    add_pack(tmp_path / "salt.zip")
    game, file = story(), AutosaveFile(tmp_path / "story.autosave")
    file.write(game.snapshot())
    mysteries.run(game, *mysteries.library_mysteries())
    file.write(game.snapshot())
    game = open_game(file.path)
    view = game.gm_view()
    assert mysteries.as_mystery(game) == mysteries.as_mystery(draft)
    assert [one.text.text for one in view.clues] == ODD
    assert read_kept(view.handouts[0].picture.text) == picture(7)
    assert [one.own for one in view.cast if one.kind == "minion"] == [False]
    stage = game.staged(view.scenes[0].show)
    assert (stage.place.title, len(stage.people)) == ("location name", 2)


def test_saving_again_updates_the_pack_and_keeps_one_that_was_edited_by_hand():
    draft = written()
    folder = mysteries.save(draft)
    draft.write(draft.gm_view().pitch.slot, "Second thoughts.")
    assert mysteries.save(draft, mysteries.last_saved(draft)) == folder
    assert [(one.title, one.pitch) for one in mysteries.library_mysteries()] == [("Salt", "Second thoughts.")]
    assert list_packs(folders.removed_packs()) == []
    (folder / "ideas.txt").write_text("Mine.")
    assert mysteries.last_saved(draft).changed
    mysteries.save(draft, mysteries.last_saved(draft))
    assert (list_packs(folders.removed_packs())[0].folder / "ideas.txt").read_text() == "Mine."


def test_another_mystery_in_the_same_story_is_saved_apart_and_without_the_players():
    game = story()
    first, *_, second = mysteries.bundled_mysteries()
    game.write(TEAM, "Met in prison")
    game.write("1/name", "Ines")
    mysteries.run(game, first)
    text = (mysteries.save(game) / "mystery.yaml").read_text(encoding="utf-8")
    assert "Great Agnes" in text and "Met in prison" not in text and "Ines" not in text
    mysteries.run(game, second)
    assert mysteries.last_saved(game) is None


def test_a_draft_opens_as_a_draft_and_its_cover_has_only_the_title(tmp_path):
    written().save(tmp_path / "draft.dread")
    draft = open_game(tmp_path / "draft.dread")
    assert draft.drafting and draft.snapshot().cover.progress == "Salt"
    assert draft.undo() and len(draft.gm_view().cast) == 2


def test_a_mystery_needs_a_title_and_one_evil():
    with pytest.raises(Refused, match="title"):
        mysteries.save(DraftController.begin())
    draft = written()
    draft.prepare(adding("evil"))
    with pytest.raises(Refused, match="one Evil"):
        mysteries.save(draft)
    assert list_packs() == []


def test_a_pdf_gives_a_picture_for_each_page(tmp_path):
    page = Image.new("RGB", (40, 20))
    page.save(tmp_path / "old_map.pdf", save_all=True, append_images=[page])
    assert [name for name, _ in pictures_in(tmp_path / "old_map.pdf")] == [
        "old map, page 1",
        "old map, page 2",
    ]
    page.save(tmp_path / "book.pdf", save_all=True, append_images=[page] * 50)
    with pytest.raises(CannotImport, match="over 50 pages"):
        next(pictures_in(tmp_path / "book.pdf"))
