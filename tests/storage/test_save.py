import json
import os
import random
import shutil
import stat
from contextlib import suppress

import pytest

from dreadtable import Refused, SaveError, load_game, new_game
from dreadtable.controller.opening import open_game
from dreadtable.storage import save

PROMPTS = {
    "doom-pilgrim": {"path", "choose", "shed", "manual", "rescue", "continue", None},
    "drawn-to-evil": {
        "draft", "answer", "name", "manual", "choose", "target", "choose-card", "look", "aspect",
        "draw", "accept", "harm", "upgrade", "death", "epilogue", None,
    },
}  # fmt: skip
ROAD = """
things:
  - {id: caul, name: Caul, category: relics, rescue: [raise: fear]}
  - {id: bell, name: Bell, category: relics}
  - {id: rope, name: Rope, category: relics}
drops: [{id: fear, name: Fear}]
endings: [{text: You are through., when: [no bell]}]
cards:
  - id: ford
    name: The Ford
    scene: Brown water.
    copies: 6
    choices:
      - label: Wade in.
        do: [gain: bell, gain: rope, lose: any, gain: caul, manual: Count to ten., doom: You sink.]
      - {label: Wait.}
      - {label: Ring., needs: [bell], do: [{if: [2 fear], then: [wound: 1]}]}
"""
DECK = """
cards:
  - {id: a, name: A, kind: base, stop: true, skull: true, copies: 4, values: {soul: -2}}
  - {id: b, name: B, kind: base, skull: true, copies: 4}
  - {id: c, name: C, kind: base, skull: true, copies: 4}
  - {id: d, name: D, kind: base, skull: true, copies: 4}
  - {id: e, name: E, kind: base, skull: true, copies: 4}
  - {id: past, name: Past, kind: background, copies: 3, added: {do: [ask: "Why?"]}}
  - {id: tic, name: Tic, kind: trait, copies: 3}
  - {id: role, name: Role, kind: role, copies: 3, activate: {do: [bless, {pick: 1, from: [Run, Hide]}]}}
  - {id: gear, name: Gear, kind: ability, copies: 12, values: {soul: -1}}
  - {id: cut, name: Cut, kind: injury, copies: 3}
  - {id: chill, name: Chill, kind: shock, copies: 3}
  - {id: luck, name: Luck, kind: bless}
  - {id: fiend, name: Fiend, kind: evil, copies: 2}
  - {id: help, name: Help, kind: basic-move, help: true, activate: {do: [{check: soul, full: [help: 1]}]}}
  - id: delve
    name: Delve
    kind: basic-move
    activate:
      do:
        - manual: Breathe.
        - choose: [label: Left, label: Right]
        - anyone: [{look: 2, then: reorder}]
        - {move: any, from: deck, to: bottom}
        - {check: any, full-at: 9, partial-at: 9}
"""
TRIALS = 250


def write_pack(folder, game):
    folder.mkdir()
    cards = ROAD if game == "doom-pilgrim" else DECK
    (folder / "pack.yaml").write_text(f"game: {game}\nname: Trial\n{cards}")
    return folder


def small_game(folder, game):
    """A game of a pack that is written to ask every kind of question."""
    options = {"length": 6} if game == "doom-pilgrim" else {"investigators": 2}
    return new_game(game, seed=1, packs=[write_pack(folder / "pack", game)], **options)


