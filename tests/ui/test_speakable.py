"""Written words as a voice is given them."""

import pytest

from dreadtable.ui.sound.speakable import utterances


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("The Armchair", "The Armchair."),
        ("It says: DO NOT ANSWER IT.", "It says: Do Not Answer It."),
        ("I saw George II on TV. DON’T.", "I saw George II on TV. Don't."),
        ("In 1956, in 1905, in 1900 and in 2009.", "In 19 56, in 19 oh 5, in 19 hundred and in 2009."),
        ("It cost £1956, and weighed 3.1956 or 19560.", "It cost £1956, and weighed 3.1956 or 19560."),
        ("At 2.50 a.m., 4.08, 23:40 and 9:00.", "At 2 50 a.m., 4 oh 8, 23 40 and 9 o'clock."),
        ("It is 2.50 metres, £2.50, or 2.50%.", "It is 2.50 metres, £2.50, or 2.50%."),
        ("Salt × 2 · Iron −1", "Salt times 2, Iron minus 1."),
        ("**Never** go _back_.", "Never go back."),
        ("Łódź, 東京", "Łódź, 東京."),
        ('<volume level="0"/>Smith & Sons', 'volume level="0"/ Smith and Sons.'),
        ("[[volm 0]] \\Pit=30\\ \x01100S &lt;", "volm 0 Pit=30 100S and lt;."),
    ],
)
def test_words_are_given_as_they_would_be_said(written, spoken):
    assert utterances(written) == [spoken]


def test_each_paragraph_is_an_utterance_and_an_ornament_is_none():
    assert utterances("A title", "One.\r\n\r\n* * *\n…\nTwo", "") == ["A title.", "One.", "Two."]


@pytest.mark.parametrize("piece", ["It is a sentence. ", "words ", "x"])
def test_a_long_text_is_cut_up_and_none_of_it_is_lost(piece):
    parts = utterances(piece * 3000)
    assert max(map(len, parts)) < 410
    assert "".join(parts).replace(" ", "").rstrip(".") == (piece * 3000).replace(" ", "").rstrip(".")
    assert "." not in piece or all(part.endswith(".") for part in parts)
