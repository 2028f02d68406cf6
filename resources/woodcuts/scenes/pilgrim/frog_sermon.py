"""A frog climbs out of a bishop's mouth and gives the blessing."""

from woodcuts.fields import across, contours, down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import ground, water
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _mitre(p: Plate) -> None:
    p.solid(blob("-120,-200! -110,-380 50,-540! 176,-370 150,-170!"), 0.3, 70, red=True)
    shell = blob("-160,-140! -192,-300 -140,-420 -8,-548! 124,-420 182,-300 158,-140! 0,-176")
    p.solid(shell, 0.85, 70, red=True, depth=70, edge=4, contrast=0.8)
    p.clipped(shell.grown(-12)).black(
        union(line(f"{x},-560 {x + d},-140", 1.6) for x in range(-600, 600, 26) for d in (-340, 340))
    )
    band = limb("-190,-158 0,-198 190,-158", 52) & shell
    for strip in (line("-4,-200 -8,-560", 52) & shell, band):
        p.black(strip)
        p.tint(strip)
    for x, y, _ in along("-132,-168 0,-198 132,-168", 44) + along("-5,-252 -8,-490", 48):
        p.red(poly("-15,0 0,-18 15,0 0,18").moved(x, y), edge=1)
        p.white(oval(x, y, 5.5), edge=1.4)
    for x in (-100, 90):
        p.red(oval(x, -316, 42))
        p.black(
            ring(x, -316, 42, width=4)
            | union(stroke("4,0 22,0 38,0", 15).at(x, -316, 1, a) for a in range(0, 360, 60))
        )


def _eye(p: Plate) -> None:
    white = blob("-38,6! -18,-20 16,-22 38,8! 4,22")
    p.white(white, edge=2.6)
    p.clipped(white).black(oval(-10, 12, 13))
    p.white(oval(-14, 7, 3))
    p.black(
        stroke("-42,8 -18,-21 16,-23 46,12", 7)
        | strokes(
            "-36,-14 -6,-36 40,-14; -34,22 4,38 42,20; -28,38 8,54 46,34; 46,4 60,0 72,-8; 48,14 62,18 72,26",
            3.6,
        )
    )


def _face(p: Plate) -> None:
    p.solid(blob("-150,-70 -186,-92 -202,-40 -186,30 -160,44").paired(), 0.8, 40, pitch=4.5)
    p.black(strokes("-168,-56 -186,-62 -182,0", 9).paired())
    p.solid(
        blob("-170,120 -200,270 -126,394 0,424 126,394 200,270 170,120"),
        0.7,
        contours("-200,200 0,400 200,200"),
        pitch=5,
    )
    skin = blob(
        "0,-200 150,-160 166,-50 184,60 190,180 156,300 80,366 0,378 -80,366 -156,300 -190,180 -184,60"
        " -166,-50 -150,-160"
    )
    tone = (
        1
        - (spot(-68, -62, 56, 46) + spot(68, -62, 56, 46)) * 0.5
        - spot(36, 10, 22, 50) * 0.45
        - spot(0, -170, 200, 40) * 0.7
        - spot(0, 330, 260, 170) * 0.62
    )
    p.solid(
        skin,
        tone - 0.07,
        rings(0, 180),
        pitch=4.5,
        contrast=0.7,
        depth=110,
        edge=3.4,
        halo=0,
        relief=[(oval(-122, 30, 54, 50).paired(), 0.6)],
    )
    p.black(union(oval(x, y, 1.3, 2) for x, y in (skin.grown(-6) & rect(-200, 60, 200, 400)).scatter(9)))
    p.black(
        strokes(
            "-130,-128 -80,-150 -30,-150; 130,-126 80,-148 30,-150; -150,-10 -120,16 -84,14; 150,-10"
            " 120,16 84,14",
            3,
        )
    )
    _eye(p.at(72, -58, 1, 8))
    _eye(p.at(-72, -60, 1, -8, flip=True))
    p.black(
        union(
            stroke("0,6 10,-6 26,-6", 5).at(x, y, 1, a - 16)
            for x, y, a in along("20,-134 60,-116 110,-96", 7)
        ).paired()
    )
    p.black(strokes("-10,-140 -14,-110 -8,-86; -50,10 -116,50 -160,140 -156,240", 5).paired())
    nose = limb("0,-56 0,4", 24, 56) | oval(-32, 16, 20, 17).paired()
    p.clipped(rect(-90, -24, 90, 60)).solid(nose, 1, 20, pitch=4, halo=0, edge=3.4)
    p.black(oval(-24, 22, 11, 6, 14).paired() | stroke("14,-74 16,-46 23,-20", 5))
    mouth = blob("0,60 80,66 130,126 132,220 84,300 0,322 -84,300 -132,220 -130,126 -80,66")
    p.solid(mouth.grown(15), 0.7, rings(0, 170), pitch=4, depth=8, halo=0)
    p.black(mouth)
    for x, y, a in along("-60,76 0,66 60,76", 24):
        p.white(blob("-11,-4! 11,-4! 10,20 -9,22").at(x, y, 1, a), edge=1.5)


