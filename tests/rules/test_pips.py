import pytest

from rules.refusal import Refusal
from rules.registry import ruleset

SCALES = ruleset("earth").scales
HONOR, STATUS = SCALES["honor"], SCALES["status"]


@pytest.mark.parametrize("typed", ["2.5", "2,5", " 2.50 ", "+2.5", "２．５"])
def test_tenths_as_typed(typed):
    assert HONOR.read(typed) == 25


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2.55", "tenths"),
        ("6", "0.0 to 5.9"),
        ("-0.1", "0.0 to 5.9"),
        ("high", "a number"),
        (".", "a number"),
    ],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        HONOR.read(typed)


def test_every_place_on_a_scale_survives_being_shown_and_read():
    assert [STATUS.read(STATUS.show(pips)) for pips in range(-100, 101)] == list(range(-100, 101))


def test_rank_is_the_whole_part_toward_zero():
    assert [STATUS.rank(pips) for pips in (-15, -5, 9, 10, 38)] == [-1, 0, 0, 1, 3]
    assert STATUS.show(-5) == "-0.5"


def test_the_ends_of_the_scales():
    ends = {key: (scale.lowest, scale.highest) for key, scale in SCALES.items()}
    assert ends == {
        "honor": (0, 59),
        "glory": (0, 100),
        "infamy": (0, 100),
        "status": (-100, 100),
        "taint": (0, 100),
    }
