"""An X-ray hangs askew on a light box, with one rib snapped."""

from woodcuts.fields import spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.45 + spot(300, 300, 330) * 0.7, 90, pitch=8)
    film = plate.at(300, 305, 1, -7)
    sheet = rect(-222, -232, 222, 232).grown(12)
    film.shade(sheet.moved(14, 14), 0.4, 45)
    film.black(sheet, halo=3)
    film = film.clipped(sheet.grown(-8))
    chest = blob("-50,-250! -70,-200 -190,-170 -240,-120! -200,0 -196,140 -170,260! 0,260! 0,-250!").paired()
    film.flat(chest - oval(0, 10, 168, 180), 0.25, 0)
    ribs = ((-138, 92), (-100, 128), (-58, 152), (-12, 168), (36, 176), (84, 174))
    for side in (-1, 1):
        half = film.at(0, 0, flip=side < 0)
        for y, w in ribs:
            half.flat(limb([(10, y), (w * 0.6, y - 18), (w, y + 12)], 13), 0.36, 80, pitch=4.5)
        for y, w in ribs:
            rib = limb(
                f"{w - 8},{y} {w},{y + 24} {w * 0.66},{y + 56} {max(22, y * 0.8 + 20)},{y + 44}",
                12,
                22,
                24,
                14,
            )
            if side < 0 or y != -12:
                half.solid(rib, 0.98, 80, edge=1.5, halo=0, contrast=0.7, pitch=4.5)
        half.solid(limb("20,-150 70,-170 130,-166 186,-184", 22, 15, 17, 24), 1, 80, halo=0)
    for y in range(-226, 250, 31):
        film.solid(
            blob("-20,-12! 0,-10 20,-12! 17,0 22,12! 0,11 -22,12! -17,0").moved(0, y), 0.85, halo=0, edge=1.5
        )
    film.solid(
        blob("0,-150 24,-146 17,-104 21,-10 12,44 0,76! -12,44 -21,-10 -17,-104 -24,-146"), 1, halo=0, edge=3
    )
    halves = blob("158,-20 180,0 170,40 128,70! 132,52! 112,56! 124,40! 110,36! 148,16") | blob(
        "20,22 60,22 100,-4! 94,16! 112,12! 98,30! 106,36! 64,54 20,44"
    )
    film.black(halves.grown(9))
    film.red(halves, halo=2.5)
    film.red(
        strokes(
            "116,4 132,-24 146,-56; 104,58 92,86 76,116; 122,76 126,100 132,126; 98,-14 90,-38 80,-60", 10
        )
    )
    film.white(strokes("-204,196 -170,195 -130,196; -204,212 -180,211 -156,212", 5))
    for x in (150, 400):
        clip = plate.at(x, 78 - (x - 150) * 0.12, 1, -7)
        clip.black(ring(0, -36, 13, width=7), halo=2)
        clip.solid(poly("-26,-24 26,-24 40,16 -40,16"), 0.7, 0, depth=8, edge=4)
