"""In the darkroom, each print on the line has the same figure one step nearer."""

from woodcuts.fields import down, rings, spot
from woodcuts.geometry import polar
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(440, 360, 330, 280) * 0.95, rings(442, 350), pitch=9)
    plate.black(limb("-20,84 300,122 620,92", 4), halo=2)
    for x, y, turn, size in ((122, 180, 5, 0.28), (282, 194, -2, 0.7), (450, 192, -6, 1.9)):
        sheet = plate.at(x, y, 1, turn)
        sheet.black(rect(-62, -66, 76, 92))
        sheet.white(rect(-69, -74, 69, 84), edge=3)
        frame = rect(-57, -60, 57, 60)
        sheet.flat(frame, down((-60, 0.7), (10, 1), (20, 0.6)), 0, edge=2, pitch=4, red=True)
        thing = sheet.clipped(frame).at(0, -12, size)
        thing.black(
            oval(2, 0, 18, 25, turn=14)
            | poly("-8,16 8,16 36,34 48,130 36,60 22,56 18,170 2,100 -16,170 -22,56 -36,60 -48,130 -36,34")
        )
        thing.white(blob("-13,4! 0,12 14,8! 0,19") | oval(-4, -7, 2.5) | oval(10, -4, 2.5))
        sheet.solid(rect(-6, -94, 6, -60), 0.8, halo=0)
    coat = blob("130,440! 230,440! 300,490 330,640! 20,640! 50,490")
    plate.solid(coat, 0.08, 70, halo=3)
    head(plate, 180, 372, 184, Face("woman", "stare", 0.35, 0.4, gaze=(0.7, -0.9)), turn=-8)
    hair = blob("176,270 236,280 256,316! 200,326 150,352! 140,420! 104,424! 88,350 112,292")
    plate.black(hair.furry(6, 12), halo=2)
    plate.white(strokes("200,286 150,306 120,350; 170,286 124,310 106,360; 132,350 124,380 126,410", 3))
    plate.solid(
        poly("116,440 176,488 150,526 88,472") | poly("232,450 196,490 226,522 262,476"),
        0.85,
        depth=6,
        halo=0,
    )
    camera = plate.at(350, 424, 1, -7)
    camera.solid(limb("104,50 104,-70", 22), 0.85, 90, halo=0)
    camera.flat(oval(104, -100, 62), 0.95 - spot(92, -112, 44) * 0.75, rings(104, -100), edge=5)
    camera.white(oval(104, -100, 17, 21), edge=3, halo=2)
    camera.solid(
        rect(-92, -56, 90, 62) | rect(-30, -80, 26, -50) | rect(-78, -68, -56, -50),
        0.95,
        0,
        depth=8,
        edge=4,
        halo=0,
    )
    camera.flat(rect(-90, -26, 88, 48), 0.15, 45, cross=True)
    camera.black(rect(-16, -70, 12, -50))
    camera.white(oval(0, 10, 52), edge=3)
    camera.black(
        oval(0, 10, 38)
        | union(line([polar(0, 10, a, 42), polar(0, 10, a, 50)], 2) for a in range(0, 360, 15))
    )
    camera.white(stroke("-24,10 -18,-8 0,-15", 7))
    hand(plate, 222, 520, 88, "grip", -42, sleeve=0.14, arm=0.9)
    plate.solid(limb("330,640 476,580 492,512", 80, 66, 46), 0.1, 30, halo=3)
    hand(plate, 488, 496, 92, "grip", -125, flip=True, arm=0.1)
