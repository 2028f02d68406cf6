"""A devil, a skeleton, a sheep and a woman crowd a witness box, and a red hand points out of it."""

from woodcuts.fields import rays, spot
from woodcuts.parts import buildings, figures, hands, interiors
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.idle_tormentor import devil_head
from woodcuts.scenes.pilgrim.right_hand import ewe_head
from woodcuts.shapes import blob, oval, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(350, 380, 420) * 0.9 + 0.2, rays(350, 700), pitch=9)
    figures.bust(plate, 500, 250, 220, Face("woman", "stern", 0.6, -0.9, hat="wimple"), flip=True, tone=0.15)
    plate.black(blob("40,800! 60,440 190,380 320,440 340,800!").furry(16, 14), halo=3)
    devil_head(plate.at(190, 290, 0.9, -8))
    figures.bust(plate, 550, 580, 200, Face("skull", hat="wide"), flip=True, tone=0.7)
    plate.solid(oval(230, 770, 170, 130).ragged(12, 30), 0.95, bump=0.8)
    ewe_head(plate.at(230, 620, 0.66, 6))
    buildings.planks(plate, rect(-20, 830, 720, 1220), 0.12, 70)
    plate.white(
        union(
            buildings.arch(x, 1170, 110, 260, True) - buildings.arch(x, 1162, 94, 240, True)
            for x in range(80, 700, 180)
        )
    )
    interiors.beam(plate, "-20,820 720,820", 56, 0.85)
    hands.hand(plate, 520, 850, 330, "point", 138, red=True, arm=0.5, sleeve=0.1)
