"""An empty swimming bath, in which somebody is floating all the same."""

from woodcuts.fields import down, noise
from woodcuts.parts import buildings
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def _at(x: float, y: float, z: float) -> tuple[float, float]:
    return 320 + x / z, 150 + y / z


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.1, 22, seed=3)
    for x in (90, 205, 320, 435, 550):
        buildings.window(plate, buildings.arch(x, 140, 62, 116), pane=0)
    plate.flat(rect(-40, 186, 640, 640), 0.14 + noise(60, 8) * 0.15, 0, halo=2)
    far, near = 2.2, 0.5
    mouth = poly(
        [
            _at(-380, 130, far),
            _at(380, 130, far),
            _at(380, 130, near),
            (900, 700),
            (-300, 700),
            _at(-380, 130, near),
        ]
    )
    plate.white(mouth.grown(12), edge=2)
    plate.white(mouth, edge=4)
    depths = [far / 1.1**k for k in range(14)]
    for x, tone in ((-380, 0.4), (380, 0.72)):
        plate.flat(
            poly([_at(x, 130, far), _at(x, 130, near), _at(x, 480, near), _at(x, 480, far)]),
            tone,
            90,
            edge=3,
            pitch=5,
        )
        plate.black(union(line([_at(x, y, far), _at(x, y, near)], 2.5) for y in range(130, 481, 50)))
        plate.black(union(line([_at(x, 130, z), _at(x, 480, z)], 2.5) for z in depths))
    plate.black(
        union(line([_at(-380, y, far), _at(380, y, far)], 1.5) for y in range(130, 481, 50))
        | line([_at(-380, 480, far), _at(380, 480, far)], 4)
    )
    plate.black(
        union(line([_at(x, 130, far), _at(x, 480, far), _at(x, 480, 0.9)], 1.5) for x in range(-350, 380, 50))
    )
    plate.black(union(line([_at(-380, 480, z), _at(380, 480, z)], 1.5) for z in depths[:9]))
    for x in (-230, 0, 230):
        plate.black(
            poly([_at(x - 12, 480, 2), _at(x + 12, 480, 2), _at(x + 12, 480, 0.9), _at(x - 12, 480, 0.9)])
        )
    plate.flat(blob("170,500 230,474 330,480 440,470 470,496 380,514 250,520"), 0.2, 0)
    plate.shade(mouth, down((200, 0.08), (370, 0.22), (470, 0.9)) + noise(90, 12) * 0.1, 0, pitch=5)
    body = plate.at(316, 292, 1.08, -4)
    far_side = (
        limb("46,4 66,62 104,104", 40, 26, 14)
        | limb("104,104 108,130", 15, 9)
        | limb("-44,10 -30,58 -42,94", 22, 18, 12)
    )
    body.solid(far_side, 0.7, 20, halo=0)
    hand(body, -42, 94, 38, "limp", 105, arm=0)
    back = blob("-84,-22 -40,-34 16,-22 60,-30 82,0 50,24 4,14 -56,28 -90,8")
    flesh = (
        back
        | limb("56,-2 104,40 126,54 152,78", 46, 28, 27, 14)
        | limb("152,78 164,104", 16, 9)
        | limb("-80,-6 -108,6", 22)
    )
    body.solid(flesh, 1, 50, halo=0, edge=3)
    body.solid(back & blob("-64,-50! 90,-50! 66,-8 40,30! -48,40! -44,-4"), 0.95, 80, red=True, halo=0)
    body.solid(limb("-68,-6 -72,28 -70,58 -90,100", 28, 24, 19, 12), 1, 20, halo=0, edge=3)
    hand(body, -90, 100, 42, "limp", 112, arm=0)
    for k in range(9):
        lock = [(-120, 0), (-146, -26 + k * 5), (-150 - k * 4, -58 + k * 12), (-166 - k * 6, -80 + k * 13)]
        body.white(stroke(lock, 8), edge=1)
    head(body, -122, 12, 62, Face("woman", "asleep", 0.2), "side", turn=-70, flip=True, neck=False)
    for x, y, r in ((196, 256, 7), (210, 232, 5), (200, 168, 9)):
        plate.white(oval(x, y, r), edge=2.5, halo=1)
    rails = limb("520,470 520,250 530,196 566,190 578,240", 10) | limb("566,540 566,280 580,216 620,210", 12)
    plate.white(
        rails | union(line([(520, y), (566, y * 1.14)], 9) for y in (300, 350, 400, 450)), edge=3, halo=1
    )
