"""Snow and brambles force their way round a bolted door."""

from woodcuts.fields import rays, spot
from woodcuts.parts.facets import Facet
from woodcuts.parts.pell_house import brambles
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(330, 300, 300) * 0.5, rays(300, 300), pitch=9)
    plate.flat(rect(-20, 540, 620, 620), 0.4, 0, texture="gouge")
    plate.white(rect(136, 14, 490, 540), edge=2)
    plate.black(rect(152, 30, 472, 540))
    plate.flat(rect(420, 32, 470, 540), 0.7, 60, pitch=5)
    leaf = Facet("156,36 420,60 420,556 156,536")
    plate.flat(leaf.shape, 0.2, 90, pitch=8, edge=4)
    plate.white(leaf.rect(16, 8, 84, 44))
    plate.black(leaf(line("50,8 50,44", 2.5) | line("16,26 84,26", 1.4)))
    plate.black(union(oval(x, y, 3) for x, y in leaf.rect(16, 8, 84, 36).scatter(20)))
    plate.shade(leaf(blob("16,44! 16,32 50,36 84,26 84,44!")), 0.7, 10)
    plate.red(line("330,316 490,312", 22) | oval(360, 336, 12) | rect(470, 292, 500, 334), edge=3, halo=2)
    plate.solid(
        blob("100,620! 180,550 330,530 420,440 470,420 520,520 640,560! 640,620!"),
        0.95,
        10,
        bump=0.7,
        cross=False,
    )
    plate.white(
        union(poly([(x, 28), (x + 16, 28), (x + 8, 52 + x * 7 % 43)]) for x in range(156, 460, 22)), edge=1.5
    )
    brambles(
        plate, "446,240 510,190 530,100 580,40; 446,400 380,400 300,450 220,420; 146,480 80,400 90,280 50,180"
    )
    plate.white(union(oval(x, y, 3.4) for x, y in poly("470,140 620,60 620,520 470,420").scatter(34)))
