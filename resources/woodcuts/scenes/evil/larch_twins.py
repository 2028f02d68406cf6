"""The twins, both of them, one in a veil and one in a blanket."""

from woodcuts.fields import noise, rays, spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.6 + spot(300, 240, 260) * 0.8, rays(300, 300), pitch=9)
    plate.flat(
        blob("190,90 100,140 50,340 10,640! 300,640! 280,160"), 0.95 + noise(12, 300) * 0.3, 95, edge=2
    )
    plate.solid(blob("160,350! 230,350! 300,390 320,640! 50,640! 80,400"), 1.05, 80, cross=False, folds=40)
    plate.solid(blob("370,350! 440,350! 520,400 556,640! 280,640! 296,400"), 0.2, 80, folds=40)
    larch.twin(plate.at(408, 250, 2.05, -9), bride=False, smiling=True)
    larch.twin(plate.at(206, 254, 2.05, 10), bride=True, smiling=True)
    fingers(
        plate,
        "500,384! 530,416! 508,444 476,440 470,410",
        "478,424 452,444 440,470; 488,436 468,464 462,490; 502,440 490,470 488,494",
        17,
        0.7,
        bony=False,
    )
    plate.red(
        union(
            oval(x, y, 7, 4, x * 7)
            for x, y in (plate.whole - rect(90, 110, 520, 380)).scatter(48)
            if 0 < y < 600
        )
    )
