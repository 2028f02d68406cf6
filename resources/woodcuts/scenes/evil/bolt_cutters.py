"""The jaws close on the last chain, and fingers come round the door."""

from woodcuts.fields import noise, spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.97, 96, 88, seed=6)
    plate.shade(plate.whole, spot(280, 300, 460) * 1.5 + 0.3 + noise(14, 160, seed=2) * 0.3, 88, pitch=8)
    plate.black(poly("466,-40 640,-40 640,640 480,640"))
    plate.white(blob("500,276! 526,258 556,272! 528,288"))
    plate.red(oval(522, 273, 11), edge=2)
    plate.black(oval(522, 273, 3, 9))
    for i in range(4):
        y, tip = 338 + i * 32, 412 + abs(i - 1.3) * 12
        plate.solid(
            limb([(492, y), (462, y - 6), (tip, y + 4)], 26, 30, 22), 1, 80, edge=4, halo=0, contrast=0.6
        )
        plate.black(
            limb([(tip + 6, y + 3), (tip - 26, y + 12)], 14, 0)
            | strokes("0,-9 -3,0 0,9; 7,-8 4,0 7,8", 2.5).moved(452, y - 5)
        )
    props.chain(plate, "-30,60 200,140 400,150 630,70", 54)
    props.chain(plate, "-30,540 300,560 630,490", 44)
    for x, y, size, turn in ((96, 160, 1, 8), (198, 192, 0.8, -6), (520, 170, 0.9, -10), (440, 566, 0.7, 8)):
        lock = plate.at(x, y, size, turn)
        lock.white(limb("-24,10 -24,-34 0,-54 24,-34 24,10", 16), edge=4, halo=2)
        lock.black(rect(-38, -4, 38, 58).grown(5), halo=4)
        lock.white(oval(0, 18, 9) | poly("0,18 8,46 -8,46") | stroke("-32,2 -33,30 -32,54", 5))
    p = plate.at(334, 232, 1, 28)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        handle = limb("16,50 40,100 60,190 92,330", 34, 28, 28, 28)
        q.shade(handle.moved(-16 if flip else 16, 10), 0.3, 20)
        q.solid(handle, 0.95, 90, red=True, edge=4.5, halo=4, contrast=0.7)
        q.black(limb("72,244 96,346", 40), halo=3)
        q.white(
            union(stroke([(60 + i * 3.6, 252 + i * 16), (84 + i * 3.6, 246 + i * 16)], 4) for i in range(6))
        )
        jaw = blob("22,-134! 52,-104 66,-50 56,10 48,60! 2,60! 2,-56!")
        q.black(jaw, halo=5)
        q.white(poly("23,-122 32,-106 18,-54 8,-54") | stroke("46,-96 57,-56 52,-26", 5))
    p.solid(rect(-58, -26, 58, 10).grown(5), 0.85, 0, depth=8, edge=4, halo=1)
    for x, y in ((-34, -8), (34, -8), (-30, 46), (30, 46), (0, 74)):
        p.white(poly([polar(x, y, a, 15) for a in range(0, 360, 60)]), edge=4, halo=1.5)
        p.black(oval(x, y, 4))
