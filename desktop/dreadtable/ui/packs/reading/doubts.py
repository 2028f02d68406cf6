"""A card that the reader is not sure of, with each doubt as a question beside its picture."""

from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QFrame, QLineEdit, QWidget

from dreadtable.ui.evil.value_dial import ValueDial
from dreadtable.ui.packs.reading.art import READ_SHAPE, ReadArt, keywords_of, spoken
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named, scrolling, styled
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.evil import ASPECTS, Kind, kind_name
from dreadtable.views.print_review import Doubt, Proposal


class DoubtPanel(QFrame):
    # The whole card is to be corrected.
    opened = Signal()

    def __init__(self, proposal: Proposal) -> None:
        super().__init__()
        styled(self, "panel")
        self.proposal = proposal
        self._touched: set[str] = set()
        self._picture, self._name, self._facts = (
            ArtWidget(READ_SHAPE),
            label("", "heading"),
            label("", "quiet"),
        )
        self.controls: dict[str, QWidget] = {}
        questions, why = down(STRETCH, self._name, self._facts, gap=5), ""
        for doubt in proposal.doubts:
            if doubt.why != why:
                questions.addWidget(label(why := doubt.why))
            self.controls[doubt.part] = control = self._control(doubt)
            (control.focusProxy() or control).setAccessibleDescription(f"{proposal.entry.name}. {why}")
            questions.addWidget(control)
        questions.addLayout(across(button("Correct the whole card…", self.opened.emit, "link"), STRETCH))
        questions.addStretch(1)
        whole = across(self._picture, scrolling(framed(questions)), margin=10, gap=12)
        whole.setStretch(0, 1)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self._show()

    @property
    def unanswered(self) -> QWidget | None:
        return next((self.controls[one.part] for one in self.proposal.doubts if one.open), None)

    @property
    def answered(self) -> bool:
        """Whether the owner has touched every question."""
        return bool(self.controls) and self._touched == self.controls.keys()

    def _show(self) -> None:
        entry = self.proposal.entry
        self._picture.show_art(ReadArt(self.proposal), spoken(self.proposal))
        self._name.setText(entry.name)
        self._facts.setText(" · ".join(filter(None, (kind_name(entry.kind), keywords_of(self.proposal)))))

    def _answer(self, part: str, **fields: object) -> None:
        self._touched.add(part)
        doubts = tuple(replace(one, open=one.open and one.part != part) for one in self.proposal.doubts)
        self.proposal = replace(self.proposal, entry=replace(self.proposal.entry, **fields), doubts=doubts)
        self._show()

    def _control(self, doubt: Doubt) -> QWidget:
        entry = self.proposal.entry
        if doubt.part in ASPECTS:
            return self._dial(doubt)
        if doubt.part == "symbol":
            return self._symbols(doubt)
        if doubt.part == "name":
            name = named(QLineEdit(entry.name, maxLength=200), "Name")
            name.selectAll()
            name.textEdited.connect(lambda text: self._answer("name", name=text))
            return name
        if doubt.part == "kind":
            kinds = named(QComboBox(), "Kind")
            kinds.addItems([kind_name(kind) for kind in get_args(Kind)[:-1]])
            kinds.setCurrentText(kind_name(entry.kind))
            kinds.currentIndexChanged.connect(lambda row: self._answer("kind", kind=get_args(Kind)[row]))
            return kinds
        boxes = []
        for flag in ("added", "drawn", "activate"):
            boxes.append(box := QCheckBox(flag.upper()))
            box.setChecked(getattr(entry, flag))
            box.toggled.connect(lambda on, flag=flag: self._answer("keywords", **{flag: on}))
        row = framed(down(*boxes, gap=2))
        row.setFocusProxy(boxes[0])
        return row

    def _dial(self, doubt: Doubt) -> QWidget:
        dial, slot = ValueDial(doubt.part), [*map(str, ASPECTS)].index(doubt.part)
        dial.set_value(self.proposal.entry.values[slot], known=not doubt.open)

        def changed() -> None:
            values = self.proposal.entry.values
            self._answer(doubt.part, values=(*values[:slot], dial.value, *values[slot + 1 :]))

        dial.changed.connect(changed)
        return dial

    def _symbols(self, doubt: Doubt) -> QWidget:
        entry, group = self.proposal.entry, QButtonGroup(self)
        for name, stop, skull in (("Stop", True, False), ("Skull", False, True), ("Neither", False, False)):
            choice = button(name, partial(self._answer, "symbol", stop=stop, skull=skull))
            choice.setCheckable(True)
            choice.setChecked(not doubt.open and (entry.stop, entry.skull) == (stop, skull))
            group.addButton(choice)
        row = framed(Folding(*group.buttons(), gap=4))
        row.setFocusProxy(group.buttons()[0])
        return row
