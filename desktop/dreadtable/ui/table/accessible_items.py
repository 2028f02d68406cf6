"""What a screen reader finds on a table: its words, its places and its cards, and what each can do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from dreadtable.ui.table import descriptions
from dreadtable.ui.table.focus import stops
from dreadtable.ui.table.layout import Spot, Zone
from dreadtable.ui.widgets.screen_reader import sentences

if TYPE_CHECKING:
    from dreadtable.ui.table.view import TableView

_PRESS = QAccessibleActionInterface.pressAction()
_FOCUS = QAccessibleActionInterface.setFocusAction()
_MENU = QAccessibleActionInterface.showMenuAction()


@dataclass(frozen=True)
class AccessibleItem:
    role: QAccessible.Role
    rect: QRectF
    name: str
    description: str = ""
    actions: dict[str, Callable[[], object]] = field(default_factory=dict)
    playable: bool = False
    held: bool = False


def focus_key(view: "TableView") -> str:
    if view.focus.place:
        return f"place/{view.focus.place.name}"
    return f"card/{view.focus.spot.key}" if view.focus.spot else ""


def entries(view: "TableView") -> dict[str, AccessibleItem]:
    """In the order of painting, so that the last at a point is the one on top."""
    laid = view.table.laid
    found = {
        f"words/{number}": AccessibleItem(QAccessible.Role.StaticText, caption.rect, caption.text)
        for number, caption in enumerate(laid.captions)
    }
    found |= {f"place/{zone.name}": _place(view, zone) for zone in laid.zones if zone.name}
    return found | {f"card/{spot.key}": _card(view, spot) for spot in stops(laid)}


def _place(view: "TableView", zone: Zone) -> AccessibleItem:
    # Only a screen reader needs the words, so they are loaded on use.

    name, actions = descriptions.place_name(zone), {}
    hint = sentences(zone.hint, f"Key {zone.key}" if zone.key else "")
    if (held := view.held) and zone in view.table.laid.places_for(held):
        hint = sentences(f"Put {held.name.rstrip('.')} here", hint)
        actions = {_PRESS: partial(view.put, held, zone.name), _FOCUS: partial(view.focus.aim_at, zone)}
    return AccessibleItem(QAccessible.Role.Pane, zone.rect, name, hint, dict(actions), playable=bool(actions))


def _card(view: "TableView", spot: Spot) -> AccessibleItem:

    def focus() -> None:
        view.setFocus()
        view.focus.go_to(spot)

    laid = view.table.laid
    plays = {action.label: partial(view.played.emit, action) for action in laid.actions_of(spot)}
    return AccessibleItem(
        QAccessible.Role.Button,
        spot.rect,
        descriptions.name_of(spot, laid),
        sentences("Can be played" if plays else "", descriptions.description_of(spot, laid)),
        {_PRESS: partial(view.use, spot), _MENU: partial(view.open_menu, spot), _FOCUS: focus, **plays},
        playable=bool(plays),
        held=view.held == spot,
    )
