"""The column beside the table: the panel, and the tabs beneath it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QTabWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import styled

_MARGIN, _GAP = 10, 8
_LEAST_TABS = 130


class Side(QFrame):
    """It has no layout, which would have the whole window laid out whenever the panel's height changed."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "side")
        # Or everything behind it is painted first.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.panel, self.tabs = Panel(), QTabWidget()
        self.panel.setParent(self)
        self.tabs.setParent(self)
        watch(self, (QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.LayoutRequest), self._place)

    def fit(self, *, across_the_room: bool) -> None:
        """Cramped, the panel becomes the first of the tabs, so that each has the whole height."""
        self.setFixedWidth(round((250 if across_the_room else 310) * theme.side_unit(self)))
        self.tabs.setVisible(not across_the_room)
        tabbed = theme.cramped(self) and not across_the_room
        if tabbed == self._tabbed:
            return
        if tabbed:
            self.tabs.insertTab(0, self.panel, "Now")
            self.bring_panel_forward()
        else:
            self.tabs.removeTab(0)
            self.panel.setParent(self)
            self.panel.stackUnder(self.tabs)
            self.panel.show()
        self._place()

    def bring_panel_forward(self) -> None:
        if self._tabbed:
            self.tabs.setCurrentIndex(0)

    @property
    def _tabbed(self) -> bool:
        return self.tabs.indexOf(self.panel) == 0

    def _place(self) -> None:
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if not self._tabbed:
            kept = 0 if self.tabs.isHidden() else round(_LEAST_TABS * theme.text_size()) + _GAP
            height = min(self.panel.height_for(room.width()), room.height() - kept)
            self.panel.setGeometry(room.x(), room.y(), room.width(), height)
            room.setTop(room.y() + height + _GAP)
        self.tabs.setGeometry(room)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.PANEL)
