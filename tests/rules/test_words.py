import pytest

from rules.words import sentence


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
