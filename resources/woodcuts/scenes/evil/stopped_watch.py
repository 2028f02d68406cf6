"""A wristwatch, stopped at ten past two, lies in the mud half full of water."""

from woodcuts.fields import contours, down, noise, rings
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.86 + noise(130, 26) * 0.4, rings(300, 380, 0.45), pitch=9)
    p = plate.at(300, 296, 1, 32)
    strap = blob("-76,-400! -70,-160 -78,0 -68,170 -80,400! 60,400! 70,170 78,0 70,-160 60,-400!")
    p.shade((strap | oval(0, 0, 172)).moved(26, 10), 0.3, 0)
    p.solid(strap, 0.14, 0, depth=24, bump=0.6, halo=3)
    p.white(
        union(
            line([(x - abs(y) / 50, y), (x - abs(y) / 50, y + 11)], 3.5)
            for x in (-52, 56)
            for y in range(-390, 390, 19)
        )
        | oval(0, 250, 8)
        | oval(0, 296, 8)
    )
    p.solid(
        limb("-80,-176 -88,-110", 20, 40).paired() | limb("-80,176 -88,110", 20, 40).paired(),
        0.8,
        90,
        edge=3.5,
    )
    p = plate.at(300, 296, 1, 14)
    p.solid(rect(160, -24, 196, 24), 0.6, 0, depth=8, pitch=8, edge=4)
    p.solid(oval(0, 0, 170), 0.8, rings(0, 0), depth=24, contrast=1.5, edge=5, halo=3)
    p.black(oval(0, 0, 146))
    p.white(oval(0, 0, 138))
    flood = blob("130,320! 190,306 250,326 320,312 390,328 470,308! 470,470! 130,470!") & oval(300, 296, 139)
    plate.flat(
        flood,
        down((320, 1), (440, 0.5)),
        contours("130,320 190,306 250,326 320,312 390,328 470,308"),
        red=True,
        edge=3,
        pitch=8,
    )
    plate.white(
        union(
            ring(x, y, r, width=3)
            for x, y, r in ((250, 372, 12), (272, 346, 7), (346, 366, 9), (312, 392, 6))
        )
    )
    p.black(
        union(
            line([polar(0, 0, a, 124 if a % 30 else 104), polar(0, 0, a, 134)], 2.5 if a % 30 else 10)
            for a in range(0, 360, 6)
        )
    )
    p.black(
        poly("-22,-5 56,-13 84,0 56,13 -22,5").rotated(-18)
        | poly("-28,-4 90,-7 126,0 90,7 -28,4").rotated(-36),
        halo=1.5,
    )
    p.black(oval(0, 0, 14))
    p.white(oval(0, 0, 5))
    p.black(
        line("-120,-68 -72,-56 -50,-84 -30,-134", 3.5)
        | line("-72,-56 -54,-24 -70,14", 3)
        | line("-72,-56 -20,-56 8,-80", 2.5)
        | line("-72,-56 -84,-108", 2.5)
    )
    for course in (
        "90,130 170,170 150,250 110,320 130,400 90,470",
        "400,440 460,450 480,510 550,530 580,600",
    ):
        plate.black(
            limb(course, 3, 9, 3)
            | union(
                stroke("0,0 14,12 34,16", 11).at(x, y, 1, a - 55 * (i % 2))
                for i, (x, y, a) in enumerate(along(course, 16))
            ),
            halo=2,
        )
