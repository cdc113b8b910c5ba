from types import SimpleNamespace

import pytest

from pages.forms import Form, PickOne

CRANE = SimpleNamespace(pk=1)


class FoldedForm(Form):
    folded = ("note",)
    faction = PickOne([CRANE], initial=CRANE)
    note = PickOne([CRANE], initial=CRANE)


@pytest.mark.parametrize("faction", ["1", "2", "x"])
def test_a_stale_choice_beside_a_fold_is_an_error_and_leaves_the_fold_shut(faction):
    form = FoldedForm({"faction": faction, "note": "1"})
    assert (form.is_valid(), form.unfolds()) == (faction == "1", False)
