"""A dead hand holds up a burning ticket, before a rail of coats."""

from woodcuts.fields import lines, noise, rings
from woodcuts.parts import fire, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.75 + noise(60, 140) * 0.35, lines(90) + noise(70, 110) * 14, pitch=8)
    plate.black(line("-20,50 620,30", 12), halo=2)
    coat = blob("-14,0! 14,0! 58,24 74,120 78,270! 58,272! 70,440! -70,440! -58,272! -78,270! -74,120 -58,24")
    for x in (20, 590, 150, 290, 450):
        c = plate.at(x, 78 - x / 30, 1, x % 7 - 3)
        c.black(limb("0,0 0,-18 10,-34 0,-46 -10,-36", 5), halo=2)
        c.black(coat, halo=3)
        c.white(
            strokes(
                "-14,4 -30,44 4,110; 14,4 30,44 4,110; 4,110 6,260 2,430; -52,70 -56,170 -56,268;"
                " 52,70 56,170 56,268",
                4,
            )
        )
    for x in (424, 470):
        plate.solid(limb([(x, 512), (x, 540), (x + 2, 566)], 26, 17), 0.95, 0, halo=0)
        plate.black(blob("-12,0! 12,0! 40,18 38,28! -14,28!").moved(x, 558), halo=2)
    hands.hand(plate, 150, 520, 230, "pray", -70, bony=True, arm=0.8)
    fire.flames(plate, 392, 250, 110, 170, seed=3)
    fire.flames(plate, 440, 312, 80, 170, seed=5)
    p = plate.at(296, 296, 1, -14)
    ticket = (
        rect(-186, -108, 186, 108)
        - union(oval(x, y, 24) for x in (-186, 186) for y in (-108, 108))
        - union(oval(-186, y, 7) for y in range(-66, 70, 22))
    )
    burn = (oval(190, -96, 100, 84) | oval(190, 10, 36, 60)).ragged(12, 22)
    p.black((ticket - burn).grown(7))
    p.white(ticket - burn)
    t = p.clipped(ticket - burn)
    t.black(
        line("-104,-86 160,-86 160,86 -104,86 -104,-86", 6)
        | union(oval(-124, y, 4) for y in range(-96, 100, 16))
        | union(rect(-164, y, -142, y + 4 + y % 5) for y in range(-60, 60, 13))
    )
    t.black(line("16,-14 -74,50 106,50 16,-14", 13) | limb("16,-14 17,-30 34,-46 18,-66 -2,-52", 12))
    t.shade(burn.grown(44), rings(190, -80).through((100, 0.2), (165, 0.9)), 30, texture="stipple")
    t.black(burn.grown(14))
    t.red(burn.grown(6))
    plate.red(union(oval(x, y, 3, 6, 20) for x, y in oval(470, 100, 80, 70).scatter(40)))
    thumb = ("138,500 128,452", "128,452 156,412", "156,412 186,378")
    plate.black(union(limb(joint, 34, 24, 32) for joint in thumb))
    for joint in thumb:
        plate.solid(limb(joint, 28, 16, 24), 0.97, 0, halo=0, pitch=4)
