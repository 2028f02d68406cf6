"""A cab radio's microphone, held out on its lead."""

from woodcuts.fields import rays, spot
from woodcuts.parts.likeness import fingers
from woodcuts.parts.night_road import flex
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(320, 230, 250) * 0.9, rays(320, 230, 200))
    flex(plate, [(340, 370), (370, 440), (440, 470), (500, 520), (540, 610)])
    plate.solid(blob("320,80 400,100 416,200 380,350! 280,350! 232,200 244,100"), 0.12, depth=30, halo=4)
    plate.white(union(limb([(276, y), (374, y)], 8) for y in range(130, 240, 22)))
    plate.red(limb("420,150 414,220", 26), edge=4, halo=2)
    plate.solid(limb("-20,600 130,440", 150, 110), 0.15, 40, halo=3)
    fingers(
        plate,
        "96,400! 160,470! 240,420 270,350 220,280 150,320",
        "200,310 212,250 240,210; 236,330 286,290 334,280; 250,364 306,332 352,326; 240,400 292,378 330,372",
        38,
        bony=False,
    )
