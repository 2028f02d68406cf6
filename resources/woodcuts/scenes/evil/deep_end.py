"""Looking down the ladder into the empty deep end, where things hang as if afloat."""

from woodcuts.fields import across, down, noise, rings, spot
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    floor = Facet("150,150 450,150 470,410 130,410")
    plate.black(plate.whole)
    for corners, tone, angle in (
        ("-20,-40 620,-40 450,150 150,150", down((0, 0.75), (150, 0.22)), 0),
        ("-140,540 -20,-40 150,150 130,410", across((0, 0.8), (150, 0.2)), 95),
        ("620,-40 740,540 470,410 450,150", across((460, 0.15), (600, 0.5)), 85),
        ("740,540 -140,540 130,410 470,410", down((410, 0.05), (540, 0.24)), 0),
    ):
        wall = Facet(corners)
        plate.flat(wall.shape, tone, angle, pitch=4)
        plate.black(wall.grid(14, 8, 2.6) | wall.rect(0, 24, 100, 36))
    plate.black(floor.shape)
    plate.white(floor.grid(12, 10, 0.5))
    beam = oval(306, 262, 116, 100)
    plate.flat(beam, 0.12 + spot(306, 262, 96, 84) * 1.05, rings(306, 262, 0.85) + noise(30) * 5, pitch=6)
    plate.clipped(beam).black(floor.grid(12, 10, 1.4))
    chair = plate.at(146, 190, 1.2, -28)
    chair.solid(
        line("-26,70 -26,-70", 8)
        | line("20,64 20,-74", 8)
        | line("-26,-62 20,-66", 13)
        | line("-26,-36 20,-40", 8)
        | poly("-28,0 22,-4 48,20 -6,26")
        | line("-4,24 -4,92", 8)
        | line("45,20 45,86", 8),
        1,
        depth=4,
        edge=2,
        halo=0,
    )
    # A kneeler from the church. Clothes would suggest who was left behind, which is for the clues to say.
    kneeler = plate.at(318, 214, 1.3, 32)
    cloth = blob("-56,-36! 0,-42 56,-36! 61,0 56,36! 0,42 -56,36! -61,0")
    plate.shade(cloth.at(300, 300, 0.7, 32), 0.3, 40, pitch=4)
    kneeler.solid(cloth, 0.95, 90, pitch=4, contrast=0.6, halo=1.5, edge=2, red=True)
    kneeler.white(rect(-5, -27, 5, 27) | rect(-20, -14, 20, -4), edge=1.2)
    kneeler.white(strokes("-56,-36 -68,-50; 56,-36 70,-48; 56,36 66,52; -56,36 -71,46", 4))
    shoe = plate.at(462, 340, 1, -36)
    shoe.solid(
        blob("-36,-16! -14,-8 0,-16! 20,-2 42,6 40,16! -10,14! -14,20! -36,20!"), 0.95, pitch=4, halo=0
    )
    shoe.white(strokes("0,-14 2,-34 -8,-50; 4,-12 20,-28 20,-46", 3))
    packet = plate.at(462, 140, 1.1, 18)
    packet.solid(rect(-20, -26, 20, 26).ragged(3, 7), 1, pitch=4, halo=0)
    packet.black(ring(0, 0, 10, 8))
    plate.white(
        union(
            ring(x, y, r, width=2)
            for x, y, r in (
                (270, 110, 7),
                (292, 84, 4),
                (318, 116, 5),
                (160, 356, 8),
                (178, 334, 4),
                (500, 250, 6),
            )
        )
    )
    deck = Facet("-40,528 640,528 700,640 -100,640")
    plate.flat(deck.shape, down((530, 1), (600, 0.6)), 0, edge=4)
    plate.black(deck.grid(9, 2, 3))
    for y, half, width in ((384, 32, 5), (402, 40, 6), (426, 51, 8), (458, 66, 11), (502, 86, 15)):
        plate.solid(line([(300 - half, y), (300 + half, y)], width), 0.9, 0, halo=0, edge=1.5, pitch=4)
    for flip in (False, True):
        rail = plate.at(300, 0, flip=flip)
        rail.black(oval(128, 584, 26, 12))
        rail.solid(limb("28,374 60,446 92,516", 6, 11, 17), 1, 90, halo=0, edge=2, pitch=4)
        rail.solid(
            limb("92,516 102,470 116,440 132,456 134,510 128,580", 17, 20, 24, 24, 22, 20),
            1,
            90,
            halo=0,
            edge=3,
            pitch=4,
        )
