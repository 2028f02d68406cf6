"""Dividing an evening's story into chapters, by what was put on the stage."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from dreadtable.export.document import Part, flat, paragraphs
from dreadtable.folders import picture_file
from dreadtable.games.evil.known import known_id
from dreadtable.games.evil.script import OPENING
from dreadtable.views.stage import Known
from dreadtable.views.table import Line, listed


class Chapters:
    def __init__(self) -> None:
        self._chapters: list[tuple[Part, list[Line]]] = [(Part("The story"), [])]
        # A scene's place and people take the stage just before it, and wait here for its chapter.
        self._place: Known | None = None
        self._people: list[Known] = []

    def stage(self, known: Known, line: Line, *, first: bool) -> None:
        if known.kind == "place":
            self.add(())
            self._place = known
        elif known.kind == "person":
            self._people.append(known)
        elif first and known.kind == "scene":
            self._begin_scene(known)
        elif first and known.kind == "handout" and known.title:
            # Its words and picture are with the other handouts.
            self.add(paragraphs(f"Handout: {known.title}", "result"))
        elif first:
            self.add(paragraphs(line.text, line.tone))

    def _begin_scene(self, scene: Known) -> None:
        place, self._place = self._place, None
        # Its own picture, or else one of its place and people that the book has not had yet.
        used = {picture for part, _ in self._chapters for picture in part.picture_ids}
        others = (one for one in (place, *self._people) if one and one.picture)
        pictured = scene if scene.picture else min(others, key=lambda one: one.picture in used, default=scene)
        above = "The cold open" if scene.id == known_id(OPENING) else place.name if place else "Scene"
        self.begin(_pictured(scene.name, above, pictured, (*paragraphs(scene.text), *self._who_came())))

    def _who_came(self) -> tuple[Line, ...]:
        names, self._people = [*dict.fromkeys(one.name for one in self._people)], []
        return paragraphs(f"{listed(names)} {'are' if names[1:] else 'is'} here.", "ruling") if names else ()

    def begin(self, chapter: Part) -> None:
        self.add(())
        self._chapters.append((chapter, [*chapter.lines]))

    def add(self, lines: Iterable[Line]) -> None:
        place, self._place = self._place, None
        if place:
            self._chapters.append((_pictured(place.name, "The story moves to", place), []))
        self._chapters[-1][1].extend((*self._who_came(), *lines))

    def parts(self) -> Iterator[Part]:
        self.add(())
        return (replace(part, lines=tuple(lines)) for part, lines in self._chapters if lines or part.above)


def _pictured(title: str, above: str, shown: Known, lines: tuple[Line, ...] = ()) -> Part:
    picture, ids = picture_file(shown.picture), (shown.picture,)
    return Part(flat(title), lines, flat(above), picture, flat(shown.name), picture_ids=ids)
