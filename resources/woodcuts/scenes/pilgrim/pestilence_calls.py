"""A beaked plague doctor peers into a cage that holds a red, many-handed pet."""

from woodcuts.fields import down
from woodcuts.parts import birds, buildings, hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.45), (260, 0.85), (400, 1)), 0)
    for x, y, span in ((520, 110, 130), (620, 220, 80)):
        birds.flying_crow(plate, x, y, span, flip=True)
    buildings.skyline(plate, 1205, 90, seed=9)
    cloak = blob("90,420! 270,440 285,560 250,760 225,950 260,1250! -50,1250! -50,600")
    plate.solid(cloak, 0.12, 85, folds=55, halo=3)
    plate.white(strokes("60,860 45,1020 55,1190; 130,880 120,1040 140,1200; 195,900 185,1040 215,1190", 6))
    plate.solid(
        blob("90,230! 320,230! 335,400 270,520 330,620! 150,660 -20,600! 60,450"), 0.14, 60, folds=40, halo=3
    )
    plate.solid(blob("190,250! 330,250! 360,340 320,450 240,470 185,380"), 0.9, 60)
    beak = blob("325,300! 460,325 590,410 665,550! 540,475 420,445 290,445! 320,380")
    plate.solid(beak, 0.88, 100, edge=5, halo=3)
    plate.black(strokes("310,405 450,405 570,460 660,545", 8) | oval(415, 352, 20, 7, turn=15))
    plate.solid(limb("330,295 325,375 288,448", 22), 0.15)
    plate.white(union(oval(x, y, 4) for x, y in ((330, 315), (328, 350), (320, 385), (303, 420))))
    plate.black(oval(257, 335, 52))
    plate.white(ring(257, 335, 40, width=7) | oval(268, 345, 12) | strokes("232,332 238,316 254,309", 6))
    plate.solid(blob("95,220! 105,70! 220,48 335,80! 335,240!"), 0.13, 90, halo=3)
    plate.flat(poly("99,165 335,180 335,215 96,205"), 0.7, 90, edge=2)
    plate.solid(oval(230, 238, 245, 42, turn=5), 0.12, 5, halo=3)

    props.chain(plate, "470,600 470,700", 26)
    plate.solid(
        blob("20,600! 130,620! 170,690! 335,580! 358,665! 290,750 170,860! 70,800"),
        0.2,
        -30,
        folds=35,
        hang=-30,
        halo=0,
    )
    hands.hand(plate, 355, 620, 165, "grip", -10)
    _cage(plate.at(465, 700, turn=-4))


def _cage(plate: Plate) -> None:
    plate.white(blob("-175,390! -175,160 -115,40 0,0 115,40 175,160 175,390!"), halo=4)
    body = blob("-10,85 80,110 105,190 145,260 125,370 -125,370 -145,280 -105,200 -90,120").ragged(9, 22)
    plate.solid(body, 0.8, 60, red=True, bump=0.7, halo=0)
    for x, y in body.scatter(34):
        plate.red(oval(x, y, 6 + x % 6), edge=2)
    for x, y, size in ((-52, 190, 1), (48, 175, 0.85), (66, 225, 0.5), (-30, 140, 0.45)):
        eye = plate.at(x, y, size, -x * 0.4)
        eye.white(blob("-38,0! 0,-17 38,0! 0,21"), edge=5)
        eye.black(oval(0, 0, 6, 18))
    plate.black(blob("-90,325! -60,255 0,238 65,262 90,330! 0,345"))
    fangs = [
        poly([(x - 7, 245 + abs(x) / 4), (x + 7, 245 + abs(x) / 4), (x + 3, 295 + x % 17)])
        for x in range(-54, 60, 18)
    ]
    plate.white(
        union(fangs) | union(poly([(x - 6, 337), (x + 6, 337), (x, 308)]) for x in range(-63, 70, 21))
    )
    bars = union(limb([(0, 0), (x * 0.66, 40), (x, 170), (x, 390)], 9) for x in (-175, -105, 0, 105, 175))
    plate.black(bars | limb("-158,112 0,125 158,112", 9) | oval(0, 0, 24, 16))
    plate.solid(blob("-195,372! 0,385 195,372! 195,412! 0,428 -195,412!"), 0.2, 0, depth=8, halo=3)
    for course, x, y, angle in (
        ("-120,290 -170,290 -200,260", -200, 260, -115),
        ("120,280 165,250 172,200", 172, 200, -90),
        ("-70,360 -85,400 -110,425", -110, 425, 130),
    ):
        plate.red(limb(course, 22, 16), edge=2)
        hands.hand(plate, x, y, 78, "claw", angle, red=True, talons=True)
