"""A long lens pokes from a hedge, and the window it watches is looking back."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import (
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    spray = blob("0,0! 14,-12 32,-9 48,0! 32,10 14,11")
    for seed, tone in enumerate((0.25, 0.35, 0.55)):
        spots = [(x, y, x * 37 + y * 11) for x, y in rect(-30, -30, 630, 630).scatter(38 + seed * 12, seed)]
        leaves = union(spray.at(x, y, 1, turn) for x, y, turn in spots)
        plate.black(leaves.grown(3))
        plate.flat(leaves, tone, seed * 50, pitch=5)
        plate.black(union(stroke("0,0 20,-1 44,0", 3).at(x, y, 1, turn) for x, y, turn in spots))
    plate.black(blob("90,130 220,85 340,150 480,220 510,410 380,495 220,410 80,340").ragged(14, 24))
    plate.white(blob("128,138! 150,124 176,138! 152,148") | blob("204,132! 228,118 252,130! 228,142"))
    plate.black(oval(156, 136, 9) | oval(232, 130, 9))
    body = plate.at(215, 255, 1, -5)
    body.solid(
        poly("-115,-58 -48,-58 -26,-98 36,-98 58,-58 115,-58 115,82 -115,82") | rect(-100, -74, -66, -50),
        0.9,
        0,
        depth=12,
    )
    body.flat(rect(-112, -28, 112, 64), 0.25, 45, cross=True, edge=2)
    for i, (x, y, r) in enumerate(
        ((228, 268, 72), (250, 279, 80), (275, 292, 90), (305, 307, 104), (330, 320, 116))
    ):
        plate.solid(oval(x, y, r), 0.12 if i % 2 else 0.75, 25, depth=14, halo=2.5)
        if i % 2:
            plate.white(
                union(
                    line([polar(x, y, a, r - 4), polar(x + 12, y + 6, a, r - 4)], 3)
                    for a in range(100, 320, 8)
                )
            )
    plate.black(oval(358, 335, 132), halo=11)
    plate.white(ring(360, 336, 116, width=3))
    glass = oval(362, 337, 104)
    plate.flat(glass, 0.55 - spot(362, 337, 130), rings(362, 337), halo=2)
    view = plate.clipped(glass).at(362, 337, 1.12)
    view.red(blob("-62,-72! 0,-80 62,-72! 70,0 62,72! 0,80 -62,72! -70,0"), edge=3)
    view.solid(blob("30,-78! 62,-72! 70,0 62,72! 46,75! 56,14! 42,-20").paired(), 0.9, 90, halo=0)
    view.black(
        oval(0, -22, 19, 25)
        | blob("-8,0! 8,0! 32,18 38,80! -38,80! -32,18")
        | limb("26,22 42,4 40,-22", 12, 8).paired()
    )
    view.white(oval(8, -24, 5).paired())
    plate.white(stroke("276,310 290,275 322,252", 9))
    leaf = blob("0,0! 22,-19 52,-14 74,0! 50,16 20,18")
    for x, y, turn in (
        (95, 370, -50),
        (130, 400, -30),
        (190, 440, -70),
        (230, 470, -30),
        (70, 230, -20),
        (340, 130, 120),
        (400, 160, 140),
        (470, 510, -130),
        (530, 230, 150),
    ):
        sprig = plate.at(x, y, 1, turn)
        sprig.solid(leaf, 0.85, 40, halo=0, edge=3)
        sprig.black(stroke("0,0 34,-1 68,0", 4))
