"""Two skulls are scratched clear on a card, and the coin has started on a third."""

from woodcuts.geometry import polar
from woodcuts.parts import bones, buildings, faces
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.14, 110, 62, seed=3)
    plate.white(ring(520, 70, 84, width=6).ragged(3, 14) | ring(60, 560, 76, width=5).ragged(3, 14))
    p = plate.at(298, 290, 1, -9)
    card = rect(-200, -140, 200, 140) - union(oval(x, -141, 5) for x in range(-190, 200, 18))
    p.black(card.moved(10, 14).grown(4))
    p.white(card, edge=2)
    p.red(rect(-188, -126, 188, -44), edge=3)
    star = poly([polar(0, 0, a * 36 - 90, 0.45 if a % 2 else 1) for a in range(10)])
    p.white(
        union(star.at(x, -83, r, x / 8) for x, r in ((-152, 21), (-98, 30), (98, 30), (152, 21))), edge=2.5
    )
    p.white(poly("-40,-54 -54,-108 -24,-86 0,-120 24,-86 54,-108 40,-54"), edge=3)
    p.black(line("-38,-66 38,-66", 4) | line("-184,118 -40,118", 6) | line("-184,130 -90,130", 3))
    for x in (-126, 0, 126):
        panel = rect(x - 60, -34, x + 60, 104)
        p.flat(panel, 0.6, 45, pitch=5, edge=3)
        rubbed = line(
            [(x - 42 + i % 2 * 84, -12 + i * 11 - i % 2 * 20) for i in range(11 if x < 100 else 5)], 28
        ).ragged(3, 8)
        p.black(rubbed)
        if x < 100:
            bones.skull(p, x, 36, 116, "front", turn=x / 20 + 3)
        else:
            faces.head(p.clipped(rubbed), x, 22, 116, faces.Face("man", "stare"), "front")
    plate.white(
        union(stroke("-6,0 0,-3 6,2", 4).at(x, y, 1, x * 9) for x, y in oval(390, 470, 130, 50).scatter(22))
    )
    plate.black(oval(454, 412, 64, 60))
    plate.flat(oval(450, 406, 58, 55), 0.6, 20, edge=3, halo=2)
    plate.white(oval(443, 400, 56, 54), edge=3.5)
    plate.black(
        union(oval(*polar(443, 400, a, 43), 2.5) for a in range(0, 360, 15))
        | line("443,368 443,432", 11)
        | line("423,388 463,388", 11)
    )
