"""No typed word is lost from the carried notepad or from a card's note."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dreadtable.controller.memories import MAX_CHARACTERS, Memories
from dreadtable.controller.memory_merge import merged_text
from support.memories import titles, walked


@pytest.fixture
def copies(tmp_path):
    one = Memories(tmp_path)
    walked(one, 1)
    one.notepad = "wolf"
    one.write_note(next(iter(one.cards)), "bites")
    one.flush()
    other = Memories(tmp_path)
    assert other.notepad == "wolf"
    return one, other


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "both"),
    [
        ("a", "b", "a", "b"),
        ("", "b", "a", "a\nb"),
        ("a", "a b", "a c", "a c\na b"),
        ("a\nb", "a!\nb", "a\nb\nc", "a!\nb\nc"),
        ("a\nb", "a", "a\nb\nc", "a\nc"),
        ("a", "", "a and more", "a and more"),
        ("a\nb", "a\nb!", "", "b!"),
    ],
)
def test_two_edits_of_one_text_merge_by_line(base, mine, theirs, both):
    assert merged_text(base, mine, theirs) == both


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.text("ab\n", max_size=8), st.text("ab\n<", max_size=12))
def test_typing_and_rubbing_out_in_an_empty_notepad_keeps_every_carried_line(carried, keys):
    text, pad = carried, ""
    for key in keys:
        typed = pad[:-1] if key == "<" else pad + key
        text, pad = merged_text(pad, typed, text), typed
    assert sorted(text.split()) == sorted(carried.split() + pad.split())


def test_two_copies_keep_each_others_words_as_they_go_on_typing(copies, tmp_path):
    key = next(iter(copies[0].cards))
    pads, cards = ["wolf", "wolf"], [copies[0].cards[key]] * 2
    for letters in ("ax", "by"):
        for index, copy in enumerate(copies):
            copy.edit_notepad(pads[index], pads[index] + letters[index])
            pads[index] += letters[index]
            note = cards[index].note + letters[index]
            copy.write_note(key, note, cards[index])
            cards[index] = replace(cards[index], note=note)
            copy.flush()
    both = Memories(tmp_path)
    assert both.notepad == "wolfab\nwolfxy"
    assert both.cards[key].note == "bitesab\nbitesxy"


def test_playing_in_one_copy_leaves_the_others_words_and_takes_them_in(copies, tmp_path):
    one, other = copies
    one.notepad = "new"
    one.write_note(next(iter(one.cards)), "newer")
    one.flush()
    walked(other, 2)
    other.flush()
    for copy in (other, Memories(tmp_path)):
        assert (copy.notepad, [card.note for card in copy.cards.values()]) == ("new", ["newer", ""])


def test_a_note_typed_after_another_copy_cleared_memories_is_kept(copies, tmp_path):
    one, other = copies
    [(key, shown)] = other.cards.items()
    one.clear()
    one.flush()
    other.flush()
    other.write_note(key, "bites hard", shown)
    other.flush()
    assert [(card.note, card.outcomes) for card in Memories(tmp_path).cards.values()] == [("bites hard", ())]


def test_what_is_typed_during_a_write_is_not_lost(copies, tmp_path):
    one, other = copies
    other.notepad = "wolf\nother"
    other.flush()
    one.notepad = "Before"
    job = one.writing()
    one.notepad = "During"
    one.wrote(job())
    one.flush()
    assert one.notepad == Memories(tmp_path).notepad == "During\nother"


def test_text_up_to_the_limit_is_read_back(copies, tmp_path):
    one, text = copies[0], "\0😀" * (MAX_CHARACTERS // 2)
    one.notepad = text
    one.flush()
    assert (one.warning, Memories(tmp_path).notepad) == ("", text)


def test_text_past_the_limit_is_refused_and_costs_nothing_else(copies, tmp_path):
    one, text = copies[0], "x" * (MAX_CHARACTERS + 1)
    key = next(iter(one.cards))
    assert not one.write_note(key, text)
    assert "This note is too long" in one.warning
    one.notepad = text
    walked(one, 2)
    one.flush()
    assert "The notepad is too long for Memories, which hold up to 1,000,000" in one.warning
    later = Memories(tmp_path)
    assert (later.notepad, later.cards[key].note, len(titles(later))) == ("wolf", "bites", 2)
    one.notepad = "short"
    assert one.warning == ""
