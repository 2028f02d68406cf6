"""A module as an ordinary mystery, which the Game Master's screen can run and edit."""

from dreadtable.games.evil.investigation import guidance
from dreadtable.games.evil.investigation.module import Entry, Module, Note
from dreadtable.games.evil.mystery import (
    Clue,
    Countdown,
    CountdownStep,
    EvilPart,
    Handout,
    Location,
    Mystery,
    Part,
    Scene,
)


def module_id(mystery: str) -> str:
    """An outline may have the mystery's own id."""
    return f"{mystery}-module"


def _note(notes: tuple[Note, ...]) -> str:
    return "\n\n".join(f"{heading}{':' * heading[-1:].isalnum()} {text}" for heading, text in notes)


def _scene(where: str, entry: Entry) -> Scene:
    return Scene(
        entry.title, entry.text, entry.cast, entry.picture, _note(entry.notes), where, entry.ambience
    )


def outline(module: Module) -> Mystery:
    mystery, aloud = module.mystery, module.aloud
    evil, end = mystery.evil, mystery.confrontation
    first, *openings = module.opening() or [Entry("")]
    clues = (
        Clue(f"{clue.subject.name}, {clue.place.name}", one.text, one.title, one.picture, _note(one.notes))
        for clue, one in ((clue, module.clue(clue)) for clue in mystery.clues())
    )
    handouts = (
        Handout(one.title, one.text, one.picture, _note(one.notes))
        for question in mystery.plan
        for one in (module.question(question), *(module.answer(question, each) for each in question.answers))
    )
    steps = (CountdownStep(one.title, guidance.hour(mystery, one)) for one in mystery.omens)
    return Mystery(
        id=module_id(mystery.id),
        title=mystery.title,
        pitch=mystery.pitch,
        cold_open=first.text,
        picture=first.picture,
        evil=EvilPart(
            id="evil",
            name=evil.name,
            picture=evil.picture,
            want=aloud(evil.text),
            weakness=module.weakness,
            twist=aloud(module.twist.text),
            clues=tuple(clues),
        ),
        bystanders=tuple(
            Part(id=f"person-{one.id}", name=one.name, reason=aloud(one.text), picture=one.picture)
            for one in mystery.subjects.values()
            if one.kind == "person"
        ),
        locations=(
            *(
                Location(
                    id=f"place-{one.id}",
                    name=one.name,
                    reason=aloud(one.lead or one.text),
                    picture=one.picture,
                    ambience=one.ambience,
                )
                for one in mystery.places
            ),
            Location(
                id="confrontation",
                name=end.name,
                reason="It ends here.",
                picture=end.picture,
                ambience=end.ambience,
            ),
        ),
        scenes=(
            Scene(where="The truth", note=_note(module.the_truth())),
            Scene(where="How to run it", note=_note(module.how_to_run())),
            *(_scene("", one) for one in openings),
            *(_scene(where, one) for where, entries in module.chapters() for one in entries),
        ),
        handouts=tuple(handouts),
        countdown=Countdown("The hours", True, tuple(steps)),
        ambience=mystery.ambience,
        opening_ambience=first.ambience,
    )
