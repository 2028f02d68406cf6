"""A hand in a hurried bandage, and the stain coming through."""

from woodcuts.fields import across, rings, spot
from woodcuts.geometry import along
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    wall = plate.at(300, 300, 1, -6)
    for i in range(-4, 4):
        for j in range(-4, 4):
            wall.flat(
                rect(i * 104 + 4, j * 104 + 4, i * 104 + 100, j * 104 + 100),
                rings(0, 0).through((150, 0), (240, 0.2), (430, 0.5)),
                45,
                pitch=8,
            )
    p = plate.at(296, 322, 1, 10)
    hand = blob("-66,320! -56,170 -84,100 -96,20 -88,-66 -10,-86 60,-72 100,-36 98,60 64,160 76,320!")
    fingers = (
        "-64,-50 -82,-134 -86,-176 -82,-206",
        "-14,-60 -16,-154 -12,-198 -6,-228",
        "34,-56 48,-140 54,-180 54,-208",
        "78,-30 108,-94 120,-124 124,-150",
        "-56,100 -124,50 -150,6 -178,-22",
    )
    for finger in fingers:
        hand |= limb(finger, *((72, 54, 44, 36) if finger == fingers[-1] else (48, 45, 40, 34)))
    p.black(hand.grown(7))
    p.solid(hand, 0.86, 15, pitch=6.5, edge=3, halo=2.5, contrast=0.9)
    p.black(
        union(
            strokes("-14,0 0,3 14,0; -11,7 0,9 11,7", 3).at(x, y, 1, a + 90)
            for finger in fingers
            for x, y, a in along(finger, 52)[1:-1]
        )
    )
    p.black(
        stroke("-30,196 0,236 14,290", 5)
        | union(line([(x - 14, y + 5), (x + 14, y - 5)], 4) for x, y, _ in along("-20,208 0,236 12,276", 20))
    )
    p.solid(
        blob("60,140! 120,150 150,200 200,214! 188,230! 196,240! 182,256! 124,232 96,184 56,176!"),
        0.85,
        40,
        depth=10,
        edge=3.5,
        halo=2,
    )
    for left, right, y, turn in (
        (-72, 76, 160, -6),
        (-88, 92, 120, 12),
        (-100, 108, -36, 8),
        (-104, 110, 4, -6),
        (-100, 112, 44, 20),
        (-104, 112, 72, -26),
    ):
        band = blob(
            f"{left},-26! 0,-20 {right},-26! {right + 3},0 {right - 2},24! 0,31 {left + 2},24! {left - 3},0"
        ).at(0, y, 1, turn)
        p.flat(
            band, across((-110, 0.8), (-70, 1), (40, 0.95), (115, 0.45)), turn, pitch=6, cross=True, edge=4
        )
        p.black(strokes(f"{left + 6},-6 -40,0 -4,0; 10,14 50,13 {right - 6},8", 2.5).at(0, y, 1, turn))
    stain = blob("-44,-6 -6,-34 40,-22 60,18 48,66 4,84 -40,62 -54,28").ragged(6, 9, 2)
    p.tint(
        stain
        | limb("-14,70 -6,120 2,166", 20, 9, 13)
        | limb("28,70 36,104 39,122", 14, 7, 10)
        | oval(-66, 0, 6)
        | oval(70, 58, 5)
    )
    p.shade(oval(4, 24, 50), 1 - spot(4, 24, 20, 30) * 0.9, -26, pitch=6)
    p.black(
        ring(-52, 150, 6, width=3.5)
        | line("-48,145 -14,128", 3.5)
        | line("-46,154 -10,142", 3.5)
        | oval(-10, 134, 8, 10),
        halo=1.5,
    )
