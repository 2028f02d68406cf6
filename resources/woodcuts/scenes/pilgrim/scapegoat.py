"""A white goat's knees give under one enormous bundle."""

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import ground, props, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, stroke, strokes, union


def _load(plate: Plate) -> None:
    top = blob("170,180! 140,120 190,70 250,62! 222,22! 272,44! 310,20! 286,66! 350,96 366,170!")
    plate.solid(top, 0.85, red=True, halo=3)
    plate.black(strokes("264,62 220,100 204,160; 272,62 280,110 272,160; 280,64 324,110 334,156", 5))
    bale = blob(
        "40,660 10,520 34,400! 24,280 80,180 240,146 400,170 470,260 462,390! 480,520 430,670 250,700"
    )
    plate.solid(bale, 0.9, 30, red=True, depth=90, contrast=0.8, halo=3, cross=False)
    plate.black(
        strokes(
            "130,400 90,340 70,270; 160,396 200,330 210,260; 340,400 310,330 300,280;"
            " 370,390 410,320 420,270;"
            " 130,430 90,490 76,560; 160,430 210,500 216,580; 340,430 300,500 292,560;"
            " 372,424 416,490 426,550",
            6,
        )
    )
    plate.shade(bale, down((300, 0.85), (560, 0.6), (690, 0.1)) + noise(60) * 0.15, 8, pitch=7)
    # The sins press their faces against the cloth.
    for x, y, size, turn in ((250, 276, 1.15, 8), (86, 500, 0.75, -12), (252, 530, 1, -8)):
        face = plate.at(x, y, size, turn)
        face.red(blob("0,-70 46,-40 44,20 20,74 -20,74 -44,20 -46,-40"))
        hollows = strokes(
            "8,-12 22,-4 38,-10; 4,-32 22,-26 42,-18; 6,-16 8,6 15,18; 18,20 30,36 30,58; 46,-10 44,30 20,74",
            6,
        )
        face.black((hollows | oval(5, 16, 3, 4)).paired() | blob("-21,54! -12,36 12,36 21,54! 0,50"))
    props.rope(plate, "30,400 240,424 464,392", 17)


def _horn(p: Plate, course: str) -> None:
    horn = limb(course, 44, 38, 26, 4)
    p.solid(horn, 0.92, 0, halo=3, edge=3.4)
    p.black(union(stroke("0,-24 5,0 0,24", 4).at(x, y, 1, a) for x, y, a in along(course, 17)) & horn)


def _head(p: Plate) -> None:
    _horn(p, "30,-60 44,-160 10,-250 -50,-280")
    p.solid(blob("56,130! 50,200 66,240! 74,220! 88,290! 104,220! 112,236! 118,140!"), 1, 90, edge=3)
    p.black(strokes("70,150 68,190 72,216; 86,156 86,210 88,260; 104,156 104,190 100,216", 3.4))
    skull = blob("-66,-40 -10,-80 50,-64 84,0 124,70 148,100 142,132! 122,158 72,152 10,110 -54,60")
    p.solid(skull, 1, 50, contrast=0.6, edge=4, halo=0)
    _horn(p, "-14,-62 -30,-160 -96,-226 -176,-216")
    p.solid(blob("-36,-34! -100,-30 -156,20 -176,66! -110,50 -46,6!"), 0.95, 140, edge=4, halo=0)
    p.black(stroke("-52,-14 -110,10 -156,50", 14))
    p.shade(skull, 1 - spot(20, 14, 70, 50) * 0.55 - spot(10, 110, 110, 50) * 0.5, 50, pitch=5)
    p.black(blob("-6,14! 14,-10 44,-12 58,10! 30,28"))
    p.white(oval(28, 9, 19, 12))
    p.black(oval(29, 8, 14, 5) | stroke("-10,-8 20,-24 46,-42", 7))
    p.black(strokes("142,130 104,126 66,134; 140,100 124,96 112,84", 8))
    p.black(strokes("4,32 30,42 54,30; 52,36 74,66 92,84; -30,40 0,76 44,96", 3.5))


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(plate.whole, down((1040, 0), (1100, 0.4)), 0)
    skies.snowfall(plate, 74)
    ground.snow(plate, "0,1110 300,1090 700,1104")
    ground.shadow(plate, 320, 1146, 270, 20)
    far = limb("170,860 190,950! 150,1020! 190,1110", 80, 46, 26, 22) | limb(
        "400,860 490,990! 520,1110", 70, 30, 22
    )
    plate.solid(far, 0.6, 0)
    body = blob(
        "50,720 120,676 260,700 380,670 450,600 520,570 560,680 500,800 450,900 280,920 130,890 50,820"
    )
    legs = limb("110,800 116,920! 54,1010! 76,1126", 120, 70, 32, 26) | limb(
        "390,820 390,920 430,1020! 366,1122", 110, 52, 38, 26
    )
    plate.solid(
        body.furry(22, 12) | legs | limb("70,720 30,690 20,650", 40, 30, 4), 0.98, 80, contrast=0.65, edge=3.4
    )
    plate.black(
        union(
            stroke("0,0 -5,18 -2,40", 3.4).at(x, y, 1, (x + y) % 24 - 6)
            for x, y in body.grown(-22).scatter(30)
        )
    )
    plate.black(strokes("166,780 176,860 150,930; 344,790 340,860 362,930", 6))
    for x, y in ((78, 1130), (364, 1128), (194, 1110), (522, 1110)):
        plate.black(poly("-17,-10 15,-10 28,24 6,24 3,8 0,24 -19,24").moved(x, y), halo=2)
    _load(plate)
    props.rope(plate, "170,152 144,400 160,690 214,800 226,922", 17)
    props.rope(plate, "330,156 356,400 340,680 296,800 286,922", 17)
    plate.black(limb("420,660 460,740 520,770", 26), halo=2)
    plate.black(oval(524, 850, 62, 76))
    props.bell(plate.at(520, 772, 0.62, 4), 0.9)
    _head(plate.at(524, 610, 1.08, 4))
