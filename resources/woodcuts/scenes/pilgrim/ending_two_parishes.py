"""Two church spires face each other across a ploughed valley, and a pair of red boots stands in front."""

from woodcuts.parts import buildings, ground, highbench, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, poly, rect


def cut(plate: Plate) -> None:
    skies.daylight(plate, 600, 3)
    ground.hill(plate, "0,520 160,510 350,620 540,500 700,500", 0.9, 0.3)
    buildings.church(plate.at(150, 530, 0.5), lit=False)
    buildings.church(plate.at(530, 520, 0.68, flip=True), lit=False)
    ground.furrows(plate, ground.below("0,680 350,660 700,680"), 350, 520)
    for x, turn in ((50, -6), (130, 4), (570, -5), (650, 6)):
        plate.black(highbench.ear().at(x + (350 - x) * 0.1, 790, 0.8, turn), halo=4)
    boot = blob(
        "-60,-330! 60,-330! 46,-180 50,-90 130,-56 190,-60! 160,0! 10,0! 0,-14! -10,0! -62,0! -50,-150"
    )
    for side in (plate.at(440, 1150, 1.05, 3), plate.at(264, 1156, 1.05, -4, True)):
        side.solid(boot, 0.85, 80, red=True, halo=0, edge=5)
        side.solid(
            poly("-76,-350 76,-350 66,-250 0,-274 -68,-250"), 0.95, 0, red=True, halo=0, edge=5, depth=10
        )
        side.white(rect(0, -110, 40, -70) - rect(12, -98, 28, -82), edge=2)
