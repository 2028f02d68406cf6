"""Two searchers look down at the next comer."""

from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SKIN, Model, Stuff
from woodcuts.fields import down, noise
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.shapes import limb, line


def cut(block: Block) -> None:
    block.fill(block.whole, down((0, 0.85), (300, 0.95), (700, 0.55)) + clouds(380, 90, 5) * 0.12, -8)
    block.fill(line("-10,235 710,180", 34).ragged(2), noise(90, 5) * 0.12 + 0.06, -4, bold=True)
    for x, y, attitude, flip in (
        (130, 205, "hunched", False),
        (345, 188, "back", False),
        (565, 171, "pecking", True),
    ):
        place_crow(block, x, y, 3.9, attitude, flip)
    gown = Stuff(0.16, 70, rough=0.2)
    sisters = (
        (
            185,
            430,
            14,
            26,
            9,
            Face(
                31,
                90,
                gaunt=1.2,
                eyes=0.9,
                gaze=-0.4,
                grief=-0.8,
                mouth=0.15,
                wear="hood",
                cloth=gown,
                nose=1.3,
                jaw=1,
                width=-1,
            ),
        ),
        (
            520,
            520,
            14.5,
            -24,
            -12,
            Face(
                17, 72, gaunt=0, eyes=0.35, smile=1.6, wear="coif", cloth=Stuff(0.3, 75), nose=-0.8, width=2
            ),
        ),
    )
    for x, y, size, yaw, roll, face in sisters:
        block.lamps, block.ambient = [daylight(yaw / 40, 0.15, 0.8, 1.15)], 0.05
        m = Model()
        m.drape(
            [(0, -8, -8, 9, 7), (0, -17, -8, 18, 10), (0, -32, -8, 21, 12), (0, -66, -6, 27, 14)],
            gown,
            1.3,
            seed=x,
        )
        carve(block, m, Stand(x, y, size))
        m = Model()
        head(m.at(yaw=yaw).at(pitch=-6, roll=roll), face)
        carve(block, m, Stand(x, y, size))
    block.lamps = [daylight(-0.55, 0.05, 0.85, 1.1)]
    for wand in (limb("100,1210 72,860 40,520", 17, 10), limb("500,1210 590,920 668,640", 17, 10)):
        block.fill(wand.grown(4), 0)
        block.fill(wand, 0.95)
    m = Model()
    hand(m.aimed((0, 0, 0), (0.35, 1, 0), (-0.3, 0, -1)), "open", arm=(1.5, -9, 0))
    m.rod([(-1.5, -7, 0), (-4, -22, 0), (0, -40, 0)], (2.9, 4.2, 5), SKIN, 1)
    for u, v in ((-4, -18), (-2.6, -22), (-4.8, -25)):
        m.ball((u, v, 3.3), 1.1, Stuff(0.12), 0.5)
    carve(block, m, Stand(335, 880, 11.5))
    clutch = (
        ((-8, 14, 42, 30), (0, 18, 46, 30), (7, 22, 46, 30), (15, 26, 44, 30)),
        ((-0.8, 0.6, -0.3), (-0.4, 0.9, -0.4), (0, 0.9, -0.5)),
    )
    for x, y, way in ((175, 935, 1), (715, 1010, -1)):
        m = Model()
        part = m.aimed((0, 0, 0), (way, -0.15 * way, 0), flip=way > 0)
        hand(part, clutch, "old", Stuff(0.8, rough=0.15), arm=(0, -4, 0))
        part.rod([(0, -5, -1), (0, -14, -6)], (3.6, 5.5), gown)
        carve(block, m, Stand(x, y, 12), outline=1)
