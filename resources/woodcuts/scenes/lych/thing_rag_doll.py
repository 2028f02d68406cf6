"""A rag doll, with yellow wool for hair."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    rag, k = Stuff(1, 70, 0.2, glow=0.15), m.at(roll=-10)
    k.drape([(0, 7, 0, 3, 3), (0, -2, 0, 6, 4), (0, -15, 0, 12, 6)], rag, 1.6, rags=3)
    k.ball((1, 14, 0), 8, rag)
    for side in (-1, 1):
        k.rod([(side * 3, 4, 0), (side * 16, -2 + side * 2, 0)], (2.8, 2.2), rag)
        k.rod([(side * 4, -12, 0), (side * 6, -23, 0)], 2.4, rag)
        for i in range(3):
            k.rod(
                curved(
                    [(1, 22, 3 - i), (1 + side * (7 + i * 0.6), 18, 4 - i), (1 + side * (8 + i * 1.6), 8, 2)]
                ),
                1.1,
                Stuff(0.6, tallow=1),
            )
        for lean in (-1.4, 1.4):
            k.mark([(1 + side * 3 - 1.4, 14 - lean), (1 + side * 3 + 1.4, 14 + lean)], 1, 0)
    k.mark("-1,9.6 1,9.8 3,9.5", 0.7, 0)
    emblem(block, m, Stand(150, 148, 4.9))
