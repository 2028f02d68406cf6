"""The table's keys. `BINDINGS` both binds them and fills the sheet of shortcuts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtGui import QKeyEvent

from dreadtable.ui.table.navigation import nearest
from dreadtable.ui.widgets.focus import MENU_KEYS, name_of

if TYPE_CHECKING:
    from dreadtable.ui.table.view import TableView

_DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_SKIPS = {"PgUp": -1, "PgDown": 1}


class Binding(Struct, frozen=True):
    """`run` is given the key's name, and returns False to leave the key to the game's own screen."""

    keys: tuple[str, ...]
    does: str
    run: Callable[["TableView", str], bool]
    repeats: bool = False


def _step(view: "TableView", key: str) -> bool:
    view.focus.step(_DIRECTIONS[key])
    return True


def _skip(view: "TableView", key: str) -> bool:
    view.focus.skip(_SKIPS[key])
    return True


def _use(view: "TableView", key: str) -> bool:
    focus = view.focus
    if view.held and focus.place:
        view.put(view.held, focus.place.name)
    elif focus.spot:
        view.use(focus.spot)
        if view.held:
            focus.aim_at(nearest(view.held.rect, view.table.laid.places_for(view.held)))
    else:
        return False
    return True


def _back(view: "TableView", key: str) -> bool:
    if view.held:
        view.let_go()
    else:
        view.focus.go_to(None)
    return True


def _menu(view: "TableView", key: str) -> bool:
    if spot := view.focus.spot or view.hovered:
        view.open_menu(spot)
    return True


def _send(view: "TableView", key: str) -> bool:
    spot = view.held or view.focus.spot or view.hovered
    zone = next((zone for zone in view.table.laid.zones if zone.key == key), None)
    if spot and zone:
        view.put(spot, zone.name)
    return bool(spot and zone)


BINDINGS = (
    Binding(tuple(_DIRECTIONS), "Move among the cards, or among the lit places", _step, repeats=True),
    Binding(tuple(_SKIPS), "Skip to a card that can be played", _skip, repeats=True),
    Binding(
        ("Return", "Space"), "Play the card, pick it up or put it down. On no card, the gold button", _use
    ),
    Binding(("Esc",), "Put the card back, then step off it. On the Game Master’s screen, the curtain", _back),
    Binding(MENU_KEYS, "Open the card’s menu", _menu),
    Binding(("R", "N", "W"), "Reject, put off or walk the picture. R also shows a mystery’s own rule", _send),
    Binding(("B",), "Open or close a story’s clue board, which shows its own keys", lambda *_: False),
    Binding(("P",), "Open or close the Plan, in a mystery that runs itself", lambda *_: False),
    Binding(("Z",), "Zoom what is on the stage", lambda *_: False),
    Binding(("E",), "Enlarge a pilgrim’s printed card", lambda *_: False),
    Binding(("C",), "Open the character sheet of the investigator in the seat", lambda *_: False),
    Binding(("O",), "Show the odds of each move, or its aspect’s strength", lambda *_: False),
    Binding(
        tuple("123456789"),
        "Take a choice, a pick or an investigator’s seat, or use a thing",
        lambda *_: False,
    ),
)


def press(view: "TableView", event: QKeyEvent) -> bool:
    """False if the table has no use for the key."""
    name = name_of(event)
    binding = next((one for one in BINDINGS if name in one.keys), None)
    if event.isAutoRepeat() and not (binding and binding.repeats):
        # A key that is held down must not play the cards that arrive under it.
        return True
    return binding is not None and binding.run(view, name)
