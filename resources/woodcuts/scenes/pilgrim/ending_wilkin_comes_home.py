"""Grandmother comes out of a bright doorway with a loaf on a vast napkin."""

from woodcuts.fields import rays, spot
from woodcuts.parts import buildings, figures
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.somebodys_grandmother import mitten, shawled_head
from woodcuts.shapes import blob, strokes


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.06, 70)
    plate.flat(
        buildings.arch(350, 1220, 580, 1160), spot(350, 380, 420) * 0.6 + 0.55, rays(350, 380), pitch=10
    )
    plate.solid(
        blob("250,480! 450,480! 570,620 600,900 540,1220! 160,1220! 100,900 130,620"),
        0.08,
        80,
        folds=50,
        halo=4,
    )
    shawled_head(plate.at(350, 350, 1.05, 6))
    figures.drapery(plate, "130,780 90,980 40,1170", "570,780 620,980 670,1150", 0.97)
    plate.solid(blob("190,790! 210,690 350,640 490,690 510,790! 350,812"), 0.7, 20, halo=3, edge=4)
    plate.white(
        strokes("260,750 280,700 310,676; 330,760 350,706 380,674; 404,760 420,716 444,694", 16), edge=2
    )
    mitten(plate.at(110, 850, 0.9, 34))
    mitten(plate.at(590, 850, 0.9, -34, True))
