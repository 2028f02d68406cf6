"""Numbered cards that a test can read back, and PDFs and sheets made of them."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageOps

A4, LETTER, POKER = (595.28, 841.89), (612, 792), (178.6, 249.4)
_BITS = 11
_PROSE = "Print these pages on both sides of stiff paper, and then cut along each of the marks with care."


def card(number, back=False, size=(180, 252)):
    """A front is a picture under a pale sky. A back is lines of writing. Both bear their number in bars."""
    random, (width, height) = Random(2 * number + back), size
    image = Image.new(
        "RGB", size, (226, 214, 186) if back else tuple(random.randrange(30, 150) for _ in "rgb")
    )
    draw = ImageDraw.Draw(image)

    def box(left, top, right, bottom):
        return left * width, top * height, right * width, bottom * height

    if back:
        for line in range(8):
            words = _PROSE[random.randrange(50) :][:28]
            draw.text(
                box(0.1, 0.42 + line * 0.062, 0, 0)[:2],
                words,
                "black",
                font_size=min(height / 26, width / 16),
            )
    else:
        draw.rectangle(box(0, 0, 1, 0.2 + random.random() / 5), (170, 190, 220))
        for _ in range(4):
            x, y = random.random() * 0.7, 0.4 + random.random() * 0.4
            draw.ellipse(box(x, y, x + 0.25, y + 0.15), tuple(random.randrange(200) for _ in "rgb"))
    draw.rectangle(box(0.1, 0.08, 0.3, 0.18), "red")
    for bit in range(_BITS):
        colour = "white" if (2 * number + back) >> bit & 1 else "black"
        draw.rectangle(box(0.115 + bit * 0.07, 0.22, 0.185 + bit * 0.07, 0.34), colour)
    return image


def read(image):
    """“7” or “7 back”, from a side that is the right way up and cut within about a thirtieth."""
    image = image.convert("RGB")

    def at(x, y):
        return image.getpixel((int(x * image.width), int(y * image.height)))

    red, green, blue = at(0.2, 0.13)
    if red < 200 or max(green, blue) > 80:
        return "not upright"
    number, back = divmod(sum((at(0.15 + bit * 0.07, 0.28)[1] > 128) << bit for bit in range(_BITS)), 2)
    return f"{number} back" if back else str(number)


def pairs(count, first=1):
    return [(str(number), f"{number} back") for number in range(first, first + count)]


def sheet(images, columns, rows, gutter=0, margin=0, colour="black"):
    width, height = images[0].size
    size = [n * (length + gutter) - gutter + 2 * margin for n, length in ((columns, width), (rows, height))]
    whole = Image.new("RGB", size, colour)
    for n, image in enumerate(images):
        whole.paste(
            image, (margin + n % columns * (width + gutter), margin + n // columns * (height + gutter))
        )
    return whole


class Pdf:
    """Places are in points from the top left of the page, as (x, y, width, height)."""

    def __init__(self, size=A4):
        self.size, self._objects, self._pages = size, [b"", b""], []

    def page(self, extra=""):
        self._pages.append(([], [], extra))

    def draw(self, operators):
        self._pages[-1][0].append(operators)

    def image(self, image, place, half_turn=False):
        data = BytesIO()
        image.save(data, "JPEG", quality=85)
        head = f"/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace/DeviceRGB"
        number = self._stream(f"{head}/BitsPerComponent 8/Filter/DCTDecode", data.getvalue())
        self._pages[-1][1].append(number)
        x, y, width, height = self._flipped(place)
        matrix = (
            f"{-width} 0 0 {-height} {x + width} {y + height}"
            if half_turn
            else f"{width} 0 0 {height} {x} {y}"
        )
        self.draw(f"q {matrix} cm /I{number} Do Q")

    def text(self, words, x, y, size=11):
        self.draw(f"0 g BT /F {size} Tf {x} {self.size[1] - y} Td ({words}) Tj ET")

    def line(self, x, y, to_x, to_y):
        self.draw(f"0.4 w {x} {self.size[1] - y} m {to_x} {self.size[1] - to_y} l S")

    def rectangle(self, place, paint="0.6 w S"):
        style, _, operator = paint.rpartition(" ")
        self.draw(f"{style} {' '.join(map(str, self._flipped(place)))} re {operator}")

    def marks(self, place, gap=6, length=12):
        x, y, width, height = place
        for at_x, out_x in ((x, -1), (x + width, 1)):
            for at_y, out_y in ((y, -1), (y + height, 1)):
                self.line(at_x + out_x * gap, at_y, at_x + out_x * (gap + length), at_y)
                self.line(at_x, at_y + out_y * gap, at_x, at_y + out_y * (gap + length))

    def cover(self):
        self.page()
        self.text("A GAME OF CARDS", 110, 120, 40)
        for line in range(14):
            self.text(_PROSE[line:], 60, 200 + 16 * line)
        self.image(card(999, size=(120, 50)), (440, 700, 96, 40))

    def save(self, path):
        kids = []
        for operators, images, extra in self._pages:
            contents = self._stream("", "\n".join(operators).encode())
            named = "".join(f"/I{number} {number} 0 R" for number in images)
            resources = f"/XObject<<{named}>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
            page = f"/MediaBox[0 0 {self.size[0]} {self.size[1]}]{extra}/Contents {contents} 0 R"
            self._objects.append(f"<</Type/Page/Parent 2 0 R{page}/Resources<<{resources}>>>>".encode())
            kids.append(f"{len(self._objects)} 0 R")
        self._objects[0] = b"<</Type/Catalog/Pages 2 0 R>>"
        self._objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode()
        with path.open("wb") as file:
            file.write(b"%PDF-1.4\n")
            table = ["0000000000 65535 f \n"]
            for number, body in enumerate(self._objects, 1):
                table.append(f"{file.tell():010} 00000 n \n")
                file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
            trailer = f"trailer<</Size {len(table)}/Root 1 0 R>>\nstartxref\n{file.tell()}\n%%EOF\n"
            file.write(f"xref\n0 {len(table)}\n{''.join(table)}{trailer}".encode())
        return path

    def _flipped(self, place):
        x, y, width, height = place
        return round(x, 4), round(self.size[1] - y - height, 4), width, height

    def _stream(self, head, data):
        self._objects.append(f"<<{head}/Length {len(data)}>>stream\n".encode() + data + b"\nendstream")
        return len(self._objects)


def places(columns=3, rows=3, size=POKER, gutter=0, page=A4):
    width, height = size
    left = (page[0] - columns * (width + gutter) + gutter) / 2
    top = (page[1] - rows * (height + gutter) + gutter) / 2
    return [
        (left + x * (width + gutter), top + y * (height + gutter), *size)
        for y in range(rows)
        for x in range(columns)
    ]


def duplex(path, count, edge="long", make=card, sides=(False, True), grid=None, page=A4, cover=False):
    """Three by three. On the short edge the backs are printed upside down, as they must be."""
    pdf, grid = Pdf(page), grid or places()
    if cover:
        pdf.cover()
    for start in range(0, count, 9):
        for back in sides:
            pdf.page()
            for n in range(min(9, count - start)):
                row, column = divmod(n, 3)
                if back:
                    row, column = {"long": (row, 2 - column), "short": (2 - row, column)}.get(
                        edge, (row, column)
                    )
                pdf.image(make(start + n + 1, back), grid[3 * row + column], back and edge == "short")
    return pdf.save(path)


def pocket(path, count=90, make=card, sides=(False, True)):
    """The pocket edition as its owners describe it: off centre, with wide gutters between the columns."""
    grid = [(31.5 + 190.125 * x, 17.75 + 255.125 * y, 149.5, 248.75) for y in range(3) for x in range(3)]
    return duplex(path, count, make=make, sides=sides, grid=grid, page=(595, 792))


def full_size(path, count=90, make=card, head="left"):
    """The full-size edition: one card lies above two. In each six images the pairs are 0–3, 1–5 and 2–4."""
    pdf, quarter = Pdf(LETTER), 90 if head == "left" else -90
    lying, left, right = (90, 36, 432, 252), (45, 310, 252, 432), (315, 310, 252, 432)
    for first in range(1, count + 1, 3):
        for back in (False, True):
            pdf.page()
            pdf.image(make(first, back).rotate(-quarter if back else quarter, expand=True), lying)
            pdf.image(make(first + 1 + back, back), left)
            pdf.image(make(first + 2 - back, back), right)
    return pdf.save(path)


def squares_with_marks(path, count=28):
    """A cover, then six squares to a page with bleed and crop marks: frameless fronts, and one back."""
    pdf, side = Pdf(), 216
    grid = [(60.6 + 258 * x, 66.9 + 246 * y, side, side) for x in range(2) for y in range(3)]
    grid.sort(key=lambda place: place[1])
    pdf.cover()
    for start in range(0, count, 6):
        for back in (False, True):
            pdf.page()
            for n, (x, y, _, _) in enumerate(grid[: count - start]):
                if back:
                    pdf.image(_bled(), (x - 9, y - 9, side + 18, side + 18))
                else:
                    face = card(start + n + 1, size=(216, 216)).crop((0, 0, 216, 80))
                    pdf.image(face, (x, y, side, 80))
                    pdf.text(f"The words of card {start + n + 1}", x + 40, y + 120)
                    pdf.rectangle((x - 9, y + 175, side + 18, 50), "0.4 0 0.1 rg f")
                pdf.marks((x, y, side, side), 7, 15)
    return pdf.save(path)


@cache
def _bled():
    return ImageOps.expand(card(0, True, (216, 216)), 9, "green")
