import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import Raw, Struct, json
from msgspec.structs import replace

from dreadtable.core.history import History, Record
from dreadtable.views.table import Line


class Tiny(Struct, frozen=True):
    pile: tuple[int, ...]
    marks: dict[str, int]


STATES = st.builds(
    Tiny,
    st.lists(st.integers(0, 3), max_size=5).map(tuple),
    st.dictionaries(st.sampled_from("ab"), st.just(1)),
)
MOVES = st.sampled_from(["undo", "redo", "reload"]) | st.tuples(STATES, st.integers(0, 2))


def accept(state):
    """A vet that finds no fault."""


@settings(derandomize=True, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck))
@given(st.lists(MOVES, min_size=6, max_size=25))
def test_a_history_behaves_like_a_list_of_whole_snapshots(moves):
    history = History(Tiny((), {}), [Line("Start")])
    snapshots, at = [(history.state, [Line("Start")], None)], 0
    for number, move in enumerate(moves):
        if move == "undo":
            assert history.undo(accept) == (at > 0)
            at = max(0, at - 1)
        elif move == "redo":
            assert history.redo(accept) == (at + 1 < len(snapshots))
            at = min(len(snapshots) - 1, at + 1)
        elif move == "reload":
            history = History.restored(
                json.decode(json.encode(history.record().trimmed()), type=Record), Tiny, Line
            )
        else:
            state, lines = move[0], [Line(f"{number}.{line}") for line in range(move[1])]
            history.add(f"Move {number}", state, lines)
            snapshots[at + 1 :] = [(state, snapshots[at][1] + lines, f"Move {number}")]
            at += 1
        assert (history.state, history.journal, history.undo_label) == snapshots[at]
        assert history.redo_label == (snapshots[at + 1][2] if snapshots[at + 1 :] else None)


def one_step():
    history = History(Tiny((1,), {}))
    history.add("Move", Tiny((2,), {}), [Line("Moved")])
    return history


def test_a_state_that_the_vet_rejects_changes_nothing():
    def reject(state):
        raise ValueError(state)

    history = one_step()
    with pytest.raises(ValueError, match="pile"):
        history.undo(reject)
    assert history.record() == one_step().record()


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"cursor": 2}, "out of range"),
        ({"cursor": -1}, "out of range"),
        ({"told": 0}, "journal is shorter"),
        ({"state": Raw(b'{"pile":[3],"marks":{}}')}, "does not fit"),
        ({"steps": (Raw(b'{"label":"","lines":-1,"changes":[]}'),)}, ">= 0"),
    ],
)
def test_a_record_that_does_not_add_up_is_refused(damage, reason):
    with pytest.raises(ValueError, match=reason):
        History.restored(replace(one_step().record(), **damage), Tiny, Line)


class Grown(Tiny, frozen=True):
    """The same state, in a later release."""

    candles: int = 4


def test_a_field_added_with_a_default_fits_every_older_step():
    history = History.restored(one_step().record(), Grown, Line)
    history.add("Burn", Grown((2,), {}, 3), [])
    history = History.restored(history.record(), Grown, Line)
    assert [history.state for _ in range(2) if history.undo(accept)] == [Grown((2,), {}), Grown((1,), {})]
    assert [history.state for _ in range(2) if history.redo(accept)][-1] == Grown((2,), {}, 3)
