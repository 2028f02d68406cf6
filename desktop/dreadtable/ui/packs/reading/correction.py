"""Correcting all that was read on one card, its text included."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dreadtable.controller.print_review import PrintReview
from dreadtable.ui.evil.card_form import CardForm
from dreadtable.ui.widgets.basic import label
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.text_fields import TextBox
from dreadtable.views.print_review import Proposal


class Correction(LargeDialog):
    def __init__(
        self,
        parent: QWidget,
        review: PrintReview,
        proposal: Proposal,
        corrected: Callable[[Proposal], object],
    ) -> None:
        super().__init__(parent, "Correct a card")
        self._review, self._proposal, self._corrected = review, proposal, corrected
        self.form = CardForm()
        self.form.show_card(review.view(proposal))
        self.form.finished.connect(self._finish)
        self.text = TextBox("The card’s text", "The card’s text", proposal.printed, lambda _: None)
        self._fault = label("", "dire")
        self._fault.hide()
        self.add(self.form, self.text, self._fault)
        self.body.setStretchFactor(self.form, 5)
        self.body.setStretchFactor(self.text, 1)
        self.add_buttons("Done", self._finish)
        self.form.start_typing()

    def _finish(self) -> None:
        entry = replace(self.form.entry, unread=False)
        proposal = replace(self._proposal, entry=entry, printed=self.text.toPlainText().strip(), doubts=())
        if fault := self._review.fault(proposal):
            self._fault.setText(fault)
            self._fault.show()
            return
        self.accept()
        self._corrected(proposal)
