"""A dispatcher's desk, with her cardigan still on the chair."""

from woodcuts.fields import down
from woodcuts.parts import buildings
from woodcuts.parts.night_road import (
    microphone,
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.2, 70)
    plate.white(rect(330, 40, 570, 250), edge=4)
    plate.black(
        union(line([(330, y), (570, y)], 2) for y in range(70, 250, 30))
        | line("380,40 380,250", 3)
        | scrawl(390, 56, 560, 236, 15)
    )
    plate.red(ring(354, 206, 20, 15, 6))
    plate.solid(
        blob("90,170! 170,150 250,170! 296,230 306,430! 40,430! 44,230"),
        0.9,
        90,
        folds=40,
        depth=30,
        cross=False,
        edge=4,
    )
    plate.black(
        poly("126,158 214,158 170,290")
        | line("170,290 170,430", 4)
        | union(oval(184, y, 6) for y in (310, 350, 390))
        | strokes("86,230 84,330 90,420; 256,230 260,330 256,420", 5)
    )
    plate.flat(rect(-20, 420, 620, 620), down((420, 0.3), (600, 0.7)), 0, edge=4, halo=2)
    microphone(plate.at(470, 520, 0.72))
    plate.white(poly("80,460 220,470 360,456 390,570 224,584 50,574"), edge=4)
    plate.black(line("220,470 224,584", 4) | scrawl(86, 488, 206, 560) | scrawl(240, 486, 356, 556))
