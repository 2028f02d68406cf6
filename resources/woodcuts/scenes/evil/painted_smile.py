"""A weeping woman with a grin drawn on in lipstick."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import along
from woodcuts.parts import (
    faces,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, ring, strokes


def cut(plate: Plate) -> None:
    skies.night(plate)
    for x in (48, 552):
        for y in range(70, 600, 115):
            if (x, y) == (552, 185):
                plate.white(ring(x, y, 25, width=3) | line("538,168 554,186 546,192 562,204", 3))
                continue
            plate.lighten(oval(x, y, 56), spot(x, y, 60) * 0.9, rings(x, y))
            plate.white(oval(x, y, 26))
    plate.solid(blob("230,480! 370,480! 480,540 510,640! 90,640! 120,540"), 0.25, 80, folds=40)
    face = plate.at(295, 255, 3.7, -6)
    faces.head(face, 0, 0, 100, faces.Face("woman", "grief", 0.3, 0.2, "long"), "front")
    face.black(strokes("-16,3 -17,12 -16,24; -20,3 -22,9 -22,16; 15,3 16,12 15,22; 19,3 21,9 21,15", 1.8))
    grin = blob("-29,15! -17,25 -5,25 0,27! 5,25 17,24 29,13! 23,32 10,42 -10,42 -23,33")
    face.red(grin.ragged(0.6, 2.5))
    face.red(strokes("-33,18 -29,14 -24,12; 24,10 29,12 33,17", 2.6))
    face.black(strokes("-13,36 -6,32 0,31.5 6,32 13,36", 2.4))
    for u, v, _ in along("215,490 250,528 320,540 385,515 400,476", 25):
        plate.solid(oval(u, v, 12), 1, 0, halo=0)
    stick = plate.at(462, 470, 1, -22)
    stick.red(blob("-17,-40! -17,-104 -8,-116 17,-84! 17,-40!"), edge=2.5)
    stick.solid(rect(-22, -44, 22, 10), 0.85, 90, depth=20)
    stick.solid(rect(-27, 10, 27, 190), 0.3, 90, depth=24)
