"""The last house on the road, with its door open."""

from woodcuts.fields import contours, down, lines, noise, spot
from woodcuts.parts import buildings, ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        spot(300, 320, 420, 300) * 1.5 + noise(220, 30, 8) * 0.3 - 0.2,
        lines(-8) + noise(160, seed=2) * 22,
        pitch=9,
    )
    land = ground.below("0,440 150,420 330,424 600,452")
    plate.black(land)
    plate.lighten(
        land,
        down((420, 0.24), (600, 0.1)),
        contours("0,440 150,420 330,424 600,452"),
        texture="gouge",
        pitch=8,
    )
    trees.bare(plate.at(506, 456, 0.56), 0, seed=3)
    road = blob("226,434! 270,436! 300,480 360,530 420,640! 130,640! 220,540 240,480")
    plate.flat(road, down((460, 1), (620, 0.35)), 0, texture="gouge", pitch=7, edge=3)
    plate.tint(road)
    p = plate.at(300, 436, 1, -2)
    p.black(rect(62, -338, 102, -260) | rect(66, -358, 78, -330) | rect(86, -354, 98, -330), halo=3)
    front = poly("-158,0 -152,-196 -58,-306 44,-200 46,6")
    p.black(poly("-160,2 -154,-196 -58,-308 120,-280 168,-176 160,-8 46,10").grown(2), halo=4)
    buildings.masonry(p, front, 0.14, 17, seed=2)
    p.flat(poly("48,-196 158,-176 158,-10 48,4"), 0.05, 90, pitch=7)
    p.white(stroke("48,-196 49,-90 48,6", 4))
    buildings.tiles(p, poly("-56,-312 122,-284 176,-172 54,-190"), 0.05, 13)
    p.black(line("-172,-182 -58,-312 58,-186", 15), halo=2.5)
    for x, y in ((-108, -156), (-4, -158), (6, -66)):
        p.white(rect(x - 26, y - 32, x + 26, y + 32), edge=3, halo=1.5)
        p.black(line([(x - 24, y), (x + 24, y)], 3.5) | line([(x, y - 30), (x, y + 30)], 3.5))
        p.white(rect(x - 30, y + 29, x + 30, y + 39), edge=2.5)
    for turn in (-24, 14):
        p.flat(rect(-34, -8, 34, 8).at(-108, -156 + turn * 0.4, 1, turn), 0.3, turn, edge=2.5, pitch=4)
    p.black(oval(-56, -236, 16), halo=3)
    p.black(oval(8, -148, 6, 8) | rect(0, -140, 17, -128))
    p.black(line("80,-356 80,-392", 3) | line("58,-384 108,-392", 3), halo=1.5)
    p.black(limb("40,-186 38,-90 42,0", 6) | line("-150,-96 -132,-84 -136,-62 -118,-44 -122,-20", 3))
    p.black(line("84,-150 84,-104 116,-98 116,-144 84,-150", 6), halo=1.5)
    p.red(rect(-88, -104, -26, 2), edge=6, halo=2)
    p.black(poly("-86,-102 -68,-92 -68,0 -86,2"))
    p.black(blob("-58,2! -60,-40 -58,-62 -48,-68 -38,-62 -35,-40 -38,2!") | oval(-49, -77, 7, 9))
    plate.black(
        limb("84,480 72,170", 13, 9) | line("36,200 112,190", 7) | line("44,228 106,220", 6), halo=2.5
    )
    plate.black(strokes("104,190 126,226 156,236; 100,220 120,254 148,262; 40,200 16,226 -20,236", 3))
    trees.foliage(plate, blob("110,446 116,384 146,352 172,390 196,440"), 0.3, 9, seed=2)
    for x in (*range(10, 200, 30), *range(396, 610, 30)):
        y, turn = 540 + abs(x - 300) * 0.06, (x * 7) % 17 - 8
        plate.white(line([(x - 18, y - 24), (x + 18, y - 25)], 9), edge=2)
        plate.white(poly("-9,20 -9,-46 0,-60 9,-46 9,20").at(x, y, 1, turn), edge=3)
