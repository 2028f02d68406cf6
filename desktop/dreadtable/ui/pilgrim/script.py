"""What is read aloud of a pilgrimage: the story on the page, without its choices or the quill's sums."""

from dreadtable.ui.game.narration import Passage
from dreadtable.views.pilgrim import Chapter, EndingView, PilgrimView


def script_of(view: PilgrimView, *, setting_out: bool) -> list[Passage]:
    if setting_out:
        return _errand(view)
    if view.ending:
        return _ending(view, view.ending)
    if view.present:
        return _chapter(view.present, len(view.story))
    # The slip comes back after each use of a thing.
    errands = [road.errand for road in view.roads]
    met = (line.text for line in view.wayside if line.text not in errands)
    return [Passage((view.walked, text), text=text, once=True) for text in met]


def _errand(view: PilgrimView) -> list[Passage]:
    passages = [Passage(road.id, road.name, road.errand) for road in view.roads]
    if pilgrim := view.pilgrim:
        passages.append(Passage("pilgrim", text=f"You are {pilgrim.name}. {pilgrim.text}"))
    return passages


def _chapter(chapter: Chapter, number: int) -> list[Passage]:
    """A scanned card with no words but its print has nothing to read, not even its name."""
    told = [(at, line.text) for at, line in enumerate(chapter.lines) if line.tone in ("story", "dire")]
    return [Passage((number, at, text), chapter.title * (at == told[0][0]), text) for at, text in told]


def _ending(view: PilgrimView, ending: EndingView) -> list[Passage]:
    if ending.survived:
        return [Passage("ending", ending.title, "\n".join(ending.paragraphs))]
    # The page is the fatal card's, and has the epitaph.
    last = _chapter(view.story[-1], len(view.story) - 1) if view.story else []
    return [*last, Passage("ending", text="You are doomed.")]
