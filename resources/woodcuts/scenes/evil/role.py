"""A coat, a shirt and a cap hang waiting for somebody to fill them."""

from woodcuts.fields import across, lines, noise, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    sprig = stroke("0,16 0,0 0,-16", 4) | strokes("0,8 -7,2 -11,-7; 0,8 7,2 11,-7", 4)
    plate.black(
        union(
            sprig.moved(i * 76 + 38 * (j % 2), j * 54).rotated(-4, (300, 300))
            for i in range(-1, 9)
            for j in range(-1, 13)
        )
    )
    plate.shade(plate.whole, spot(280, 270, 360) * 1.35, 50, pitch=8)
    p = plate.at(296, 330, 1, -4)
    coat = blob("-52,-46! 52,-46! 90,-8 168,22 198,90 222,320! -222,320! -198,96 -170,28 -90,-6")
    rail = poly("-330,-150 330,-142 330,-88 -330,-96")
    p.shade(rail.moved(0, 16), 0.3, 50)
    p.flat(rail, 0.76 + noise(120, 10, 2) * 0.1, lines(1) + noise(120, 30) * 6, pitch=9)
    p.black(rail.grown(4) - rail)
    for x in (-216, 0, 216):
        p.black(
            limb(f"{x},-150 {x},-116 {x + 3},-92 {x + 16},-90 {x + 20},-104", 12, 18, 10, 9, 13), halo=2.5
        )
    p.shade((coat | oval(0, -170, 120, 56)).moved(46, 20), 0.4, 50, pitch=7)
    p.solid(coat, 0.08, 70, pitch=7, folds=80, edge=4, halo=4, contrast=0.7)
    p.white(
        strokes(
            "-156,30 -138,130 -146,290; 156,26 140,130 148,290; -192,150 -170,170 -148,168; 194,160"
            " 170,176 150,172",
            4.5,
        )
    )
    p.flat(poly("-56,-40 56,-40 60,30 0,190 -60,30"), across((0, 1), (60, 0.55)), 80, edge=3)
    p.white(oval(0, -44, 58, 26), edge=4)
    p.black(oval(0, -40, 48, 18))
    p.black(limb("0,-30 2,-70 16,-84 10,-100", 8), halo=3)
    p.solid(poly("-12,24 12,24 30,130 0,200 -28,130"), 1, 45, red=True, depth=10, edge=3.5, halo=0)
    p.red(poly("-20,-12 20,-12 13,30 -13,30"), edge=3.5)
    p.white(blob("-58,-46! -32,-26 0,-16! -36,34! -60,-6").paired(), edge=4)
    for side in (-1, 1):
        lapel = blob("62,-40! 108,24! 82,40! 108,62! 50,150 -8,214! 44,80").scaled(side, 1)
        p.flat(lapel, 0.3 if side < 0 else 0.05, 90 + side * 24, edge=3, halo=3.5, pitch=7)
    p.white(oval(-8, 236, 11), edge=2)
    p.white(rect(84, 128, 132, 160).rotated(6, (100, 140)), edge=2)
    p.black(rect(90, 134, 104, 152) | strokes("108,140 128,142; 108,149 124,151", 3))
    cap = p.at(-4, -150, 1, -11)
    cap.solid(
        blob("-82,4! -128,-34 -90,-64 0,-84 90,-64 128,-34 82,4!"),
        0.18,
        10,
        pitch=7,
        edge=4,
        halo=4,
        contrast=1.1,
    )
    cap.black(blob("-88,16! 0,6 88,16! 60,46 0,56 -60,46"), halo=3)
    cap.flat(blob("-86,-10! 0,-20 86,-10! 84,18! 0,10 -84,18!"), 0.66, 90, pitch=9, edge=3.5, halo=1)
    cap.white(stroke("-66,28 -34,42 10,44", 7))
    cap.white(blob("-18,-58! 0,-64! 18,-58! 15,-34 0,-22! -15,-34"), edge=2.5, halo=1)
