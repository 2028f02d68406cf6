"""Iris Abara, upright in her good coat, with a hand at her throat."""

from woodcuts.fields import rings, spot
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.night_road import shoulders, wireless
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, ring, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.15 + spot(300, 220, 300) * 0.95, rings(300, 320), pitch=8)
    p = plate.at(300, 206, 2.5, 0)
    shoulders(p, 0.08, 66)
    neck(p.clipped(poly("-22,20 22,20 22,60 0,90 -22,60")), 15)
    p.white(line("22,56 34,90 24,96 4,150", 1.2).paired())
    hair = oval(0, -22, 46, 40).ragged(2, 5)
    p.white(hair, edge=3.5)
    p.black(union(ring(x, y, 1.7, width=0.7) for x, y in hair.scatter(5)))
    head = Head(
        p,
        Likeness(
            (30, 32, 35, 30, 24, 14),
            -10,
            0.85,
            0.7,
            lids=0.9,
            gaze=(0.4, 0),
            brows=(-10, -9),
            brow_width=1.1,
            nose=(19, 8, 9),
            mouth=(32, 12, 1),
            lips=1.2,
            ears=0.85,
        ),
    )
    p.shade(head.outline - head.on(oval(14.5, 0, 7, 3).paired()), 0.56, 20, pitch=4.2)
    cap = (oval(0, -36, 37, 22) - oval(-3, -14, 34, 22)).ragged(1.5, 4)
    p.white(cap)
    p.black(union(ring(x, y, 1.7, width=0.7) for x, y in cap.scatter(5)))
    p.white(oval(35, 20, 3).paired(), edge=1.5)
    plate.black(limb("170,600 240,480", 76, 56), halo=2.5)
    fingers(
        plate,
        "222,466! 262,490! 296,450 300,410 256,400",
        "262,408 264,374 280,350; 280,412 302,380 324,358; 292,422 320,396 342,380; 294,440 322,422 342,412",
        18,
        0.7,
    )
    wireless(plate.at(440, 600, 0.85, 4))
