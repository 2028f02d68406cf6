"""Seeded layouts of every kind that the importer reads, each with a record of where its cards are."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw

from dreadtable.packs.importing import survey
from dreadtable.packs.importing.plan import CannotImport, Options, Page
from support.card_designs import Deck, colour, painting
from support.stand_ins import A4, LETTER, POKER, Pdf, places, sheet

# How far out a cut may be, as a share of the card.
TOLERANCE = 0.05
EDGED = ("art", "framed", "dark", "halved")


@dataclass
class Layout:
    source: Path
    # The names of the sides of each card.
    cards: list = field(default_factory=list)
    # For each page: a side's name, its box, and the quarter turns that stand it up.
    sides: dict = field(default_factory=lambda: defaultdict(list))

    def put(self, page, name, place, size, turns=0):
        x, y, width, height = place
        box = x / size[0], y / size[1], (x + width) / size[0], (y + height) / size[1]
        self.sides[page].append((name, box, turns))

    def name_of(self, side):
        for name, box, turns in self.sides[side.page]:
            lengths = (box[2] - box[0], box[3] - box[1]) * 2
            cuts = zip(box, side.box, lengths, strict=True)
            if turns == side.turns and all(abs(a - b) <= TOLERANCE * length for a, b, length in cuts):
                return name
        return "miscut"

    def is_met_by(self, plan):
        found = ((self.name_of(pair.front), pair.back and self.name_of(pair.back)) for pair in plan.pairs)
        return Counter(found) == Counter(self.cards)


def verdict(layout, options=None, questions=2):
    """“right”, “wrong”, “asked” if its answers lead to the right cards, or else “stuck”."""
    try:
        plan = survey(layout.source, options or Options("drawn-to-evil"))
    except CannotImport:
        return "stuck"
    if not plan.doubts:
        return "right" if layout.is_met_by(plan) else "wrong"
    answers = plan.doubts[0].answers if questions else ()
    works = any(verdict(layout, one.options, questions - 1) in ("right", "asked") for one in answers)
    return "asked" if works else "stuck"


class Printing:
    """A PDF in the making, whose cards are images or else drawn in lines and type."""

    def __init__(self, random, folder, size=None, drawn=None):
        self.random, self.pdf = random, Pdf(size or random.choice((A4, LETTER)))
        self.layout, self.pages = Layout(folder / "cards.pdf"), 0
        self.deck = Deck(random, size=(125, 175))
        self.drawn = random.random() < 0.3 if drawn is None else drawn

    def grid(self):
        columns, rows, gutter = self.random.choice(((3, 3, 0), (3, 3, 0), (3, 3, 6), (3, 2, 0), (2, 2, 20)))
        return places(columns, rows, POKER, gutter, self.pdf.size)

    def page(self, extra=""):
        self.pdf.page(extra)
        self.pages += 1

    def note(self, name, place, turns=0):
        self.layout.put(Page(self.layout.source, self.pages), name, place, self.pdf.size, turns)

    def face(self, number, place):
        self.note(number, place)
        if not self.drawn:
            self.pdf.image(self.deck.face(number), place)
            return
        self.pdf.rectangle(place)
        self.pdf.text(f"Card {number}", place[0] + 15, place[1] + 25)
        for line in range(number % 3):
            self.pdf.text("Lose one coin, and go on.", place[0] + 15, place[1] + 150 + 14 * line, 9)

    def back(self, number, place, half_turn=False):
        self.note(f"back {number}", place, 2 * half_turn)
        self.pdf.image(self.deck.back(number), place, half_turn)

    def faces(self, numbers, grid, back=None):
        for n, number in enumerate(numbers):
            if n % len(grid) == 0:
                self.page()
            self.face(number, grid[n % len(grid)])
            self.layout.cards.append((number, None if back is None else f"back {back}"))

    def backs(self, number, grid):
        self.page()
        for place in grid:
            self.back(number, place)

    def done(self):
        self.pdf.save(self.layout.source)
        return self.layout


def _sheet(layout, page, sides, columns, rows, gutter=0, margin=0, paper="white"):
    """`sides` are names with their pictures."""
    image = sheet([picture for _, picture in sides], columns, rows, gutter, margin, paper)
    for n, (name, picture) in enumerate(sides):
        corner = (
            margin + at * (length + gutter)
            for at, length in zip(divmod(n, columns)[::-1], picture.size, strict=True)
        )
        layout.put(page, name, (*corner, *picture.size), image.size)
    return image


def _faces(deck, count, first=1):
    return [(number, deck.face(number)) for number in range(first, first + count)]


def _shape(random):
    columns, rows = random.choice(((10, 7), (8, 5), (6, 4), (5, 3), (4, 3), (3, 3), (4, 2), (7, 3)))
    return columns, rows, columns * rows - random.choice((0, random.randrange(columns)))


def _one_sheet(random, folder, count):
    name = random.choice(("sheet.png", "sheet.jpg"))
    return Layout(folder / name, [(number, None) for number in range(1, count + 1)])


def _saved(layout, image):
    image.save(layout.source, compress_level=1, quality=88)
    return layout


def plain_sheet(random, folder):
    columns, rows, count = _shape(random)
    gutter, margin = random.choice(((0, 0), (0, 0), (0, 20), (6, 6), (10, 24)))
    deck = Deck(random, random.choice(("art", "framed", "halved") if margin else (*EDGED, "shaded")))
    layout = _one_sheet(random, folder, count)
    paper = "white" if margin else random.choice(("white", "black"))
    return _saved(
        layout, _sheet(layout, Page(layout.source), _faces(deck, count), columns, rows, gutter, margin, paper)
    )


def ruled_sheet(random, folder):
    columns, rows, count = _shape(random)
    deck, layout = (
        Deck(random, random.choice(("words", "words", "shaded"))),
        _one_sheet(random, folder, count),
    )
    margin, outer = random.choice((0, 0, 25)), random.random() < 0.5
    image = _sheet(layout, Page(layout.source), _faces(deck, count), columns, rows, 0, margin)
    draw, ink, weight = ImageDraw.Draw(image), random.choice(("black", "grey")), random.choice((1, 1, 2))
    for n in range(not outer, columns + outer):
        draw.line((x := margin + n * deck.size[0], margin, x, image.height - margin), ink, weight)
    for n in range(not outer, rows + outer):
        draw.line((margin, y := margin + n * deck.size[1], image.width - margin, y), ink, weight)
    return _saved(layout, image)


def dark_sheet(random, folder):
    """Its spare cells are black, or hold the back."""
    columns, rows, count = _shape(random)
    deck, layout = Deck(random, "dark"), _one_sheet(random, folder, count)
    sides, spare = _faces(deck, count), columns * rows - count
    if spare > 1 and random.random() < 0.6:
        sides += [("back", deck.back())] * spare
        layout.cards = [(number, "back") for number, _ in layout.cards]
    return _saved(layout, _sheet(layout, Page(layout.source), sides, columns, rows, paper="black"))


def folder_of_sheets(random, folder):
    (columns, rows, last), deck = _shape(random), Deck(random, random.choice(EDGED))
    layout, back = Layout(folder), random.choice((None, "back"))
    for n, count in enumerate((columns * rows, last)):
        sides = _faces(deck, count, 100 * n + 1)
        layout.cards += [(number, back) for number, _ in sides]
        if back and n and random.random() < 0.5:
            sides += [("spare", deck.back())] * (columns * rows - count)
        page = Page(folder, member=f"{('amber', 'teal')[n]}.jpg")
        _sheet(layout, page, sides, columns, rows, paper="black").save(folder / page.member, quality=90)
    if back:
        _sheet(layout, Page(folder, member="Back.png"), [(back, deck.back())], 1, 1).save(folder / "Back.png")
    return layout


def folder_of_cards(random, folder):
    """Nothing here may be cut."""
    deck, layout = Deck(random, size=random.choice(((300, 420), (420, 300), (330, 330)))), Layout(folder)
    for name, image in [*_faces(deck, 4), ("back", deck.back())]:
        page = Page(folder, member=f"{name}.jpg")
        _sheet(layout, page, [(name, image)], 1, 1).save(folder / page.member)
    layout.cards = [(number, "back") for number in range(1, 5)]
    return layout


def tiff(random, folder):
    deck, layout = Deck(random, random.choice(EDGED)), Layout(folder / "scan.tif")
    columns, rows, frames = random.choice(((1, 1, 3), (1, 1, 5), (3, 3, 2), (4, 2, 3)))
    images = []
    for n in range(frames):
        sides = _faces(deck, columns * rows, 100 * n + 1)
        layout.cards += [(number, None) for number, _ in sides]
        images.append(_sheet(layout, Page(layout.source, frame=n + 1), sides, columns, rows))
    images[0].save(layout.source, save_all=True, append_images=images[1:])
    return layout


def duplex(random, folder):
    printing = Printing(random, folder)
    grid, width = printing.grid(), printing.pdf.size[0]
    count = random.randint(len(grid), 2 * len(grid))
    if random.random() < 0.5:
        printing.pdf.cover()
        printing.pages += 1
    for start in range(0, count, len(grid)):
        numbers = range(start + 1, min(count, start + len(grid)) + 1)
        printing.faces(numbers, grid, 0)
        printing.backs(0, [(width - x - w, y, w, h) for x, y, w, h in grid[: len(numbers)]])
    return printing.done()


def fronts_only(random, folder):
    """Nothing here may be taken for a back."""
    printing = Printing(random, folder)
    grid = printing.grid()
    printing.faces(range(1, random.randint(2, 3 * len(grid)) + 1), grid)
    return printing.done()


def fold_over(random, folder):
    up, own_backs = random.random() < 0.4, random.random() < 0.5
    printing = Printing(random, folder, A4[::-1] if up else A4)
    pdf, across = printing.pdf, 4 if up else 3
    grid = places(*((4, 2) if up else (2, 3)), POKER, random.choice((0, 6, 12)), pdf.size)
    pairs = list(zip(grid[:4], grid[4:], strict=True) if up else zip(grid[::2], grid[1::2], strict=True))
    lined = own_backs or random.random() < 0.5
    for n in range(random.randint(across, 2 * across)):
        if n % across == 0:
            printing.page()
            x, y = (length / 2 for length in pdf.size)
            if lined:
                pdf.draw(random.choice(("[] 0 d", "[4 3] 0 d")))
                pdf.line(*((8, y, 2 * x - 8, y) if up else (x, 8, x, 2 * y - 8)))
                pdf.draw("[] 0 d")
        printing.face(n + 1, pairs[n % across][0])
        printing.back(n * own_backs, pairs[n % across][1], up)
        printing.layout.cards.append((n + 1, f"back {n * own_backs}"))
    return printing.done()


def small_pages(random, folder):
    size, columns = random.choice(
        (((504, 360), 2), ((420, 298), 2), ((298, 420), 1), (POKER, 1), ((432, 288), 2))
    )
    printing = Printing(random, folder, size)
    grid = places(columns, 1, POKER, random.choice((0, 3, 12)), size)
    printing.faces(range(1, random.randint(2, 5) + 1), grid)
    return printing.done()


def _board(printing, grid):
    printing.page()
    (left, top, *_), (x, y, width, height) = grid[0], grid[-1]
    printing.pdf.image(painting(printing.random, (300, 420)), (left, top, x + width - left, y + height - top))


def several_backs(random, folder):
    printing = Printing(random, folder)
    grid = printing.grid()
    for deck in range(random.choice((2, 2, 3))):
        printing.faces(range(100 * deck + 1, 100 * deck + random.randint(3, 2 * len(grid)) + 1), grid, deck)
        printing.backs(deck, grid)
        if random.random() < 0.25:
            _board(printing, grid)
    return printing.done()


def lone_back(random, folder):
    printing = Printing(random, folder)
    grid = printing.grid()
    printing.faces(range(1, random.choice((1, len(grid), *range(3, 2 * len(grid)))) + 1), grid, 0)
    middle = places(1, 1, page=printing.pdf.size)
    printing.backs(0, grid if len(printing.layout.cards) == 1 else random.choice((middle, grid[:1])))
    return printing.done()


def boards(random, folder):
    printing = Printing(random, folder)
    grid, where = printing.grid(), random.randrange(3)
    for n in range(3):
        if n == where:
            _board(printing, grid)
        else:
            printing.faces(range(100 * n + 1, 100 * n + len(grid) + 1), grid)
    return printing.done()


def dark_pages(random, folder):
    """White rules and type on black, which may stop short of the page's edge."""
    printing = Printing(random, folder)
    pdf, grid = printing.pdf, places(page=printing.pdf.size)
    for back in (False, True):
        printing.page()
        short = random.choice((0, 0.7, 1.5))
        pdf.rectangle((short, 0, pdf.size[0], pdf.size[1] - short), "0 g f")
        for n, place in enumerate(grid, 1):
            pdf.rectangle(place, "1 G 1 w S")
            words, size = ("Low Marshes", 22) if back else (f"Question {n}", 10)
            pdf.draw(f"1 g BT /F {size} Tf {place[0] + 14} {pdf.size[1] - place[1] - 36} Td ({words}) Tj ET")
            printing.note("back" if back else n, place)
    printing.layout.cards = [(n, "back") for n in range(1, 10)]
    return printing.done()


