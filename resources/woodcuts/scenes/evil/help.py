"""One hand has caught another by the wrist, over a red drop."""

from woodcuts.fields import noise, rings
from woodcuts.geometry import points
from woodcuts.parts import ground, hands
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(
        oval(230, 640, 460, 440),
        rings(230, 640).through((180, 1), (440, 0.12)) + noise(70, seed=2) * 0.12,
        rings(230, 640),
        pitch=10,
        red=True,
    )
    ground.cliff(plate, poly("-40,-40 300,-40 250,50 170,90 140,190 60,240 40,330 -40,380"), 0.2, 60, seed=3)
    ground.cliff(plate, poly("640,90 560,130 520,220 540,310 590,400 640,420"), 0.2, 60, seed=5)
    for x, y, size in ((176, 230, 1), (140, 300, 0.6), (470, 300, 0.8)):
        plate.white(
            poly("-10,-8 4,-13 12,2 0,12 -11,6").at(x, y, size, x) | stroke([(x + 4, y - 56), (x, y - 18)], 3)
        )
    for x, y, angle, flip in ((440, 590, -116, False), (64, 540, -70, True)):
        hands.hand(plate, x, y - 30, 150, "claw", angle, flip=flip, tone=0, arm=0.8, talons=True)
    p = plate.at(300, 300, 1.08, 28)
    # The arm that hangs, whose own fingers close round the other wrist.
    low = blob("-58,340! -54,200 -40,90 -42,20 -60,-40 -52,-110 30,-120 56,-50 42,30 42,100 58,210 62,340!")
    _flesh(p, low, 0.9)
    p.black(strokes("-10,120 -14,180 -24,240; 14,130 18,180 16,230", 4))
    high = blob(
        "-58,-380! -52,-240 -40,-140 -50,-90 -82,-30 -84,40 -66,92 -20,96 8,50 22,-10 48,-60 48,-130"
        " 60,-240 72,-380!"
    )
    _flesh(p, high, 0.92)
    p.black(strokes("-14,-110 -44,-40 -58,10; 2,-100 -18,-40 -30,10; 30,-250 16,-200 22,-150", 4))
    for y, reach in ((92, 36), (62, 54), (30, 60), (-2, 54)):
        _finger(p, f"-56,{y - 22} -12,{y} {reach - 22},{y + 12} {reach - 4},{y + 12}", oval(-66, y - 26, 26))
    for y, reach in ((-180, 10), (-152, -6), (-122, -12), (-92, -2)):
        _finger(p, f"54,{y + 22} 44,{y + 8} {reach + 20},{y - 2} {reach},{y - 4}", Shape())
    cuff = blob("-66,-232! 0,-222 72,-236! 80,-300 96,-420! -84,-420! -76,-300")
    p.solid(cuff, 0.2, 80, folds=34, pitch=7, edge=4, halo=3)
    p.solid(
        blob("-70,-250! 0,-240 76,-254! 74,-220! 0,-206 -68,-216!"),
        0.7,
        90,
        depth=10,
        edge=4,
        halo=0,
        pitch=8,
    )
    rag = blob("-66,214! -40,196! -24,216! 0,190! 18,214! 44,192! 68,210! 80,380! -78,380!")
    p.solid(rag, 0.3, 80, folds=34, pitch=7, edge=4, halo=3)


def _flesh(p: Plate, shape: Shape, tone: float) -> None:
    p.black(shape.grown(3))
    p.solid(shape, tone, 10, pitch=6.5, edge=3, halo=0, contrast=0.9)


def _finger(p: Plate, joints: str, root: Shape) -> None:
    finger = limb(joints, 34, 33, 29, 25)
    view = p.clipped(p.whole - root.grown(8))
    view.black(finger.grown(2.5))
    view.solid(finger, 1.02, 80, pitch=6, edge=2, halo=0, contrast=0.8)
    _, (x, y), _, (tip, level) = points(joints)
    p.black(strokes("0,-9 3,0 0,9; -6,-7 -4,0 -6,7", 2.5).moved(x, y))
    p.white(oval(tip + (3 if tip < x else -3), level - 1, 9, 7), edge=2)
