"""A small skeleton in a red hood stands alone in a shaft of light, with folded hands."""

from woodcuts.fields import down, rays
from woodcuts.parts import bones, figures, ground, hands, highbench, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(
        poly("250,-20 400,-20 640,1080 60,1080"),
        down((0, 0.3), (600, 0.55), (1080, 0.3)),
        rays(320, -300, 900),
        pitch=8,
    )
    plate.white(oval(350, 1080, 300, 70))
    ground.shadow(plate, 360, 1086, 130, 22)
    for x in (312, 388):
        bones.bone(plate, f"{x},930 {x},1070")
        plate.white(oval(x + (x - 350) / 3, 1080, 30, 12), edge=3)
    plate.solid(
        blob("270,660! 430,660! 476,1020! 350,1032 224,1020!").ragged(5, 24), 0.14, 85, folds=40, halo=3
    )
    highbench.hooded_skull(plate.at(350, 500, 0.92, -6))
    figures.drapery(plate, "304,730 292,860 274,980", "396,730 408,860 426,980", 0.6)
    plate.black(limb("262,750 246,800 290,830", 40, 40, 32).paired(350), halo=2)
    hands.hand(plate, 290, 830, 100, "limp", 25, bony=True, arm=0.5)
    hands.hand(plate, 412, 830, 100, "limp", 155, bony=True, arm=0.5, flip=True)
