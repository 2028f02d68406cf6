"""How a game looks in a list. It is made from the public view, so it can give nothing away."""

from dreadtable.storage.save import Cover
from dreadtable.views.evil import EvilView
from dreadtable.views.pilgrim import PilgrimView
from dreadtable.views.table import listed


def cover_of(view: EvilView | PilgrimView) -> Cover:
    if isinstance(view, PilgrimView):
        chapters = (*view.past, *filter(None, [view.present]))
        pictures = [card.picture for card in (*view.paths[:1], *(chapter.card for chapter in chapters))]
        pictures += [view.ending.picture] if view.ending else []
        road = listed([one.destination or one.name for one in view.roads], "or")
        progress = ["One Life" * view.one_life, road, view.level, view.progress]
    else:
        pictures = [one.picture for one in view.investigators[::-1]] + [one.picture for one in view.known]
        stands = (
            [view.case.title, view.case.hour if view.phase == "story" else view.progress]
            if view.case
            else [view.progress]
        )
        progress = [*stands, listed([one.name for one in view.investigators if one.named])]
    return Cover(next(filter(None, pictures[::-1]), ""), " · ".join(filter(None, progress)))
