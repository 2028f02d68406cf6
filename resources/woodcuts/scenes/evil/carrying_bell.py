"""Bearers take a coffin uphill through the lych-gate, while the tower rings."""

from woodcuts.fields import across, down, noise
from woodcuts.parts import buildings, ground
from woodcuts.parts.church_bell import bell
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _bearer(p: Plate, stride: float) -> None:
    """Walks to the right with his head bowed. His shoulder is at the origin."""
    legs = limb(f"-6,80 {stride * 0.8},118 {stride},160", 26, 21, 15)
    legs |= limb(f"-12,80 {-stride * 0.5},126 {-stride - 8},170", 26, 20, 14)
    boots = limb(f"{stride - 2},163 {stride + 17},161", 13, 9) | limb(
        f"{-stride - 10},172 {-stride + 6},178", 12, 9
    )
    p.black(legs | boots | blob("-12,-4 10,-4 20,24 16,66 20,106! -36,110! -28,56 -26,16"), halo=2)
    p.solid(
        blob("6,-30 20,-34 32,-24 32,-14 35,-7! 30,-5 26,4 12,-2 4,-12"),
        0.95,
        pitch=3.5,
        edge=1.8,
        halo=0,
        cross=False,
    )
    p.black(blob("2,-10 2,-30 20,-37 33,-25! 18,-24 12,-12") | oval(26, -15, 2.6, 1.3))
    p.white(stroke("2,-3 10,3 17,6", 3) | stroke("-18,40 -20,70 -26,100", 2))
    p.white(strokes("-12,16 -8,48 4,76; 8,22 8,48 15,72", 1.8))
    p.white(blob("5,76! 15,73! 18,86 12,93 6,86"))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.2), (130, 0.5), (290, 1)) + noise(170, 24) * 0.22, -8)
    crown = union(rect(x, 26, x + 26, 50) for x in range(170, 330, 42))
    buildings.masonry(plate, rect(174, 46, 318, 460) | crown, across((174, 0.95), (270, 0.8), (318, 0.3)), 22)
    plate.black(
        line("174,46 174,460", 4)
        | line("318,46 318,460", 5)
        | line("168,56 324,56", 6)
        | line("168,212 324,212", 7)
    )
    plate.black(buildings.arch(246, 200, 112, 134, pointed=True))
    bell(plate.at(242, 106, 0.43, -12), 30)
    plate.black(blob("-20,500! -20,330 40,290 100,320 150,370 200,440! ").ragged(6, 10))
    ground.hill(plate, "0,450 200,390 400,366 600,330", 0.4, 0.25, 200)
    plate.white(blob("-20,560! 200,490 420,420 640,370! 640,470! 400,540 160,640! -20,640!"))
    plate.shade(blob("60,570 260,500 440,470 380,520 160,590"), 0.45, -14, texture="gouge")
    plate.black(line("372,230 372,430", 18) | line("372,292 424,234", 11), halo=2)
    coffin = plate.at(290, 338, 1, -14)
    for x in (-96, 14, 122):
        _bearer(coffin.at(x, 8, 0.86, 10), 14)
    box = poly("-170,-26 -90,-42 160,-24 160,24 -170,24")
    coffin.flat(box, down((-30, 1), (24, 0.6)), 0, red=True, edge=3.5, halo=2)
    coffin.black(line("-168,-16 -90,-30 158,-14", 3) | line("-90,-40 -90,24", 2))
    for x, stride in ((-140, 26), (-30, 18), (80, 28)):
        _bearer(coffin.at(x, 26, 1, 12), stride)
    plate.black(line("540,220 540,494", 22) | line("540,300 482,234", 12), halo=2)
    buildings.planks(plate, poly("552,400 610,410 610,500 552,486"), 0.8, 14)
    plate = plate.at(-14, 0)
    roof = poly("470,120 610,240 340,240")
    plate.black(roof, halo=3)
    plate.white(
        line("366,228 470,138 582,228 366,228", 4)
        | line("470,140 470,228", 4)
        | line("424,180 470,226 520,180", 3)
    )
    plate.black(line("470,84 470,124", 7) | line("456,98 484,98", 7), halo=2)
    plate = plate.at(14, 0)
    bank = blob("200,640! 380,560 520,496 640,470! 640,640!").ragged(5, 12)
    plate.black(bank)
    ground.grass(plate, bank.grown(-20), 30, 44, white=True)