def montage(random, folder):
    """Each page is one image of several cards, and the last may be narrower."""
    printing = Printing(random, folder, A4)
    columns, rows, lying = random.choice(((3, 3, False), (2, 4, True), (2, 2, False), (3, 2, False)))
    deck, size = Deck(random, random.choice((*EDGED, "shaded")), (125, 175)), POKER[::-1] if lying else POKER
    total = columns * rows
    for page, count in enumerate((total, random.randint(1, total))):
        across = min(columns, count)
        grid = places(across, rows, size)
        faces = [deck.face(100 * page + n).rotate(90 * lying, expand=True) for n in range(count)]
        printing.page()
        printing.pdf.image(
            sheet(faces, across, rows, colour="white"), (*grid[0][:2], across * size[0], rows * size[1])
        )
        for n in range(count):
            printing.note(100 * page + n, grid[n])
            printing.layout.cards.append((100 * page + n, None))
    return printing.done()


def scanned_pages(random, folder):
    printing = Printing(random, folder, A4)
    deck, grid = Deck(random, random.choice(("art", "framed", "halved"))), printing.grid()
    for page, count in enumerate((len(grid), random.randint(2, len(grid)))):
        printing.page()
        image, shift = Image.new("RGB", (595, 842), colour(random, 248)), random.randint(-4, 4)
        for n, (x, y, width, height) in enumerate(grid[:count]):
            place = round(x) + shift, round(y) - shift, round(width), round(height)
            image.paste(deck.face(100 * page + n).resize(place[2:]), place[:2])
            printing.note(100 * page + n, place)
            printing.layout.cards.append((100 * page + n, None))
        printing.pdf.image(noisy(image, random, 5), (0, 0, *A4))
    return printing.done()


