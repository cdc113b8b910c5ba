import pytest

from rules.words import quoted, sentence


@pytest.mark.parametrize(
    ("words", "ended"),
    [
        ("Mika wrote the note “Tea”", "Mika wrote the note “Tea”."),
        ("Mika wrote the note “Who did it?”", "Mika wrote the note “Who did it?”"),
        ("Sōta retired.", "Sōta retired."),
    ],
)
def test_a_sentence_ends_once(words, ended):
    assert sentence(words) == ended


def test_a_quotation_inside_another_takes_single_marks():
    assert quoted("Ken wrote: “Come.”") == "“Ken wrote: ‘Come.’”"
