"""A layout that is measured by its own text and then magnified, and whose buttons are spots."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from dreadtable.ui.drawing.painting import Art, inset
from dreadtable.ui.evil.case.art import ButtonArt
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.table.layout import Layout, Spot, Zone
from dreadtable.views.table import Action

PRESS = "press"
GAP = 8
Job = Callable[[], object]


def cut_top(area: QRectF, height: float, gap: float = GAP) -> QRectF:
    """Each of these takes a piece off `area`, and returns it."""
    piece = QRectF(area.x(), area.y(), area.width(), height)
    area.setTop(piece.bottom() + gap)
    return piece


def cut_bottom(area: QRectF, height: float, gap: float = GAP) -> QRectF:
    piece = QRectF(area.x(), area.bottom() - height, area.width(), height)
    area.setBottom(piece.top() - gap)
    return piece


def cut_left(area: QRectF, width: float, gap: float = GAP) -> QRectF:
    piece = QRectF(area.x(), area.y(), width, area.height())
    area.setLeft(piece.right() + gap)
    return piece


def cut_right(area: QRectF, width: float, gap: float = GAP) -> QRectF:
    piece = QRectF(area.right() - width, area.y(), width, area.height())
    area.setRight(piece.left() - gap)
    return piece


def columns(
    area: QRectF, count: int, widest: float = 1e4, gap: float = GAP, share: float = 0.5
) -> list[QRectF]:
    """`share` is how much of any spare width goes to their left."""
    step = min((area.width() + gap) / max(1, count), widest + gap)
    left = area.x() + (area.width() + gap - step * count) * share
    return [QRectF(left + number * step, area.y(), step - gap, area.height()) for number in range(count)]


def shared_out(area: QRectF, widths: Sequence[float], widest: float, gap: float) -> list[QRectF]:
    """From the left, as equal as they can be while each has its width. Failing that, all shrink alike."""
    room = area.width() - gap * (len(widths) - 1)
    usual, rest = widest, room
    for number, width in enumerate(sorted(widths, reverse=True)):
        if (usual := min(widest, rest / (len(widths) - number))) >= width:
            break
        rest -= width
    wanted, area = [max(usual, one) for one in widths], QRectF(area)
    return [cut_left(area, one * min(1, room / sum(wanted)), gap) for one in wanted]


class Sheet:
    def __init__(self, size: QSizeF, scale: float) -> None:
        self.layout, self.scale = Layout(), scale
        self.whole = inset(QRectF(QPointF(), size / scale), GAP)
        # A television, or enlarged text.
        self.compact = self.whole.height() < 480
        # What pressing each spot does, by its key.
        self.jobs: dict[str, Job] = {}

    def scaled(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * self.scale, rect.size() * self.scale)

    def put(
        self, key: str, rect: QRectF, art: Art, name: str, job: Job | None = None, *, lit: bool = True,
        large: Art | None = None, flat: bool = True,
    ) -> None:  # fmt: skip
        """It is given a card, since the second click of a double click does not count on one."""
        self.layout.spots.append(
            Spot(
                key, self.scaled(rect), Magnified(art, self.scale), name, "case" * bool(name), key,
                large and Magnified(large, self.scale), 0.9, loose=False, flat=flat,
            )
        )  # fmt: skip
        if job:
            self.jobs[key] = job
        if job and lit:
            self.layout.actions += (Action(PRESS, "", name, key, target=PRESS),)

    def buttons(self, foot: QRectF, buttons: Sequence[tuple[str, ButtonArt, Job]], width: float = 0) -> None:
        """From the right-hand end."""
        for key, art, job in buttons:
            usual = (150 if self.compact else 210) + 30 * (art.look == "main")
            self.put(
                key,
                cut_right(foot, min(width or usual, self.whole.width() * 0.2)),
                art,
                art.words,
                job,
                lit=art.look != "off",
            )

    def target(self, name: str, rect: QRectF) -> None:
        """The spot that was put last becomes a place to drop on."""
        self.layout.spots[-1] = replace(self.layout.spots[-1], covers=name)
        self.layout.zones.append(Zone(name, self.scaled(inset(rect, -4))))
