from dreadtable.core.cards import copies_of, key_of, misplaced


def test_copies_differ_and_lead_back_to_their_definition():
    assert [key_of(card) for card in set(copies_of("knife", 3))] == ["knife"] * 3


def test_a_card_lost_doubled_or_foreign_is_named():
    assert misplaced({"deck": ("a",), "box": ("b",)}, "ab") == []
    assert misplaced({"deck": ("a", "c"), "box": ("a",)}, "ab") == [
        "the card b is missing",
        "there is a card too many, a",
        "there is a card too many, c",
    ]
