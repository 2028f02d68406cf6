"""The road through the windscreen, with the mast ahead and the radio lit."""

from woodcuts.fields import down, noise, rings, spot
from woodcuts.parts import ground
from woodcuts.parts.night_road import (
    beacon,
    lattice,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((60, 0.05), (290, 0.85)) + noise(170, 16) * 0.16, 0)
    plate.black(ground.below("0,290 120,270 260,288 400,250 480,244 600,280"))
    plate.black(lattice(430, 256, 100, 20, 2.4, 8), halo=1)
    beacon(plate, 430, 96, 11, 4)
    plate.flat(
        blob("306,288! 318,288! 350,330 560,440! 20,440! 250,330"), down((288, 0.4), (400, 1)), 0, pitch=5
    )
    plate.black(poly("306,312 309,312 306,330 301,330") | poly("298,346 305,346 300,384 288,384"))
    plate.black(plate.whole - blob("60,50! 300,30 540,50! 596,410! 300,392 4,410!"), halo=3)
    plate.black(line("200,30 200,70", 9) | rect(116, 70, 284, 112).grown(8), halo=2.5)
    plate.white(oval(176, 94, 11) | oval(226, 94, 11))
    plate.red(rect(188, 72, 214, 79))
    plate.lighten(rect(0, 420, 600, 600), spot(250, 500, 210, 90) * 0.55, rings(250, 500, 0.6))
    plate.black(rect(90, 452, 400, 552), halo=3)
    plate.red(rect(156, 470, 334, 514))
    plate.black(union(line([(x, 470), (x, 486)], 2.5) for x in range(166, 330, 13)))
    plate.white(line("326,466 326,518", 5) | union(rect(x, 526, x + 28, 542) for x in range(158, 330, 36)))
    plate.solid(oval(122, 500, 21).paired(245), 0.9, halo=0)
    plate.black(ring(560, 560, 140, width=28) | line("430,570 620,560", 34), halo=3)
