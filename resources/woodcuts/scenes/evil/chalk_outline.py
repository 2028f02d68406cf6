"""The outline of a body sits up from the road, and draws an arrow."""

from woodcuts.fields import noise, spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.12 + spot(300, 380, 300, 200) * 0.13, 0, texture="stipple")
    plate.flat(poly("-40,130 640,60 640,100 -40,176"), 0.7 + noise(30, 10) * 0.3, -6, edge=3)
    buildings.masonry(plate, poly("-40,-40 640,-40 640,60 -40,130"), 0.2, 36, seed=5)
    plate.black(
        union(line([(x, 124 - x * 0.105), (x - 10, 176 - x * 0.105)], 4) for x in range(60, 600, 110))
    )
    wheel = plate.at(500, 196, 1, -10)
    wheel.white(
        ring(0, 0, 84, 44, width=7)
        | union(
            line([(0, 0), (x, y * 0.52)], 1.6) for x, y in (polar(0, 0, a, 82) for a in range(0, 360, 20))
        )
        | line("0,0 70,-50 130,-30", 7)
    )
    plate.red(blob("60,420 110,376 190,380 250,410 230,466 160,470 110,500 70,474") | oval(52, 516, 16, 8))
    plate.white(stroke("84,420 110,396 150,392", 4))
    body = oval(262, 170, 43, 50, turn=20) | blob(
        "240,206 280,214 304,256 290,330 300,400 230,424 196,380 196,290 204,236"
    )
    body |= limb("214,256 164,320 138,408", 46, 38, 30) | oval(126, 420, 28, 17)
    body |= limb("284,250 344,306 412,336", 44, 36, 28) | oval(424, 344, 24, 18, turn=30)
    body |= limb("256,398 334,392 366,470", 62, 50, 36) | limb("364,478 404,482", 32, 24)
    body |= limb("232,404 246,478 300,536", 62, 50, 36) | limb("300,540 338,524", 32, 24)
    plate.black(body.grown(11))
    plate.lighten(body, 0.24 + noise(24) * 0.14, 55)
    plate.flat(body.grown(6) - body.grown(-5), 0.86 + noise(7) * 0.3, 55, texture="stipple")
    plate.red(oval(266, 276, 15).ragged(5, 8) | stroke("266,280 264,310 266,338", 7))
    plate.white(limb("436,354 452,384", 13), edge=1.5)
    plate.flat(
        line("452,394 488,420 540,430", 8) | line("514,406 544,430 506,450", 8), 0.85, 0, texture="stipple"
    )
    for x, y, size in ((96, 280, 0.9), (476, 556, 1.2)):
        marker = plate.at(x, y, size)
        marker.flat(poly("18,-50 42,-8 26,0"), 0.4, 70, edge=2)
        marker.white(poly("-20,-50 18,-50 28,0 -28,0"), edge=2)
        marker.black(oval(0, -26, 8))
