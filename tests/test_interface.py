"""Everything that later releases must keep. Add to these lists; never take from them."""

import argparse
import inspect
import json
import re
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from msgspec import inspect as shapes

import dreadtable
from dreadtable import cli
from dreadtable.games.evil import cards as evil
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.packs.importing.sheets.columns import COLUMNS
from dreadtable.packs.loading.pack import Header
from dreadtable.views.evil import Kind

DOCS = Path(__file__).parents[1] / "docs"
CALLS = {
    "new_game": "game, *, seed=None, packs=None, **options",
    "load_game": "path",
    "Game.actions": "self",
    "Game.play": "self, action, text=None",
    "Game.undo": "self",
    "Game.redo": "self",
    "Game.piles": "self",
    "Game.journal": "self",
    "Game.survivors": "self",
    "Game.end": "self, outcome, *, weakness_used=True",
    "Game.save": "self, path, *, pictures=None",
}
MEMBERS = {
    "Game": "prompt notes sheet score outcome",
    "Action": "kind actor card option label text",
    "Prompt": "kind actor who text card",
    "Card": "id name kind",
}
SHEET = "wounds eyes_lost hands_lost legs_lost coins diseases curses things deeds drops"
KINDS = (
    "base basic-move role background trait ability injury shock bless evil minion bystander location unsorted"
)
# Arguments are in their order, and one in brackets may be left out. A flag with = takes a value.
FIRST_COMMANDS = {
    "": "--help --version",
    "export": "SAVE --out= --gm",
    "simulate": "PACK --json --runs= --seed= --level= --length= --deck= --investigators=",
    "pack list": "--json --removed",
    "pack add": "PACK",
    "pack remove": "NAME",
    "pack restore": "NAME",
    "pack share": "PACK [ZIP] --force",
    "pack new": "FOLDER --game= --name=",
    "pack template": "GAME [FILE] --force",
    "pack check": "PACK --json",
    "pack import": "SOURCE --game= --out= --name= --kind= --dry-run --pages= --grid= --margins= --gutters= "
    "--backs= --back-file= --partial --swap= --turn= --sideways= --drop=",
}
# What each later release added.
SECOND_COMMANDS = {
    "module": "ID --out= --seed= --pack=",
    "simulate": "--pilgrim= --mystery= --encoding=",
    "pack add": "--encoding=",
    "pack new": "--mystery",
    "pack check": "--encoding=",
    "pack map": "PACK --mystery= --out= --spoilers",
    "pack try": "PACK --mystery= --scene= --truth= --investigators= --seed=",
    "pack import": "--read --encoding= --column= --no-headings --photos",
}
COMMANDS = {
    command: f"{FIRST_COMMANDS.get(command, '')} {SECOND_COMMANDS.get(command, '')}"
    for command in FIRST_COMMANDS | SECOND_COMMANDS
}
RELEASES = {"0.1": FIRST_COMMANDS, "0.2": COMMANDS}
IMPORT_VALUES = {
    "--backs": "long-edge short-edge unmirrored next halves first last names none fold fold-up decks",
    "--sideways": "right left none",
    "--turn": "7 3,7-9:left all:half:back 1:right:front 1:both",
    "--grid": "3x3",
    "--margins": "5 5,6 5,6,7,8",
    "--gutters": "2 2,3",
}
HEADINGS = {
    "doom-pilgrim": "name kind copies text picture reverse id seen last",
    "drawn-to-evil": "name kind copies text picture reverse id reason weird passion soul might stop skull "
    "added drawn activate aspect full-at partial-at flavour scanned motivation impulse twist examples names "
    "weaknesses",
}
# Each line is a path of keys and effects from the top of a pack's file, and the words allowed there.
PACK_WORDS = (Path(__file__).parent / "pack_words.txt").read_text(encoding="utf-8").splitlines()


def public(name):
    found = dreadtable
    for part in name.split("."):
        found = getattr(found, part)
    return found


@pytest.mark.parametrize("name", CALLS)
def test_a_call_keeps_its_arguments(name):
    taken = inspect.signature(public(name)).parameters.values()
    bare = inspect.Signature([one.replace(annotation=one.empty) for one in taken])
    assert str(bare) == f"({CALLS[name]})"


@pytest.mark.parametrize("name", MEMBERS)
def test_a_class_keeps_its_members(name):
    assert set(MEMBERS[name].split()) <= set(dir(public(name)))


def test_the_sheet_and_the_kinds_of_card_keep_their_names():
    assert set(SHEET.split()) <= set(dir(dreadtable.new_game("doom-pilgrim").sheet))
    assert set(KINDS.split()) <= set(get_args(Kind))


def test_the_errors_keep_their_shape():
    assert issubclass(dreadtable.Refused, ValueError) and issubclass(dreadtable.SaveError, Exception)
    with pytest.raises(ValueError, match="nowhere") as raised:
        dreadtable.new_game("doom-pilgrim", packs=["nowhere"])
    assert raised.type is dreadtable.PackError
    assert {"file", "line", "message", "mend", "severity"} <= set(dir(raised.value.problems[0]))


@pytest.mark.parametrize(
    ("game", "options", "piles"),
    [
        *(
            ("doom-pilgrim", {"level": one}, "future past box")
            for one in ("poor-worm", "damned-one", "son-of-bane")
        ),
        ("doom-pilgrim", {"length": 3}, "paths present"),
        ("drawn-to-evil", {"deck": "standard"}, "check upgrade-row basic-moves box"),
        ("drawn-to-evil", {"deck": "quick", "investigators": 5}, "1/deck 1/tableau 1/discard 5/deck"),
    ],
)
def test_a_game_keeps_its_options_and_piles(game, options, piles):
    assert set(piles.split()) <= set(dreadtable.new_game(game, seed=1, packs=[game], **options).piles())


