"""Beginning a story with no Game Master. Nothing here spoils a mystery."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QWidget

from dreadtable.controller import self_run
from dreadtable.controller.evil import EvilController, evil_cards, self_run_refusal
from dreadtable.controller.mysteries import Offer, told_apart
from dreadtable.controller.self_run import SelfRunOffer
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.packs.problems import PackError, in_words
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.settings import Settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, draw_box, draw_picture, inset
from dreadtable.ui.new_game.pack_picker import PackPicker
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, label, named
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.views.evil import MAX_INVESTIGATORS
from dreadtable.views.table import DRAWN_TO_EVIL

_MAKING = (
    ("Ready-made", "Go straight to the first scene."),
    ("Make your own", "Draft the cards, and choose a name."),
)


class _Cover(QWidget):
    picture = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, QRectF(self.rect()), 6, theme.INK, theme.EDGE)
            draw_picture(painter, inset(QRectF(self.rect()), 4), self.picture, on_card=False)


class NewSelfRunDialog(Dialog):
    gm_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        begin: Callable[[EvilController], object],
        packs: Sequence[Path] | None = None,
        *,
        settings: Settings | None = None,
        like: EvilController | None = None,
    ) -> None:
        """It begins with the mystery of any of `packs`, or with the mystery and the table of `like`."""
        super().__init__(parent, "Play with no Game Master", 620)
        self._begin, self._offers = begin, list[SelfRunOffer]()
        self.mix = PackPicker(self, DRAWN_TO_EVIL, evil_cards, settings, packs)
        self.list = named(QComboBox(minimumContentsLength=10), "Mystery")
        self.list.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list.hide()
        self._cover, self._title, self._pitch = _Cover(), label("", "heading"), label()
        self._cover.setFixedSize(round(170 * self.unit), round(190 * self.unit))
        self._length, self._notes, self.lacking = label("", "aside"), label("", "aside"), label("", "dire")
        self.counts, self.making = QButtonGroup(self), QButtonGroup(self)
        for count in range(1, MAX_INVESTIGATORS + 1):
            self.counts.addButton(ChoiceButton(str(count)), count)
        for place, words in enumerate(_MAKING):
            self.making.addButton(ChoiceButton(*words), place)
        for choice in self.counts.buttons() + self.making.buttons():
            choice.setCheckable(True)
        self.counts.button(min(len(like.state.investigators), MAX_INVESTIGATORS) if like else 1).click()
        self.making.button(0).click()
        about = down(self.list, self._title, self._pitch, self._length, self._notes, STRETCH, gap=6)
        top = across(self._cover, about, gap=round(16 * self.unit))
        top.setAlignment(self._cover, Qt.AlignmentFlag.AlignTop)
        self.add(
            label("Dreadtable tells the story and plays the Evil. You find out how to stop it."),
            top,
            label("Investigators", "heading"),
            across(*self.counts.buttons()),
            across(*self.making.buttons()),
            self.mix,
            self.lacking,
            across(button("One of us will be the Game Master", self._want_gm, "chip"), STRETCH),
        )
        self._go = self.add_buttons("Begin", lambda: self.mix.prepare(self._start))
        for changed in (self.counts.idClicked, self.list.currentIndexChanged, self.mix.changed):
            changed.connect(self._update)
        self.rejected.connect(self.mix.stop)
        self._update()
        last = like.rules.contents.investigations[0].title if like else ""
        self._worker = Worker(self)
        self._worker.start(lambda _: self_run.every_offer(), partial(self._fill, packs or (), last))
        self._worker.await_briefly()

    @property
    def chosen(self) -> SelfRunOffer | None:
        return self._offers[self.list.currentIndex()] if self.list.count() else None

    def _want_gm(self) -> None:
        self.reject()
        self.gm_wanted.emit()

    def _fill(self, packs: Sequence[Path], last: str, offers: list[SelfRunOffer]) -> None:
        self._offers = offers
        self.list.addItems(told_apart([Offer("", one.about.title, "", one.folder) for one in offers]))
        wanted = (at for at, one in enumerate(offers) if one.folder in packs or one.about.title == last)
        self.list.setCurrentIndex(next(wanted, 0))
        self.list.setVisible(len(offers) > 1)
        self._title.setHidden(len(offers) > 1)
        self._go.setFocus()

    def _update(self) -> None:
        offer, cards, fault = self.chosen, self.mix.contents, ""
        if offer:
            about = offer.about
            self._cover.picture = about.picture or f"{DRAWN_TO_EVIL}/evil"
            self._cover.update()
            self._title.setText(about.title[:200])
            self._pitch.setText(about.pitch[:400])
            self._length.setText(f"About {about.minutes} minutes." * bool(about.minutes))
            self._notes.setText(f"Content notes: {about.content_notes[:400]}" * bool(about.content_notes))
            fault = offer.fault
        if cards and not fault and (fault := self_run_refusal(cards, self.counts.checkedId())):
            fault += " Tick our pack to make up the rest." * (not self.mix.has_ours)
        self._refuse(fault)
        self._go.setEnabled(bool(offer) and not (fault or self.mix.fault.text()))

    def _refuse(self, why: str) -> None:
        self.lacking.setText(why)
        self.lacking.setVisible(bool(why))

    def _start(self) -> None:
        cards, offer = self.mix.contents, self.chosen
        if cards is None or offer is None or not self._go.isEnabled():
            return
        try:
            controller = self_run.begin(
                offer, cards, new_seed(), self.counts.checkedId(), ready_made=self.making.checkedId() == 0
            )
        except (Refused, PackError, PictureError) as error:
            self._refuse(f"It cannot be run. {in_words(error)}")
            return
        # A pack that was ticked for its mystery alone would be too few cards for the next game.
        if cards.cards:
            self.mix.remember()
        self.accept()
        self._begin(controller)
