"""Someone has been painted out of a photograph, and is bleeding back through."""

from woodcuts.fields import noise
from woodcuts.parts import faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + noise(14, 200) * 0.12, 80, pitch=8)
    p = plate.at(340, 310, 1, 9)
    p.white(rect(-210, -250, 210, 250).rotated(-7), edge=3)
    p.white(rect(-200, -240, 200, 240), edge=3)
    p.black(
        union(
            rect(x, y, x + 30 + (x * y) % 17, y + 7)
            for y in (-206, -186, -166, 176, 196, 216)
            for x in range(-170, 150, 54)
        )
    )
    photo = rect(-130, -146, 180, 130)
    p.flat(photo, 0.24, 0, edge=4)
    snap = p.clipped(photo)
    snap.black(oval(-62, 110, 76, 130), halo=2)
    faces.head(snap, -62, -62, 124, faces.Face("woman", "grin", 0.2, 0, "long"), turn=6)
    snap.white(
        (
            oval(88, -72, 46, 60) | rect(66, -30, 110, 10) | blob("10,140! 14,30 50,2 126,2 164,30 170,140!")
        ).ragged(4, 9)
    )
    snap.black(
        strokes(
            "58,-110 84,-122 112,-112; 30,40 26,80 28,120; 56,24 50,70 54,110; 146,36 152,80"
            " 150,120; 92,30 96,60 92,100",
            2.5,
        )
    )
    p.red(
        union(
            oval(x, -80, 12, 9).ragged(3, 6) | limb([(x, -80), (x - 1, -50), (x + 2, end)], 7, 4, 7)
            for x, end in ((68, -34), (108, -14))
        )
        | oval(88, -38, 10, 16).ragged(3, 6)
    )
    b = plate.at(160, 484, 0.9, -4)
    b.black(oval(36, 0, 104, 26))
    bottle = blob(
        "-30,-236! 30,-236! 32,-196! 66,-176 76,-140 76,-10! 0,8 -76,-10! -76,-140 -66,-176 -32,-196!"
    )
    b.black(bottle.grown(6), halo=3)
    b.solid(bottle, 1, 90, halo=0)
    b.solid(blob("-76,-138! 0,-124 76,-138! 76,-40! 0,-24 -76,-40!"), 0.1, 90, halo=0)
    b.white(blob("-10,-116! 12,-80 12,-56 -10,-44 -32,-56 -32,-80"))
    b.black(strokes("-32,-222 0,-214 32,-224; -32,-208 0,-200 32,-210", 5))
    b.white(oval(0, -238, 31, 12), edge=3)
    b.black(oval(0, -238, 19, 6))
    cap = plate.at(404, 402, 1, 128)
    cap.white(line("0,0 0,-60", 14) | blob("0,40! 15,6 9,-16! -9,-16! -15,6"), edge=4, halo=2)
    cap.black(poly("-36,-56 36,-56 26,-150 -26,-150").grown(3), halo=3)
    cap.white(union(stroke([(x, -62), (x * 0.72, -144)], 8 + x / 7) for x in range(-26, 27, 13)))
