"""What a pilgrimage adds to Memories, and how that joins what they hold already."""

from datetime import datetime

from msgspec.structs import replace

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.views.memories import Memory, Outcome, Run, shared_lines
from dreadtable.views.pilgrim import Chapter, PilgrimView


def memory_of(controller: PilgrimController, chapter: Chapter) -> tuple[str, Memory]:
    card = controller.world.encounter(chapter.card.id)
    outcome = controller.lasting_lines(chapter.card.id)
    outcomes = (outcome,) if outcome else ()
    memory = Memory(card.picture, card.seen, card.name, card.scene, outcomes, "", chapter.reverse)
    return card.identity, memory


def run_of(controller: PilgrimController, view: PilgrimView, length: int) -> Run:
    ending = view.ending
    return Run(
        played=datetime.now().astimezone(),
        level=view.level,
        seed=view.seed,
        length=length,
        past=tuple(controller.walked()),
        fate=controller.state.outcome or "unfinished",
        cause=(ending.title if ending.survived else ending.cause) if ending else "",
        epitaph=" ".join(ending.paragraphs) if ending and not ending.survived else "",
        undid_a_reveal=controller.undid_a_reveal,
        corrected=controller.state.corrected,
    )


def _with_outcome(outcomes: tuple[Outcome, ...], new: Outcome) -> tuple[Outcome, ...]:
    """The new outcome replaces one that it continues. Otherwise it goes after the one most like it."""
    shared = [shared_lines(old, new) for old in outcomes]
    if not shared or len(new) in shared:
        return outcomes or (new,)
    place = max(range(len(shared)), key=lambda index: (shared[index], index))
    outgrown = shared[place] == len(outcomes[place])
    return (*outcomes[: place if outgrown else place + 1], new, *outcomes[place + 1 :])


def with_card(known: Memory | None, card: Memory) -> Memory:
    if known is None:
        return card
    outcomes = known.outcomes
    for outcome in card.outcomes:
        outcomes = _with_outcome(outcomes, outcome)
    return replace(card, outcomes=outcomes, note=known.note)


def with_run(before: Run, run: Run) -> Run:
    """An undo keeps the marks, and the length and ending until the pilgrim gets that far again."""
    behind = run.fate == "unfinished" and len(run.past) < before.length
    return replace(
        before if behind else run,
        played=run.played,
        past=run.past,
        undid_a_reveal=before.undid_a_reveal or run.undid_a_reveal,
        corrected=before.corrected or run.corrected,
    )
