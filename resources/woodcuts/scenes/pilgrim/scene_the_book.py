"""A tiny clerk with a red quill peers over the top of an enormous open book."""

from woodcuts.fields import across
from woodcuts.parts import buildings, hands, highbench, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, stroke


def cut(plate: Plate) -> None:
    skies.night(plate)
    highbench.benches(plate, 30, 400)
    plate.black(oval(350, 470, 150, 150))
    highbench.clerk(plate.at(350, 470, 1.15))
    buildings.planks(plate, rect(-20, 1060, 720, 1220), 0.2, 50, 0)
    plate.black(poly("14,570 686,570 700,1110 0,1110"), halo=4)
    for side in (plate.at(350, 0), plate.at(350, 0, flip=True)):
        side.flat(poly("0,620 320,580 336,1090 0,1100"), 0.6, 88, pitch=5, edge=2)
        side.flat(
            blob("0,600! 110,548 300,560! 314,1056! 120,1040 0,1090!"), across((0, 0.45), (60, 1)), 90, edge=3
        )
        hands.hand(side, 170, 500, 96, "limp", 84, arm=0)
    plate.black(highbench.script(70, 300, 620, 1020) | highbench.script(410, 640, 650, 880))
    plate.black(oval(520, 950, 46, 26, -20).ragged(5, 12) | oval(580, 922, 22, 20).ragged(4, 10))
    plate.solid(
        blob("520,520! 540,400 600,290 670,230! 650,350 590,460").furry(10, 10, -50),
        0.9,
        -60,
        red=True,
        halo=0,
    )
    plate.black(stroke("510,560 570,400 660,246", 6))