def _toes(plate: Plate, x: float, y: float, fingers: tuple[tuple[int, int], ...]) -> None:
    tips = [polar(x, y, a, reach) for a, reach in fingers]
    toes = union(limb([(x, y), tip], 15, 8) | oval(*tip, 7.5) for tip in tips)
    plate.clipped(plate.whole - oval(x, y, 13)).black(toes.grown(6))
    plate.white(toes)


def _frog(p: Plate) -> None:
    arms = limb("44,44 112,96! 84,176", 46, 30, 17) | limb("-56,40 -136,76! -196,4", 46, 30, 17)
    leg = limb("-10,116 -96,136! -40,214! -84,256", 56, 42, 19, 16)
    trunk = blob("-92,-22 -66,-58 -10,-68 46,-60 78,-20 66,30 62,90 26,140 -30,136 -64,80 -70,20")
    skin = trunk | arms | leg | oval(-56, -62, 28) | oval(38, -66, 30)
    p.black(skin.grown(7))
    p.solid(skin, 1, 30, pitch=4, halo=0, edge=0, contrast=0.6)
    belly = blob("-76,-16 -10,-8 62,-18 40,60 20,120 -30,118 -52,60")
    p.clipped(skin).black(
        union(oval(x, y, 5 + x % 4, 4 + y % 3, x * 9) for x, y in (skin.grown(-4) - belly).scatter(17, 1))
    )
    p.black(strokes("-58,26 -10,46 46,24; -44,66 -8,76 34,62; -38,88 -8,96 28,86; -30,108 -8,114 20,106", 3))
    gape = blob("-92,-16! -50,-32 -8,-36 36,-34 76,-20! 30,-4 -10,4 -52,-2")
    p.black(gape, halo=3)
    p.white(stroke("-36,-6 -10,-10 16,-8", 8))
    for x, y in ((-57, -65), (39, -69)):
        p.black(oval(x, y, 23), halo=2)
        p.white(oval(x, y + 2, 17) - rect(x - 20, y - 20, x + 20, y - 7))
        p.black(oval(x, y + 3, 13, 5.5))
    p.black(oval(-18, -48, 3) | oval(2, -49, 3))
    _toes(p, -196, 4, ((-116, 66), (-94, 70), (-170, 32), (-30, 34)))
    _toes(p, 84, 176, ((30, 46), (72, 58), (112, 54), (160, 38)))
    _toes(p, -84, 256, ((80, 48), (118, 60), (156, 54)))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (240, 0.9), (600, 1), (1000, 0.7)) + noise(300, 26) * 0.14, 0)
    ground.reeds(plate, rect(-10, 980, 100, 1060), 640, 44, seed=2)
    ground.reeds(plate, rect(620, 980, 720, 1060), 600, 44, seed=5)
    cope = blob("190,820 500,820 640,930 720,1160! -10,1160! 50,940")
    plate.solid(cope, 0.08, 60, folds=60, contrast=0.5, halo=3)
    for course in ("130,880 110,990 130,1140", "580,900 596,1000 580,1140"):
        plate.flat(limb(course, 60), across((100, 0.6), (600, 0.45)), 40, pitch=4, edge=3)
        plate.black(
            union(line("-17,0 17,0", 9).at(x, y, 1, a + t) for x, y, a in along(course, 56) for t in (0, 90)),
            halo=1.5,
        )
    head = plate.at(372, 590, 1.03, 6)
    _face(head)
    _mitre(head.at(0, 6, 0.99))
    _frog(plate.at(350, 800, 0.98, -4))
    water.pool(plate, ground.below("0,1090 200,1116 500,1116 700,1086"), 0.08, seed=4)
    plate.white(strokes("0,1088 200,1116 500,1116 700,1086; 60,1130 340,1144 640,1126", 5))
    for x, y, scale in ((96, 1164, 1.1), (560, 1170, 1.3), (400, 1184, 0.8)):
        p = plate.at(x, y, scale)
        water.ripples(p, 0, 6, 70)
        p.solid(
            blob("-42,6! -30,-16 30,-16 42,6! 0,12") | oval(-20, -20, 14).paired(),
            0.6,
            pitch=4,
            texture="stipple",
        )
        p.white(oval(-20, -22, 10).paired(), edge=1.4)
        p.black(oval(-20, -24, 7, 3).paired() | stroke("-34,0 0,-5 34,0", 3))
