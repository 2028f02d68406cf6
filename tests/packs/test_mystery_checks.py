"""What `pack check` says of a mystery."""

import pytest

from dreadtable.controller.evil import evil_cards
from dreadtable.packs.loading.pack import read_pack

SOUND = """mysteries:
  - id: salt
    title: Salt
    evil:
      weakness: Rain.
      clues: [{text: It is dry.}]
    bystanders:
      - {card: gravedigger}
      - {id: nan, picture: drawn-to-evil/tired-nurse}
    scenes:
      - {cast: [nan, gravedigger]}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("[nan,", "[nann,", 11, "error: Nobody in this mystery is “nann”. Mend: Did you mean “nan”?"),
        ("tired-nurse", "tired-nurs", 9, "is missing. Mend: Did you mean “drawn-to-evil/tired-nurse”?"),
        (
            "drawn-to-evil/tired-nurse",
            "pictures/nan.png",
            9,
            "error: The picture “pictures/nan.png” is missing",
        ),
        ("drawn-to-evil/tired-nurse", "../nan.png", 9, "is outside the pack"),
        ("    scenes:", "      - {id: nan}\n    scenes:", 10, "error: Another of the cast has the id “nan”"),
        ("{card: gravedigger", "{id: gravedigger, card: drowned-bell", 8, "no Bystander “drowned-bell”"),
        ("weakness: Rain.", "name: Lot", 4, "warning: The Evil of “Salt” has no weakness"),
        ("text: It is dry.", "where: Here", 6, "warning: Clue 1 is empty"),
        ("{text: It is dry.}", "{text: x}, " * 500, 2, "has 504 parts, and a mystery can have 500"),
    ],
    ids=range(9),
)
def test_a_mistake_is_reported_on_its_line(write_pack, old, new, line, said):
    [problem] = read_pack(write_pack(SOUND.replace(old, new), "drawn-to-evil")).problems
    assert problem.line == line and said in str(problem)


def test_without_the_bundled_cards_a_part_keeps_its_picture(write_pack):
    part = evil_cards([write_pack(SOUND, "drawn-to-evil")]).mysteries[0].bystanders[0]
    assert (part.card, part.id, part.picture) == ("", "gravedigger", "drawn-to-evil/gravedigger")
