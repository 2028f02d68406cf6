"""The coiled wire of an earpiece has grown legs, and is walking into the ear."""

import math

from woodcuts.fields import across, down, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        1 - spot(190, 380, 130, 220) * 0.75 - spot(330, 640, 220, 110) * 0.6,
        rings(620, 200),
        pitch=7,
    )
    hair = blob(
        "-40,-40! 640,-40! 640,60! 520,110 496,270! 450,250! 420,130 330,80 220,120 170,260 160,400"
        " 90,520 -40,580!"
    )
    plate.black(hair.furry(26, 14, 110))
    locks = union(
        stroke([polar(350, 330, -math.degrees(t / r) + a, r + t * 0.12) for t in (-70, 0, 70)], 4)
        for r in range(196, 480, 13)
        for a in range(-200 + r * 7 % 31, -20, 34)
    )
    plate.clipped(hair).white(locks)
    plate.black(union(stroke("0,0 -2,8", 3).at(x, y) for x, y in oval(560, 480, 110, 150).scatter(16)))
    ear = blob(
        "404,240 384,160 316,116 236,130 190,200 192,290 232,370 272,424 300,472 352,484 392,444"
        " 402,380 424,320"
    )
    plate.black(ear.moved(-14, 12).grown(4))
    plate.solid(ear, 1.02, 40, depth=34, edge=4, halo=0)
    plate.white(limb("420,240 424,320 404,400", 30))
    scapha = blob("376,226! 350,170 302,150 246,166 220,220 226,290 272,376! 246,286 250,224 290,190 334,196")
    plate.flat(scapha, down((160, 0.1), (230, 0.4), (370, 0.6)), 30, pitch=5)
    plate.black(stroke("378,236 352,170 302,150 246,166 220,220 226,290 272,376", 12))
    plate.flat(blob("290,226 316,208 354,226! 316,240"), 0.4, 60, pitch=5)
    bowl = blob("384,256! 330,256 286,282 282,332 316,372 340,380 356,408 378,392 372,350 392,316 378,290")
    plate.flat(bowl, across((280, 0.55), (350, 0.05)), 70, pitch=5, edge=5)
    plate.black(strokes("404,286 408,330 392,368; 300,420 320,446 352,452; 436,270 446,320 432,380", 4))
    body = along("326,346 300,400 238,436 186,450 150,500 168,560 140,630", 17)
    for x, y, heading in body[1:]:
        legs = line("0,-10 -8,-32 6,-48", 4.5) | line("0,10 -8,32 6,48", 4.5)
        plate.black(legs.at(x, y, 1, heading), halo=1.6)
    for x, y, heading in reversed(body):
        plate.red(oval(x, y, 12, 20, heading), edge=3)
        plate.white(stroke("-2,-11 -4,-4 -3,3", 3).at(x, y, 1, heading))
    plate.black(limb("350,300 382,280 396,300", 10, 7, 1) | limb("360,340 392,350 400,326", 10, 7, 1), halo=2)
    plate.solid(oval(336, 322, 42, 40), 0.9, 30, red=True, edge=4, halo=3)
    plate.black(
        ring(336, 322, 25, width=4) | union(oval(*polar(336, 322, a, 12), 3.5) for a in range(0, 360, 60))
    )
    plate.white(stroke("304,318 312,298 332,290", 6))
