"""One passenger huddles in a lifeboat meant for more, and will not look at the stern."""

from woodcuts.fields import contours, down, noise
from woodcuts.parts import ground, props, water
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.2), (130, 0.75), (220, 1)) + noise(150, 18) * 0.2, -3)
    wreck = plate.at(480, 240, 0.9, -38)
    wreck.black(
        poly("-90,-20 110,-26 84,24 -90,24")
        | rect(-50, -44, 40, -18)
        | rect(-20, -76, 4, -40)
        | line("70,-20 70,-80", 3)
    )
    wreck.white(union(oval(x, -4, 3) for x in range(-20, 90, 15)))
    plate.flat(
        rect(-40, 246, 640, 640), 0.2 + noise(60, 9) * 0.3, contours("0,250 150,262 300,246 450,260 600,248")
    )
    boat = plate.at(300, 410, 1, -6)
    boat.white(blob("-250,-50! -120,-76 90,-78 240,-50! 200,10 0,30 -190,10"), edge=3, halo=2)
    boat.black(blob("-226,-46! -120,-62 90,-64 220,-46! 180,10 0,30 -180,10"))
    boat.flat(poly("90,-62 124,-60 150,20 108,20"), 0.7, 75, edge=2)
    plate.solid(limb("184,312 160,380 200,420", 46).paired(250), 0.2, halo=3)
    vest = blob("250,236 314,244 330,290 330,420! 256,424! 250,310! 244,424! 170,420! 170,290 186,244")
    plate.solid(vest, 0.95, 20, red=True, depth=22, edge=4, halo=0)
    plate.white(rect(168, 338, 332, 350) | rect(186, 292, 216, 316).paired(250), edge=2.5)
    head(
        plate.clipped(rect(0, 0, 600, 244) | oval(256, 230, 50, 54)),
        250,
        200,
        156,
        Face("woman", "stare", 0.25, 0.7, hair="long", gaze=(0.9, 0.2)),
        "front",
        turn=-7,
        neck=False,
    )
    plate.solid(limb("166,384 220,392 274,366", 44, 36, 30), 0.2, halo=0)
    plate.solid(limb("336,384 290,402 232,372", 44, 36, 30), 0.2, halo=2)
    hand(plate, 276, 364, 62, "grip", -40, arm=0)
    hand(plate, 230, 370, 62, "grip", -140, flip=True, arm=0)
    sheer = "-256,-54 -150,2 0,20 150,4 246,-54"
    hull = blob("-256,-54! -150,2 0,20 150,4 246,-54! 220,50 150,120! -160,120! -226,46")
    boat.flat(hull, contours(sheer).through((30, 1), (120, 0.35)), contours(sheer), edge=4, halo=2)
    boat.clipped(hull).black(union(stroke(sheer, 5).moved(0, y) for y in (26, 52, 78)))
    boat.solid(limb(sheer, 15), 0.9, 0)
    for x, y in ((-170, -8), (-70, 16), (30, 20)):
        props.rope(boat, [(x, y), (x + 50, y + 48), (x + 100, y + 8)], 7)
    swell = "-40,500 80,480 200,524 340,508 470,490 640,520"
    plate.flat(
        ground.below(swell),
        contours(swell).through((0, 0.7), (30, 0.22), (90, 0.1)) + noise(40, 10) * 0.2,
        contours(swell),
        halo=4,
    )
    plate.black(limb("466,530 456,470", 44, 36), halo=3)
    hand(plate, 454, 460, 96, "open", -100, arm=0.2)
    water.ripples(plate, 462, 540, 70)
