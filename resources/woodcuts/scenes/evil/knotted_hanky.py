"""A lace-edged handkerchief with one corner knotted, and a dead hand come to tie another."""

from woodcuts.fields import rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 290, 480) * 0.8 + 0.2, rays(385, 215), pitch=9, red=True)
    plate = plate.at(6, 34, 0.95)
    cloth = blob("92,222! 210,214 300,190 372,178! 404,214! 398,290 392,400 404,510! 250,520 96,512! 100,370")
    hem = "284,192! 210,212 92,222! 100,370 96,512! 250,520 404,510! 392,400 396,310!"
    plate.black(cloth.grown(14).moved(14, 16))
    lace = along(hem, 31)
    plate.white(union(oval(x, y, 20) for x, y, _ in lace), edge=4)
    plate.black(union(oval(*polar(x, y, a + 90, 10), 4) for x, y, a in lace))
    plate.solid(cloth, 0.98, 130, depth=16, contrast=0.5, edge=3)
    for inset, width in ((0, 11), (19, 4)):
        left, foot = 124 + inset, 490 - inset
        plate.black(
            limb(
                (
                    f"372,192 270,{230 + inset} {left},{248 + inset}! {left + 3},370 {left},{foot}! "
                    f"250,{foot + 4} {374 - inset},{foot}! {366 - inset},340 390,210"
                ),
                width,
            )
        )
    folds = "376,196 290,256 190,300; 380,200 300,300 230,370; 386,204 338,310 310,410"
    plate.shade(strokes(folds, 34).moved(8, 8), 0.55, 40)
    plate.black(strokes(folds, 7))
    plate.black(strokes("160,456 180,440 200,416; 174,444 168,426 160,420; 178,444 196,450 212,446", 6))
    plate.red(union(oval(*polar(204, 404, a, 18), 13) for a in range(0, 360, 72)), edge=2.5)
    plate.white(oval(204, 404, 8), edge=2.5)
    for ear in (
        "400,170! 384,110 410,66 452,36! 462,100 440,160!",
        "420,170! 470,130 520,128 566,146! 524,196 436,206!",
    ):
        plate.solid(blob(ear), 0.95, 130, edge=6, halo=0)
    plate.black(strokes("418,156 418,110 438,70; 450,180 490,160 536,154", 7))
    for turn in (
        "350,210 346,168 384,142 420,150",
        "376,238 420,244 456,210 450,178",
        "366,166 400,186 430,230",
    ):
        plate.solid(limb(turn, 44, 60, 44), 0.95, 40, edge=6, halo=0)
    plate.black(strokes("362,158 404,180 432,222; 362,178 394,198 414,232", 4))
    hands.hand(plate, 530, 356, 170, "claw", -104, bony=True, flip=True, arm=1.8, sleeve=0.1)