def play(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if actions := game.actions():
            game.play(chance.choice(actions))
    return game


def moments(game):
    """Plays to the end, and gives the kind of prompt before each move."""
    for move in range(200):
        if move == 90 and game.sheet is None:
            game.end("victory")
        yield game.prompt and game.prompt.kind
        if not game.actions():
            return
        if game.sheet is None:
            play(game, 1, move)
        else:
            game.play(game.actions()[0])


def seen(game):
    return game.piles(), game.journal(), game.prompt, game.actions(), game.sheet, game.score, game.outcome


@pytest.fixture
def path(tmp_path):
    folder = tmp_path / "Łukasz" / "カード #1 100%"
    folder.mkdir(parents=True)
    return folder / "cafe\u0301.dread"


@pytest.fixture(params=PROMPTS)
def kind(request):
    return request.param


@pytest.fixture
def saved(kind, tmp_path, path):
    game = play(small_game(tmp_path, kind), 8 if kind == "doom-pilgrim" else 40)
    game.notes = "The miller’s wife lied."
    game.undo()
    game.save(path)
    return game


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(SaveError) as refused:
        load_game(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]
    assert path.name in str(refused.value)
    return str(refused.value)


def test_a_game_opens_at_every_prompt_with_all_its_history(kind, tmp_path, path):
    game, met = small_game(tmp_path, kind), set()
    start = seen(game)
    for prompt in moments(game):
        if prompt in met and game.actions():
            continue
        met.add(prompt)
        game.save(path)
        opened = load_game(path)
        assert seen(opened) == seen(game)
        while opened.undo():
            pass
        assert seen(opened) == start
        opened.save(path)
        opened = load_game(path)
        while opened.redo():
            pass
        assert seen(opened) == seen(game)
    assert met >= PROMPTS[kind]


def test_a_game_of_the_bundled_cards_plays_on_as_it_would_have(kind, path):
    game = play(new_game(kind, seed=3), 10 if kind == "doom-pilgrim" else 60)
    game.save(path)
    assert seen(play(load_game(path), 40)) == seen(play(game, 40))


def test_the_file_holds_your_past_the_journal_and_the_notes(path):
    game = play(new_game("doom-pilgrim", seed=3), 12)
    game.notes = "Łódź\nカード"
    game.save(path)
    file = json.loads(path.read_bytes())
    assert (file["format"], file["version"], file["notes"]) == ("dreadtable-save", 2, game.notes)
    assert len(file["table"]["events"]) == len(game.journal())
    assert file["table"]["events"][0] == {"event": "set-out", "level": "Poor Worm", "cards": 45}
    assert file["table"]["state"]["zones"]["past"] == [card.id for card in game.piles()["past"]] != []
    assert {card.name for card in game.piles()["past"]} <= set(game.journal())


def test_typed_text_survives_undo_and_opening(tmp_path, path):
    game = small_game(tmp_path, "drawn-to-evil")
    while game.prompt.kind != "name":
        play(game, 1)
    game.play(game.actions()[0], "Łucja")
    game.notes = "Ask about the well."
    game.undo()
    game.save(path)
    opened = load_game(path)
    assert (opened.notes, opened.actions()[0].text) == ("Ask about the well.", "Łucja")


def test_editing_or_deleting_the_pack_changes_nothing(saved, tmp_path, path):
    header = tmp_path / "pack" / "pack.yaml"
    header.write_text(header.read_text().replace("name: ", "name: New "))
    assert seen(load_game(path)) == seen(saved)
    shutil.rmtree(header.parent)
    assert seen(play(load_game(path), 30)) == seen(play(saved, 30))


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file(saved, path, monkeypatch, failing):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, failing, fail)
    with pytest.raises(SaveError, match="no space left"):
        play(saved, 2).save(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_game_too_large_to_open_is_not_written(saved, path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(save, "MAX_BYTES", len(before))
    saved.notes += " At length."
    with pytest.raises(SaveError, match="would not open again"):
        saved.save(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("notes", ["a" * (9 << 20), "," * 3_000_001], ids=["text", "values"])
def test_a_game_past_any_other_limit_is_not_written(tmp_path, notes):
    game, path = new_game("doom-pilgrim"), tmp_path / "game.dread"
    game.save(path)
    game.notes = notes
    with pytest.raises(SaveError, match=r"it holds over .* would not open again"):
        game.save(path)
    assert load_game(path).notes == ""


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_saving_again_keeps_a_link_and_the_permissions(saved, path):
    path.chmod(0o600)
    link = path.with_name("link.dread")
    link.symlink_to(path)
    saved.notes = "Through the link."
    saved.save(link)
    assert (load_game(path).notes, stat.S_IMODE(path.stat().st_mode)) == (saved.notes, 0o600)


@pytest.mark.parametrize("name", ["", "missing/game.dread", "long" * 100, "nul\0"], ids=repr)
def test_a_path_that_cannot_be_a_save(tmp_path, name):
    with pytest.raises(SaveError):
        small_game(tmp_path, "doom-pilgrim").save(tmp_path / name)
    with pytest.raises(SaveError):
        load_game(tmp_path / name)


def test_a_cut_file_is_refused(saved, path):
    whole = path.read_bytes()
    for length in (5, *(len(whole) * share // 100 for share in (10, 50, 99))):
        path.write_bytes(whole[:length])
        assert "cut short" in refusal(path)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "not a Dreadtable save"),
        (b"[1, 2]", "not a Dreadtable save"),
        (b'{"format": "other", "version": 9}', "not a Dreadtable save"),
        (b'{"format": "dreadtable-save", "version": 3}', "newer Dreadtable"),
        (b'{"format": "dreadtable-save", "version": 1}', "damaged"),
        (b'{"format": "dreadtable-save", "cards": ' + b"[" * 100_000, "damaged"),
    ],
    ids=range(7),
)
def test_another_file_is_refused(path, data, words):
    path.write_bytes(data)
    assert words in refusal(path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: max(table["state"]["zones"].values(), key=len).pop(),
        lambda table: table["state"]["zones"]["box"].append(
            max(table["state"]["zones"].values(), key=len)[0]
        ),
        lambda table: table["state"]["zones"].pop("box"),
        lambda table: table["steps"].pop(1),
        lambda table: table["events"].clear(),
        lambda table: next(one for one in table["events"] if "card" in one).update(card="stranger#1"),
        lambda table: table.update(cursor=999),
    ],
    ids=["lost card", "doubled card", "lost pile", "lost step", "lost journal", "unknown card", "cursor"],
)
def test_a_file_that_breaks_an_invariant_is_refused(saved, path, spoil):
    file = json.loads(path.read_bytes())
    spoil(file["table"])
    path.write_text(json.dumps(file))
    assert "damaged" in refusal(path)


@pytest.mark.parametrize(
    ("game", "spoil", "words"),
    [
        ("doom-pilgrim", lambda state: state["sheet"].update(legs_lost=2**31), "past its limit"),
        ("drawn-to-evil", lambda state: state["agenda"].pop(), "neither going on nor over"),
    ],
    ids=["a count past doom", "a creation that leads to no story"],
)
def test_a_state_that_could_not_be_played_on_is_refused(path, game, spoil, words):
    new_game(game, seed=1).save(path)
    file = json.loads(path.read_bytes())
    spoil(file["table"]["state"])
    path.write_text(json.dumps(file))
    assert words in refusal(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(saved, path, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
    path.write_text(text + "\n", encoding, newline="\r\n")
    opened = load_game(path)
    assert (opened.notes, opened.redo(), opened.undo()) == (saved.notes, True, True)
    assert seen(play(opened, 20)) == seen(play(saved, 20))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def mutate(file, chance):
    table = file["table"]
    everywhere = list(
        places(chance.choice([file, file["cards"], table["state"], table["events"], table["steps"] or file]))
    )
    holder, key = chance.choice(everywhere)
    alike = [one[name] for one, name in everywhere if type(one[name]) is type(holder[key])]
    if chance.random() < 0.2:
        del holder[key]
    else:
        value = chance.choice(
            alike if chance.random() < 0.5 else [None, "", "9", "x#1", -1, 0, 99, True, [], {}]
        )
        holder[key] = json.loads(json.dumps(value))


def test_a_mutated_file_is_refused_or_plays_on(kind, tmp_path, path):
    game, files = small_game(tmp_path, kind), {}
    for prompt in moments(game):
        if prompt not in files:
            game.save(path)
            files[prompt] = path.read_bytes()
    opened = 0
    for seed in range(TRIALS):
        chance = random.Random(seed)
        file = json.loads(chance.choice(list(files.values())))
        mutate(file, chance)
        path.write_text(json.dumps(file))
        with suppress(SaveError, Refused):
            controller = open_game(path)
            opened += 1
            for _ in range(chance.choice([0, 0, 2, 8])):
                controller.undo()
            for _ in range(12):
                if actions := controller.view().actions:
                    controller.play(chance.choice(actions))
    assert 0 < opened < TRIALS
