"""A bony hand holds out a cloakroom ticket that is still smouldering."""

from woodcuts.fields import rings, spot
from woodcuts.parts import fire, hands
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.12 + spot(300, 280, 400) * 1.1, rings(300, 290), pitch=7)
    fire.smoke(plate, "480,170 470,90 380,30 260,-10", 30, 110, 0.8)
    fire.flames(plate, 462, 204, 120, 170)
    p = plate.at(305, 285, 1, -14)
    ticket = rect(-205, -115, 205, 115) - oval(-205, 0, 32).paired(0)
    ticket = ticket - union(oval(205, y, 8).paired(0) for y in (-100, -76, -52, 52, 76, 100))
    burn = oval(205, -125, 72, 62).ragged(8, 14)
    p.black((ticket - burn).moved(10, 14))
    p.flat(ticket - burn, 1, 0, red=True, edge=5)
    p.white(rect(-92, -92, 160, 92) - burn, edge=4)
    p.black(union(oval(-116, y, 5, 7) for y in range(-100, 110, 22)))
    p.black(limb("14,-54 22,-72 44,-72 50,-54 34,-36 34,-20", 11) | line("34,-22 -70,54 138,54 34,-22", 13))
    p.shade(burn.grown(44) & (ticket - burn), 0.45, 40)
    p.black(burn.grown(16) & (ticket - burn))
    plate.solid(limb("40,660 110,520", 150, 124).ragged(6, 12), 0.12, 60, texture="gouge")
    hands.hand(plate, 122, 512, 205, "limp", -62, bony=True)
    plate.black(union(oval(x, y, 6, 3, x).ragged(2, 5) for x, y in rect(340, 410, 560, 560).scatter(52)))
