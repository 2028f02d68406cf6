"""A toy walkie-talkie on a window sill. Far below, somebody stands at the gate."""

from woodcuts.fields import down
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glass = rect(60, 30, 570, 480)
    plate.flat(glass, down((30, 0.45), (260, 1), (480, 0.8)), 0)
    plate.black(
        union(poly("-4,440 -4,384 0,376 4,384 4,440").moved(x, 0) for x in range(300, 570, 16))
        | line("290,400 570,400", 4)
    )
    man = (
        blob("470,304 494,316 496,386! 448,386! 446,316")
        | limb("459,380 457,446", 19, 13)
        | limb("484,380 487,446", 19, 13)
    )
    plate.black(
        man | limb("450,320 432,338 448,300", 13) | limb("494,322 504,372", 13) | line("448,304 442,256", 4),
        halo=2,
    )
    plate.white(oval(470, 290, 14, 17), edge=3)
    plate.white(rect(20, 480, 620, 540), edge=4)
    plate.black(limb("150,190 134,20", 12, 7) | oval(134, 26, 10), halo=3)
    plate.solid(rect(122, 190, 290, 506).grown(12), 0.92, 90, depth=16, red=True, cross=False, edge=5, halo=3)
    plate.black(oval(206, 290, 66) | rect(92, 260, 112, 350) | rect(230, 156, 272, 180))
    plate.white(union(line([(140, y), (272, y)], 4) for y in range(238, 350, 14)) & oval(206, 290, 58))
    plate.white(rect(144, 390, 268, 470), edge=3)
    plate.black(strokes("160,446 190,410 186,444 220,410 216,444 252,412", 7))
    plate.black(
        union(ring(290, 270, r, width=5) for r in (50, 80, 110)) & poly("290,270 430,190 430,350"), halo=2
    )
