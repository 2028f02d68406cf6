"""A drip bag, with roots climbing its tube."""

from woodcuts.parts import trees
from woodcuts.parts.blackthorn import thorn, tiles
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, rect, strokes


def cut(plate: Plate) -> None:
    tiles(plate, plate.whole, 75, 0.35)
    plate.white(line("470,620 470,40 290,40 290,80", 14), edge=3)
    bag = blob("200,90! 380,90! 396,200 384,340 320,380! 260,380! 196,340 184,200")
    plate.white(bag, edge=5, halo=3)
    plate.red(bag.grown(-10) & rect(0, 180, 600, 600))
    plate.clipped(bag).black(trees.branch(290, 390, -90, 90, 18, 5) | trees.branch(290, 370, -120, 60, 10, 1))
    plate.black(strokes("340,120 376,120; 350,144 378,144; 340,168 380,168", 4))
    plate.white(limb("290,380 290,470 220,540 100,540 20,620", 22), edge=3)
    thorn(plate, "10,630 100,540 220,540 290,470 290,370", 11)
