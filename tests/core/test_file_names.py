from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreadtable.core.file_names import folded, is_portable, portable_paths


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("who goes there?.webp", "who goes there%3F.webp"),
        ('<a>:"b"|*\\\t', "%3Ca%3E%3A%22b%22%7C%2A%5C%09"),
        ("100%41?", "100%2541%3F"),
        ("con", "%63on"),
        ("CONIN$.png", "%43ONIN$.png"),
        ("Nul .tar.gz", "%4Eul .tar.gz"),
        ("COM¹.txt", "%43OM¹.txt"),
        ("and then...", "and then..%2E"),
        ("gate ", "gate%20"),
    ],
)
def test_what_windows_forbids_is_escaped(name, escaped):
    assert portable_paths([(name, name)]) == {(name, name): (escaped, escaped)}


@pytest.mark.parametrize("name", ["Łukasz カード #1 100%.png", "console.png", "com10", "a.con", "%3F"])
def test_other_names_are_left_alone(name):
    assert portable_paths([(name,)]) == {(name,): (name,)}


def test_of_names_that_differ_only_in_case_the_lower_is_kept():
    paths = [("pictures", "Gate.png"), ("pictures", "gate.png"), ("Pictures", "Gate.png")]
    assert [*portable_paths(paths).values()] == [
        ("pictures", "%47ate.png"),
        ("pictures", "gate.png"),
        ("%50ictures", "Gate.png"),
    ]


NAMES = st.lists(st.sampled_from([*"aAéÉ?. %", "e\u0301", "%3F", "con", "CONOUT$"]), min_size=1, max_size=3)


@settings(derandomize=True, database=None, deadline=None)
@given(st.sets(st.lists(NAMES.map("".join), min_size=1, max_size=2).map(tuple), max_size=12))
def test_any_paths_become_distinct_and_storable_and_then_stay_as_they_are(paths):
    new = portable_paths(paths)
    assert len({tuple(map(folded, path)) for path in new.values()}) == len(paths)
    assert all(path == again for path, again in portable_paths(new.values()).items())
    for path in paths:
        for name, escaped in zip(path, new[path], strict=True):
            assert escaped == name or unquote(escaped).startswith(name)
            assert is_portable(escaped) and not {*escaped} & {*'<>:"|?*'} and escaped[-1] not in ". "
