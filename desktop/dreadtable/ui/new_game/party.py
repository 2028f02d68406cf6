"""Choosing how many investigators there are, and which of them are survivors of earlier stories."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QLabel, QPushButton, QWidget

from dreadtable.controller.casebook import Casebook, Survivor, Veteran
from dreadtable.controller.evil import EvilController
from dreadtable.core.files import reason
from dreadtable.storage.casebook import set_retired
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.sheet_art import Photograph
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named, scrolling
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.views.evil import MAX_INVESTIGATORS
from dreadtable.views.table import DRAWN_TO_EVIL, counted, listed

_FEW = 12


class PartyPicker(QWidget):
    def __init__(self, parent: QWidget, casebook: Casebook, count: int, like: EvilController | None) -> None:
        """It begins with `count` new investigators, or with the table of `like` and its survivors."""
        super().__init__(parent)
        self._roster = casebook.roster()
        self.counts = QButtonGroup(self)
        for number in range(1, MAX_INVESTIGATORS + 1):
            choice = ChoiceButton(str(number))
            choice.setCheckable(True)
            self.counts.addButton(choice, number)
        self.counts.button(min(len(like.view().investigators), MAX_INVESTIGATORS) if like else count).click()
        self._who = _words("", "aside")
        bring = button("Survivors…", self._open_roster, "chip", "Bring investigators from earlier cases.")
        heading = across(label("Investigators", "heading", wrap=False), STRETCH, bring)
        self.setLayout(down(heading, across(*self.counts.buttons()), self._who, gap=5))
        bring.setHidden(not self._roster)
        self.counts.idClicked.connect(self._describe)
        self._chosen: list[str] = []
        self._choose([one.id for one in like.survivors()] if like else [])

    @property
    def veterans(self) -> list[Veteran]:
        ready = {one.veteran.id: one.veteran for one in self._roster if not one.retired}
        return [ready[one] for one in self._chosen if one in ready]

    def _open_roster(self) -> None:
        RosterDialog(self, self._roster, [one.id for one in self.veterans], self._choose).open()

    def _choose(self, chosen: list[str]) -> None:
        self._chosen = chosen
        least = len(self.veterans)
        for choice in self.counts.buttons():
            choice.setEnabled(self.counts.id(choice) >= least)
        self.counts.button(max(least, self.counts.checkedId())).click()

    def _describe(self) -> None:
        names = [one.name[:40] for one in self.veterans]
        new = self.counts.checkedId() - len(names)
        returning = f"{listed(names)} {'return' if names[1:] else 'returns'}" if names else ""
        self._who.setText(returning + f", with {counted(new, 'newcomer')}" * bool(new) + "." if names else "")
        self._who.setVisible(bool(names))


class RosterDialog(Dialog):
    """It marks in `roster` whoever is retired or called back, and tells `choose` of each change at once."""

    def __init__(
        self,
        parent: QWidget,
        roster: list[Survivor],
        chosen: Sequence[str],
        choose: Callable[[list[str]], object],
    ) -> None:
        super().__init__(parent, "Survivors", 760)
        self._roster, self._chosen, self._choose = roster, list(chosen), choose
        self._rows: list[tuple[QPushButton, QPushButton]] = []
        roster.sort(key=lambda one: (one.retired, one.veteran.id not in chosen))
        self._list, self._fault = down(gap=round(8 * self.unit)), label("", "dire")
        self._more = button("Show more", self._add_rows, "chip")
        area = scrolling(framed(down(self._list, across(self._more, STRETCH), STRETCH)))
        area.setFixedHeight(round(min(len(roster) * 138 * theme.text_unit(self), self._room.height() * 0.62)))
        words = "They come back as they left, with every upgrade and every scar. This rule is ours."
        self.add(label(words), area, self._fault)
        self.add_buttons("Done", self.accept, no="")
        self._add_rows()

    def _add_rows(self) -> None:
        for place in range(len(self._rows), len(self._roster))[:_FEW]:
            self._list.addWidget(self._row(place))
        self._more.setHidden(len(self._rows) == len(self._roster))
        self._show()

    def _row(self, place: int) -> QWidget:
        one = self._roster[place]
        portrait = ArtWidget(1, Photograph(one.picture or f"{DRAWN_TO_EVIL}/role", ""))
        portrait.setFixedSize(round(108 * self.unit), round(108 * self.unit))
        cases = "; ".join(f"{case.title} ({case.ended.lower()})" for case in one.veteran.cases)
        about = [
            "  ·  ".join(filter(None, (one.role, counted(one.upgrades, "upgrade") * bool(one.upgrades)))),
            f"Scars: {', '.join(one.scars)}." if one.scars else "No scars.",
            f"Lived through {cases}.",
            *[f"Has set out on {one.away}, which has not ended."] * bool(one.away),
        ]
        words = down(
            _words(one.veteran.name[:80], "heading"),
            *(_words(line[:600], "aside" if at else "") for at, line in enumerate(about)),
            STRETCH,
            gap=1,
        )
        bring, retire = (
            button("", partial(self._bring, place)),
            button("", partial(self._retire, place), "chip"),
        )
        bring.setCheckable(True)
        bring.setAccessibleDescription(" ".join(about))
        bring.setMinimumWidth(round(110 * theme.text_unit(self)))
        self._rows.append((bring, retire))
        row = across(down(portrait, STRETCH, gap=0), words, down(bring, retire, STRETCH), margin=8, gap=14)
        row.setStretch(1, 1)
        return framed(row, "panel")

    def _bring(self, place: int) -> None:
        key = self._roster[place].veteran.id
        (self._chosen.remove if key in self._chosen else self._chosen.append)(key)
        self._show()

    def _retire(self, place: int) -> None:
        one = self._roster[place]
        try:
            set_retired(one.veteran.id, not one.retired)
        except OSError as error:
            self._show(f"That could not be written down: {reason(error)}.")
            return
        self._roster[place] = one._replace(retired=not one.retired)
        self._chosen = [key for key in self._chosen if key != one.veteran.id]
        self._show()

    def _show(self, fault: str = "") -> None:
        for one, (bring, retire) in zip(self._roster, self._rows, strict=False):
            coming = one.veteran.id in self._chosen
            bring.setChecked(coming)
            bring.setEnabled(coming or (not one.retired and len(self._chosen) < MAX_INVESTIGATORS))
            bring.setText("Retired" if one.retired else "Coming" if coming else "Bring")
            retire.setText("Call back" if one.retired else "Retire")
            for each in (bring, retire):
                named(each, f"{each.text()}: {one.veteran.name}")
        self._fault.setText(fault)
        self._fault.setVisible(bool(fault))
        self._choose(list(self._chosen))


def _words(text: str, role: str) -> QLabel:
    made = label(text, role)
    # A long word must not widen the dialog.
    made.setMinimumWidth(1)
    return made
