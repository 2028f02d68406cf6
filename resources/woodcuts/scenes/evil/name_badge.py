"""A badge on a shop overall, whose name trails off into a flat line."""

from woodcuts.fields import across, down
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    cloth = blob("-60,150! 130,60! 400,30! 660,110! 660,660! -60,660!")
    plate.solid(cloth, 0.2, 86, folds=110, pitch=9, seed=4, contrast=0.6)
    plate.solid(blob("170,-40! 380,-40! 366,70 270,165! 184,80"), down((0, 0.2), (90, 0.95)), 10)
    plate.black(strokes("222,40 246,92 264,118; 330,30 304,86 280,118", 4))
    plate.black(limb("270,160 262,400 280,640", 46), halo=3)
    for y in (500, 580):
        plate.solid(oval(270, y, 15), 0.95)
        plate.black(oval(265, y, 3) | oval(275, y, 3))
    for collar in ("168,6! 200,84 270,158! 176,176! 116,72!", "386,-6! 352,80 270,158! 384,160! 444,52!"):
        plate.solid(blob(collar), 0.85, 50, depth=14, edge=4)
    p = plate.at(300, 326, 1, -8)
    badge = rect(-176, -96, 176, 96).grown(14)
    p.black(badge.moved(12, 20))
    p.white(
        line("-150,-124 196,-134", 6)
        | limb("-150,-124 -110,-106 150,-106", 7)
        | ring(-160, -120, 13, width=6)
    )
    p.solid(blob("142,-146! 180,-146 192,-128 178,-108 142,-106!"), 0.9, edge=3)
    p.red(badge, edge=4, halo=4)
    p.shade(badge, across((100, 1), (200, 0.45)), 60)
    p.white(rect(-172, -34, 172, 84).grown(3), edge=4)
    p.white(oval(-126, -71, 27), edge=3)
    p.black(oval(-136, -78, 4, 7) | oval(-116, -78, 4, 7) | stroke("-144,-66 -126,-55 -108,-66", 6))
    p.white(limb("-78,-80 84,-80", 13) | limb("-78,-57 20,-57", 7))
    p.black(
        limb(
            "-156,30 -120,-12 -148,4 -132,58 -114,14 -104,46 -92,4 -82,52 -68,18 -58,44 -46,24 -34,40 -12,32",
            8,
            6,
        )
        | line("-12,32 4,36 16,-12 30,70 42,34 156,34", 7)
    )
    p.black(union(rect(x, 68, x + 7, 71) for x in range(-154, 156, 15)))
    p.black(line("186,-70 150,-48 156,-28 122,-6 126,8", 3) | line("156,-28 168,0", 2.5))
