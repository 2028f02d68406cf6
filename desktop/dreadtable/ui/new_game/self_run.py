"""Beginning a story with no Game Master. Nothing here spoils a mystery."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from dreadtable.controller import self_run
from dreadtable.controller.casebook import Casebook, Progress
from dreadtable.controller.evil import EvilController, self_run_refusal, table_cards
from dreadtable.controller.mysteries import Offer, told_apart
from dreadtable.controller.self_run import SelfRunOffer
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.packs.problems import PackError, in_words
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.settings import Settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.new_game.pack_picker import PackPicker
from dreadtable.ui.new_game.party import PartyPicker
from dreadtable.ui.new_game.shelf import Book, EndingArt, Shelf
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.sound.controls import Switch
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, scrolling
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.views.evil import VERDICT_NAMES
from dreadtable.views.table import DRAWN_TO_EVIL, counted

_ENDING = (108, 146)
_MAKING = (
    ("Ready-made", "Go straight to the first scene."),
    ("Make your own", "Draft cards, choose a name."),
)


def _truths(progress: Progress) -> str:
    played, truths = progress.played, progress.truths
    if not played:
        return f"It has {counted(truths, 'possible truth')}. One is dealt in secret."
    if played >= truths:
        return "You have played every truth. One will come round again."
    return f"{played} of {truths} truths played. You will be dealt a new one."


class NewSelfRunDialog(LargeDialog):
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
        """It begins with the mystery of any of `packs`, and with the table of `like` and its survivors."""
        super().__init__(parent, "The next case" if like and like.outcome else "Choose a mystery")
        self._begin, self._offers, self._casebook = begin, list[SelfRunOffer](), Casebook()
        self.shelf = Shelf(self)
        self.party = PartyPicker(self, self._casebook, 1, like)
        self.counts, self.making = self.party.counts, QButtonGroup(self)
        for place, words in enumerate(_MAKING):
            self.making.addButton(choice := ChoiceButton(*words), place)
            choice.setCheckable(True)
        self.making.button(0).click()
        self.mix = PackPicker(self, DRAWN_TO_EVIL, table_cards, settings, packs)
        self._title, self._pitch, self._notes = label("", "title"), label("", "ask"), label("", "aside")
        self._length, self._truths = label("", "quiet"), label("", "aside", centred=True)
        self._endings = {verdict: ArtWidget(_ENDING[0] / _ENDING[1]) for verdict in VERDICT_NAMES}
        self.lacking = label("", "dire")
        self._lay_out()
        for changed in (self.counts.idClicked, self.shelf.changed, self.mix.changed):
            changed.connect(self._update)
        self.rejected.connect(self.mix.stop)
        self._wanted = partial(self._first_choice, packs or (), like)
        self._suggested = -1
        self._fill(self_run.our_offers())
        self._worker = Worker(self)
        self._worker.start(lambda _: self_run.every_offer(), self._fill)
        if packs or like:
            self._worker.await_briefly()
        self.shelf.covers[self.shelf.current].setFocus()

    def _lay_out(self) -> None:
        unit, gap = theme.side_unit(self), round(26 * self.unit)
        self.heading.addWidget(button("One of us will be the Game Master", self._want_gm, "chip"))
        for one in self._endings.values():
            one.setFixedSize(round(_ENDING[0] * unit), round(_ENDING[1] * unit))
        for words in (self._title, self._pitch, self._notes, self._length):
            words.setMinimumWidth(1)
        about = down(self._title, self._pitch, self._length, self._notes, STRETCH, gap=5)
        endings = across(STRETCH, *self._endings.values(), STRETCH, gap=6)
        reached = down(label("Your endings", "heading", centred=True), endings, self._truths, STRETCH, gap=5)
        table = down(self.party, across(*self.making.buttons()), self.mix, STRETCH, gap=6)
        self.body.addWidget(self.shelf, 1)
        if self.mix.large_text:
            self.add(about, table, reached)
        else:
            columns = across(*(framed(one) for one in (about, reached, table)), gap=gap)
            for place, share in enumerate((10, 8, 10)):
                columns.setStretch(place, share)
            # Its height stays the same along the shelf, so that the books do not jump.
            self._details = scrolling(framed(columns))
            self._details.setFixedHeight(round((222 if self.mix.isHidden() else 256) * unit))
            self.add(self._details)
        told = "Dreadtable tells the story and plays the Evil. You find out how to stop it."
        if unreadable := self._casebook.unreadable:
            lost = counted(len(unreadable), "evening")
            told = f"The record of {lost} cannot be read, in {unreadable[0].parent}."
        self._go = button("Begin", lambda: self.mix.prepare(self._start), "main")
        self._go.setDefault(True)
        self._told = label(told, "aside")
        aloud = Switch("read_aloud", "Read the story aloud")
        foot = across(down(self._told, self.lacking, gap=0), aloud, button("Cancel", self.reject), self._go)
        foot.setStretch(0, 1)
        self.add(foot)

    @property
    def chosen(self) -> SelfRunOffer | None:
        return self._offers[self.shelf.current] if self.shelf.current >= 0 else None

    def _want_gm(self) -> None:
        self.reject()
        self.gm_wanted.emit()

    def _first_choice(self, packs: Sequence[Path], like: EvilController | None) -> int:
        """The one asked for, or else the first that has yet to be played to an end."""
        places = list(enumerate(self._offers))
        asked = [at for at, one in places if one.folder in packs]
        last = [at for at, one in places if like and one.about.title == like.case_title]
        unended = [at for at, one in places if not (one.fault or self.shelf.covers[at].book.progress.endings)]
        return (asked + (unended + last if like and like.outcome else last + unended) + [0])[0]

    def _fill(self, offers: list[SelfRunOffer]) -> None:
        """Ours stand there at once, and the library's join them when they have been read."""
        had, self._offers = len(self._offers), offers
        titles = told_apart([Offer("", one.about.title, "", one.folder) for one in offers])
        progress = [self._casebook.progress(one.about) for one in offers]
        ribbons = ["Has a mistake" if one.fault else "Yours" * bool(one.folder) for one in offers]
        ribbons[0] = ribbons[0] if any(one.endings for one in progress) else "First case"
        books = [
            Book(title, one.about.picture, one.about.minutes, ribbon, seen)
            for title, one, ribbon, seen in zip(titles, offers, ribbons, progress, strict=True)
        ]
        self.shelf.add(books[had:])
        if self.shelf.current == self._suggested:
            self._suggested = self._wanted()
            self.shelf.choose(self._suggested)

    def _describe(self, offer: SelfRunOffer) -> None:
        about, progress = offer.about, self.shelf.covers[self.shelf.current].book.progress
        self._title.setText(about.title[:200])
        self._pitch.setText(about.pitch.strip()[:1000])
        length = f"About {about.minutes} minutes. " * bool(about.minutes)
        self._length.setText(length + f"Its own rule: {about.rule[:80].rstrip('.')}." * bool(about.rule))
        self._notes.setText(
            f"Content notes: {about.content_notes.strip()[:1000]}" * bool(about.content_notes)
        )
        self._truths.setText(_truths(progress))
        for verdict, widget in self._endings.items():
            art = EndingArt(verdict, progress.endings.get(verdict), theme.side_unit(self))
            widget.show_art(art, art.spoken)
        said = (self._pitch, self._length, self._notes, self._truths)
        self.shelf.covers[self.shelf.current].setAccessibleDescription(" ".join(one.text() for one in said))

    def _update(self) -> None:
        offer, cards, fault = self.chosen, self.mix.contents, ""
        if offer:
            self._describe(offer)
            fault = offer.fault
        if cards and not fault and (fault := self_run_refusal(cards, self.counts.checkedId())):
            fault += " Tick our pack to make up the rest." * (not self.mix.has_ours)
        self._refuse(fault)
        self._go.setEnabled(bool(offer) and not (fault or self.mix.fault.text()))
        for choice in self.making.buttons():
            choice.setEnabled(self.counts.checkedId() > len(self.party.veterans))

    def _refuse(self, why: str) -> None:
        self.lacking.setText(why)
        self.lacking.setVisible(bool(why))
        self._told.setHidden(bool(why))

    def _start(self) -> None:
        cards, offer = self.mix.contents, self.chosen
        if cards is None or offer is None or not self._go.isEnabled():
            return
        try:
            controller = self_run.begin(
                offer,
                cards,
                new_seed(),
                self.counts.checkedId(),
                ready_made=self.making.checkedId() == 0,
                veterans=self.party.veterans,
                # Another copy of the program may have played since the shelf was filled.
                casebook=Casebook(),
            )
        except (Refused, PackError, PictureError) as error:
            self._refuse(f"It cannot be run. {in_words(error)}")
            return
        # A pack that was ticked for its mystery alone would be too few cards for the next game.
        if cards.cards:
            self.mix.remember()
        self.accept()
        self._begin(controller)
