"""A family rows the Judge's spoon over the flood, with the washing out along its handle."""

from woodcuts.fields import contours, down, noise, rings, spot
from woodcuts.geometry import along
from woodcuts.parts import birds, buildings, faces, figures, skies, water
from woodcuts.parts.faces import Face
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

BOWL = "70,1060 84,900 200,750 350,680 440,680 486,760 460,910 340,1050 170,1110"


def _flood(plate: Plate) -> None:
    skies.dusk(plate, 330, seed=4)
    buildings.church(plate.at(210, 390, 0.52, -7), lit=False)
    swell = contours("-40,0 100,-14 240,6 400,-12 560,8 740,-8") + noise(110, 60, 2) * 14
    tone = down((330, 0.55), (420, 0.22), (700, 0.14)) + noise(130, 16, 3) * 0.17
    plate.flat(rect(-40, 330, 740, 1240), tone, swell, pitch=8)
    bowl = blob(BOWL).moved(0, 36)
    for reach in (1.42, 1.27):
        wake = bowl.scaled(reach, about=(280, 900))
        plate.lighten(wake - wake.grown(-4), noise(70, seed=1) * 0.8 + 0.7, 0)


def _spoon(plate: Plate) -> None:
    plate.black(blob(BOWL).moved(6, 46).grown(6))
    plate.white(blob(BOWL).moved(6, 44).ragged(9, 14) & rect(0, 960, 700, 1240))
    plate.solid(blob(BOWL).moved(6, 34), 0.7, -35, halo=0, contrast=0.6)
    handle = blob(
        "360,690! 430,600 490,440 506,330 496,260 500,170 560,90 630,60!"
        " 668,120 664,220 612,290 562,356 530,460 478,620 470,730!"
    )
    plate.black(handle.moved(9, 8).grown(5), halo=2)
    plate.solid(handle | blob(BOWL), 0.98, -60, depth=16, halo=0, edge=3.5)
    hollow = blob(BOWL).grown(-17)
    plate.flat(
        hollow,
        1.02 - spot(250, 730, 200, 90) * 0.6 - spot(80, 980, 50, 120) * 0.5,
        rings(330, 960, 0.9),
        edge=2.5,
    )
    plate.black(
        strokes("446,640 506,460 530,340; 522,290 516,190 570,110 624,82; 560,326 640,220 650,140 630,84", 4)
    )
    p = plate.at(584, 190, 0.9, 24)
    p.black(line("0,-60 0,66", 5) | line("-42,-36 42,-36", 5) | oval(0, -62, 8) | oval(0, 68, 20, 6))
    p.black((line("14,14 34,-36 54,14", 2.5) | blob("10,14! 58,14! 34,32")).paired())


def _washing(plate: Plate) -> None:
    plate.black(line("130,920 150,470", 10), halo=2.5)
    course = "150,484 320,490 500,400"
    plate.white(limb(course, 3.5))
    shirt = poly("-24,0 24,0 42,34 28,42 20,28 24,80 4,74 -22,82 -20,28 -30,44 -42,34")
    hose = poly("-18,0 18,0 22,84 34,92 8,94 0,30 -8,92 -32,94 -20,82")
    for i, (x, y, _) in enumerate(along(course, 76)[1:-1]):
        plate.solid(
            (hose if i % 2 else shirt).at(x, y, 1.1 - i * 0.12, 8), 0.95, 90, pitch=4, depth=9, halo=0
        )
    birds.crow(plate, 150, 474, 74, flip=True)


def _oar(plate: Plate, course: str, x: float, y: float, turn: float) -> None:
    water.ripples(plate, x, y + 14, 70)
    oar = line(course, 13) | blob("-80,-7! -30,-22 30,-24! 30,24! -30,22 -80,7!").at(x, y, 1, turn)
    plate.black(oar.grown(3))
    plate.solid(oar, 0.9, turn, pitch=4, halo=0, edge=1.5)


def _family(plate: Plate) -> None:
    p = plate.clipped(blob("120,700! 480,560! 476,800 430,850 300,900 200,930 120,900"))
    figures.bust(p, 418, 716, 76, Face("woman", "stern", 0.7, 0.8, hat="wimple"), flip=True, tone=0.2)
    figures.bust(p, 176, 812, 62, Face("child", "stare", 0, 0.5, hat="coif"), "front", tone=0.2)
    plate.solid(line("70,944 300,910 494,830", 46), 0.7, -15, depth=6, halo=0, edge=3)
    plate.shade(oval(290, 1010, 110, 40, -25), 0.55, -25)
    for leg in ("270,960 196,960 170,1040", "320,976 268,1000 236,1070"):
        plate.solid(limb(leg, 58, 44, 30), 0.25, 20, pitch=4.5)
    plate.black(oval(154, 1050, 32, 17, -20) | oval(220, 1076, 34, 17, -20), halo=2)
    trunk = blob("296,806 236,826 226,880 246,966! 300,986 352,974! 380,890 366,830")
    plate.solid(trunk, 0.14, 80, folds=26, halo=3)
    _oar(plate, "250,900 10,768", 10, 768, 209)
    _oar(plate, "300,916 660,1040", 660, 1040, 19)
    for arm in ("244,842 200,880 214,886", "360,846 402,900 366,928"):
        plate.solid(limb(arm, 46, 38, 28), 0.2, 30, halo=2.5)
    hand(plate, 206, 872, 58, "grip", 50)
    hand(plate, 372, 914, 60, "grip", 130, flip=True)
    faces.head(
        plate,
        298,
        768,
        124,
        Face("man", "stern", 0.8, 0.8, beard=0.8, nose=1.3, gaze=(-1, 0)),
        flip=True,
        turn=6,
        neck=False,
    )
    cap = blob("244,732! 244,680 280,622 340,596 384,618 390,668! 356,652! 356,700 360,752! 300,728")
    plate.solid(cap, 0.85, 30, red=True, edge=3, halo=0, contrast=0.8)
    plate.solid(limb("246,728 300,724 356,744", 24), 0.8, 90, red=True, pitch=4, halo=0)
    plate.black(strokes("356,654 336,640 312,648; 350,690 326,672 298,676", 4))


def cut(plate: Plate) -> None:
    _flood(plate)
    water.ripples(plate, 610, 690, 70)
    plate.clipped(rect(0, 0, 700, 696)).black(oval(610, 690, 40))
    hand(plate.clipped(rect(0, 0, 700, 696)), 610, 668, 76, "open", -100, bony=True, arm=0.5)
    _spoon(plate)
    _washing(plate)
    _family(plate.at(52, 172, 0.82))
    plate.white(
        union(
            stroke([(x, y), (x + 30, y - 6), (x + 64, y + 2)], 4)
            for x, y in rect(380, 1090, 700, 1190).scatter(50)
        )
    )
