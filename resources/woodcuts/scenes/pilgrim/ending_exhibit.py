"""Two bare feet with a red label lie on a shelf, above an apple core and a heap of coins."""

from woodcuts.parts import buildings, highbench, interiors, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, ring, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.05, 90)
    sole = blob("0,0 54,-24 60,-130 88,-260 70,-330 -10,-360 -76,-330 -70,-240 -36,-150 -54,-40")
    toes = oval(-52, -384, 36, 50) | union(
        oval(6 + i * 29, -388 + i * i * 6, 19 - i, 36 - i * 3) for i in range(4)
    )
    for foot in (plate.at(480, 640, 1.15, 10), plate.at(220, 640, 1.15, -10, True)):
        foot.solid(toes, 0.97, 80, halo=3, edge=4)
        foot.solid(sole, 0.95, 20, halo=0, edge=4, relief=[(oval(-30, -160, 40, 70), -0.6)])
        foot.black(strokes("-60,-256 0,-240 60,-264; -30,-100 10,-110 44,-96; -26,-180 6,-176 30,-186", 4))
    interiors.beam(plate, "-20,670 720,670", 56, 0.8)
    plate.white(limb("446,226 390,232 356,330 350,520", 8), edge=2)
    tag = plate.at(350, 510, 1, 8)
    tag.red(poly("-30,0 30,0 76,56 76,300 -76,300 -76,56"), edge=4)
    tag.black(highbench.script(-56, 64, 100, 280, 40) | ring(0, 34, 12, width=6))
    interiors.beam(plate, "-20,1140 720,1140", 56, 0.8)
    plate.solid(
        blob("90,930! 160,900 230,930! 186,980 186,1040 236,1090! 160,1112 86,1090! 134,1040 134,980"),
        0.97,
        90,
        edge=4,
    )
    plate.white(limb("160,906 166,870 184,850", 9))
    plate.black(oval(152, 1010, 6, 13) | oval(170, 1016, 6, 13))
    props.coins(plate, poly("390,1100 510,960 640,1100"), 26)
