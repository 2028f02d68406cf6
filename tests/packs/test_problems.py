"""Each mistake gets one message, with its line and a fix."""

from pathlib import Path

import pytest

from dreadtable.packs.loading.pack import read_pack

CARD = "cards:\n  - id: gate\n    name: Gate\n"
CHOICE = CARD + "    choices:\n      - label: Go\n"
DO = CHOICE + "        do:\n"
TRAIT = CARD + "    kind: trait\n"
DRAWN = TRAIT + "    drawn:\n      do:\n"
LANTERN = "things:\n  - {id: lantern, name: Lantern, category: relics}\n"
PILGRIM = [
    (CARD + "    sceen: Mud.\n", 4, "Did you mean “scene”?"),
    ("cards:\n  - id: gate\n    nmae: Gate\n", 3, "Did you mean “name”?"),
    ("cards:\n  - id: gate\n", 2, "“name” is missing"),
    ("cards:\n  - id: Toll Gate\n    name: Gate\n", 2, "lower-case letters"),
    ("- id: gate\n  name: Gate\n", 1, "Put a line “cards:” above"),
    (CARD + "  - id: gate\n    name: Other\n", 4, "line 2 of cards.yaml"),
    (CARD + "    name: Other\n", 4, "given twice, here and on line 3"),
    (CARD + "   scene: Mud.\n", 4, "indentation"),
    (CARD + "      scene: Mud.\n", 4, "indentation"),
    (CARD + "scene: Mud.\n", 4, "under “cards:”"),
    (CARD + "\tscene: Mud.\n", 4, "Indent with spaces"),
    ("```yaml\n" + CARD, 1, "Markdown fence"),
    (CARD + "    scene:Mud.\n    seen: Mud.\n", 4, "colon has no space"),
    ("cards:\n  -id: gate\n   name: Gate\n", 3, "dash"),
    (CARD + "    scene: Take card #3\n", 4, "cut at the # after “Take card”"),
    (CARD + "    scene: #3 is yours\n", 4, "cut at the #"),
    (CARD + "    scene: Attack: 3\n", 4, "Put the whole text in quotes"),
    (CARD + '    scene: "Go," he says.\n', 4, "single quotes"),
    (CARD + '    scene: He says: "Go."\n', 4, "single quotes"),
    (CARD + "    scene: Beware: it's wet\n", 4, "double quotes"),
    (CARD + """    scene: "Who's there?" he says.\n""", 4, "leave a “>” in its place"),
    (CARD + "    scene: >\n    Mud, and rain.\n    seen: Mud.\n", 5, "further right than the word “scene”"),
    (DO + "          - tell: >\n            {name} goes.\n", 8, "than the word “tell”"),
    (DO + '          - tell: >\n            He says, low: "Go".\n', 8, "than the word “tell”"),
    (CARD + '    scene: "Go\n    seen: Mud.\n', 4, "does not close"),
    (CARD + "    scene: *Bang* it goes\n", 4, "“*”"),
    (CARD + "    scene: !Hola amigo\n", 4, "“!”"),
    (CARD + '    scene: "up\\down"\n', 4, "backslash"),
    (CARD + "    scene: M\x07ud\n", 4, "control character"),
    (CARD + "---\ncards: []\n", 5, "second document"),
    (CARD + "    <<: *other\n", 4, "names no anchor"),
    (CARD + "    copies: 100\n", 4, "from 1 to 99"),
    (CARD + "    picture: lost.png\n", 4, "“lost.png” is missing"),
    ("things:\n  - {id: a, name: A, category: relics, text: Old, cold}\n", 2, "comma"),
    (CHOICE + "        needs: [coins\n", 6, "does not close"),
    (CHOICE + "        gentle: true\n", 4, "always open"),
    (CHOICE + "      - label: Pay\n        spends: [2 wounds]\n", 7, "cannot be spent"),
    (CHOICE + "      - label: Pay\n        needs: [lantren]\n" + LANTERN, 7, "Did you mean “lantern”?"),
    (DO + "          - wund: 1\n", 7, "Did you mean “wound”?"),
    (DO + "          - wound: 1d6\n", 7, "whole number"),
    (DO + "          - It bites you.\n", 7, "start it with “tell: ”"),
    (DO + "          - tell: Ow.\n            wound: 1\n", 8, "dash of its own"),
    (DO + "          - if: [coins]\n          - then: [shuffle]\n", 8, "line it up under “if”"),
    (DO + "          - if: [coins and weapons]\n", 7, "List the conditions apart"),
    (DO + "          - gain: lantren\n" + LANTERN, 7, "Did you mean “lantern”?"),
    (DO + "          - catch: lantern\n" + LANTERN, 7, "among the things"),
    # The thing is faulty, which does not make the card that gives it so.
    (DO + "          - gain: lantern\n" + LANTERN.replace("relics", "relic"), 9, "Did you mean “relics”?"),
    (DO + "          - gain: lantern\n" + LANTERN.replace("}", ""), 9, "does not close"),
]
EVIL = [
    (CARD + "    kind: trate\n", 4, "trait"),
    (TRAIT + "    values: {reson: 1}\n", 5, "Did you mean “reason”?"),
    (TRAIT + "    values: {soul: 3}\n", 5, "from -2 to 2"),
    (TRAIT + "    values: {soul: 1, Soul: 2}\n", 5, "given twice"),
    (TRAIT + "    drawn: Discard a card.\n", 5, "after “text:”"),
    (TRAIT + "    activate: {text: Run.}\n", 5, "cannot be activated"),
    (DRAWN + "        - remove: Rets\n", 7, "Did you mean “rest”?"),
    (DRAWN + "        - remove: Any\n", 7, "Did you mean “any”?"),
    (DRAWN + "        - discard: top\n", 7, "“from: deck”"),
    (DRAWN + "        - move: any\n", 7, "“to” is missing"),
    (DRAWN + "        - check: soul\n", 7, "Only ACTIVATE"),
]


