"""The four who were at the dam, each in a pane of the day room's window."""

from woodcuts.plate import Plate
from woodcuts.scenes.evil import gerald_voss, ida_lenthall, stanley_orr, winifred_tace
from woodcuts.shapes import rect


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for sitter, left, top in (
        (stanley_orr, 0, 0),
        (winifred_tace, 300, 0),
        (gerald_voss, 0, 300),
        (ida_lenthall, 300, 300),
    ):
        pane = plate.clipped(rect(left, top, left + 300, top + 300))
        sitter.cut(pane.at(left - 36 - 30 * (sitter is ida_lenthall), top - 6, 0.62))
    plate.black(rect(290, -20, 310, 620) | rect(-20, 290, 620, 310), halo=3)
