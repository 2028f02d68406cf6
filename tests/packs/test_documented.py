"""Every field and effect is explained on its game's page, in an example that is checked and played."""

import random
import re
from pathlib import Path

import pytest
from msgspec import inspect

import dreadtable
from dreadtable.games.evil import cards as evil
from dreadtable.games.evil.investigation.data import Boon, Investigation
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.packs.editing.starter import write_starter
from dreadtable.packs.loading.pack import Header, read_pack
from support.packs import picture

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {
    "doom-pilgrim": ("pilgrim-cards.md", pilgrim.Contents),
    "drawn-to-evil": ("evil-cards.md", evil.Contents),
    "investigation": ("investigations.md", Investigation),
    "header": ("packs.md", Header),
}
EXAMPLE = re.compile(r"```ya?ml\n(.*?)```", re.DOTALL)
# Lists of parts have one shape, and the example shows one. The example of the last two is Low Water.
ALIKE = {"minions", "bystanders", "investigations", "means"}


def page(name):
    return (DOCS / PAGES[name][0]).read_text(encoding="utf-8")


def vocabulary(kind):
    """The keys and effects that an author may write, and the fixed words that go under them."""
    keys, words, seen, waiting = set(), set(), set(), [inspect.type_info(kind)]
    while waiting:
        one = waiting.pop()
        # These have a page of their own.
        if kind is not Investigation and one in (inspect.type_info(Investigation), inspect.type_info(Boon)):
            continue
        if isinstance(one, inspect.StructType) and one.cls not in seen:
            seen.add(one.cls)
            names = [field.encode_name for field in one.fields]
            keys.update([one.tag, *names[1:]] if one.tag else names)
            waiting += [field.type for field in one.fields]
        words.update(getattr(one, "values", ()))
        waiting += getattr(one, "types", ())
        waiting += [getattr(one, part) for part in ("type", "item_type", "key_type") if hasattr(one, part)]
    return keys, words - {"1", "1.0"}


@pytest.mark.parametrize("name", PAGES)
def test_every_field_effect_and_word_is_explained(name):
    keys, words = vocabulary(PAGES[name][1])
    quoted = " ".join(re.findall(r"`([^`\n]+)`", EXAMPLE.sub("", page(name))))
    assert keys | words <= set(re.findall(r"[a-z-]+", quoted))


@pytest.mark.parametrize("name", [name for name in PAGES if name != "investigation"])
def test_every_field_and_effect_is_in_an_example(name):
    shown = re.findall(r"([a-z-]+):|- ([a-z-]+)\n", "".join(EXAMPLE.findall(page(name))))
    assert vocabulary(PAGES[name][1])[0] - ALIKE <= {key or verb for key, verb in shown}


@pytest.mark.parametrize("game", ["doom-pilgrim", "drawn-to-evil"])
def test_every_choice_of_the_long_example_is_played(write_pack, tmp_path, game):
    text = EXAMPLE.findall(page(game))[-1]
    pictures = {name: picture(shade) for shade, name in enumerate(re.findall(r"pictures/[\w.-]+", text))}
    packs = [write_pack("", files={"pack.yaml": text, **pictures})]
    assert not read_pack(packs[0]).errors
    wanted, options = set(re.findall(r"label: (.*)", text)), {"length": 6}
    if game == "drawn-to-evil":
        write_starter(tmp_path / "starter", game, "Starter")
        packs, options = [*packs, tmp_path / "starter"], {"investigators": 2}
        wanted |= {"Bluff", "Cover for Them", "Last Match"}
    for seed in range(60):
        table, chance = dreadtable.new_game(game, seed=seed, packs=packs, **options), random.Random(seed)
        for _ in range(150):
            if actions := table.actions():
                table.play(action := chance.choice(actions))
                if action.kind in ("choose", "move", "help", "activate"):
                    wanted -= {words for words in wanted if words in action.label}
        if not wanted:
            break
    assert not wanted
