"""An old woman with buttons for eyes draws a red thread from the mouth of her patchwork child."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings
from woodcuts.parts.faces import Face, head, tresses
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    x: float
    y: float
    plate.flat(plate.whole, 0.25 - spot(290, 260, 260) * 0.25, 90, pitch=8)
    for y in (110, 230, 350):
        plate.white(line([(0, y), (100, y)], 5).paired(300))
        for x in (30, 75, 525, 570):
            plate.flat(rect(x - 13, y - 50, x + 13, y - 6), 0.6, 8, pitch=5, red=(x + y) % 4 == 0)
            plate.white(line([(x - 18, y - 52), (x + 18, y - 52)], 6))
    shawl = blob("20,640! 50,400 130,290 260,260 380,330 450,640!")
    buildings.tiles(plate, shawl, 0.2, 17)
    p = plate.at(235, 225, 2.2, 12)
    p.solid(oval(-6, -62, 22, 17), 0.85, rings(-6, -58), pitch=5)
    p.white(strokes("-40,-82 -6,-62 26,-46; 22,-88 -4,-62 -20,-48", 2.6), edge=0.8)
    p.white(oval(0, 52, 38, 20).furry(5, 5), edge=2)
    head(
        p.lit(0.3, 0.9),
        0,
        0,
        100,
        Face("woman", "grin", 1, 0.9, "bald", nose=1.25, eyes="hollow"),
        "front",
        neck=False,
    )
    for flip in (False, True):
        tresses(p.at(0, 0, flip=flip), "0,-34 22,-27 36,2", "0,-54 32,-45 45,0", True, 0.6, 6)
    for x, size in ((-15.5, 10), (15.5, 11.5)):
        p.black(oval(x, 0, size), halo=1.5)
        p.white(
            ring(x, 0, size - 2.4, width=0.9) | union(oval(x + a, b, 1.5) for a in (-3, 3) for b in (-3, 3))
        )
        p.red(line([(x - 3, -3), (x + 3, 3)], 1.5) | line([(x - 3, 3), (x + 3, -3)], 1.5))
    plate.solid(blob("240,640! 262,450 370,400 490,450 540,640!"), 0.75, 40, folds=36, hang=50, halo=4)
    child = plate.at(385, 385, 1.85, -16)
    child.black(oval(0, 0, 45, 60))
    for piece, face, y in (
        ("-50,-60 6,-60 -2,-20 4,12 -50,20", Face("man", "stare", 0.9, 0.8, "bald"), -3),
        ("6,-60 50,-60 50,14 4,12 -2,-20", Face("woman", "grief", 0.2, 0, "bald", eyes="red", tone=0.9), 3),
        ("-50,20 4,12 50,14 50,70 -50,70", Face("man", "scream", 0.5, -0.5, "bald"), 0),
    ):
        head(child.clipped(poly(piece)), 0, y, 100, face, "front", neck=False)
    for seam in ("5,-47 -2,-20 4,12", "-35,18 4,12 36,14", "-30,-30 -16,-26 -2,-30"):
        child.black(limb(seam, 1.8))
        child.red(
            union(
                line([polar(x, y, a - 75, 4.5), polar(x, y, a + 105, 4.5)], 2) for x, y, a in along(seam, 7)
            ),
            edge=0.6,
        )
    child.red(line("-12,26 -8,51 -4,23 0,53 4,23 8,51 12,28", 1.9), edge=0.6)
    plate.red(limb("420,430 476,380 466,270 432,165", 7) | limb("432,165 470,110 440,60 480,10", 5), edge=1)
    plate.white(limb("438,160 372,82", 9, 7, 0), edge=1.5, halo=1)
    plate.black(limb("560,640 548,420 515,290", 110, 85, 60), halo=3)
    hand(plate, 505, 245, 125, "claw", -112, talons=True, sleeve=0.12)
    hand(plate, 215, 560, 165, "claw", -14, talons=True, sleeve=0.12)
