"""The boxes to fill in for one part of a mystery."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from dreadtable.ui.evil.gm.secrets import FactBox, SecretBox
from dreadtable.ui.evil.gm.sounds.menus import CueButton, CueChooser
from dreadtable.ui.evil.writing.ambience_choice import AmbienceChoice
from dreadtable.ui.evil.writing.outline import CAST, COUNTDOWN, MYSTERY, Entry
from dreadtable.ui.platform.event_filters import intercept
from dreadtable.ui.widgets.basic import STRETCH, button, down, label, named, no_mnemonic, styled
from dreadtable.ui.widgets.flow_layout import FlowLayout, Folding
from dreadtable.ui.widgets.tab_order import BUTTONS_LAST
from dreadtable.ui.widgets.wrapping import Button, CheckBox
from dreadtable.views.evil import GM, GM_KINDS, kind_name
from dreadtable.views.plot import CastMember, Field, GmView, Prop, adding
from dreadtable.views.table import Action

_ADVICE = {
    MYSTERY: "The table may see the title and the pitch, so give nothing away.",
    CAST: "Draw a card for an idea, or make up a blank one. The table sees only a name and a face.",
    "evil": (
        "Name it, decide what it is after, and give it one weakness, with three clues to that. "
        "Keep the Twist for the moment when they think that they have won."
    ),
    "minion": "Somebody does the Evil’s errands. Name them, and decide what they get for it.",
    "bystander": "The investigators need a friend. Name one, and decide what the Evil has done to them.",
    "location": "Somewhere matters: a lair, a prize or a trap. Name it, and decide why they must go there.",
    "scene": "A few sentences to read aloud. Showing a scene puts its place and its people on the stage.",
    "clue": "Write what they find, and leave the conclusion to them. Three ways to the weakness are enough.",
    "handout": "A letter, a map or a photograph, private until you show it. You can drop files here.",
    COUNTDOWN: "What happens if nobody stops it, a step at a time. You advance it during play.",
}
_NOTE = ("note", "Private note", "Only you will see this.", 2)
# Each field of a prop: its heading, its hint and its height in lines.
_FIELDS = {
    "scene": (
        ("title", "Title", "", 1),
        ("text", "Read aloud", "Paint the place, drop them into trouble, and ask what they do.", 6),
        _NOTE,
    ),
    "clue": (
        ("title", "Title", "", 1),
        ("where", "Where it is found", "The table sees this too.", 1),
        ("text", "What they find", "", 5),
        _NOTE,
    ),
    "handout": (("title", "Title", "", 1), ("text", "Its words", "A picture, words, or both.", 7), _NOTE),
    "step": (
        ("title", "Name", "The table sees this, if the countdown is public.", 1),
        ("text", "What happens", "Only you will see this.", 4),
    ),
}


def drawing(kind: str) -> Action:
    return Action("draw", GM, f"Draw another {kind_name(kind)}", option=kind)


def _cues_of(part: CastMember | Prop) -> list[tuple[str, Field]]:
    """When each plays, and where it is written."""
    if isinstance(part, Prop):
        return [("When the table sees it come" if part.kind == "step" else "When it is shown", part.sound)]
    secrets = ((f"With the {fact.name}", fact.sound) for fact in part.facts if fact.secret)
    return [("When it is shown", part.sound), *secrets]


class Form(QWidget):
    typed = Signal(str, str)
    directed = Signal(object)
    files_wanted = Signal()

    def __init__(self, entry: Entry, view: GmView, cues: CueChooser, *, veiled: bool, at_table: bool) -> None:
        super().__init__()
        self.boxes: dict[str, SecretBox] = {}
        self.on_stage: dict[str, Button] = {}
        self.cues: list[CueButton] = []
        self.ambience: AmbienceChoice | None = None
        self._entry, self._view = entry, view
        self._body = down(gap=8)
        self.setLayout(self._body)
        self.setProperty(BUTTONS_LAST, True)
        part = entry.part
        self._body.addWidget(label(_ADVICE[part.kind if part else entry.id], "aside"))
        if isinstance(part, CastMember):
            for fact in part.facts:
                play = self.directed.emit if at_table else None
                self._add(fact.key, FactBox(fact, self.typed.emit, play, veiled=veiled))
        elif isinstance(part, Prop):
            self._add_prop(part, veiled=veiled)
        else:
            self._add_heading(entry.id, veiled=veiled)
        if entry.id == MYSTERY or (part and part.kind in ("location", "scene")):
            self._add_ambience(veiled=veiled and part is not None and not part.revealed)
        if part:
            self._add_cues(part, cues, veiled=veiled)
        self._body.addStretch(1)
        self.follow(entry, view)
        for box in self.boxes.values():
            box.box.moveCursor(QTextCursor.MoveOperation.End)

    def _add(self, key: str, box: SecretBox) -> None:
        self.boxes[key] = box
        self._body.addWidget(box)
        if key in ("name", "title", "where"):
            intercept(box.box, (QEvent.Type.KeyPress,), partial(self._enter_moves_on, box))

    def _enter_moves_on(self, box: SecretBox, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            return False
        boxes = [*self.boxes.values()]
        boxes[min(boxes.index(box) + 1, len(boxes) - 1)].setFocus()
        return True

    def _field(self, key: str) -> Field:
        holder = self._entry.part or (self._view if self._entry.id == MYSTERY else self._view.countdown)
        field: Field = getattr(holder, key)
        return field

    def _add_box(self, key: str, name: str, hint: str, lines: int, *, veiled: bool) -> None:
        typed = partial(self.typed.emit, self._field(key).slot)
        self._add(key, SecretBox(name, hint, typed, veiled=veiled, lines=lines))

    def _add_prop(self, prop: Prop, *, veiled: bool) -> None:
        for key, name, hint, lines in _FIELDS[prop.kind]:
            # The cold open goes by the mystery's title.
            if key != "title" or prop.id != self._view.opening.id:
                self._add_box(key, name, hint, lines, veiled=veiled and (key == "note" or not prop.revealed))
            if (prop.kind, key) == ("scene", "text"):
                self._add_stage(veiled=veiled and not prop.revealed)

    def _add_stage(self, *, veiled: bool) -> None:
        self._body.addWidget(label("On the stage", "heading"))
        if veiled:
            self._body.addWidget(label("Tick “I am alone” to choose the place and the people.", "aside"))
            return
        chips = FlowLayout()
        self._body.addLayout(chips)
        for member in sorted(self._view.cast, key=lambda one: one.kind != "location"):
            name = member.name if len(member.name) <= 30 else f"{member.name[:29]}…"
            chip = self.on_stage[member.card.id] = styled(
                named(Button(no_mnemonic(name)), member.name), "chip"
            )
            chip.setCheckable(True)
            chip.setStyleSheet(
                ":checked { background: palette(highlight); color: palette(highlighted-text); }"
            )
            chip.clicked.connect(partial(self._toggle, member))
            chips.addWidget(chip)

    def _add_ambience(self, *, veiled: bool) -> None:
        self._body.addWidget(label("Ambience", "heading"))
        if veiled:
            self._body.addWidget(label("Tick “I am alone” to choose what is heard.", "aside"))
            return
        self.ambience = AmbienceChoice(self._entry.part)
        self.ambience.chosen.connect(partial(self.typed.emit, self._field("ambience").slot))
        self._body.addWidget(self.ambience)
        if self._entry.part is None:
            self._body.addWidget(label("Heard wherever a location or a scene has none of its own.", "aside"))

    def _add_cues(self, part: CastMember | Prop, chooser: CueChooser, *, veiled: bool) -> None:
        self._body.addWidget(label("Sound", "heading"))
        if veiled:
            self._body.addWidget(label("Tick “I am alone” to cue a sound.", "aside"))
            return
        for when, _ in _cues_of(part):
            self.cues.append(CueButton(chooser, "chip", 30))
            self._body.addLayout(Folding(label(when, "quiet", wrap=False), self.cues[-1], STRETCH))

    def _toggle(self, member: CastMember, *_: object) -> None:
        if member.kind == "location":
            for other in self._view.cast:
                if other.kind == "location" and other.card.id != member.card.id:
                    self.on_stage[other.card.id].setChecked(False)
        chosen = (one for one, chip in self.on_stage.items() if chip.isChecked())
        self.typed.emit(self._field("cast").slot, " ".join(chosen))

    def _add_heading(self, kind: str, *, veiled: bool) -> None:
        if kind == MYSTERY:
            self._add_box("title", "Title", "", 1, veiled=False)
            self._add_box("pitch", "Pitch", "One sentence that makes them want to play.", 3, veiled=False)
        elif kind == CAST:
            for one in GM_KINDS:
                self._body.addWidget(label(kind_name(one), "heading"))
                self._add_row(*(self._doing(action) for action in (adding(one), drawing(one))))
        elif kind == COUNTDOWN:
            field = self._view.countdown.starts_public
            self._add_box(
                "title", "Title", "The water falls", 1, veiled=veiled and not self._view.countdown.public
            )
            self.public = CheckBox("The table sees it from the first step")
            self.public.setChecked(field.text == "yes")
            self.public.clicked.connect(lambda on: self.typed.emit(field.slot, "yes" if on else "no"))
            self._body.addWidget(self.public)
            self._add_row(self._doing(adding(kind)))
        else:
            files = [button("Add pictures or a PDF…", self.files_wanted.emit)] if kind == "handout" else []
            self._add_row(self._doing(adding(kind)), *files)

    def _doing(self, action: Action) -> QWidget:
        return button(action.label, partial(self.directed.emit, action))

    def _add_row(self, *widgets: QWidget) -> None:
        row = FlowLayout()
        self._body.addLayout(row)
        for widget in widgets:
            row.addWidget(widget)

    def follow(self, entry: Entry, view: GmView, *, typing: bool = False) -> None:
        """While `typing`, the boxes are ahead of the view and are left alone."""
        self._entry, self._view = entry, view
        facts = {one.key: one for one in entry.part.facts} if isinstance(entry.part, CastMember) else {}
        for key, box in self.boxes.items():
            if isinstance(box, FactBox) and typing:
                box.fact = facts[key]
            elif isinstance(box, FactBox):
                box.follow(facts[key])
            elif not typing:
                box.show_text(self._field(key).text)
        for made, (when, cue) in zip(self.cues, _cues_of(entry.part) if entry.part else (), strict=False):
            made.show_cue(cue, view.sound_title(cue.text), when)
        for member, chip in self.on_stage.items():
            chip.setChecked(member in self._field("cast").text.split())
        if self.ambience:
            self.ambience.show_name(self._field("ambience").text)
