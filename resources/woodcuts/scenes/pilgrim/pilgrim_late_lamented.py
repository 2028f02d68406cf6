"""A cross-looking person in a shroud sits up in a coffin, holding a paper with a red seal."""

from woodcuts.parts import buildings, figures, fire, hands, highbench, props, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, ring


def cut(plate: Plate) -> None:
    skies.night(plate)
    box = poly("230,70 470,70 620,400 520,1230 180,1230 80,400")
    buildings.planks(plate, box, 0.85, 50)
    plate.flat(box.grown(-36), 0.25, 45, cross=True, pitch=10, edge=4)
    plate.solid(blob("326,290! 270,170! 316,190 350,140! 384,190 430,166! 374,290!"), 0.95, 90, folds=20)
    props.rope(plate, "316,262 350,270 384,262", 16)
    figures.bust(
        plate,
        350,
        430,
        280,
        Face(mood="stern", age=0.5, gaunt=0, hat="wimple", hat_tone=0.97),
        "front",
        tone=0.95,
    )
    paper = plate.at(380, 880, 1, -8)
    paper.black(rect(-160, -160, 160, 190))
    paper.white(rect(-150, -150, 150, 180))
    paper.black(highbench.script(-120, 130, -110, 40))
    paper.solid(
        oval(40, 130, 70).ragged(6, 26) | poly("10,160 70,160 96,290 46,262 0,296"),
        0.9,
        red=True,
        halo=0,
        depth=14,
        edge=4,
    )
    paper.black(ring(40, 130, 42, width=6))
    hands.hand(plate, 170, 1000, 170, "grip", -40, arm=0.5)
    for x in (56, 644):
        fire.candle(plate.at(x, 1200, 1.3), 220)
