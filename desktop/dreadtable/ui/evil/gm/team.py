"""The investigators as the Game Master needs them: their introductions, and at a glance during play."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from dreadtable.ui.evil.rulings import JOIN, calls, grants, leaving, marking
from dreadtable.ui.evil.tiles import condition
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    add_actions,
    add_entry,
    button,
    down,
    empty,
    framed,
    label,
    menu_button,
    named,
    scrolling,
)
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.text_fields import TextBox
from dreadtable.views.evil import GM, EvilView, InvestigatorView
from dreadtable.views.plot import COLD_OPEN, TEAM
from dreadtable.views.table import Action, counted

_ADVICE = (
    "Go round the table. Each player gives a name, and answers what their cards ask. Tie those answers "
    "to your Evil: they stay in view as hooks. Nothing has to be typed."
)


class Introductions(QWidget):
    played = Signal(object)
    typed = Signal(str, str)

    def __init__(self, texts: Mapping[str, str]) -> None:
        super().__init__()
        self._texts = texts
        self._shown: object = None
        self._rows = down(gap=8)
        met = TextBox(
            "How the team met",
            "Ask them all together. What keeps them in this?",
            texts.get(TEAM, ""),
            partial(self.typed.emit, TEAM),
        )
        self.cold_open = TextBox(
            "The cold open",
            "Paint the place, drop them into trouble, and ask what they do.",
            "",
            partial(self.typed.emit, COLD_OPEN),
        )
        opening = down(
            label("How the team met", "heading"),
            met,
            label("The cold open", "heading"),
            self.cold_open,
            gap=4,
        )
        opening.setStretch(1, 1)
        opening.setStretch(3, 2)
        whole = across(
            scrolling(framed(down(label(_ADVICE, "aside"), self._rows, STRETCH))), opening, margin=10, gap=16
        )
        whole.setStretch(0, 62)
        whole.setStretch(1, 38)
        self.setLayout(whole)

    def show_view(self, view: EvilView, cold_open: str) -> None:
        self.cold_open.follow(cold_open)
        shown = [(one.seat, one.name, one.named, one.role, one.questions) for one in view.investigators]
        if shown != self._shown:
            self._shown = shown
            empty(self._rows)
            for one in view.investigators:
                self._rows.addWidget(self._row(one, alone=view.gm_alone))
            if view.gm_alone:
                self._rows.addWidget(button("Add an investigator", partial(self.played.emit, JOIN)))

    def _row(self, one: InvestigatorView, *, alone: bool) -> QWidget:
        name = named(QLineEdit(one.name, maxLength=60), "Name")
        name.setEnabled(one.named)
        name.editingFinished.connect(lambda: self._rename(one, name))
        beside: QWidget = label(one.role or "still being made", "aside", wrap=False)
        if alone:
            beside = button("Remove", partial(self.played.emit, leaving(one)), "link")
            named(beside, f"Remove {one.name}")
        body = down(
            Folding(name, beside, STRETCH),
            margin=10,
            gap=3,
        )
        for question in one.questions:
            answer = named(
                QLineEdit(self._texts.get(question.slot, ""), placeholderText="said aloud"), question.text
            )
            answer.setCursorPosition(0)
            answer.textEdited.connect(partial(self.typed.emit, question.slot))
            line = across(label(question.text), answer)
            line.setStretch(0, 1)
            line.setStretch(1, 1)
            body.addLayout(line)
        return framed(body, "panel")

    def _rename(self, one: InvestigatorView, entry: QLineEdit) -> None:
        if entry.isModified() and entry.text().strip() not in ("", one.name):
            entry.setModified(False)
            self.played.emit(
                Action("rename", GM, "Rename", option=one.seat, slot=f"{one.seat}/name", text=entry.text())
            )


class Glance(QWidget):
    played = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._rows = down(gap=5)
        self.setLayout(down(scrolling(framed(down(self._rows, STRETCH)))))

    def show_view(self, view: EvilView) -> None:
        shown = [
            (one.seat, one.name, condition(one, whole=True), one.skulls, one.longest_wait)
            for one in view.investigators
        ]
        if (shown, view.moves) != self._shown:
            self._shown = (shown, view.moves)
            empty(self._rows)
            for one in view.investigators:
                self._rows.addWidget(self._row(one, view))

    def _row(self, one: InvestigatorView, view: EvilView) -> QWidget:
        if view.gm_alone:
            mark = marking(one)
            name = label(f"{one.name}, marked" if one.marked else one.name, "dire" if one.marked else "")
            toggle = button(mark.label, partial(self.played.emit, mark), "chip")
            line = Folding(name, named(toggle, f"{mark.label}: {one.name}"))
            line.setStretch(0, 1)
            return framed(line)

        def fill(menu: QMenu) -> None:
            for action in calls(one, view):
                add_entry(menu, f"Call for {action.label}", partial(self.played.emit, action))
            menu.addSeparator()
            add_actions(menu, self.played.emit, *grants(one))

        facts = (condition(one, whole=True), counted(one.skulls, "Skull"))
        rule = named(menu_button("Call or grant", fill, "chip"), f"Call or grant: {one.name}")
        top = Folding(label(one.name), rule)
        top.setStretch(0, 1)
        body = down(top, label(" · ".join(facts), "dire" if one.marked else "quiet"), gap=0)
        if one.longest_wait:
            body.addWidget(label("has gone longest without a check", "aside"))
        return framed(body)
