"""A curved needle draws red thread from the stitches in a forearm."""

from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, rect, stroke, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate = plate.at(0, -24)
    plate.flat(rect(-40, 470, 640, 680), 0.32, -8, cross=True)
    hands.hand(plate, 410, 450, 250, "limp", -8, arm=0.3)
    arm = blob("-40,400! 120,392 280,404 420,416! 426,482! 280,520 120,560 -40,570!")
    plate.clipped(rect(-40, 0, 404, 640)).solid(arm, 0.95, 80, halo=0)
    wound = "70,474 170,456 270,456 370,446"
    plate.red(stroke(wound, 26))
    plate.black(stroke(wound, 7))
    for x, y in ((112, 466), (160, 458), (208, 455), (256, 456)):
        plate.black(
            limb([(x - 12, y - 26), (x + 12, y + 26)], 7) | limb([(x + 12, y - 26), (x - 12, y + 26)], 7)
        )
    plate.red(limb("330,462 334,490 332,530", 10, 7, 13))
    plate.red(limb("306,452 290,390 220,350 130,340 84,290 104,232 164,208", 12), edge=2)
    needle = limb("152,236 190,160 280,116 380,134 444,214 446,310 392,394", 56, 40, 28, 26, 24, 16, 0)
    plate.solid(needle, 1, 30, depth=9, contrast=0.7, halo=2)
    plate.black(limb("154,232 166,200 184,172", 24, 22, 9))
    plate.red(limb("164,206 206,226 226,270 272,286 300,320", 12, 12, 6), edge=2)
    plate.white(strokes("440,90 440,120 440,150; 410,120 440,120 470,120", 8))
