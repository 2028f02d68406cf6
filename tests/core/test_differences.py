from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import json

from dreadtable.core.differences import Difference, differences, patch

# Few keys and values, so that two documents often have parts in common.
KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.sampled_from([None, False, True, 0, 1, 2, "", "x"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(KEYS, inner),
    max_leaves=8,
)
DOCUMENTS = st.dictionaries(KEYS, VALUES)


@settings(derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))
@given(DOCUMENTS, DOCUMENTS)
def test_saved_differences_lead_there_and_back(was, now):
    changes = json.decode(json.encode(list(differences(was, now))), type=list[Difference])
    value = deepcopy(was)
    patch(value, changes)
    assert value == now
    patch(value, changes, backwards=True)
    assert value == was
    assert bool(changes) == (was != now)


def test_only_the_changed_run_of_a_list_is_kept():
    was, now = {"deck": [1, 2, 2, 3], "box": [9]}, {"deck": [1, 2, 3], "box": [9]}
    assert list(differences(was, now)) == [Difference(("deck",), [2], [], 2)]


@pytest.mark.parametrize("other", [{}, {"a": 3}, {"a": {}}, {"a": {"b": [7]}}, {"a": {"b": None}}])
def test_differences_made_from_another_value_are_refused(other):
    with pytest.raises(ValueError, match="does not fit the game at a/b"):
        patch(other, list(differences({"a": {"b": [1]}}, {"a": {"b": [2]}})))