@pytest.mark.parametrize(
    ("game", "cards", "line", "words"),
    [("doom-pilgrim", *case) for case in PILGRIM] + [("drawn-to-evil", *case) for case in EVIL],
)
def test_a_mistake_is_named_once(write_pack, game, cards, line, words):
    (error,) = read_pack(write_pack(cards, game)).errors
    assert (Path(error.file).name, error.line) == ("cards.yaml", line)
    assert words in str(error)


@pytest.mark.parametrize(
    ("header", "line", "words"),
    [
        ("", 1, "“game” is missing"),
        ("gaem: doom-pilgrim\nname: Trial\n", 1, "Did you mean “game”?"),
        ("game: doom-pilgrim\n", 1, "“name” is missing"),
        ("game: doom-pilgrim\nname: Trial\nabuot: Mud.\n", 3, "Did you mean “about”?"),
        ("game: doom-pilgrim\nname: Trial\nformat: 2\nnovelty: 1\n", 3, "Update Dreadtable"),
    ],
)
def test_a_mistake_in_the_header(write_pack, header, line, words):
    (error,) = read_pack(write_pack(CARD, files={"pack.yaml": header})).errors
    assert (Path(error.file).name, error.line) == ("pack.yaml", line)
    assert words in str(error)


def test_every_mistake_is_named_at_once(write_pack):
    cards = (
        DO
        + "          - wund: 1\n          - gain: lantren\n"
        + "  - id: mill\n    name: Mill\n    picture: lost.png\n"
        + "    choices: [{label: Pay, spends: [2 coins]}]\n"
    )
    errors = read_pack(write_pack(cards, files={"world.yaml": LANTERN + "deeeds: []\n"})).errors
    assert [(Path(error.file).stem, error.line) for error in errors] == [
        *(("cards", line) for line in (7, 8, 11, 12)),
        ("world", 3),
    ]


def test_every_text_that_lacks_quotes_is_named_at_once(write_pack):
    cards = DO + "".join(
        f"          - tell: {text}\n" for text in ("Attack: 3", "Fine.", '"Go," he says.', "{name} goes.")
    )
    assert [error.line for error in read_pack(write_pack(cards)).errors] == [7, 9, 10]


def test_the_first_syntax_error_of_each_file_is_named_and_other_files_are_checked(write_pack):
    broken = DO + "          - tell: Attack: 3\n  - id: ford\n\tname: Ford\n"
    errors = read_pack(
        write_pack(broken, files={"more.yaml": "things: [\n", "world.yaml": "deeeds: []\n"})
    ).errors
    assert [(Path(error.file).stem, error.line) for error in errors] == [
        ("cards", 7),
        ("more", 1),
        ("world", 1),
    ]


@pytest.mark.parametrize(
    ("cards", "line", "words"),
    [
        (CHOICE + "      - label: Look\n        needs: [lantern]\n" + LANTERN, 7, "no card gives it"),
        (CARD + "    scene: &c and so on\n", 4, "left out of the text"),
        ("", 1, "The file is empty"),
        (CARD + "    seen: >-\n      A gate.\n      scene: |\n      Mud.\n", 6, "more of the text above"),
        (DO + "          - tell: Ow.\n              - shuffle\n", 8, "more of the text above"),
        (CARD, 2, "Add pictures/gate.webp"),
    ],
)
def test_a_doubt_is_a_warning(write_pack, cards, line, words):
    pack = read_pack(write_pack(cards))
    assert not pack.errors
    assert [problem.line for problem in pack.problems if words in str(problem)] == [line]


@pytest.mark.parametrize(("game", "cards"), [("doom-pilgrim", CHOICE), ("drawn-to-evil", TRAIT)])
def test_an_incomplete_set_is_only_a_warning(write_pack, game, cards):
    pack = read_pack(write_pack(cards, game))
    assert not pack.errors
    assert [one.severity for one in pack.problems if "set is incomplete" in one.message] == ["warning"]


def _doubling(first, levels):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("# padding\n" * 220_000, "over 2 MB"),
        ("cards: " + "[" * 100 + "]" * 100, "60 levels"),
        (_doubling("x", 40), "200,000 values"),
        (_doubling("x" * 50_000, 8), "aliases written out"),
        ("cards: &all [*all]\n", "names no anchor"),
        ("cards:\n  - name: ろう、そく\n".encode("shift-jis"), "Save the file as UTF-8"),
        (CARD.encode("utf-16-le"), "Save the file as UTF-8"),
    ],
    ids=["size", "depth", "aliases", "aliased text", "circle", "Shift JIS", "UTF-16 unmarked"],
)
def test_a_file_that_cannot_be_read(write_pack, cards, words):
    (error,) = read_pack(write_pack(cards)).errors
    assert words in str(error)
