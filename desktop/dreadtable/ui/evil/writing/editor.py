"""Writing a mystery: its outline, the boxes of the chosen part, and that part as the table will see it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShortcut
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from dreadtable.controller import mysteries
from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.packs.importing.handouts import ENDINGS
from dreadtable.packs.problems import PackError, in_words
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.save import SaveError
from dreadtable.ui.evil.gm.sounds.adding import bring_sounds, is_meant_as_sound, news_of
from dreadtable.ui.evil.gm.sounds.dialog import SoundboardDialog
from dreadtable.ui.evil.gm.sounds.menus import CueChooser
from dreadtable.ui.evil.writing.chooser import Chooser
from dreadtable.ui.evil.writing.forms import Form, drawing
from dreadtable.ui.evil.writing.gallery import Gallery
from dreadtable.ui.evil.writing.outline import COUNTDOWN, MYSTERY, Entry, Outline, entries_of, what_was_lost
from dreadtable.ui.evil.writing.pictures import keep_files
from dreadtable.ui.evil.writing.preview import Preview, without_twist
from dreadtable.ui.evil.writing.saving import Saving
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.table.browser import Browser
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    add_actions,
    button,
    down,
    empty,
    framed,
    keep_gutter,
    label,
    menu_button,
    named,
    scrolling,
    set_tip,
)
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.ui.widgets.file_dialogs import choose_paths
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.key_names import keys_for, with_native_keys
from dreadtable.ui.widgets.wrapping import CheckBox, Elided
from dreadtable.views.evil import GM, GM_KINDS, kind_name
from dreadtable.views.plot import CastMember, OwnSound, Prop, adding, removing, reordering, starting_blank
from dreadtable.views.table import Action, CardView

_WHOLE = "The players will be able to read everything that is printed on it."
_KEYS = "Ctrl+Up and Ctrl+Down turn the page. Ctrl+Enter adds another."


class Editor(QWidget):
    explained = Signal(str)
    # The ambience that has just been chosen; or nothing, when the page is turned.
    ambience_tried = Signal(str)

    def __init__(self, controller: EvilController, *, in_story: bool, chosen: str = MYSTERY) -> None:
        """Outside a story there is nobody to hide from, and no other mystery to change to."""
        super().__init__()
        self._controller, self._in_story = controller, in_story
        self._view = controller.gm_view()
        # The id of the part that is open.
        self.chosen = chosen
        self._shared_monitor, self._moves = in_story, controller.moves
        self._built: object = None
        self._saving = Saving(self, controller, self.explained.emit)
        self._worker = Worker(self)
        self._worker.failed.connect(lambda error: self.explained.emit(in_words(error)))
        self._cues = CueChooser(self, controller, self._show)
        self.outline = Outline()
        self.outline.currentRowChanged.connect(self._open_row)
        self.alone = CheckBox("I am alone: show the secrets")
        set_tip(self.alone, "This ends when you leave this page, drop the curtain, or anyone plays.")
        self.alone.clicked.connect(lambda: self._show())
        self.preview = Preview(controller.staged)
        self.chooser: Chooser | None = None
        self._heading, self._page, self._side, self._tools = Elided("title"), down(), down(), down()
        self._commands = across(gap=0)
        self._scroller = keep_gutter(scrolling(framed(self._page)))
        self._lay_out()
        self._add_keys()
        self.setAcceptDrops(True)
        self.setFocusProxy(self.outline)

    def _lay_out(self) -> None:
        adders = FlowLayout()
        adders.addWidget(named(menu_button("+ Cast", self._fill_cast_menu, "chip"), "Add to the cast"))
        for kind in ("scene", "clue", "handout", "step"):
            adder = button(f"+ {kind.capitalize()}", partial(self.direct, adding(kind)), "chip")
            adders.addWidget(named(adder, f"Add a {kind}"))
        left = down(self.outline, adders, gap=6)
        left.setStretch(0, 1)
        top = across(self._heading, self._commands)
        top.setStretch(0, 1)
        right = down(self._side, self.preview, self._tools, gap=6)
        right.setStretch(1, 1)
        middle = down(top, self._scroller, gap=2)
        columns = across(gap=16)
        for column, share in ((left, 24), (middle, 40), (right, 36)):
            # A long name must not widen its column.
            frame = framed(column)
            frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            columns.addWidget(frame, share)
        foot = across(
            self.alone,
            Elided("aside", with_native_keys(_KEYS)),
            STRETCH,
            # A story has them in a tab of their own.
            *([] if self._in_story else [button("Sounds…", self._open_sounds)]),
            button("Share…", self._saving.share, tip="Save it, and write it as one zip to send."),
            button("Save mystery", self.save, "main", "Keep it in your library, to run in any story."),
            gap=16,
        )
        whole = down(columns, foot, margin=10, gap=6)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def _add_keys(self) -> None:
        jobs: dict[str, Callable[[], object]] = {
            "Ctrl+Up": partial(self._turn, -1),
            "Ctrl+Down": partial(self._turn, 1),
            "Alt+Up": partial(self._reorder, -1),
            "Alt+Down": partial(self._reorder, 1),
            "Ctrl+Return": self._add_another,
        }
        in_outline: dict[str, Callable[[], object]] = {"Del": self._remove, "Return": self._start_typing}
        for holder, keys in ((self, jobs), (self.outline, in_outline)):
            for key, job in keys.items():
                shortcut = QShortcut(holder)
                shortcut.setKeys(keys_for(key))
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.activated.connect(job)

    @property
    def veiled(self) -> bool:
        return self._shared_monitor and not self.alone.isChecked()

    @property
    def entry(self) -> Entry:
        return self.outline.entries[self.outline.currentRow()]

    def save(self) -> None:
        self._saving.save()

    def refresh(self, *, shared_monitor: bool = False) -> None:
        if self._controller.moves != self._moves:
            self._moves = self._controller.moves
            self.alone.setChecked(False)
        self._shared_monitor = shared_monitor
        self.alone.setVisible(shared_monitor)
        self._show()

    def stop_being_alone(self) -> None:
        if self.alone.isChecked():
            self.alone.setChecked(False)
            self._show()

    def open(self, part: str) -> None:
        self.chosen = part
        self._show()

    def _open_row(self, row: int) -> None:
        self.open(self.outline.entries[row].id)

    def _show(self, *, typing: bool = False) -> None:
        view = self._view = self._controller.gm_view()
        entries = entries_of(view, veiled=self.veiled)
        ids = [one.id for one in entries]
        row = (
            ids.index(self.chosen)
            if self.chosen in ids
            else max(0, min(self.outline.currentRow(), len(ids) - 1))
        )
        self.outline.show_entries(entries, row)
        entry = entries[row]
        self.chosen = entry.id
        self._heading.setText(entry.label)
        shape = (entry.id, self.veiled, ids, entry.part and (entry.part.revealed, entry.part.picture))
        if shape == self._built:
            self.form.follow(entry, view, typing=typing)
        else:
            self._built = shape
            self._build(entry)
        if self.chooser:
            self.chooser.mark(view.mystery)
        self.preview.setVisible(previewed := self.chooser is None)
        # Hidden, it must not keep the last part's secrets.
        self.preview.show_entry(entry if previewed else None, view, veiled=self.veiled)

    def _build(self, entry: Entry) -> None:
        focus = self.window().focusWidget()
        keep_focus = focus is not None and self.isAncestorOf(focus) and focus is not self.alone
        if keep_focus:
            self.outline.setFocus()
        for layout in (self._page, self._side, self._tools, self._commands):
            empty(layout)
        self.form = Form(
            entry, self._view, self._cues, veiled=self.veiled, at_table=not self._controller.alone
        )
        self.form.typed.connect(self._write)
        self.ambience_tried.emit("")
        if self.form.ambience:
            self.form.ambience.chosen.connect(self.ambience_tried)
        self.form.directed.connect(self.direct)
        self.form.files_wanted.connect(self._ask_files)
        self._page.addWidget(self.form)
        self.form.show()
        self.chooser = Chooser(self._view.mysteries) if entry.id == MYSTERY and self._in_story else None
        if self.chooser:
            self.chooser.chosen.connect(self._run)
            self._side.addWidget(label("Ready to run", "heading"))
            self._side.addWidget(self.chooser, 1)
        if entry.part:
            self._add_commands(entry.part)
            self._add_tools(entry.part)

    def _add_commands(self, part: CastMember | Prop) -> None:
        if self.chosen == self._view.opening.id:
            return
        if isinstance(part, Prop):
            for way, step in (("Up", -1), ("Down", 1)):
                tip = with_native_keys(f"Alt+{way}")
                self._commands.addWidget(button(way, partial(self._reorder, step), "flat", tip))
        elif not part.own:
            self._commands.addWidget(button("Redraw", self._redraw, "flat", "Your words stay."))
            self._commands.addWidget(button("Choose…", partial(self._choose, part.kind), "flat"))
        self._commands.addWidget(button("Remove", self._remove, "flat"))

    def _add_tools(self, part: CastMember | Prop) -> None:
        if part.kind == "step":
            return
        tools = FlowLayout()
        self._tools.addLayout(tools)
        slot = part.picture.slot
        tools.addWidget(button("Our pictures…", partial(self._ask_ours, part.kind, slot)))
        tools.addWidget(button("From a file…", self._ask_files, tip="You can also drop one here."))
        if part.picture.text:
            tools.addWidget(button("No picture", partial(self._write, slot, "")))
        if isinstance(part, CastMember) and not self._controller.alone:
            words = "Take it back from the table" if part.revealed else "Reveal its name and picture"
            tools.addWidget(button(words, self._toggle_card, "link"))
            if part.show_scan:
                tools.addWidget(
                    button("Reveal all its print", partial(self.direct, part.show_scan), "link", _WHOLE)
                )

    def _fill_cast_menu(self, menu: QMenu) -> None:
        add_actions(menu, self.direct, *map(adding, GM_KINDS))
        menu.addSeparator()
        add_actions(menu, self.direct, *map(drawing, GM_KINDS))

    def _write(self, slot: str, text: str) -> None:
        self._controller.rewrite(slot, text)
        self._show(typing=True)
        # The box grows with its words, but not until it is next laid out.
        QTimer.singleShot(0, self, self._follow_cursor)

    def _follow_cursor(self) -> None:
        for one in self.form.boxes.values():
            if one.box.hasFocus() and (page := self._scroller.widget()):
                at = one.box.mapTo(page, one.box.cursorRect().center())
                self._scroller.ensureVisible(0, at.y(), 0, 2 * one.box.cursorRect().height())

    def _start_typing(self) -> None:
        if self.form.boxes:
            next(iter(self.form.boxes.values())).setFocus()

    def _turn(self, by: int) -> None:
        typing = not self.outline.hasFocus()
        onward = self.outline.entries[self.outline.currentRow() :: by][1:]
        # The other headings have nothing to type in.
        if pages := [one.id for one in onward if one.part or one.id in (MYSTERY, COUNTDOWN)]:
            self.open(pages[0])
        if typing:
            self._start_typing()

    def _add_another(self) -> None:
        kind = self.entry.part.kind if self.entry.part else self.entry.id
        self.direct(adding({MYSTERY: "scene", "cast": "bystander", "evil": "minion"}.get(kind, kind)))

    def _reorder(self, by: int) -> None:
        if isinstance(self.entry.part, Prop):
            self.direct(reordering(self.chosen, by))

    def _remove(self) -> None:
        if self.entry.part and self.chosen != self._view.opening.id:
            self.direct(removing(self.chosen))

    def _redraw(self, wanted: str = "") -> None:
        self.direct(Action("redraw", GM, "Redraw a card", self.chosen, wanted))

    def _choose(self, kind: str) -> None:
        def take(menu: QMenu, card: CardView) -> None:
            browser.accept()
            self._redraw(card.id)

        browser = Browser(
            self, f"Choose the {kind_name(kind)}", take, "Click a card to use it. Your words stay."
        )
        browser.show_cards([without_twist(card) if self.veiled else card for card in self._view.piles[kind]])
        browser.open()

    def _toggle_card(self) -> None:
        if isinstance(member := self.entry.part, CastMember):
            self.direct(member.conceal if member.revealed else member.reveal)

    def _run(self, offer: mysteries.Offer | None) -> None:
        controller = self._controller
        self.attempt(
            partial(mysteries.run, controller, offer)
            if offer
            else partial(controller.prepare, starting_blank())
        )

    def direct(self, action: Action) -> None:
        if self.attempt(partial(self._controller.direct, action)) and action.kind in ("add", "draw"):
            self._start_typing()

    def attempt(self, change: Callable[[], object], way_back: str = "Undo") -> bool:
        """Opens a part that it adds, and says so if it takes any words out of the plot."""
        before = self.outline.entries
        try:
            change()
        except (Refused, SaveError, PackError, PictureError) as error:
            self.explained.emit(in_words(error))
            return False
        after = entries_of(self._controller.gm_view(), veiled=self.veiled)
        old, new = ({one.id for one in entries} for entries in (before, after))
        if len(new - old) == 1:
            [self.chosen] = new - old
        self._show()
        self.explained.emit(what_was_lost(before, after, way_back))
        return True

    def _ask_ours(self, kind: str, slot: str) -> None:
        Gallery(self, self._view, kind, partial(self._write, slot)).open()

    def _ask_files(self) -> None:
        choose_paths(self, "Choose pictures", self.bring, ENDINGS, "Pictures and PDFs")

    def _open_sounds(self) -> None:
        dialog = SoundboardDialog(self, self._controller)
        dialog.finished.connect(lambda: self._show())
        dialog.open()

    def _cue(self, slot: str, added: list[OwnSound]) -> None:
        if slot:
            self._controller.write(slot, added[0].id)
        self._show()
        cued = " It plays when the table is shown this." * bool(slot)
        self.explained.emit(news_of(added, veiled=self.veiled) + cued)

    def bring(self, files: list[Path]) -> None:
        """One picture or sound goes to the open part. Other pictures are new handouts."""
        part, sounds = self.entry.part, [*filter(is_meant_as_sound, files)]
        cue = partial(self._cue, part.sound.slot if part and len(sounds) == 1 else "")
        bring_sounds(self, self._controller, cue, sounds)
        if not (files := [one for one in files if one not in sounds]):
            return
        slot = part.picture.slot if part and part.kind != "step" else ""
        self._worker.start(partial(keep_files, files), partial(self._place, slot if len(files) == 1 else ""))

    def _place(self, slot: str, brought: tuple[list[tuple[str, str]], list[str]]) -> None:
        pictures, faults = brought
        if slot and len(pictures) == 1:
            self._write(slot, pictures.pop()[1])
        for name, picture in pictures:
            if not self.attempt(partial(self._controller.prepare, adding("handout"))):
                break
            handout = self._view.handouts[-1]
            self._controller.write(handout.title.slot, name)
            self._controller.write(handout.picture.slot, picture)
            self._show()
        if faults:
            notify(self, "Some files were left out", "\n".join(faults[:8]))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.bring([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
        event.accept()
