"""The column beside the table: a check's main button, the panel, and the tabs."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QTabWidget, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.widgets.basic import down, styled

_MIN_TABS_HEIGHT = 130
_NOW = "Now"


class Side(QFrame):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "side")
        self.panel, self.tabs = panel, QTabWidget()
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._column = down(self.panel.top, self.panel, margin=10)
        self._column.addWidget(self.tabs, 1)
        # It holds the panel at the top while the tabs are hidden.
        self._column.addStretch(0)
        self.setLayout(self._column)
        self._asked_for = ""
        # In the Game Master's copy, the plot needs some of its room.
        self.narrow = False

    def add_way_in(self, button: QWidget) -> None:
        self._column.addWidget(button)

    def fit(self, *, across_the_room: bool) -> None:
        """When room is short, the panel becomes the first of the tabs, so that each has the whole height."""
        self.setFixedWidth(round((250 if across_the_room or self.narrow else 310) * theme.side_unit(self)))
        self.tabs.setMinimumHeight(round(_MIN_TABS_HEIGHT * theme.text_size()))
        self.tabs.setVisible(not across_the_room)
        tabbed = theme.cramped(self) and not across_the_room
        if tabbed == self._tabbed:
            return
        if tabbed:
            self.tabs.insertTab(0, self.panel, _NOW)
            if self._asked_for in ("", _NOW):
                self.bring_panel_forward()
        else:
            self.tabs.removeTab(0)
            self._column.insertWidget(self._column.indexOf(self.panel.top) + 1, self.panel)
            self.panel.stackUnder(self.tabs)
            self.panel.show()
        policies = QSizePolicy.Policy
        self.panel.setSizePolicy(policies.Preferred, policies.Preferred if tabbed else policies.Maximum)

    def add_above(self, widget: QWidget) -> None:
        self._column.insertWidget(0, widget)

    def add_beneath(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget, 1)

    def open_tab(self, title: str) -> None:
        self._asked_for = title
        for index in range(self.tabs.count()):
            if self.tabs.tabText(index) == title:
                self.tabs.setCurrentIndex(index)

    def bring_panel_forward(self) -> None:
        if self._tabbed:
            self.tabs.setCurrentIndex(0)

    @property
    def _tabbed(self) -> bool:
        return self.tabs.indexOf(self.panel) == 0
