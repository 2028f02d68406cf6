"""A burst armchair that has kept the shape of whoever sat in it."""

from woodcuts.fields import across, spot
from woodcuts.geometry import along
from woodcuts.parts import (
    ground,
    interiors,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(170, 190, 520) * 1.5 + 0.05, 90, pitch=8)
    plate.shade(blob("430,140! 490,150 512,200 514,300! 560,320 566,420! 430,420!"), 0.2, 40)
    plate.black(limb("72,180 72,430", 9), halo=2)
    plate.flat(poly("40,80 108,86 140,180 4,172"), across((10, 0.9), (130, 0.2)), 88, edge=4, halo=2)
    plate.black(union(stroke([(x, 174), (x, 186), (x - 1, 200)], 4) for x in range(10, 140, 9)))
    interiors.floorboards(plate, rect(-40, 440, 640, 640), (360, 160), 0.5, seed=7)
    plate.white(rect(-40, 412, 640, 442), edge=4)
    plate.black(limb("72,400 72,470", 9) | oval(72, 474, 38, 11), halo=2)
    ground.shadow(plate, 310, 520, 230, 34)
    chair = plate.at(300, 300, 1, 3)
    chair.solid(limb("135,170 142,226", 36, 18).paired(), 0.3, 90)
    back = blob("0,-196 90,-206 142,-176 146,-90 126,60! -126,60! -150,-90 -138,-180 -80,-208")
    chair.solid(back, 0.8, 70, red=True, edge=4, halo=0, depth=60)
    for x, y in ((-92, -150), (92, -150), (-100, -80), (100, -80)):
        chair.black(oval(x, y, 6) | strokes("-22,-24 0,0 22,24; 22,-24 0,0 -22,24", 3.5).at(x, y))
    chair.solid(
        blob("-140,110! 140,110! 146,186! 0,204 -146,186!"), 0.45, 90, red=True, edge=4, halo=0, depth=20
    )
    seat = blob("-112,44! 0,62 112,44! 128,100 112,136 0,160 -112,136 -128,100")
    chair.solid(seat, 0.85, 0, red=True, edge=4, halo=0)
    dent = (
        oval(-4, -128, 35, 44, -12)
        | blob("-16,-92! 14,-92! 66,-66 80,0 62,70 0,90 -62,70 -80,0 -66,-64")
        | limb("34,60 48,125", 54, 42).paired()
    )
    chair.shade(dent.grown(13), 0.45, 30)
    chair.black(dent.ragged(3, 8))
    chair.white(oval(-19, -130, 7, 4) | oval(9, -134, 7, 4))
    for side in (chair, chair.at(0, 4, flip=True)):
        side.solid(blob("104,-18 150,-34 190,0 196,50 120,70"), 0.8, 60, red=True, edge=4, halo=0)
        side.solid(
            blob("112,50 128,12 172,6 202,40 186,84 176,186! 122,190! 122,96"),
            0.85,
            90,
            red=True,
            edge=4,
            halo=0,
            depth=22,
        )
        side.white(
            union(
                oval(x, y, 4.5) for x, y, _ in along("136,174 136,90 128,50 152,22 186,42 171,86 163,174", 16)
            ),
            edge=1,
        )
        side.black(strokes("132,-22 146,-6 150,8; 148,-26 162,-10 166,6; 118,-12 130,2 134,14", 5))
    chair.black(
        union(stroke([(x, 188), (x + 1, 204), (x - 1, 222)], 5) for x in range(-116, 120, 10)), halo=1
    )
    chair.solid(blob("96,-204 124,-216 152,-190 146,-160 116,-172").ragged(7, 8), 0.95, 0, texture="stipple")
    chair.solid(blob("-96,140 -60,146 -50,180 -84,190").ragged(7, 8), 0.95, 0, texture="stipple")
    plate.white(union(ring(335 + i * 4, 485 + i * 11, 20, 8, width=5) for i in range(5)), edge=0.8)
