"""Dana holds up her notepad. The wallpaper is beginning to show through her."""

from woodcuts.fields import across, noise
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    larch.wallpaper(plate)
    blanket = blob("240,310! 360,310! 450,360 500,480 520,640! 80,640! 100,480 150,360")
    plate.solid(blanket, 0.22, 80, folds=40)
    larch.twin(plate.at(300, 196, 2.4), bride=False)
    plate.lighten(plate.whole - rect(0, 0, 350, 600), across((360, 0), (500, 0.9)) + noise(60, 8) * 0.12, 0)
    pad = plate.at(270, 468, 1, -7)
    pad.white(rect(-130, -84, 130, 100), edge=3, halo=2)
    pad.black(union(ring(x, -84, 5, 11) for x in range(-110, 120, 22)))
    pad.black(union(rect(-126, y, 126, y + 1) for y in range(-40, 96, 32)))
    pad.black(larch.lettering("HELLO").at(-108, -30, 5.3))
    pad.black(stroke("-100,50 0,44 104,52", 7))
    fingers(
        plate,
        "96,600! 150,610! 150,540 130,500 104,520",
        "130,540 160,528 184,540; 134,564 166,556 188,566; 134,588 164,582 184,590",
        22,
        0.6,
        bony=False,
    )
