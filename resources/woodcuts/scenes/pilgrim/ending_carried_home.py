"""A pilgrim trudges home at dusk, carrying a small skeleton in a red hood."""

from woodcuts.parts import bones, buildings, figures, ground, hands, highbench, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect


def cut(plate: Plate) -> None:
    skies.dusk(plate, 800)
    ground.hill(plate, "0,820 300,800 700,830", 0.9, 0.5, 300)
    buildings.church(plate.at(600, 826, 0.3), lit=False)
    plate.black(ground.below("0,1140 350,1124 700,1140").ragged(6, 20))
    ground.grass(plate, rect(0, 1100, 700, 1140), 50)
    plate.solid(blob("210,460! 310,470! 330,560 300,700 200,724 160,620"), 0.6, 70, folds=34, halo=3)
    highbench.hooded_skull(plate.at(286, 388, 0.56, 30))
    face = Face(mood="calm", age=0.5, hat="wide", hat_tone=0.1, gaze=(1, 0))
    bearer = figures.figure(plate, 320, 1140, 860, "stoop", "rags", face, tone=0.08, hands=(None, None))
    plate.white(line("610,1134 650,500", 18), edge=3)
    hands.hand(plate, bearer.far_hand[0] - 30, bearer.far_hand[1], 90, "grip", -10)
    for ends in ("190,690 300,720", "300,720 280,850", "270,520 340,600", "340,600 430,590"):
        plate.black(line(ends, 26))
        bones.bone(plate, ends)
    plate.white(oval(300, 862, 34, 12, 14), edge=3)
    hands.hand(plate, 430, 590, 64, "limp", -6, bony=True)
    hands.hand(plate, bearer.near_hand[0] - 20, bearer.near_hand[1] - 14, 90, "cup", 30)
