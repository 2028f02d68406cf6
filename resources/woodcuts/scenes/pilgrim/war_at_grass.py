"""War in his horned helm, with a hen on his head and an egg in his gauntlet."""

import random

from woodcuts.fields import across, down, noise, rays, rings
from woodcuts.geometry import along
from woodcuts.parts import buildings, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def _rivets(p: Plate, course: str, spacing: float = 30) -> None:
    spots = along(course, spacing)
    p.black(union(oval(x + 1, y + 1, 6.4) for x, y, _ in spots))
    p.white(union(oval(x - 1, y - 1, 3.6) for x, y, _ in spots))


def _hen(p: Plate) -> None:
    for turn, size in ((34, 0.9), (18, 1.05), (2, 1.1), (-14, 1), (-30, 0.85), (-46, 0.7)):
        q = p.at(-60, -50, size, turn)
        q.flat(
            blob("4,10! -30,-26 -56,-70 -52,-86 -34,-80 -4,-44 20,-10!"),
            0.66,
            10,
            red=True,
            edge=2.6,
            pitch=4.5,
        )
        q.black(stroke("6,-4 -22,-42 -48,-80", 3))
    p.red(
        union(
            oval(x, y, 7, 13, a)
            for x, y, a in ((46, -170, -35), (56, -178, -12), (68, -178, 12), (78, -171, 35))
        ),
        edge=2,
    )
    body = blob(
        "-96,-80! -40,-76 10,-84 32,-120 44,-158 68,-168 86,-150 84,-116 102,-66 88,-14 40,8 -40,8 -86,-24"
    )
    p.solid(body, 0.95, 60, red=True, halo=0, edge=3.4, pitch=4.5)
    p.black(union(stroke("-6,0 0,7 6,0", 2.2).moved(x, y) for x, y in body.grown(-8).scatter(11) if y > -92))
    p.black(
        strokes(
            "48,-140 40,-108 22,-84; 56,-130 52,-104 40,-78; 66,-126 66,-100 58,-78; 76,-116 80,-96 78,-76",
            2.6,
        )
    )
    for i in range(5):
        p.red(
            blob(
                f"30,{-62 + i * 8} -20,{-70 + i * 12}"
                f" {-78 + i * 9},{-58 + i * 13}! -20,{-48 + i * 11}"
                f" 24,{-44 + i * 7}"
            ),
            edge=2.4,
        )
    p.white(poly("82,-156 110,-142 83,-136"), edge=2)
    p.red(oval(82, -122, 7, 13), edge=2)
    p.white(oval(68, -148, 7), edge=1.6)
    p.black(
        oval(69, -148, 3.6) | stroke("56,-158 68,-154 80,-149", 5) | stroke("84,-143 96,-143 108,-142", 1.6)
    )


def _helm(p: Plate) -> None:
    for flip in (False, True):
        q, course = p.at(0, 0, flip=flip), "120,-100 220,-140 272,-240 258,-350 206,-440"
        horn = limb(course, 100, 84, 62, 36, 2)
        q.solid(horn, down((-400, 0.05), (-280, 0.3), (-120, 0.55)), rings(120, -290), halo=4, edge=3.4)
        q.clipped(horn).black(
            union(stroke("0,-56 11,0 0,56", 4).at(x, y, 1, a) for x, y, a in along(course, 23))
        )
        q.solid(limb("150,-162 172,-112 166,-56", 24), 0.5, 0)
    p.black(oval(0, 200, 186, 56), halo=2)
    left = blob("-36,-214! -100,-200 -140,-170! -170,-40 -188,200! -120,186 -44,196! -50,-50")
    right = blob("-36,-214! 60,-204 138,-168! 168,-40 188,200! 80,176 -44,196! -50,-50")
    p.black(left | right, halo=4)
    p.flat(
        left,
        across((-180, 0.05), (-125, 0.72), (-95, 0.45), (-50, 0.2)) + noise(40) * 0.1,
        94,
        pitch=5,
        edge=3,
    )
    p.flat(
        right,
        across((-40, 0.42), (60, 0.1), (130, 0.05), (180, 0.42)) + noise(40, seed=2) * 0.1,
        88,
        pitch=5,
        edge=3,
    )
    band = "-166,-26 -110,-62 -46,-76! 70,-62 164,-22"
    p.solid(limb(band, 84) & (left | right).grown(5), 0.5, 0, depth=8, halo=0, bump=0.3)
    p.solid(limb("-36,-206 -48,-60 -44,186", 36, 44, 34), 0.85, 90, depth=10, halo=0)
    p.black(
        poly("-160,-58 -116,-78 -68,-62 -68,-38 -116,-44 -162,-30")
        | poly("-24,-62 66,-80 152,-58 154,-28 66,-42 -24,-36"),
        halo=2,
    )
    p.white(oval(-98, -58, 8, 4.5, 8) | oval(30, -58, 10, 5, -8))
    _rivets(p, "-38,-190 -48,-60 -44,172", 36)
    _rivets(p, "-6,-100 70,-92 150,-60")
    _rivets(p, "-10,170 80,154 168,174")
    _rivets(p, "-76,166 -120,164 -168,174")
    holes = union(
        oval(x, y + abs(x + 40) ** 2 / 900, 5.5, 8)
        for x in (-146, -118, -90, 4, 38, 72, 106)
        for y in (24, 56, 88, 120)
    )
    p.white(holes.moved(1.6, 2.6))
    p.black(holes)
    p.white(strokes("50,-170 90,-140 124,-98; 84,-160 70,-140 62,-120; 120,20 144,60 150,110", 4))
    p.white(
        limb("10,-204 14,-170 12,-130", 22, 6, 9)
        | limb("34,-204 36,-166", 14, 5, 7)
        | limb("94,-190 100,-160", 14, 6),
        edge=1.2,
    )


