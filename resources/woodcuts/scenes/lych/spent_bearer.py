"""An old man walks in a ring with nothing on his shoulder. His shadow still has the coffin."""

from dataclasses import replace

from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, noise, spot
from woodcuts.shapes import line, poly, rect, ring, union


def cut(block: Block) -> None:
    limewash = spot(380, 400, 760, 800).through((0, 0.1), (0.6, 0.92)) + clouds(90, 50, 3) * 0.1
    block.fill(block.whole, limewash, 4)
    stones = union(
        rect(x, y, x + 104, y + 50).moved(y // 58 % 2 * 56, 0).ragged(3, 16)
        for x in range(-70, 700, 112)
        for y in range(0, 1010, 58)
    )
    block.wash(rect(0, 0, 700, 1010) - stones, 0.3, noise(130, seed=2).through((-0.1, 0), (0.4, 0.8)))
    block.wash(block.whole, 0, spot(0, 1000, 330, 520) * 0.75)
    m = Model()
    pose = replace(
        POSES["walking"],
        lean=24,
        sway=-13,
        nod=4,
        cock=-22,
        wrists=((-38, 84, 24), (30, 166, 26)),
        hands=("fist", "clawing"),
    )
    face = Face(27, 78, True, 1, eyes=0.8, grief=1.3, mouth=0.3, hair="bald", beard=8, skin=Stuff(0.95))
    body = figure(m.at(yaw=-22), pose, face, Stuff(0.55, 80, 0.3), hem=34, rags=14, seed=4)
    stand = Stand(280, 1130, 3.9)
    block.lamps, block.ambient = [daylight(-0.8, 0.1, 0.8, 1.1)], 0.08
    wall_shadow(block, carve(block, m, stand), Lamp(-60, 1130, 200), size=1.36)
    coffin = poly("-270,-46 120,-98 260,-58 260,58 120,98 -270,46")
    block.fill(coffin.ragged(2, 14).at(425, 292, turn=212), 0.12)
    block.wash((line("-120,0 190,0", 15) | line("115,-52 115,52", 15)).at(425, 292, turn=212), 0.52)
    block.fill(rect(0, 1010, 700, 1200).ragged(5, 40), down((1010, 0.5), (1100, 0.85)) + noise(70, 9) * 0.1)
    block.fill(ring(370, 1098, 270, 58, 34).ragged(5, 12), 0.15)
    carve(block, m, stand, rim=0.15)
    x, y, _ = stand.pixel(body.grip())
    lantern = poly("-54,66 0,20 54,66 48,178 -48,178").moved(x, y) | ring(x, y + 10, 11, 16, 5)
    block.fill(lantern.grown(3), 0.9)
    block.fill(lantern, 0)
    block.gild(union(rect(u, 72, u + 25, 166) for u in (-42, -12, 18)).moved(x, y))
