"""The sounds of events that move no card and raise no banner."""

from dreadtable.core.events import Event
from dreadtable.games.evil import events
from dreadtable.views.sound import Effect


def sound_of(event: Event) -> Effect | None:
    match event:
        case events.Answered() | events.Named() | events.Renamed() | events.Planned():
            return "quill"
        case events.StoryLineAdded() | events.EpilogueTold():
            return "quill"
        case events.Staged() | events.FactRevealed() | events.PictureShown() | events.HookShown():
            return "turn"
    return None
