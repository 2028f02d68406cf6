"""The graphics items: cards that glide to where the layout puts them, and the zones beneath."""

from typing import Literal

from PySide6.QtCore import QEasingCurve, QObject, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from dreadtable.ui import theme
from dreadtable.ui.painting import CENTRE, LEFT, draw_box, draw_line, draw_symbol, draw_wrapped, inset
from dreadtable.ui.table.art import Art, corner, rendered
from dreadtable.ui.table.layout import Caption, Spot, Zone

GLIDE_MS = 220
LIFT_MS = 110
_MARGIN = 14
Glow = Literal["", "playable", "chosen"]
Light = Literal["", "open", "under"]


class CardItem(QGraphicsItem):
    def __init__(self, spot: Spot, scene: QObject) -> None:
        super().__init__()
        self.spot = spot
        self.glow: Glow = ""
        self.lifted = False
        self._rect = QRectF(spot.comes_from or spot.rect)
        self._size = spot.rect.size().toSize()
        self._cached: tuple[tuple[Art, QSize, float], QPixmap] | None = None
        # One animation, which a new view redirects from wherever the card is. It dies with the scene.
        self._motion = QVariantAnimation(scene)
        self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._motion.valueChanged.connect(self._place)

    @property
    def moving(self) -> bool:
        return self._motion.state() == QVariantAnimation.State.Running

    def glide(self, to: QRectF, milliseconds: int) -> None:
        self._motion.stop()
        to = QRectF(to.toRect())
        self._size = to.size().toSize()
        if not milliseconds or to == self._rect:
            self._place(to)
            return
        self._motion.blockSignals(True)
        self._motion.setDuration(milliseconds)
        self._motion.setStartValue(self._rect)
        self._motion.setEndValue(to)
        self._motion.blockSignals(False)
        self._motion.start()

    def retire(self) -> None:
        self._motion.stop()
        self._motion.deleteLater()

    def drop(self) -> None:
        """Fold the offset of a drag back into the card's own place."""
        offset = self.pos()
        self._motion.stop()
        self.setPos(0, 0)
        self._place(self._rect.translated(offset))

    def _place(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self._rect = rect
        self.update()

    def set_glow(self, glow: Glow) -> None:
        if glow != self.glow:
            self.glow = glow
            self.update()

    def boundingRect(self) -> QRectF:
        return inset(self._rect, -_MARGIN)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        rect, radius = self._rect, corner(self._rect)
        key = (self.spot.art, self._size, painter.device().devicePixelRatioF())
        if self._cached is None or self._cached[0] != key:
            self._cached = key, rendered(*key)
        if not self.spot.flat:
            fall = 8 if self.lifted else 3
            for spread in (4, 2, 0):
                draw_box(
                    painter,
                    inset(rect, -spread).translated(1, fall),
                    radius + spread,
                    theme.faded("black", 0.16),
                )
        for layer in range(0 if self.lifted else min(3, self.spot.depth - 1), 0, -1):
            draw_box(painter, rect.translated(-2.5 * layer, 2.5 * layer), radius, theme.RAISED, theme.EDGE)
        pixmap = self._cached[1]
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
        if self.glow == "chosen":
            draw_box(painter, inset(rect, -4), radius + 3, edge=theme.GOLD_BRIGHT, width=4)
        elif self.glow and self.spot.flat:
            draw_box(painter, rect, radius, edge=theme.GOLD_DIM, width=1)
        elif self.glow:
            draw_box(painter, inset(rect, -3), radius + 2, edge=theme.GOLD, width=1.5)


class ZoneItem(QGraphicsItem):
    def __init__(self, zone: Zone, unit: float) -> None:
        super().__init__()
        self.zone = zone
        self.light: Light = ""
        self._unit = unit

    def set_light(self, light: Light) -> None:
        if light != self.light:
            self.light = light
            self.update()

    def boundingRect(self) -> QRectF:
        return inset(self.zone.rect, -2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        zone, unit, rect = self.zone, self._unit, self.zone.rect
        if self.light:
            under = self.light == "under"
            draw_box(
                painter,
                rect,
                9 * unit,
                theme.faded(theme.GOLD, 0.3 if under else 0.1),
                theme.GOLD,
                3 if under else 1.5,
            )
        elif zone.style != "area":
            slot = zone.style == "slot"
            draw_box(
                painter,
                rect,
                9 * unit,
                theme.faded("black", 0.14),
                theme.EDGE if slot else theme.RULE,
                dashed=slot,
            )
        colour = theme.GOLD_BRIGHT if self.light else theme.BONE
        words = inset(rect, 8 * unit)
        middle = words.center().y() + (0 if zone.title else -12 * unit)
        if zone.symbol:
            side = min(34 * unit, words.height() / 2 - 10 * unit)
            place = QRectF(words.center().x() - side / 2, middle - 14 * unit - side, side, side)
            draw_symbol(painter, place, zone.symbol, colour if self.light else theme.FAINT)
        line = QRectF(words.x(), middle - 12 * unit, words.width(), 26 * unit)
        draw_line(painter, line, zone.title, theme.font(20 * unit, title=True), colour, CENTRE)
        hint = QRectF(words.x(), line.bottom(), words.width(), 60 * unit) if zone.title else words
        align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop if zone.title else CENTRE
        draw_wrapped(
            painter,
            hint,
            zone.hint,
            theme.font(16 * unit, italic=True),
            theme.BONE if self.light else theme.QUIET,
            align,
        )
        if zone.key:
            cap = QRectF(words.right() - 20 * unit, words.top(), 20 * unit, 20 * unit)
            draw_box(painter, cap, 4 * unit, edge=theme.EDGE)
            draw_line(painter, cap, zone.key, theme.font(13 * unit), theme.QUIET, CENTRE)


class CaptionItem(QGraphicsItem):
    def __init__(self, caption: Caption, unit: float) -> None:
        super().__init__()
        self._caption = caption
        self._unit = unit

    def boundingRect(self) -> QRectF:
        return inset(self._caption.rect, -6)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        caption, unit = self._caption, self._unit
        if caption.style == "note":
            font = theme.font(15 * unit, italic=True)
            two_lines = QFontMetricsF(font).elidedText(
                caption.text, Qt.TextElideMode.ElideRight, caption.rect.width() * 1.7
            )
            draw_wrapped(painter, caption.rect, two_lines, font, theme.GOLD)
            return
        font, colour = {
            "headline": (theme.font(21 * unit, italic=True), theme.BONE),
            "heading": (theme.font(15 * unit, title=True), theme.GOLD),
            "quiet": (theme.font(16 * unit), theme.QUIET),
            "small": (theme.font(14 * unit, italic=True), theme.QUIET),
        }[caption.style]
        draw_line(painter, caption.rect, caption.text, font, colour, CENTRE if caption.centred else LEFT)
