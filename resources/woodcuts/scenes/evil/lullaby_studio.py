"""An empty chair and a live microphone."""

from woodcuts.fields import noise, spot
from woodcuts.parts.night_road import (
    microphone,
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(300, 220, 300) * 0.6, 90, pitch=8)
    plate.red(rect(200, 40, 400, 104), edge=5, halo=2)
    plate.black(
        ring(232, 72, 11, 17, 5)
        | line("254,90 254,54 274,90 274,54", 5)
        | line("300,90 312,54 324,90", 5)
        | line("304,78 320,78", 4)
        | line("338,54 338,90", 5)
        | line("354,90 354,56 372,58 372,70 356,73 376,90", 5)
    )
    plate.black(blob("330,180! 420,160 510,180! 500,440! 340,440!"), halo=3)
    plate.white(union(oval(x, y, 4) for x in (380, 420, 460) for y in (230, 290, 350)))
    plate.flat(
        poly("-20,420 620,420 620,620 -20,620"),
        0.95 - spot(600, 600, 260) * 0.7 + noise(200, 6) * 0.2,
        0,
        edge=4,
    )
    microphone(plate.at(190, 510, 1.05))
    plate.white(poly("300,490 420,478 444,556 312,574"), edge=3)
    plate.black(scrawl(322, 504, 412, 548, 13))
    plate.white(oval(506, 492, 56, 14) | ring(548, 456, 13, width=6), edge=3)
    plate.solid(blob("470,432! 540,432! 532,474 506,488 478,474"), 0.95, edge=3)
    plate.black(oval(505, 434, 32, 6))