def clipped_bleed(random, folder):
    printing = Printing(random, folder)
    pdf, bleed = printing.pdf, random.uniform(8, 18)
    printing.page()
    for n, (x, y, width, height) in enumerate(printing.grid()):
        pdf.rectangle((x, y, width, height), "q W")
        pdf.draw("n")
        pdf.image(painting(random, (100, 136)), (x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed))
        pdf.draw("Q")
        printing.note(n, (x, y, width, height))
        printing.layout.cards.append((n, None))
    return printing.done()


def user_unit(random, folder):
    printing, unit = Printing(random, folder), random.choice((2, 2.5, 10))
    printing.page(f"/UserUnit {unit}")
    printing.pdf.draw(f"{1 / unit} 0 0 {1 / unit} 0 0 cm")
    for n, place in enumerate(printing.grid()):
        printing.face(n, place)
        printing.layout.cards.append((n, None))
    printing.pdf.size = [length / unit for length in printing.pdf.size]
    return printing.done()


def noisy(image, random, reach):
    """With each pixel lighter or darker by up to `reach`."""
    grain = Image.frombytes("L", image.size, random.randbytes(image.width * image.height))
    return ImageChops.add(image, grain.point(lambda v: v * 2 * reach // 255).convert("RGB"), 1, -reach)


KINDS = {
    make.__name__: make
    for make in (
        plain_sheet, ruled_sheet, dark_sheet, folder_of_sheets, folder_of_cards, tiff, duplex, fronts_only,
        fold_over, small_pages, several_backs, lone_back, boards, dark_pages, montage, scanned_pages,
        clipped_bleed, user_unit,
    )
}  # fmt: skip


def generate(kind, seed, folder):
    return KINDS[kind](Random(f"{kind} {seed}"), folder)
