"""Two feet under a sheet, with a label, and roots hanging over them."""

from woodcuts.parts import trees
from woodcuts.parts.blackthorn import tiles
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    tiles(plate, plate.whole, 50, 0.42)
    plate.black(oval(300, 20, 330, 130).ragged(12, 30))
    for i, x in enumerate(range(40, 600, 75)):
        plate.white(trees.branch(x, -10, 90, 70 + i % 3 * 16, 11, i))
    plate.black(rect(50, 470, 550, 620), halo=3)
    plate.solid(
        blob("60,470! 110,360 200,290 300,250 400,290 490,360 540,470! 550,560! 50,560!"),
        0.95,
        80,
        folds=50,
        cross=False,
    )
    plate.black(oval(300, 440, 150, 70))
    for p in (plate.at(236, 490, 1, -10), plate.at(364, 490, 1, 10, flip=True)):
        toes = union(oval(28 - i * 18, -186 + i * i * 2.2, 15 - i * 1.5, 22 - i * 2) for i in range(5))
        p.solid(blob("0,4 36,-24 26,-84 46,-144 20,-172 -48,-146 -46,-84 -36,-24") | toes, 0.92, 10, edge=3)
        p.black(
            strokes(
                "18,-200 17,-166; 0,-194 0,-164; -18,-186 -17,-158; -36,-172 -32,-150; -30,-120 0,-112 "
                "30,-122; -24,-60 0,-66 20,-60",
                3,
            )
        )
    plate.black(strokes("384,320 352,330 310,370", 4))
    plate.red(poly("304,364 322,380 310,450 268,440 280,372"), edge=3, halo=2)
