"""Cards as an owner imports them: two pictures and no words."""

from PySide6.QtGui import QColor, QImage

from dreadtable.games.pilgrim.cards import Contents, Encounter
from dreadtable.storage.pictures import keep_picture
from support.pilgrim import offered, stacked, walk


def printed(number, **fields):
    """Its pictures have ids, but no files."""
    sides = {"picture": f"sha256/{number:a>64}", "reverse": f"sha256/{number:b>64}"}
    return Encounter(f"card-{number}", f"Card {number}", **sides | fields)


def scan(folder, colour, size):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(*colour))
    image.save(str(folder / "scan.png"))
    return keep_picture(folder / "scan.png")


def scanned(folder, count=9, size=(120, 200)):
    """Pictures are red and reverses blue, each with its card's number as the green."""
    return Contents(
        cards=tuple(
            printed(n, picture=scan(folder, (200, n, 0), size), reverse=scan(folder, (0, n, 200), size))
            for n in range(1, count + 1)
        )
    )


def on_a_printed_card(size=9, **sheet):
    game = stacked(Contents(cards=tuple(map(printed, range(1, size + 1)))), **sheet)
    walk(game)
    return game


def walk_on(game):
    game.play(offered(game, "continue")[0])
    if game.actions():
        walk(game)
