"""A black terrier has dug up a hand, and will not let go of it."""

from woodcuts.fields import down
from woodcuts.parts import ground, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (130, 1)), 0)
    ground.hill(plate, "0,470 300,462 600,476", 0.9, 0.3, 150)
    ground.shadow(plate, 230, 512, 190, 18)
    plate = plate.at(-14, 40, 0.97)
    plate.black(poly("322,170 340,72 374,160"))
    dog = blob(
        "96,310 76,250 88,186! 118,250 146,288 220,290 268,262 290,190 296,160! 298,74!"
        " 344,150! 386,152 410,186! 496,210 506,240 486,262! 480,330! 430,312 390,298 362,300!"
        " 362,370 344,420 352,462 372,484! 306,484! 292,436! 230,440 170,430! 140,456 154,484!"
        " 86,484! 80,410"
    )
    plate.solid(dog.furry(10, 9, 90), 0.13, 80, texture="gouge", halo=3, contrast=0.7)
    plate.white(
        union(stroke([(x, 376 + x % 17), (x - 5, 404), (x - 2, 430)], 4) for x in range(170, 300, 15))
    )
    plate.white(
        union(stroke([(x, 272), (x + 3, 290), (x, 300 + (x - 400) / 4)], 4) for x in range(404, 480, 12))
    )
    plate.white(
        strokes(
            "306,108 312,136 322,158; 356,176 386,176 416,198; 366,166 396,166 424,188; 416,210"
            " 450,214 478,224; 130,320 160,360 150,410; 140,300 200,304 250,294",
            6,
        )
    )
    plate.white(blob("362,196! 380,190 398,204! 378,212"))
    plate.black(oval(382, 201, 7))
    plate.black(oval(502, 222, 19, 16), halo=2)
    plate.white(oval(502, 215, 7, 3) | stroke("378,246 420,256 490,252", 7))
    plate.red(line("268,254 310,292 366,310", 28), edge=2)
    plate.white(oval(352, 338, 15), edge=3)
    plate.black(oval(486, 508, 84, 26).ragged(6, 12))
    hands.hand(plate, 456, 312, 150, "open", 80, red=True, arm=0.3)
    plate.white(union(poly([(x, 254), (x + 13, 254), (x + 7, 274)]) for x in range(414, 480, 16)), edge=1.5)
