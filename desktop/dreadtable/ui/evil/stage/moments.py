"""How each of a story's moments looks."""

from itertools import count

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing.painting import Art, picture_shape
from dreadtable.ui.evil.stage.countdown import draw_eye, draw_steps, still_to_come
from dreadtable.ui.evil.stage.papers import stage_art
from dreadtable.ui.evil.stage.portraits import PORTRAIT_SHAPE, PortraitArt
from dreadtable.ui.table.art import PhotoArt, art_of, shape_of
from dreadtable.ui.table.layout import Moment
from dreadtable.views.evil import EvilView
from dreadtable.views.sound import Effect
from dreadtable.views.stage import Known, MomentView

_SYMBOLS = {
    "twist": "weird",
    "unmask": "weird",
    "countdown": "hourglass",
    "upgrade": "soul",
    "ending": "quill",
    "news": "quill",
}
_STAMPS = {"mark": "Marked", "death": "Dead"}
_SOUNDS: dict[str, Effect] = {
    "mark": "mark",
    "death": "doom",
    "twist": "twist",
    "unmask": "twist",
    "countdown": "clock",
}
_numbers = count()


class WakingArt(Struct, frozen=True):
    reached: int
    total: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        foot = rect.height() * 0.22
        draw_eye(painter, rect.adjusted(0, 0, 0, -foot), awake=True)
        draw_steps(painter, rect.adjusted(0, rect.height() - foot, 0, 0), self.reached, self.total)


def news_of(known: Known) -> MomentView:
    """For what is revealed while the cards have the middle of the table."""
    return MomentView("news", known.name, known.text, known.card)


def staged(moment: MomentView, view: EvilView) -> Moment:
    card, words, countdown = moment.card, moment.words, view.stage.countdown
    art: Art | None = None
    shape = PORTRAIT_SHAPE
    if known := next((one for one in view.known if card and one.id == card.id), None):
        if known.kind in ("person", "place"):
            art = stage_art(known)
        elif known.picture:
            art, shape = PhotoArt(known.picture), picture_shape(known.picture)
    elif one := next((one for one in view.investigators if one.seat == moment.seat), None):
        art = PortraitArt(one.picture, one.name, one.role, _STAMPS[moment.kind], dire=True)
    elif card:
        art, shape = art_of(card), shape_of(card)
    elif moment.kind == "countdown" and countdown:
        art, shape = WakingArt(len(countdown.reached), countdown.total), 1
        words = ": ".join(filter(None, (countdown.title, still_to_come(countdown))))
    hopeful = moment.kind in ("upgrade", "news") or (moment.kind == "ending" and view.outcome == "victory")
    key, symbol = f"{moment.kind}/{next(_numbers)}", _SYMBOLS.get(moment.kind, "skull")
    sound = "doom" if moment.kind == "ending" and view.outcome == "defeat" else _SOUNDS.get(moment.kind)
    return Moment(
        key,
        moment.title,
        words,
        symbol,
        art,
        shape,
        hopeful=hopeful,
        grand=True,
        sound=sound,
        spoken=_spoken(moment),
    )


def _spoken(moment: MomentView) -> str:
    if moment.card and moment.kind in ("harm", "upgrade"):
        return f"{moment.card.spoken}\n{moment.words}"
    # A countdown's words are only its count.
    return moment.words * (moment.kind != "countdown")
