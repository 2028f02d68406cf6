"""A new pack is whole or absent, and an edit to one card leaves the rest as its author typed it."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dreadtable.games.evil.cards import Instruction, MakeCheck
from dreadtable.games.pilgrim.cards import SHEET_LISTS
from dreadtable.packs.editing import edit_card
from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.loading.pack import read_pack, read_words
from dreadtable.packs.parsing.encoder import as_yaml
from dreadtable.packs.problems import PackError
from support.packs import files_in, picture

EVIL, PILGRIM = "drawn-to-evil", "doom-pilgrim"
AUTHORED = """\
# My cards, café 🂡
cards:
  - id: axe  # the first
    name: Axe
    kind: ability
    # Too strong?
    values:
      might: 2
    flavour: |
      Heavy.

  # Second.
  - {id: rope, name: Rope, kind: trait, stop: true}  # short
  - &plain
    id: mud
    name: Mud
    kind: trait
    skull: true
  - id: more-mud
    <<: *plain
"""


@pytest.mark.parametrize("game", [EVIL, PILGRIM])
def test_every_bundled_card_is_read_back_as_it_was_written(tmp_path, game):
    contents = read_words(Path(game)).contents
    cards = contents.cards
    with new_pack(tmp_path / "copy", game, "Copy") as pack:
        # Without what they name, the cards would give more errors than are read.
        names = {key: list(getattr(contents, key)) for key in SHEET_LISTS if hasattr(contents, key)}
        if names:
            (pack.folder / "world.yaml").write_text(as_yaml(names), encoding="utf-8")
        for card in cards:
            pack.add_card(card)
    assert read_words(tmp_path / "copy").contents.cards == cards


TRICKY = [
    "No",
    "010",
    "1:30",
    "null",
    "~",
    "Take card #3",
    "Attack: 3",
    "*Bang*",
    '"Go," he says.',
    "a\nb",
    "&c",
]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(st.characters(categories="LNPS"), min_size=1), max_size=5))
def test_text_stays_as_typed(tmp_path_factory, more):
    folder, names = tmp_path_factory.mktemp("pack"), [*TRICKY, *more]
    with new_pack(folder, PILGRIM, "No") as pack:
        for name in names:
            pack.add_card({"id": pack.free_id(name), "name": name})
    read = read_pack(folder)
    assert (read.name, read.errors, [card.name for card in read.contents.cards]) == ("No", [], names)


def test_a_failure_leaves_nothing(tmp_path):
    with pytest.raises(PackError, match="no space"), new_pack(tmp_path / "pack", PILGRIM, "Trial") as pack:
        pack.add_picture("gate", picture())
        raise OSError(28, "No space left on device")
    assert not list(tmp_path.iterdir())


def test_a_folder_that_holds_anything_is_left_alone(tmp_path):
    (tmp_path / "mine.txt").write_text("Mine.")
    with pytest.raises(PackError, match="there already"), new_pack(tmp_path, PILGRIM, "Trial"):
        pytest.fail("The work began.")
    assert files_in(tmp_path) == {"mine.txt": b"Mine."}


def test_the_working_folder_is_filled_and_not_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with new_pack(tmp_path, PILGRIM, "Trial"):
        pass
    assert Path("pack.yaml").is_file()


@pytest.mark.parametrize(
    ("card", "changes", "old", "new"),
    [
        ("axe", {"name": "No: #1"}, "name: Axe", "name: 'No: #1'"),
        ("axe", {"values": {"soul": -1}}, "might: 2", "soul: -1"),
        ("axe", {"values": None}, "    values:\n      might: 2\n", ""),
        ("axe", {"stop": True}, "Heavy.\n", "Heavy.\n    stop: true\n"),
        ("axe", {"flavour": "Light."}, "|\n      Heavy.", "Light."),
        ("rope", {"stop": None, "copies": 2}, "stop: true}", "stop: null, copies: 2}"),
        ("more-mud", {"skull": None}, "*plain\n", "*plain\n    skull: null\n"),
    ],
)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_an_edit_changes_only_its_own_lines(write_pack, card, changes, old, new, encoding, ending):
    folder = write_pack(AUTHORED.replace("\n", ending).encode(encoding), EVIL)
    rewrite_card(folder, card, changes)
    assert files_in(folder).keys() == {"pack.yaml", "cards.yaml"}
    wanted = AUTHORED.replace(old, new).replace("\n", ending)
    assert (folder / "cards.yaml").read_bytes() == wanted.encode(encoding)


@pytest.mark.parametrize("place", [0, 1, 3])
def test_an_edited_card_is_saved_whole_and_keeps_its_picture(write_pack, place):
    folder = write_pack(AUTHORED, EVIL, files={"pictures/axe.png": picture()})
    cards = list(read_pack(folder).contents.cards)
    check = Instruction(do=(MakeCheck("soul", full_at=3),))
    cards[place] = replace(
        cards[place], kind="role", values={}, skull=False, added=Instruction(), activate=check
    )
    rewrite_card(folder, cards[place].id, cards[place])
    assert list(read_pack(folder).contents.cards) == cards


@pytest.mark.parametrize(
    ("card", "changes", "words"),
    [
        ("mud", {"skull": None}, "Other cards borrow"),
        ("axe", {"copies": 0}, "from 1 to 99"),
        ("rope", {"activate": {"text": "Climb."}}, "cannot be activated"),
        ("lost", {"copies": 2}, "no card “lost”"),
    ],
)
def test_an_edit_that_would_do_harm_is_refused(write_pack, card, changes, words):
    before = files_in(folder := write_pack(AUTHORED, EVIL))
    with pytest.raises(PackError, match=words):
        rewrite_card(folder, card, changes)
    assert files_in(folder) == before


def test_an_edit_never_writes_over_what_the_author_saved_meanwhile(write_pack, monkeypatch):
    file = write_pack(AUTHORED, EVIL) / "cards.yaml"

    def read_while_the_author_saves(folder, drafts=None):
        if drafts:
            file.write_text(AUTHORED + "# An hour's work.\n", encoding="utf-8")
        return read_words(folder, drafts)

    monkeypatch.setattr(edit_card, "read_words", read_while_the_author_saves)
    with pytest.raises(PackError, match="changed meanwhile"):
        rewrite_card(file.parent, "axe", {"name": "Hatchet"})
    assert file.read_text(encoding="utf-8").endswith("# An hour's work.\n")


def test_two_copies_that_edit_one_file_at_once_keep_both_edits(write_pack):
    folder = write_pack(AUTHORED, EVIL)

    def edit(card):
        for copies in range(2, 8):
            rewrite_card(folder, card, {"copies": copies})
            assert {one.id: one.copies for one in read_words(folder).contents.cards}[card] == copies

    with ThreadPoolExecutor() as pool:
        list(pool.map(edit, ["axe", "rope"]))
    assert [card.copies for card in read_words(folder).contents.cards] == [7, 7, 1, 1]


def test_an_edit_waits_for_another_copy_and_leaves_no_lock_in_the_pack(write_pack, monkeypatch):
    folder = write_pack("cards:\n  - {id: axe, name: Axe, kind: trait}\n", EVIL)
    monkeypatch.setattr(edit_card, "_LOCK_SECONDS", 0)
    rewrite_card(folder, "axe", {"name": "Saw"})
    assert sorted(file.name for file in folder.iterdir()) == ["cards.yaml", "pack.yaml"]
    with edit_card._locked(folder), pytest.raises(PackError, match="Another Dreadtable"):
        rewrite_card(folder, "axe", {"name": "Awl"})
    assert "Saw" in (folder / "cards.yaml").read_text()
