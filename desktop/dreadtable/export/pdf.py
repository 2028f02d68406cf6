"""A chronicle as a small book in PDF. Text is set line by line, and never read as markup."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QImage,
    QImageReader,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)
from PySide6.QtSvg import QSvgRenderer

from dreadtable.export.document import BONE, INK, INK_SOFT, MARKS, RED, Chronicle, Part, mark_drawings
from dreadtable.export.errors import ExportError
from dreadtable.folders import font_files

# Qt's arguments. On Windows the offscreen platform knows no system fonts, and so no Cyrillic or Greek.
WITHOUT_A_WINDOW = ("dreadtable", "-platform", "windows" if sys.platform == "win32" else "offscreen")
# Lengths are in tenths of a millimetre, on an A5 page, or an A4 one for printing.
_DOTS_PER_INCH = 254
_A5, _A4 = QRectF(0, 0, 1480, 2100), QRectF(0, 0, 2100, 2970)
_PICTURE = QSizeF(560, 960)
_SMALL_PICTURE = QSizeF(380, 380)
_PICTURE_DOTS = 0.7
_FRONT = QSizeF(360, 620)
_REVERSE = QSizeF(780, 1300)
_REVERSE_DOTS = 1.2
_COVER = QSizeF(1000, 1150)


@dataclass(frozen=True)
class _Style:
    size: int = 42
    colour: str = INK
    title: bool = False
    italic: bool = False
    bold: bool = False
    centred: bool = False
    indent: int = 0
    before: int = 0
    after: int = 20

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def font(self) -> QFont:
        font = QFont()
        font.setFamilies(["Cinzel" if self.title else "Crimson Pro", "Georgia", "DejaVu Serif"])
        font.setPixelSize(self.size)
        font.setItalic(self.italic)
        font.setBold(self.bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # A ligature is one sign to a reader's search, which would then miss the word.
        font.setFeature(QFont.Tag("liga"), 0)
        return font


_BODY = _Style()
_ABOVE = _Style(33, RED, title=True, centred=True, after=4)
_TITLE = _Style(66, title=True, centred=True, after=14)
_SMALL = _Style(36, INK_SOFT, centred=True, after=2)
_TONES = {
    "choice": _Style(italic=True, indent=30, before=14, after=26),
    "quill": _Style(indent=48, after=8),
    "dire": _Style(colour=RED, italic=True, before=10),
    "title": _Style(33, title=True, bold=True, before=30, after=8),
    "result": _Style(bold=True),
    "ruling": _Style(38, INK_SOFT, italic=True),
}


def as_pdf(story: Chronicle) -> tuple[bytes, list[str]]:
    """The book, and the letters that no font has, which it shows as “?”. Raises ExportError."""
    with _qt():
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(f"{story.title}: {story.subtitle}")
        writer.setCreator("Dreadtable")
        writer.setResolution(_DOTS_PER_INCH)
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4 if story.for_print else QPageSize.PageSizeId.A5))
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            book = _Book(writer, painter, for_print=story.for_print)
            book.set(story)
        return bytes(buffer.data().data()), book.lacking


@contextmanager
def _qt() -> Iterator[None]:
    """Type needs an application. One made here needs no display, and makes way for the caller's own."""
    made = None if QGuiApplication.instance() else QGuiApplication([*WITHOUT_A_WINDOW])
    try:
        for family, files in font_files().items():
            for file in () if QFontDatabase.hasFamily(family) else files:
                # On Windows, Qt may fail to open a font whose path is not ASCII.
                QFontDatabase.addApplicationFontFromData(file.read_bytes())
        if not QFontDatabase.families():
            raise ExportError("No font could be loaded for a PDF. Install Dreadtable again, or use .html.")
        yield
    finally:
        if made:
            made.shutdown()


