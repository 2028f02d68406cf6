"""The middle of a pilgrim's screen: the table, or the past or the magnifier in its place."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QWidget

from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.pages import errand_of
from dreadtable.views.pilgrim import Chapter, PilgrimView

if TYPE_CHECKING:
    from dreadtable.ui.pilgrim.magnifier import Magnifier
    from dreadtable.ui.pilgrim.past import Past


class Middle(QStackedWidget):
    def __init__(self, table: QWidget, page: Page, view: PilgrimView) -> None:
        super().__init__()
        self._table, self._page, self._view = table, page, view
        self._under_lens: QWidget | None = None
        self.addWidget(table)

    @cached_property
    def past(self) -> "Past":
        """Made on first use, like the magnifier, so that the table need not wait for them."""
        from dreadtable.ui.pilgrim.past import Past

        past = Past()
        past.closed.connect(self.back_to_the_road)
        past.reverse.clicked.connect(self.enlarge)
        self.addWidget(past)
        return past

    @cached_property
    def lens(self) -> "Magnifier":
        from dreadtable.ui.pilgrim.magnifier import Magnifier

        lens = Magnifier()
        lens.closed.connect(self._put_down)
        self.addWidget(lens)
        return lens

    @property
    def magnifying(self) -> bool:
        return self._under_lens is not None

    @property
    def _past_is_open(self) -> bool:
        """The past is open, perhaps under the magnifier."""
        return (self._under_lens or self.currentWidget()) is not self._table

    @property
    def in_sight(self) -> Chapter | None:
        leafed = self.past.chapter if self._past_is_open else None
        return leafed or self._view.present or next(reversed(self._view.past), None)

    def show_view(self, view: PilgrimView) -> None:
        self._view = view
        if self._past_is_open:
            self._update_past()

    def _update_past(self) -> None:
        view = self._view
        self.past.page.prose.faces = self._page.prose.faces
        self.past.show_chapters(tuple(filter(None, (errand_of(view), *view.story, view.present))))

    def open_past(self, card: str | None = None) -> None:
        self._update_past()
        self._under_lens = None
        self.setCurrentWidget(self.past)
        self.past.turn_to(card)

    def enlarge(self) -> None:
        if (chapter := self.in_sight) and chapter.reverse and not self.magnifying:
            self._under_lens = self.currentWidget()
            self.setCurrentWidget(self.lens)
            self.lens.show_side(chapter.reverse, chapter.title)

    def _put_down(self) -> None:
        under, self._under_lens = self._under_lens or self._table, None
        self.setCurrentWidget(under)
        (self.past.contents if self._past_is_open else self._table).setFocus()

    def back_to_the_road(self) -> None:
        self._under_lens = None
        if self.currentWidget() is not self._table:
            self.setCurrentWidget(self._table)
            self._table.setFocus()
