"""A wire-haired terrier braces and hauls on a scarf that leads into the ground."""

from woodcuts.fields import down, noise
from woodcuts.geometry import along
from woodcuts.parts import (
    ground,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.2), (150, 0.7)), 0)
    fence = union(poly("-27,500 -27,120 0,90 27,120 27,500").at(x, x % 23) for x in range(20, 640, 57))
    plate.flat(fence, 0.15 + noise(8, 120, seed=2) * 0.1, 90, edge=2)
    plate = plate.at(-4, 8, 0.96)
    ground.hill(plate, "0,455 200,440 420,455 660,440", 0.55, 0.15, 170, seed=4)
    plate.solid(
        blob("440,520 480,470 560,452 670,470 670,580 500,575").ragged(6, 12), 0.6, 20, texture="stipple"
    )
    plate.black(oval(550, 512, 72, 30))
    ground.shadow(plate, 240, 500, 190, 18)
    plate.solid(
        (
            limb("160,350 168,420 205,470 228,474", 60, 34, 28) | limb("280,350 335,420 385,476", 50, 34, 32)
        ).furry(8, 9),
        0.55,
        60,
        texture="gouge",
    )
    trunk = blob(
        "85,300 130,262 210,258 262,222 290,175 350,170 370,250 335,320 300,385 230,385 170,360 100,370"
    )
    legs = limb("122,330 132,400 102,444 128,492 150,496", 84, 54, 32, 30, 30) | limb(
        "262,340 282,420 322,494 344,498", 66, 42, 36, 32
    )
    dog = (trunk | legs | limb("108,290 84,235 98,178", 32, 26, 10)).furry(11, 9, 110)
    plate.solid(dog, 0.95, 70, texture="gouge", halo=0)
    plate.solid(
        blob("130,266 205,262 240,250 244,300 205,330 150,312").furry(12, 9),
        0.12,
        70,
        texture="gouge",
        halo=0,
    )
    plate.black(
        union(stroke("0,0 -1,10 -6,20", 3).at(x, y) for x, y in (trunk | legs).grown(-12).scatter(24))
    )
    plate.black(
        strokes(
            "148,486 156,496 154,510; 136,488 142,498 140,510; 340,488"
            " 350,498 348,512; 326,490 334,500 332,514; 160,340 164,380 146,420",
            4,
        )
    )
    plate.black(limb("268,208 292,258 344,286", 20), halo=1)
    plate.white(union(oval(x, y, 4) for x, y, _ in along("271,216 292,258 334,282", 20)))
    head = plate.at(345, 200, 1.1, 24)
    head.solid(blob("0,-44! 14,-86 46,-78 54,-44!"), 0.3, 60)
    skull = blob("-52,-10 -30,-50 20,-56 56,-38 76,-24 134,-22 146,4 138,44 118,72! 70,62 20,56 -34,40")
    head.solid(skull.furry(11, 8, 80), 0.97, 60, texture="gouge", halo=0)
    head.black(blob("36,20! 80,12 146,10! 142,38! 84,36"))
    scarf = blob("418,258! 462,278! 478,350 520,430 572,515! 520,520! 478,440 440,355")
    plate.solid(scarf, 0.85, 62, red=True, folds=20, hang=62, halo=0)
    plate.clipped(scarf.grown(-3)).white(
        union(line([(400, y + 30), (600, y - 50)], 12) for y in range(320, 520, 42))
    )
    head.white(
        union(
            poly("-6,0 6,0 0,16").at(x, 11) | poly("-5,0 5,0 0,-12").at(x + 7, 38) for x in range(66, 136, 14)
        ),
        edge=1.2,
    )
    head.black(blob("122,-26 146,-28 156,-10 146,4 128,-2") | blob("22,-24! 44,-24 58,-10! 36,-6"), halo=1)
    head.white(oval(40, -17, 3.5) | stroke("132,-20 140,-22 148,-16", 4))
    head.black(
        strokes(
            "14,-38 40,-32 68,-16; 76,-18 80,-6 72,6; 92,-18 97,-6 90,6; 106,-16"
            " 111,-6 106,6; 34,6 26,20 34,36; 80,44 84,56 80,68; 100,46 104,58 100,72",
            5,
        )
    )
    head.solid(blob("-44,-30! -40,-78 -6,-84 16,-50 10,-14! -14,-36"), 0.12, 60, halo=2)
