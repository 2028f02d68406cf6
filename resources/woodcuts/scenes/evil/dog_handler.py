"""A woman with a plait holds back a black dog, which has brought her a hand."""

from woodcuts.fields import down
from woodcuts.geometry import along
from woodcuts.parts.faces import Face, head, tresses
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.62), (200, 1)), 0, pitch=7)
    plate.black(
        union(line([(x, 70), (x + 540, 610)], 2) for x in range(-560, 600, 56)).paired(300)
        | line("0,70 600,70", 7)
        | limb("560,20 556,620", 16)
    )
    plate.black(union(ring(x, 40, 34, 28, width=2.5) for x in range(0, 640, 48)))
    plate.solid(blob("-20,640! 10,470 130,385 290,385 400,460 420,640!"), 0.62, 0, pitch=9, halo=5, edge=4)
    plate.black(
        poly("150,385 205,470 150,480 110,410")
        | poly("262,385 215,470 275,478 305,405")
        | line("210,470 214,640", 5),
        halo=2,
    )
    p = plate.at(215, 232, 2.35, 5)
    p.black(blob("-42,20 -46,-30 -10,-58 30,-48 40,-20 0,30"), halo=5)
    head(p, 0, 0, 100, Face("woman", "stern", 0.6, 0.8, "bald", nose=1.2, gaze=(1, 0.3)))
    tresses(p, "16,-36 -16,-24 -32,4 -38,30", "14,-54 -26,-50 -45,-16 -42,30", False, 0.5, 6)
    p.black(strokes("-12,-16 -11,-8 -9,-5; -8,6 -6,14 -2,22; -17,7 -15,15 -11,23", 1.5))
    for i, (x, y, _) in enumerate(along("-39,26 -44,60 -34,100 -38,140", 9)):
        p.black(oval(x + (3 if i % 2 else -3), y, 10, 6, -40 if i % 2 else 40), halo=1.5)
    p.solid(blob("-58,-16! -40,-32 -34,-62 0,-70 32,-62 40,-34 68,-22! 30,-19 -14,-24"), 0.15, -5, halo=4)
    p.white(limb("-38,-35 0,-39 38,-37", 3))
    _dog(plate.at(412, 350, 1, -6))
    plate.red(limb("330,500 280,550 215,520", 13), edge=2, halo=2)
    hand(plate, 150, 570, 135, "fist", -35, sleeve=0.4)


def _dog(p: Plate) -> None:
    body = blob("-125,280! -104,100 -92,10 -72,-60 0,-84 72,-60 92,10 108,100 140,280!").furry(16, 14)
    p.black(body, halo=5)
    p.white(
        union(
            stroke([(x, y), (x + x / 22, y + 10), (x + x / 20, y + 22)], 2.6)
            for x, y in (body.grown(-12) - oval(0, -10, 80, 60)).scatter(19)
        )
    )
    p.black(blob("-84,-20! -96,-100 -84,-178! -40,-120 -18,-70!").paired(), halo=0)
    p.flat(blob("-74,-56! -82,-104 -78,-146! -54,-110 -44,-76!").paired(), 0.6, 70, pitch=5)
    p.solid(limb("-100,120 0,160 104,116", 30), 0.9, 0, red=True)
    p.white(union(oval(x, y, 5) for x, y, _ in along("-92,125 0,160 96,120", 28)), edge=1.5)
    p.flat(blob("28,22! 62,6 86,-8! 78,44 50,84!").paired(), 0.36, 70, pitch=5)
    p.white(blob("20,-12! 34,-32 62,-34! 48,-12").paired() | stroke("14,-40 28,-54 50,-52", 8).paired())
    p.red(oval(39, -22, 10).paired(), edge=1)
    p.black(oval(39, -23, 4).paired())
    p.solid(
        blob("0,-14 20,4 42,50 46,90 26,124 0,130 -26,124 -46,90 -42,50 -20,4"), 1, 90, halo=0, contrast=0.6
    )
    p.black(
        blob("-44,82! -16,90 0,82! 16,90 44,82! 24,116 -24,116")
        | blob("0,36 24,42 20,62 0,74! -20,62 -24,42")
        | line("0,70 0,86", 4)
        | strokes("-16,14 0,8 16,14; -22,27 0,20 22,27", 3)
    )
    hand(p, 62, 100, 90, "limp", 30, bony=True, arm=0)
    p.white(limb("-70,104 0,103 62,100", 20, 10, 10, 16), edge=2)
    p.white(limb("28,88 26,114", 11, 0).paired() | stroke("-12,46 0,42 10,45", 4), edge=1.2)