def _gauntlet(p: Plate) -> None:
    p.solid(blob("-50,60! 60,50! 110,220! -70,240!"), 0.55, 80, contrast=1.5, halo=3)
    for i in range(3):
        p.solid(
            blob("-62,-10! 0,-26 66,-16! 62,22! 0,12 -56,28!").at(0, 56 - i * 30, 1 + i * 0.06),
            0.75,
            80,
            depth=14,
            halo=1,
        )
    egg = oval(-26, -116, 42, 40) | oval(-26, -128, 37, 48)
    p.black(egg.grown(9))
    p.solid(egg, 1.1, 30, contrast=0.7, pitch=4, halo=0)
    for course in (
        "58,-22 92,-66 92,-112",
        "36,-32 70,-96 62,-146",
        "8,-36 44,-100 34,-160 4,-186",
        "-50,10 -86,-30 -80,-72 -52,-78",
    ):
        for x, y, a in reversed(along(course, 25)):
            p.solid(
                blob("-16,-17! 12,-15 20,0 12,15 -16,17! -12,0").at(x, y, 1, a),
                0.45,
                a,
                pitch=4,
                halo=1.6,
                contrast=1.3,
            )


def cut(plate: Plate) -> None:
    skies.night(plate)
    gable = poly("-40,230 380,0 740,190 740,1240 -40,1240")
    plate.flat(
        gable,
        0.88 + noise(30, 200) * 0.08 - down((500, 0), (900, 0.3)),
        rays(370, -2600, 3000),
        texture="gouge",
    )
    plate.black(
        union(
            stroke([(370 + k * 0.84, -100), (370 + k * 0.96, 400), (372 + k * 1.1, 1000)], 3)
            for k in range(-380, 400, 62)
        )
        & gable
    )
    plate.shade(gable - gable.moved(0, 46), 0.4, 40)
    buildings.thatch(plate, line("-60,204 380,-30 760,166", 76), 0.35, 26)
    plate.black(buildings.arch(376, 104, 40, 56))
    plate.solid(limb("622,640 610,680 636,708 662,680 650,640", 11), 0.2, halo=1)
    plate.solid(blob("-20,1240! 20,960 200,850 520,850 690,960 720,1240!"), 0.02, 70, contrast=1.2)
    buildings.tiles(plate, blob("200,760! 520,750! 560,890 370,980 160,900"), 0.3, 11)
    for i in range(3):
        course = f"{170 - i * 6},{900 + i * 34} 370,{920 + i * 44} {550 + i * 6},{880 + i * 34}"
        plate.solid(limb(course, 34, 44, 34), 0.2, 5, depth=12, halo=2)
    plate.white(
        strokes("330,1040 312,1130 310,1220; 280,1034 250,1120 244,1220; 230,1024 196,1110 186,1220", 6)
    )
    for x, y, flip in ((96.0, 930.0, False), (626, 900, True)):
        q = plate.at(x, y, 1, 0, flip)
        for i in (4, 3, 2, 1, 0):
            lame = blob("-130,40! -90,-50 0,-90 84,-76 110,-10! 0,-14").at(-i * 12, i * 52, 1 - i * 0.03)
            q.solid(lame, 0.22 if flip else 0.35, -20, contrast=1.4, halo=2.5, bump=0.2, seed=i)
            _rivets(q.at(-i * 12, i * 52), "-80,2 0,-28 80,-26", 40)
    _helm(plate.at(356, 596, 1.04, -5))
    rng = random.Random(1)
    _hen(plate.at(334, 376, 1.22, -5))
    for x, y, _ in along("222,410 330,384 462,392", 5):
        plate.white(
            stroke([(x - 26, y + rng.uniform(-14, 14)), (x, y), (x + 26, y + rng.uniform(-16, 22))], 7),
            edge=1.3,
        )
    _gauntlet(plate.at(470, 1150, 1.05, -14))
