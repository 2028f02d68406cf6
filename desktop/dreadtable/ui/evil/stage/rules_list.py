"""The rules of the tableau cards of whoever is in the seat, for the side of a television."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import html
from dreadtable.ui.evil.stage.ready import rule_of
from dreadtable.ui.widgets.basic import STRETCH, down, empty, framed, keep_readable, label, scrolling
from dreadtable.views.evil import InvestigatorView


class RulesList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._rules = down(gap=10, margin=4)
        self.setLayout(
            down(keep_readable(scrolling(framed(down(self._rules, STRETCH))), "The tableau’s rules"))
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_seat(self, seat: InvestigatorView) -> None:
        if (theme.edition(), seat.tableau.cards) == self._shown:
            return
        self._shown = (theme.edition(), seat.tableau.cards)
        empty(self._rules)
        for card in seat.tableau.cards:
            if rule := rule_of(card):
                # The name shares a line with the rule, so that more cards fit.
                words = label("")
                words.setTextFormat(Qt.TextFormat.RichText)
                words.setText(f"<b style='color:{theme.GOLD_BRIGHT}'>{html(card.spoken)}.</b> {html(rule)}")
                self._rules.addWidget(words)
