"""The bell swings mouth upwards, and people run from a wall of water."""

from woodcuts.fields import down, noise, rings
from woodcuts.parts.church_bell import BODY, bell
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union

# Each runs to the right, 200 tall, with the ground at the origin.
_MAN = (
    "40,-196 56,-192 60,-178 63,-172! 57,-168 52,-160! 44,-158! 44,-146 58,-130! 80,-144!"
    " 90,-152 93,-144 86,-136! 58,-114!"
    " 36,-128! 22,-98! 58,-76 64,-64 54,-10! 72,-4! 72,2! 42,2! 42,-30 42,-60! 6,-72! "
    "-14,-40! -62,-26! -66,-10! -73,-10! -74,-38!"
    " -50,-46 -28,-54! -20,-78! -48,-84! -16,-112 0,-140! -18,-134! -26,-110! -30,-100 "
    "-37,-104 -36,-114! -28,-146! 10,-162 30,-166! 30,-182"
)
_MOTHER = (
    "26,-190 42,-186 46,-172 48,-166! 42,-162 38,-154! 46,-152! 48,-166 60,-168 66,-156 "
    "60,-146! 66,-128 54,-110 30,-104!"
    " 46,-70 48,-46! 40,-44! 48,-10! 62,-6! 62,0! 38,0! 26,-42! -16,-44! -46,-22! -46,-8!"
    " -53,-8! -58,-30! -34,-50! -56,-62!"
    " -26,-82 -2,-112! 2,-140 16,-158! -4,-156 -26,-164! -2,-170 12,-182"
)


def _runner(p: Plate, outline: str) -> None:
    p.black(blob(outline), halo=2)
    p.white(strokes("14,-142 10,-124 2,-108; 0,-98 -12,-88 -28,-84", 2))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.1), (200, 0.25), (330, 0.55), (480, 1)) + noise(140, 20) * 0.16, -10)
    plate.flat(rect(-20, 530, 640, 640), down((530, 0.95), (600, 0.5)), -2, texture="gouge")
    wall = blob(
        "-20,150! 70,160 170,220 250,310 266,370! 214,346 170,370 156,440 186,520 270,580 300,640! -20,640!"
    )
    plate.flat(wall, 0.3 + noise(70) * 0.2, rings(250, 440, 0.95) + noise(90) * 12, pitch=9, edge=4, halo=3)
    crest = limb("-20,150 70,160 170,220 240,300 262,360", 40, 46, 36, 14) | limb(
        "150,600 220,566 280,590", 40, 26
    )
    froth = union(oval(x, y, 6 + x * 7 % 9) for x, y, _ in crest.rim(15))
    plate.solid(crest | froth, 1, 40, bump=0.8, depth=14, cross=False, edge=2, halo=0)
    plate.white(union(oval(x, y, 1.5 + x % 3) for x, y in crest.grown(36).scatter(17)))
    house = plate.at(80, 470, 1, 20)
    house.black(
        poly("-70,10 -44,-44 44,-44 70,10") | rect(16, -76, 36, -40) | rect(-36, -68, -20, -40), halo=2.5
    )
    house.lighten(poly("-64,6 -42,-40 42,-40 64,6"), 0.45, 0, pitch=8, texture="gouge")
    plate.solid(
        limb("0,466 60,486 110,490 156,520", 24, 30, 16).ragged(6, 9), 1, bump=0.8, depth=10, edge=1, halo=0
    )
    plate.black(line("300,268 640,268", 22) | line("640,370 530,270", 16), halo=2)
    p = plate.at(346, 270, 1.12, -152)
    p.black(
        ring(0, -6, 86, width=11)
        | union(line("0,-6 0,80", 7).rotated(a, (0, -6)) for a in range(30, 390, 60)),
        halo=2,
    )
    p.solid(rect(-70, -34, 70, -8), 0.6, 0, depth=6)
    p.black(BODY.grown(7))
    bell(p, -52, red_clapper=True)
    plate.red(
        union(ring(396, 160, r, width=7) for r in (150, 166, 184))
        & (poly("396,160 640,90 640,240") | poly("396,160 170,130 250,-20")),
        halo=1.5,
    )
    for x, y, size, outline in (
        (246, 530, 0.55, _MAN),
        (548, 532, 0.5, _MOTHER),
        (340, 562, 0.9, _MOTHER),
        (456, 574, 1.02, _MAN),
    ):
        _runner(plate.at(x, y, size), outline)