def test_the_guide_names_all_that_is_kept():
    guide = " ".join(re.findall(r"`([^`\n]+)`", (DOCS / "python.md").read_text(encoding="utf-8")))
    kept = " ".join([*dreadtable.__all__, *CALLS, *MEMBERS.values(), SHEET, KINDS])
    assert set(re.findall(r"[\w-]+", kept)) <= set(re.findall(r"[\w-]+", guide))


def parser_of(command):
    parser = cli._parser()
    for word in command.split():
        (commands,) = (one for one in parser._actions if isinstance(one, argparse._SubParsersAction))
        parser = commands.choices[word]
    return parser


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_arguments_and_flags(command):
    actions, kept = parser_of(command)._actions, COMMANDS[command].split()
    flags = {flag + "=" * (one.nargs != 0) for one in actions for flag in one.option_strings}
    assert {word for word in kept if word.startswith("--")} <= flags
    places = [one for one in actions if not one.option_strings and one.nargs != argparse.PARSER]
    shown = [f"[{one.metavar}]" if one.nargs == "?" else one.metavar for one in places]
    assert shown == [word for word in kept if not word.startswith("--")]
    assert [one.dest for one in actions if one.option_strings and one.required] == ["out"][
        : command in ("export", "module")
    ]


@pytest.mark.parametrize("release", RELEASES)
def test_a_shortened_flag_keeps_its_meaning(release, monkeypatch):
    """argparse takes any start that only one flag has, so a new flag can take one away."""

    def meaning(parser, word):
        reached = []

        def reach(action, values):
            reached.append((action.dest, action.nargs))
            parser.exit()

        monkeypatch.setattr(parser, "_get_values", reach)
        with pytest.raises(SystemExit):
            parser.parse_args([word, "1"])
        return reached

    for command, words in RELEASES[release].items():
        parser, flags = parser_of(command), {"--help", *re.findall(r"--[\w-]+", words)}
        for flag in flags:
            starts = [flag[:length] for length in range(3, len(flag))]
            for start in starts:
                if not any(other.startswith(start) for other in flags - {flag}):
                    assert meaning(parser, start) == meaning(parser, flag) != [], (command, start)


@pytest.mark.parametrize("flag", IMPORT_VALUES)
def test_an_import_flag_keeps_its_values(flag):
    for value in IMPORT_VALUES[flag].split():
        assert getattr(parser_of("pack import").parse_args(["a.pdf", flag, value]), flag[2:])


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("pack list", "id name game folder about bundled"),
        ("pack check doom-pilgrim", "game cards problems id name kind copies picture reverse"),
        (
            "simulate doom-pilgrim --runs 1 --length 3",
            "seed results notes choices_never_open outcomes_never_reached things_never_used where what level "
            "cards bot runs survived survival_percent doomed_within_five_cards dooms_by_cause dooms_by_card",
        ),
        (
            "simulate drawn-to-evil --runs 1 --deck quick --investigators 1",
            "seed investigators checks_each results notes bot deck runs checks failures partial_successes "
            "full_successes rescued marked failure_percent failing_before_rescue_percent marked_percent "
            "cards id name kind failure_change margin full_change activations rescues",
        ),
    ],
)
def test_a_report_keeps_its_keys(command, keys, capsys):
    assert cli.main([*command.split(), "--json"]) == 0
    found = set()
    json.loads(capsys.readouterr().out, object_hook=found.update)
    assert set(keys.split()) <= found


@pytest.mark.parametrize("game", HEADINGS)
def test_a_spreadsheet_keeps_its_columns(game):
    assert set(HEADINGS[game].split()) <= set(COLUMNS[game])


def words_of(shape, place):
    """Each key, effect and fixed word that a pack may hold, with its place. An effect is a place itself."""
    found, waiting, seen = set(), [(shapes.type_info(shape), place)], set()
    while waiting:
        kind, where = waiting.pop()
        if isinstance(kind, shapes.StructType):
            if kind.tag:
                found.add((f"{place}/effects", kind.tag))
                where = f"{place}/effects/{kind.tag}"
            if (where, kind.cls) not in seen:
                seen.add((where, kind.cls))
                # An effect's first value follows the effect's own name.
                keys = [
                    (one, "" if kind.tag and one is kind.fields[0] else one.encode_name)
                    for one in kind.fields
                ]
                found |= {(where, key) for _, key in keys if key}
                waiting += [(one.type, f"{where}/{key}".rstrip("/")) for one, key in keys]
        elif isinstance(kind, shapes.LiteralType):
            found |= {(where, word) for word in kind.values}
        else:
            inner = (getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type"))
            waiting += [(one, where) for one in (*inner, *getattr(kind, "types", ())) if one]
    return found


def pack_words():
    shapes_by_place = {"header": Header, "doom-pilgrim": pilgrim.Contents, "drawn-to-evil": evil.Contents}
    return {word for place, shape in shapes_by_place.items() for word in words_of(shape, place)}


def test_a_pack_keeps_its_keys_effects_and_words():
    kept = {(place, word) for place, *words in map(str.split, PACK_WORDS) for word in words}
    assert kept - pack_words() == set()
    assert ("drawn-to-evil/effects/check", "full-at") in kept


def test_the_version_is_the_same_wherever_it_stands():
    project = tomllib.loads((DOCS.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["version"] == dreadtable.__version__
