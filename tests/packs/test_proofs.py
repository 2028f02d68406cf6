"""Each proof of `pack check`, failing on a copy of Low Water with one thing broken."""

import json
import re

import pytest
from msgspec.json import encode

from dreadtable import folders
from dreadtable.cli import main
from dreadtable.packs.loading.pack import read_pack

BUNDLED = folders.bundled_pack("drawn-to-evil")
SOURCE = (BUNDLED / "low-water.yaml").read_text("utf-8")
GROWN = "                  grown: >\n                    That he was alone."
NO_VERSION = GROWN.replace("  grown:", "text:")
HOURS = SOURCE[SOURCE.index("      - title: Nine o’clock") : SOURCE.index("      - title: Midnight")]
BROKEN = {
    "two answers": (
        "is: [child, stayed]",
        "is: [child, shut-in]",
        "Not one answer: “Whose name must be said?” fits Wilf Tench and Daisy Amory",
        "age: child, door: shut-in",
        "answers:",
    ),
    "too few clues": (
        GROWN,
        NO_VERSION,
        "Not three clues: “age” has 2, in 2 places, by 2 moves",
        "age: grown",
        "id: age",
    ),
    "no clock to speak of": (HOURS, "", "Not solvable: with partial successes", "side: villager", "omens:"),
    "a pick with no answer": (
        "      minute:\n        text:",
        "      minute:\n        title:",
        "Dead end: The Deep End has no reply to the pick “minute”",
        "any truth",
        "picks:",
    ),
    "nowhere to begin": ("open: true", "open: false", "Dead end: no place is open", "any truth", "places:"),
    "an answer that can be lost": (
        "name: Ida Lenthall",
        "name: Jean Sallis",
        "Dead end: Jean Sallis can be lost",
        "side: outsider, price: love",
        "name:",
    ),
    "a missing version": (
        GROWN,
        NO_VERSION,
        "A tell: this clue has nothing to say",
        "age: grown",
        "versions:",
    ),
    "a verdict": (
        "the six-foot mark",
        "the head of Noah Rudd",
        "A tell: this clue names the answer Noah Rudd",
        "age: grown",
        "versions:",
    ),
    "an undeclared clue": (
        "                clue: price\n                title: The Errand\n",
        "",
        "A tell: these words vary with the truth",
        "",
        "versions:",
    ),
    "a place that never opens": (
        "opens: ferry",
        "opens: baths",
        "Unreachable: 0 subjects can open The Lady of the Lake",
        "any truth",
        "id: ferry",
    ),
    "an unheralded twist": (
        "foreshadows: [pew]",
        "foreshadows: [dam]",
        "No omen foreshadows the Twist “pew”",
        "",
        "id: pew",
    ),
    "a misspelt place": ("opens: cemetery", "opens: cemetary", "“cemetary” is no place", "", "opens:"),
}


def check(folder, source):
    (folder / "pack.yaml").write_text("game: drawn-to-evil\nname: Trial\n", "utf-8")
    (folder / "case.yaml").write_text(source, "utf-8")
    return read_pack(folder).problems


def test_low_water_passes_every_proof_as_a_pack_of_its_own(tmp_path):
    assert check(tmp_path, SOURCE) == []


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_mystery_fails_its_proof_with_the_line_and_the_truth(tmp_path, fault):
    old, new, message, truth, line = BROKEN[fault]
    assert old in SOURCE
    source = SOURCE.replace(old, new)
    problem = next(one for one in check(tmp_path, source) if message in one.message)
    assert problem.severity == "error" and truth in problem.message
    assert line in source.splitlines()[problem.line - 1]


def test_a_mystery_with_too_many_truths_is_refused_before_any_proof(tmp_path):
    more = "".join(f"      - {{id: f{n}, ask: A, values: {{a{n}: A, b{n}: B}}}}\n" for n in range(40))
    (problem,) = check(tmp_path, SOURCE.replace("\n    facts:\n", f"\n    facts:\n{more}"))
    assert "over 1,024 truths" in problem.message


def test_the_json_lists_each_mystery_once_and_says_which_run_themselves(capsys):
    assert main(["pack", "check", str(BUNDLED), "--json"]) == 0
    listed, contents = json.loads(capsys.readouterr().out)["mysteries"], read_pack(BUNDLED).contents
    wanted = {one.id: False for one in contents.mysteries} | {one.id: True for one in contents.investigations}
    assert sorted((one["id"], one["runs_itself"]) for one in listed) == sorted(wanted.items())
    assert {"id": "low-water", "title": "Low Water", "runs_itself": True} in listed


def test_low_water_is_whole():
    mystery = next(one for one in read_pack(BUNDLED).contents.investigations if one.id == "low-water")
    answers = [answer for question in mystery.plan for answer in question.answers]
    pictured = [*mystery.places, *mystery.subjects.values(), *answers, mystery.evil, mystery.confrontation]
    assert all(folders.picture_file(one.picture) for one in pictured)
    assert len({one.picture for one in pictured}) == len(pictured)
    sentences = re.findall(r'"([^"]* [^"]*)"', encode(mystery).decode())
    assert len(" ".join(sentences).split()) > 7500
