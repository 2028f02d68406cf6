"""The sounds of events that move no card."""

from dreadtable.core.events import Event
from dreadtable.games.pilgrim import events
from dreadtable.views.sound import Effect


def sound_of(event: Event) -> Effect | None:
    match event:
        case events.SheetChanged():
            return "quill"
        case events.SceneBegan():
            return "turn"
        case events.Perished():
            return "doom"
    return None
