"""Signs and small figures set down in one call. Those that take the block change its lamps."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    SHROUD,
    VOID,
    Model,
    Stuff,
)

Light = tuple[Lamp, float]  # One lamp, and the ambient light.

CROW: Light = daylight(-0.5, -1, 0.4), 0.1
FRONT_LIT_CROW: Light = daylight(-0.5, -1, 0.5), 0.1
HARE: Light = daylight(-0.4, -1, 0.7), 0.2
DIM_HARE: Light = daylight(-0.6, -1, 0.6, 0.7), 0.15
ANNIS: Light = daylight(-1, -0.5, 0.7), 0.35
SIDE_LIT_ANNIS: Light = daylight(-1, -0.3, 0.8), 0.4


def place_crow(
    block: Block, x: float, y: float, scale: float, attitude: str, flip: bool = False, *, light: Light = CROW
) -> None:
    bird = Model()
    signs.crow(bird.at(flip=flip), attitude)
    _carve_in(light, block, bird, Stand(x, y, scale))


def place_hare(
    block: Block, x: float, y: float, scale: float, attitude: str, flip: bool = False, *, light: Light = HARE
) -> None:
    hare = Model()
    signs.hare(hare.at(flip=flip), attitude)
    _carve_in(light, block, hare, Stand(x, y, scale))


def place_annis(
    block: Block,
    x: float,
    y: float,
    scale: float,
    yaw: float = 0,
    roll: float = 0,
    *,
    cock: float = 8,
    light: Light = ANNIS,
) -> None:
    child = Model()
    signs.annis(child.at(roll=roll, flip=roll > 90).at(yaw=yaw), cock=cock)
    _carve_in(light, block, child, Stand(x, y, scale))


def _carve_in(light: Light, block: Block, model: Model, stand: Stand) -> None:
    lamp, block.ambient = light
    block.lamps = [lamp]
    carve(block, model, stand)


def swaddled(m: Model, mouth: float = 1) -> None:
    """A dead infant in bands, facing z, with its head on the origin."""
    m.rod([(0, -13, -3), (0, -26, -2), (2, -48, -2)], (9.5, 10, 4), SHROUD, 2)
    for i in range(7):
        y, side = -13 - i * 5, (-1) ** i
        m.mark([(-12, y + side * 3), (0, y - 1), (12, y - side * 3)], 0.9, 0.15, 0.5, (-5, 12))
    top, skin = m.at(yaw=-14).at(roll=-16, pitch=8), Stuff(0.72, -25, 0.35)
    top.ball((0, 1, -1), (9.6, 11, 9.5), SHROUD)
    top.ball((0, -1, 7), (7, 8.2, 6), VOID, cut=True)
    top.ball((0, 1, 1.5), (6.6, 6.8, 6.5), skin)
    top.ball((0, -2.8, 7.6), (1.1, 0.9, 1), skin, 0.6)
    top.ball((0, -7, 4.8), 1.7, skin, 1)
    for side in (-1, 1):
        top.ball((side * 2.6, -4, 4), 2.9, skin, 1)
        top.ball((side * 2.8, -0.6, 8.6), (2.2, 1.4, 1.7), None, 1, cut=True)
        top.mark([(side * 1.1, -0.3), (side * 2.8, -1.1), (side * 4.8, -1.1)], 0.75, 0, 0.3, (3, 10))
        top.mark([(side * 0.9, 0.4), (side * 2.8, -0.3), (side * 5, -0.8)], 3, 0.55, 0, (3, 10))
    top.ball((0, -5.4, 7), (1.6, 1.2 * mouth, 2.4), VOID, 0.3, cut=True)