def _has_glyph(letter: str, font: QFont) -> bool:
    """In the font or in any that Qt falls back on. Spaces, accents and control codes need none."""
    if unicodedata.category(letter)[0] not in "LNPS":
        return True
    layout = QTextLayout(letter, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def _read(file: Path | None) -> QImage:
    reader = QImageReader(str(file or ""))
    reader.setAutoTransform(True)
    return reader.read()


def _room(part: Part, page: QRectF) -> float:
    """About how much of a page a part should have left to begin on."""
    if part.new_page or part.reverse or (part.picture and not part.small):
        return page.height()
    text = sum(len(line.text) + 60 for line in part.lines) * 0.7
    picture = _SMALL_PICTURE.height() + 40 if part.picture else 0
    return max(text, picture) + 72 * len(part.rows) + 200 * bool(part.notes)


class _Book:
    def __init__(self, writer: QPdfWriter, painter: QPainter, *, for_print: bool) -> None:
        self._writer, self._painter = writer, painter
        self._sheet, self._colour = (_A4, QColor("white")) if for_print else (_A5, QColor(BONE))
        side = 210 if for_print else 150
        self._text = self._sheet.adjusted(side, 150, -side, -190)
        self._scale = self._sheet.width() / _A5.width()
        self._page = 1
        self._y = self._text.top()
        # The picture that text is running round.
        self._beside = QRectF()
        self._marks = {name: QSvgRenderer(QByteArray(svg)) for name, svg in mark_drawings().items()}
        self._has_glyph: dict[str, bool] = {}

    @property
    def lacking(self) -> list[str]:
        return [letter for letter, found in self._has_glyph.items() if not found]

    def set(self, story: Chronicle) -> None:
        self._cover(story)
        for part in story.parts:
            self._part(part)

    def _cover(self, story: Chronicle) -> None:
        self._paper()
        for margin, width in ((80, 6), (96, 2)):
            self._painter.setPen(QPen(QColor(INK), width, j=Qt.PenJoinStyle.MiterJoin))
            self._painter.drawRect(self._sheet.adjusted(margin, margin, -margin, -margin))
        self._y = (230 if story.cover else 740) * self._scale
        self._write(story.title, replace(_TITLE, size=124, after=0))
        self._write(story.subtitle, _Style(50, italic=True, centred=True))
        self._rule()
        if story.cover:
            self._y = (
                self._picture(_read(story.cover.picture), _COVER * self._scale, centred=True).bottom() + 70
            )
        for fact in story.facts:
            self._write(fact, _SMALL)
        self._y = self._sheet.bottom()

    def _part(self, part: Part) -> None:
        if part.minor:
            self._y += 50
        else:
            self._heading(part.title, part.above, room=_room(part, self._text))
        if part.reverse:
            self._both_sides(_read(part.picture), _read(part.reverse))
        elif part.picture and part.large:
            self._y = self._picture(_read(part.picture), _COVER, centred=True).bottom() + 50
        elif part.picture:
            room = _SMALL_PICTURE if part.small else _PICTURE
            place = self._picture(_read(part.picture), room, centred=not part.lines)
            self._beside = place.adjusted(0, 0, 50, 24)
        if part.minor:
            self._write(part.title, _Style(52, title=True, after=10))
        for line in part.lines:
            style, tone = _TONES.get(line.tone, _BODY), line.sense or line.tone
            style = replace(style, colour=MARKS.get(tone, style.colour))
            if not part.picture and len(part.lines) == 1:
                style = replace(style, centred=line.tone == "dire")
            # A small heading stays with what it heads.
            if line.tone == "title" and self._y + 4 * _BODY.leading > self._text.bottom():
                self._turn_page()
            elif line.tone == "title" and self._y + 2 * _BODY.leading > self._beside.bottom():
                self._y = max(self._y, self._beside.bottom())
            self._write(line.text, style, tone=tone)
        self._y = max(self._y, self._beside.bottom())
        for name, value in part.rows:
            self._row(name, value)
        for note in part.notes:
            self._write(note or " ", _Style(after=0))

    def _paper(self) -> None:
        self._painter.fillRect(self._sheet.adjusted(-5, -5, 5, 5), self._colour)

    def _turn_page(self) -> None:
        self._writer.newPage()
        self._page += 1
        self._y, self._beside = self._text.top(), QRectF()
        self._paper()
        self._painter.setFont(_Style(30).font())
        self._painter.setPen(QColor(INK_SOFT))
        foot = QRectF(0, self._text.bottom() + 60, self._sheet.width(), 50)
        self._painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, str(self._page))

    def _heading(self, title: str, above: str = "", *, room: float) -> None:
        """On a new page, unless there is `room` beneath it on this one."""
        self._y += 90
        if self._y + 180 + room > self._text.bottom():
            self._turn_page()
        if above:
            self._write(above, _ABOVE)
        self._write(title, _TITLE)
        self._rule()

    def _rule(self) -> None:
        self._painter.fillRect(QRectF(self._sheet.center().x() - 90, self._y, 180, 4), QColor(RED))
        self._y += 56

    def _both_sides(self, front: QImage, reverse: QImage) -> None:
        """A tall reverse stands beside its picture. A wide one needs the whole page, so goes beneath."""
        if reverse.width() > reverse.height() * 0.9:
            self._y = self._picture(front, _SMALL_PICTURE, centred=True).bottom() + 40
            room = QSizeF(self._text.width(), 950)
            self._y = self._picture(reverse, room, centred=True, dots=_REVERSE_DOTS).bottom() + 40
            return
        left, indent = self._picture(front, _FRONT), self._text.width() - _REVERSE.width()
        right = self._picture(reverse, _REVERSE, centred=front.isNull(), indent=indent, dots=_REVERSE_DOTS)
        self._y = max(left.bottom(), right.bottom()) + 40

    def _picture(
        self,
        image: QImage,
        room: QSizeF,
        *,
        centred: bool = False,
        indent: float = 0,
        dots: float = _PICTURE_DOTS,
    ) -> QRectF:
        if image.isNull():
            return QRectF(self._text.left(), self._y, 0, 0)
        size = QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        if self._y + size.height() > self._text.bottom():
            self._turn_page()
        left = self._sheet.center().x() - size.width() / 2 if centred else self._text.left() + indent
        place = QRectF(QPointF(left, self._y + 8), size)
        # Averaged down: hatching finer than about 180 dots an inch would shimmer, and swell the file.
        image = image.convertToFormat(QImage.Format.Format_RGB32).scaled(
            (size * dots).toSize(),
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        self._painter.drawImage(place, image)
        self._painter.setPen(QPen(QColor(INK), 7, j=Qt.PenJoinStyle.MiterJoin))
        self._painter.drawRect(place)
        return place

    def _row(self, name: str, value: str) -> None:
        if self._y + 2 * _BODY.leading > self._text.bottom():
            self._turn_page()
        top, page = self._y, self._page
        self._write(name, _Style(31, INK_SOFT, title=True, before=5, after=0), width=380)
        below = self._y
        self._y = top if page == self._page else below
        self._write(value, _Style(indent=400, after=0))
        self._y = (max(self._y, below) if page == self._page else self._y) + 12
        self._painter.setPen(QPen(QColor(BONE).darker(125), 2))
        self._painter.drawLine(
            QPointF(self._text.left(), self._y - 6), QPointF(self._text.right(), self._y - 6)
        )

    def _printable(self, text: str) -> str:
        for letter in text:
            if letter not in self._has_glyph:
                self._has_glyph[letter] = _has_glyph(letter, _BODY.font())
        return "".join(letter if self._has_glyph[letter] else "?" for letter in text)

    def _write(self, text: str, style: _Style, *, tone: str = "", width: float = 0) -> None:
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if style.centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout = QTextLayout(self._printable(text), style.font(), self._writer)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        self._y += style.before
        layout.beginLayout()
        # A paragraph keeps its edge to its end: a last line that slipped under the picture would look lost.
        beside, page = self._y < self._beside.bottom(), self._page
        while (line := layout.createLine()).isValid():
            if self._y + style.leading > self._text.bottom():
                self._turn_page()
            edge = self._beside.right() if beside and page == self._page else self._text.left()
            line.setLineWidth(width or self._text.right() - edge - style.indent)
            if tone == "choice":
                self._painter.fillRect(QRectF(edge, self._y - 4, 4, style.leading + 1), QColor(INK))
            elif tone in MARKS and not line.lineNumber():
                self._marks[tone].render(self._painter, QRectF(edge, self._y + 5, 34, 34))
            self._painter.setPen(QColor(style.colour))
            line.draw(self._painter, QPointF(edge + style.indent, self._y))
            self._y += style.leading
        layout.endLayout()
        self._y += style.after
