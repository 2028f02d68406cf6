"""A mournful horned head in a red crown rides in a wheelbarrow at the foot of a hill."""

from woodcuts.parts import buildings, ground, props, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    skies.dusk(plate, 260, seed=3)
    ground.hill(plate, "0,960 350,1040 700,1090", 1, 0.75, 200)
    ground.shadow(plate, 360, 1135, 300, 24)
    plate.solid(limb("470,900 500,1100", 26), 0.1)
    plate.flat(poly("60,690 170,630 600,620 590,730 100,760"), 0.35, 0, edge=4, halo=2)
    _head(plate.at(335, 455, 1.05, 11))
    tray = poly("50,720 600,745 520,930 190,915")
    buildings.planks(plate, tray, 0.22, 60, 3)
    for ends, width in (
        ("50,720 600,745", 26),
        ("55,725 190,915", 22),
        ("595,750 520,930", 22),
        ("530,920 575,1135", 32),
        ("150,1005 480,925 610,860 680,850", 30),
    ):
        plate.solid(limb(ends, width), 0.12, 10, halo=3)
    plate.red(
        limb("470,735 472,850", 26, 9, 17)
        | limb("505,738 505,800", 20, 8, 13)
        | oval(440, 1010, 8, 15)
        | oval(430, 1130, 70, 13),
        edge=2,
    )
    props.wheel(plate.at(160, 1005, 1.35), 8, 0.15)
    ground.grass(plate, poly("0,1170 700,1170 700,1210 0,1210"), 50, 45)


def _head(plate: Plate) -> None:
    plate.solid(
        limb("-120,-150 -215,-205 -245,-295 -200,-385", 74, 58, 38, 2).paired(0), 0.2, 0, edge=4, halo=3
    )
    for course in ("-160,-90 -240,-110 -290,-175", "-175,-20 -245,-15 -295,-55", "-170,55 -230,85 -280,70"):
        plate.solid(limb(course, 52, 30, 2).paired(0), 0.15, 70, halo=3)
    plate.solid(oval(0, 205, 215, 75).ragged(14, 26), 0.8, red=True, halo=0)
    skull = blob(
        "0,-205 130,-180 185,-90! 175,-20 200,50! 140,140 105,250 0,285 -105,250 "
        "-140,140 -200,50! -175,-20 -185,-90! -130,-180"
    )
    plate.solid(skull, 0.95, 10, contrast=0.7, bump=0.25, edge=5, halo=4)
    scales = (skull.grown(-8) - oval(0, 150, 125, 150)) - oval(-90, -30, 78, 70).paired(0)
    plate.black(union(strokes("-13,0 0,12 13,0", 4).moved(x, y) for x, y in scales.scatter(24)) & skull)
    plate.black(blob("-165,-5! -115,-65 -35,-105! -35,-25 -85,30").paired(0))
    plate.white(blob("-135,-10! -60,-42! -64,-10 -95,6").paired(0))
    plate.black(oval(-88, -22, 11, 21).paired(0))
    plate.black(
        strokes(
            "-150,25 -100,50 -55,30; -140,52 -105,70 -70,58; -20,-135 -14,-80 -24,-20; -34,10 -40,60 -70,105",
            7,
        ).paired(0)
    )
    plate.black(strokes("-26,20 0,10 26,20; -30,45 0,35 30,45; -34,70 0,60 34,70", 5))
    plate.black(oval(-32, 112, 9, 22, turn=35).paired(0))
    plate.black(blob("-125,222! -85,165 0,148 85,165 125,222! 60,200 0,198 -60,200"))
    for x, y, length in ((-82, 168, 85), (-48, 158, 38), (-17, 153, 34)):
        plate.white(poly([(x - 13, y), (x + 13, y - 4), (x, y + length)]).paired(0), edge=3)
    plate.white(blob("-138,35! -124,95 -138,115 -153,95"), edge=4)
    crown = plate.at(10, -165, turn=6)
    crown.solid(
        poly("-110,0 -140,-135 -78,-70 -60,-160 -22,-78 5,-175 32,-78 72,-158 84,-68 142,-130 110,0 0,12"),
        0.82,
        90,
        red=True,
        depth=20,
        edge=4,
        halo=0,
    )
    crown.black(strokes("-118,-38 0,-28 118,-38", 6))
    crown.white(union(oval(x, -12, 9) for x in (-75, -25, 25, 75)), edge=2)
