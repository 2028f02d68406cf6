"""A girl on a stool lifts the cup, in a church too large for those who are left."""

from woodcuts.chiaroscuro import buildings, land, signs
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import DARK_WOOL, LINEN, SHROUD, Model, Stuff
from woodcuts.fields import across, down, noise, spot
from woodcuts.scenes.lych._placing import place_hare
from woodcuts.shapes import blob, rect


def cut(block: Block) -> None:
    view = land.View(760, 1.2, 370)
    light = (0, 1.5, 5.5, 2.2)
    buildings.face(block, view, [(-4, 0, 8), (4, 0, 8), (4, 9, 8), (-4, 9, 8)], "ashlar", 0.22, light=light)
    for x, top in ((-0.85, 6.3), (0, 7.1), (0.85, 6.3)):
        lancet = buildings.outline(view, buildings.arch((x - 0.3, 8), (x + 0.3, 8), 4.8, top + 0.3))
        block.fill(lancet, down((60, 0.45), (400, 0.85)) + noise(14) * 0.15, 50, pitch=9, bold=True)
    buildings.face(
        block,
        view,
        [(-4, 0, 1.5), (4, 0, 1.5), (4, 0, 8), (-4, 0, 8)],
        "flags",
        1.0,
        light=(0.3, 0.3, 3.8, 1.0),
    )
    signs.glow(block, 370, 600, 190, 0.62)
    altar = Model()
    altar.drape([(0, 108, 0, 104, 30), (0, 0, 0, 106, 32)], Stuff(0.8, 80), 0.9)
    altar.box((0, 109, 0), (230, 11, 84), LINEN)
    for side in (-1, 1):
        altar.drape([(side * 104, 110, 30, 11, 9), (side * 104, 40, 30, 13, 10)], LINEN, 1.2, rags=8)
    wicks = [signs.candle(altar.at((x, 114, 0)), h, 3) for x, h in ((-84, 62), (-58, 38), (60, 50), (86, 30))]
    stand = Stand(370, 925, 1.9, 2)
    block.lamps, block.ambient = [daylight(-0.5, -0.6, 0.9, 0.95)], 0.15
    carve(block, altar, stand)
    for wick in wicks:
        x, y, _ = stand.pixel(wick)
        block.fill(blob("0,0 -5,-9 0,-28! 5,-9").moved(x, y), 1)

    m = Model()
    m.box((0, -3, 0), (44, 6, 30), Stuff(0.7))
    for x in (-1, 0, 1):
        m.rod([(x * 14, -4, 0), (x * 22, -42, 4)], 2.4, Stuff(0.7))
    pose = Pose(
        lean=-4,
        sway=0,
        nod=-22,
        wrists=((-9, 190, 12), (9, 190, 12)),
        ankles=((-7, 9, 0), (7, 9, 0)),
        hands=("cupped", "cupped"),
        toes=30,
    )
    figure(m.at(yaw=172), pose, Face(2, 10, hair="long"), Stuff(0.1, 70), hem=8)
    m.rod([(0, 96, 13), (0, 30, 20)], 2.2, SHROUD)
    m.rod([(-10, 82, 12), (10, 82, 12)], 2.2, SHROUD)
    gold = Stuff(0.9, tallow=1, glow=0.8)
    m.drape(
        [
            (0, 144, 0, 9, 9),
            (0, 149, 0, 2.4, 2.4),
            (0, 157, 0, 2.4, 2.4),
            (0, 162, 0, 10, 10),
            (0, 176, 0, 14, 14),
        ],
        gold,
        0,
    )
    block.lamps, block.ambient = [Lamp(370, 480, 90, 260, 2), daylight(-1, -0.2, 0.6, 0.8)], 0.1
    carve(block, m, Stand(368, 890, 2.6), rim=0.5)
    for x in (10, 695):
        pier = rect(x - 78, 0, x + 78, 1010)
        flutes = across(*((x - 78 + i * 13, 0.3 * (i % 2)) for i in range(13)))
        block.fill(pier, flutes * spot(350, 640, 420, 480) * 1.6, 90, bold=True)
    for i, (x, y, size) in enumerate(
        ((470, 1010, 1.5), (560, 1040, 1.7), (480, 1130, 2.2), (620, 1190, 2.6))
    ):
        child = Model()
        figure(child.at(yaw=200), "kneeling", Face(i, 6, wear="coif" if i % 2 else ""), DARK_WOOL, seed=i)
        block.lamps = [daylight(-1, -0.8, -0.1, 1.1)]
        carve(block, child, Stand(x, y, size, 8), rim=0.3)
    place_hare(block, 140, 1140, 3, "sitting")
    signs.moth(block, 195, 470, 100, 50)
    signs.moth(block, 545, 420, 90, -45, 0.85)
