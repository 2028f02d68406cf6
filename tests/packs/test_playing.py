"""The documented examples pass the check, and any pack that passes it can be played."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import dreadtable
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim.cards import Contents
from dreadtable.packs.loading.mixing import contents_for
from dreadtable.packs.loading.pack import read_pack
from dreadtable.views.table import Action

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {"doom-pilgrim": "pilgrim-cards.md", "drawn-to-evil": "evil-cards.md"}
SLIPS = [*":-#\"'[]{},&*!|>\t\n \\?%@", ": ", "- ", "<<: ", "é", "0", "-1", "any", "this", "no "]
TRIALS = 150


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def documented(write_pack, game, folder="pack"):
    cards, *more = examples(PAGES[game])
    return write_pack(cards, game, folder, {f"more-{n}.yaml": text for n, text in enumerate(more)})


def play(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if actions := game.actions():
            game.play(chance.choice(actions))


def names_in(game):
    return [card.name for pile in game.piles().values() for card in pile]


@pytest.mark.parametrize("game", PAGES)
def test_the_examples_in_the_card_pages_pass(write_pack, game):
    pack = read_pack(documented(write_pack, game))
    assert pack.contents.cards
    assert not pack.errors


def test_the_example_in_the_packs_page_passes(write_pack):
    assert not read_pack(write_pack("", files={"pack.yaml": examples("packs.md")[0]})).errors


def test_one_pack_plays_alone(write_pack):
    game = dreadtable.new_game(
        "doom-pilgrim", seed=1, length=1, packs=[documented(write_pack, "doom-pilgrim")]
    )
    play(game, 10)
    assert (names_in(game), game.outcome) == (["The Toll Gate"], "survived")


def test_pilgrim_packs_mix(write_pack):
    packs = [*(documented(write_pack, "doom-pilgrim", name) for name in "ab"), "doom-pilgrim"]
    game = dreadtable.new_game("doom-pilgrim", seed=1, packs=packs)
    play(game, 500)
    assert game.outcome
    assert len(names_in(game)) == len(names_in(dreadtable.new_game("doom-pilgrim"))) + 2


def test_evil_packs_mix_though_they_share_ids(write_pack):
    packs = ["drawn-to-evil", *(documented(write_pack, "drawn-to-evil", name) for name in "ab")]
    game = dreadtable.new_game("drawn-to-evil", seed=1, packs=packs)
    play(game, 100)
    ids = [card.id for pile in game.piles().values() for card in pile]
    assert len(ids) == len(set(ids)) == 197 + 4


def test_mixed_packs_share_entries_and_endings(write_pack):
    first = write_pack("drops: [{id: fear, name: Fear}]\nendings: [{text: Home.}]\n", folder="a")
    second = write_pack(
        "drops: [{id: fear, name: Dread}]\nendings: [{text: Rich., when: coins}]\n", folder="b"
    )
    contents = contents_for("doom-pilgrim", Contents, [first, second])
    assert [drop.name for drop in contents.drops] == ["Fear"]
    assert [ending.text for ending in contents.endings] == ["Rich.", "Home."]


def test_packs_that_disagree_about_an_id_are_refused(write_pack):
    packs = [write_pack(f"{name}: [{{id: fear, name: Fear}}]\n", folder=name) for name in ("drops", "curses")]
    with pytest.raises(dreadtable.PackError, match="“fear” is among the curses here, but the drops of"):
        dreadtable.new_game("doom-pilgrim", packs=packs)


def test_the_errors_of_every_pack_are_raised_together(write_pack):
    packs = [write_pack("crads:\n", folder="a"), write_pack("", "drawn-to-evil", "b")]
    with pytest.raises(dreadtable.PackError, match=r"(?s)crads.*for Drawn to Evil, not Doom Pilgrim"):
        dreadtable.new_game("doom-pilgrim", packs=packs)


def test_a_pack_too_small_for_the_table_is_refused(write_pack):
    with pytest.raises(dreadtable.Refused, match="too small"):
        dreadtable.new_game("drawn-to-evil", packs=[documented(write_pack, "drawn-to-evil")])


def slip(text, chance):
    lines = text.split("\n")
    at, other = chance.randrange(len(lines)), chance.choice(lines)
    line = lines[at]
    place = chance.randint(0, len(line))
    lines[at] = chance.choice(
        [
            "",
            other,
            f"{line}\n{other}",
            line[2:],
            "  " + line,
            line[:place],
            line[:place] + line[place + 1 :],
            line[:place] + chance.choice(SLIPS) + line[place:],
            f"{line.partition(':')[0]}:{other.partition(':')[2]}",
        ]
    )
    return "\n".join(lines)


def small_evil_set():
    kinds = ["base"] * 5 + ["role", "trait", "ability", "ability", "injury", "shock", "bless", "evil"]
    cards = "".join(
        f"  - {{id: c{n}, name: C{n}, kind: {kind}, stop: {n < 2}}}\n" for n, kind in enumerate(kinds)
    )
    moves = (bundled_pack("drawn-to-evil") / "moves.yaml").read_text(encoding="utf-8")
    first_moves = "\n  - id:".join(moves.split("\n  - id:")[1:3])
    return f"{examples('evil-cards.md')[0]}{cards}  - id:{first_moves}\n"


@pytest.mark.parametrize("game", PAGES)
def test_a_pack_with_slips_is_refused_or_plays(write_pack, game):
    evil = game == "drawn-to-evil"
    sound = small_evil_set() if evil else "".join(examples(PAGES[game]))
    options = {"investigators": 1} if evil else {"length": 1}
    played = 0
    for seed in range(TRIALS):
        chance, text = random.Random(seed), sound
        for _ in range(chance.randint(1, 3)):
            text = slip(text, chance)
        with suppress(dreadtable.PackError, dreadtable.Refused):
            play(dreadtable.new_game(game, seed=seed, packs=[write_pack(text, game)], **options), 25, seed)
            played += 1
    assert 0 < played < TRIALS


def test_a_mystery_casts_its_own_packs_card_when_another_pack_has_the_same_id(write_pack):
    def pack(name):
        clues = ", ".join(["{where: Here, text: A clue.}"] * 3)
        evil = f"{{card: beast, name: N, want: W, weakness: K, twist: T, clues: [{clues}]}}"
        mystery = f"{{id: {name}, title: T, pitch: P, cold-open: C, evil: {evil}}}"
        cards = f"cards: [{{id: beast, name: {name}, kind: evil}}]\nmysteries: [{mystery}]\n"
        return write_pack(cards, "drawn-to-evil", name)

    game = EvilController.gm_alone(evil_cards([pack("wolf"), pack("hag")]), 1)
    for name in ("hag", "wolf"):
        game.prepare(Action("mystery", "gm", option=name))
        assert [member.card.face.name for member in game.gm_view().cast] == [name]
