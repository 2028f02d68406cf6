"""One narrow beam, and everything outside it is looking."""

from woodcuts.fields import across
from woodcuts.parts import faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for x, width in ((60, 26), (410, 22), (492, 34), (570, 24)):
        plate.flat(
            limb([(x + 8, -40), (x, 300), (x - 6, 640)], width, width * 1.4), 0.25, 90, texture="gouge"
        )
    beam = poly("346,178 640,60 640,340 346,226")
    plate.flat(beam, across((380, 1), (640, 0.62)), -3, pitch=8)
    wood = plate.clipped(beam)
    wood.black(
        limb("494,40 490,340", 22, 30)
        | limb("570,40 566,360", 16, 22)
        | limb("492,220 530,170 540,110", 12, 4)
    )
    for x, y, size in (
        (450, 350, 1.2),
        (520, 440, 1),
        (430, 490, 0.8),
        (440, 70, 0.9),
        (540, 540, 0.7),
        (48, 70, 0.7),
    ):
        eyes = blob("6,4! 18,-8 34,-10! 24,6").paired().at(x, y, size)
        plate.black(eyes.grown(9))
        plate.red(eyes)
    faces.head(plate, 222, 290, 310, faces.Face("woman", "stare", age=0.3, gaunt=0.3), "side")
    plate.solid(blob("110,436! 190,470 280,476! 310,530 360,640! -20,640! 40,520"), 0.2, 60, folds=40, halo=3)
    plate.white(strokes("100,480 190,516 290,516; 270,520 284,580 290,620", 5))
    hat = blob("84,290! 76,210 116,136 200,104 284,126 326,190! 326,236! 200,250")
    plate.solid(hat, 0.72, 80, pitch=10, edge=4, halo=3, cross=False, contrast=0.6)
    plate.black(limb("88,246 200,220 316,204", 42), halo=2)
    plate.red(limb("90,246 200,220 316,204", 20))
    plate.black(rect(68, 216, 116, 282).grown(4).rotated(-12, (90, 250)), halo=3)
    plate.black(blob("296,168! 340,166 372,150! 372,254! 340,240 296,240!"), halo=4)
    plate.white(strokes("310,176 308,204 310,234; 324,174 322,204 324,234; 338,174 336,204 338,232", 4))
    plate.white(oval(372, 202, 21, 53), edge=6)
    plate.black(ring(376, 202, 7, 22, 3))
