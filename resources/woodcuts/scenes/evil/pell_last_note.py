"""A much-folded note, which says PLEASE."""

from woodcuts.fields import rays, spot
from woodcuts.parts import hands
from woodcuts.parts.pell_things import scribble
from woodcuts.plate import Plate
from woodcuts.shapes import line, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(300, 300, 300) * 0.4, rays(300, 620), pitch=8)
    p = plate.at(300, 270, 1, -6)
    p.white(rect(-200, -210, 200, 220).ragged(4, 16), halo=2)
    p.shade(rect(0, -206, 196, 0) | rect(-196, 0, 0, 216), 0.86, 45, pitch=5)
    p.black(
        union(
            scribble(-166, y, w, y)
            for y, w in ((-160, 320), (-120, 290), (-80, 330), (-40, 150), (140, 250), (180, 120))
        )
    )
    letters = (
        "0,70 0,0 30,4 34,26 0,38",
        "0,0 0,70 34,68",
        "34,0 0,2 0,70 34,68; 0,34 26,33",
        "0,70 18,0 38,70; 7,46 30,45",
        "34,6 12,0 0,18 34,48 24,70 0,64",
        "34,0 0,2 0,70 34,68; 0,34 26,33",
    )
    for i, letter in enumerate(letters):
        p.red(
            union(line(part, 10) for part in letter.split(";")).at(
                -160 + i * 56, 8 + i % 2 * 5, 1, i % 3 * 3 - 3
            )
        )
    hands.hand(plate, 500, 610, 220, "grip", -115)
