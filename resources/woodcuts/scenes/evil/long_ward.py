"""Two rows of iron beds under one lamp, running down to a pair of barred doors."""

from woodcuts.fields import rays, spot
from woodcuts.parts.blackthorn import bed_end, lamp, thicket, thorn
from woodcuts.parts.fire import glow
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(
        poly("230,330 370,330 640,640 -40,640"), 0.35 + spot(300, 470, 170, 200) * 0.8, rays(300, 250, 260)
    )
    plate.flat(rect(246, 190, 354, 330), 0.85, 90, edge=2)
    plate.black(line("300,190 300,330", 4) | rect(258, 206, 290, 240).paired(300))
    plate.red(rect(232, 260, 368, 278), edge=2)
    for p in (plate, plate.at(600, 0, flip=True)):
        for corners in ("20,50 100,100 100,280 20,280", "140,126 186,154 186,280 140,280"):
            p.white(poly(corners))
            thicket(p.clipped(poly(corners)), poly(corners).grown(20), 38)
        for x, y, s in ((190, 370, 0.42), (130, 450, 0.66), (40, 590, 1.05)):
            bed = p.at(x, y, s)
            bed.solid(
                blob("-150,-50! -150,-130 -60,-150 20,-116 80,-136 110,-100 110,-40!"),
                0.95,
                70,
                folds=30,
                cross=False,
            )
            bed.solid(oval(-40, -160, 30, 26), 0.85)
            bed_end(bed.at(112, 0, 0.9).clipped(rect(-20, -200, 20, 10)), pale=False)
            bed.white(rect(108, -156, 120, 0) | rect(-150, -50, 110, -40), edge=1.5)
    thorn(
        plate,
        "150,620 230,540 250,460 290,400; 450,620 380,560 370,480 320,430; 130,500 220,480 "
        "260,430; 300,630 310,560 290,500",
        11,
    )
    glow(plate, 300, 110, 100)
    plate.white(line("300,0 300,50", 3))
    lamp(plate.at(300, 40, 0.7))
