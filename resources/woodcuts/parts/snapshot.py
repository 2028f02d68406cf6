"""A photograph with a white border, lying askew on black."""

from woodcuts.plate import Plate
from woodcuts.shapes import rect


def snapshot(plate: Plate, turn: float) -> Plate:
    """Returns the print, with its origin in the middle: x from −238 to 238, and y from −238 to 220."""
    plate.black(plate.whole)
    photo = plate.at(300, 300, 1, turn)
    photo.white(rect(-262, -262, 262, 268))
    return photo.clipped(rect(-238, -238, 238, 220))
