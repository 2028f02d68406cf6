"""A round red loaf lies on an empty sack, and one thin shoot comes up beside it."""

from woodcuts.parts import buildings, fire, ground, props, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, strokes


def cut(plate: Plate) -> None:
    skies.dusk(plate, 700)
    ground.hill(plate, "0,700 350,680 700,700", 0.2, 0.02)
    buildings.cottage(plate.at(170, 700, 0.62))
    fire.smoke(plate, "200,500 250,400 210,290 300,170", 16, 110, 0.95)
    plate.solid(
        blob("20,960! 200,880 470,900! 520,1000 490,1120! 250,1150 40,1110! 70,1040").ragged(6, 30),
        0.9,
        10,
        folds=50,
        hang=10,
        depth=14,
    )
    props.rope(plate, "330,1130 420,1170 520,1150", 14)
    plate.solid(blob("70,980 110,840 260,780 410,840 450,980 260,1040"), 0.85, 20, red=True, halo=0, edge=4)
    plate.white(strokes("130,900 260,860 400,910; 290,800 250,890 240,1000", 26), edge=3)
    plate.white(
        limb("590,1060 596,800 570,560", 14, 12, 1) | limb("594,880 640,740 676,700", 6, 20, 1),
        edge=3,
        halo=2,
    )
    plate.white(oval(590, 1064, 40, 8).ragged(3, 8))
