"""The gravedigger, as seen from the bottom of the grave."""

from woodcuts.fields import down, noise
from woodcuts.parts import birds, fire, trees
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (200, 1)) + noise(140, 20) * 0.15, -6)
    birds.flying_crow(plate, 452, 130, 90, turn=-14)
    coat = blob("236,200! 320,196! 380,226 396,330 404,480! 180,480! 176,340 180,240")
    plate.solid(coat, 0.03, 80, halo=3, contrast=0.5)
    plate.flat(poly("250,214 316,210 326,460 246,460"), 0.28, 90, edge=2)
    plate.white(strokes("236,216 222,270 244,300; 330,212 346,262 326,296", 4))
    face = Face("man", "stern", 0.85, 0.5, beard=0.5, fair=True, gaze=(0, 0.9), nose=1.35)
    head(plate, 278, 182, 142, face, "front", turn=7)
    cap = plate.at(282, 142, 1, 7)
    cap.solid(blob("-66,16! -72,-12 -30,-40 40,-38 74,-10 66,16! 0,6"), 0.2, 0, texture="gouge")
    cap.black(blob("-66,12! 0,-2 66,12! 40,24 0,20 -40,24"), halo=1.5)
    plate.black(limb("290,228 322,244 340,240", 5) | limb("342,244 344,222", 19), halo=1)
    fire.wisp(plate, 348, 208, 110, white=False)
    pit = poly("120,-40 500,-40 510,400 100,420").ragged(9, 20)
    for wall, angle, tone in (
        ("-40,-40 130,-40 110,420 -40,640", 95, 0.2),
        ("640,-40 490,-40 500,400 640,640", 80, 0.3),
    ):
        plate.flat(poly(wall).grown(6) - pit, tone + noise(20, 50) * 0.25, angle, texture="gouge")
    earth = poly("100,406 510,388 660,660 -60,660").ragged(9, 20)
    plate.flat(earth, 0.16 + noise(60, 16) * 0.24, -3, texture="gouge", halo=2)
    plate.black(
        union(
            trees.branch(x, y, a, 36, 7, y)
            for x, y, a in ((112, 90, 20), (104, 250, 0), (504, 210, 170), (508, 310, 190))
        )
    )
    plate.white(
        union(trees.branch(x, y, 90, 52, 6, x) for x, y in ((130, 440), (470, 420), (540, 300), (56, 200)))
    )
    for x, y in ((70, 480), (520, 520), (150, 570), (440, 570), (50, 90), (560, 110)):
        plate.solid(oval(x, y, 19, 12, turn=x).ragged(3, 12), 0.7, halo=0)
    plate.solid(limb("200,256 152,300 172,270", 56, 46, 38), 0.15, 20, halo=2.5)
    plate.solid(limb("170,230 300,420", 14, 27), 0.9, 56, edge=3)
    plate.solid(limb("366,254 376,330 300,356", 58, 52, 40), 0.15, 20, halo=2.5)
    hand(plate, 158, 280, 66, "grip", -25, arm=0)
    hand(plate, 300, 352, 80, "grip", 165, flip=True, arm=0)
    spade = plate.at(300, 420, 1, -32)
    spade.solid(
        blob("-14,-26! 14,-26! 18,0! 62,2! 72,90 50,128 0,144! -50,128 -72,90 -62,2! -18,0!"),
        0.9,
        90,
        red=True,
        depth=14,
        edge=4,
        halo=0,
    )
    spade.black(
        strokes("-12,0 -8,30 0,56; 12,0 8,30 0,56", 5)
        | strokes("-44,70 -38,112; -26,92 -22,124; 30,84 28,120; 48,60 46,104", 4)
    )
