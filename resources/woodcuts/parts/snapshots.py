"""Old photographs."""

from woodcuts.fields import noise
from woodcuts.plate import Plate
from woodcuts.shapes import blob, poly, rect, stroke, union


def stained_print(plate: Plate, stain: str) -> None:
    """Turns a square picture into a print in an album, with a water stain of that outline."""
    paper = rect(16, 16, 584, 584)
    plate.white(plate.whole - rect(38, 38, 562, 562))
    wet, damp = blob(stain), plate.clipped(paper)
    damp.lighten(wet, 0.5 + noise(60, 20) * 0.2, 0, pitch=6)
    ripples = union(
        stroke([(x, y + x // 30 % 2 * 3) for x in range(-300, 901, 30)], 2.2) for y in range(10, 600, 6)
    )
    damp.tint(ripples & wet)
    for inset, width in ((0, 6), (22, 3), (50, 2.5)):
        tide = wet.grown(-inset).ragged(3, 12, inset)
        damp.red(tide - tide.grown(-width))
    plate.black(plate.whole - paper.ragged(1.5, 9))
    for turn in (0, 90, 180, 270):
        plate.black(poly("-6,-6 76,-6 -6,76").rotated(turn, (300, 300)))
