from urllib.parse import quote

import pytest

from exchange.exporting.downloads import download


@pytest.mark.parametrize(
    ("name", "exact", "in_ascii"),
    [
        ("Doji Sōta", "doji-sōta-xp.csv", "doji-sota-xp.csv"),
        ("台帳", "台帳-xp.csv", "xp.csv"),
        ('../a"\r\nb', "a-b-xp.csv", "a-b-xp.csv"),
        ("???", "xp.csv", "xp.csv"),
    ],
)
def test_a_download_has_a_safe_name(name, exact, in_ascii):
    header = download("", about=name, what="xp", extension="csv")["Content-Disposition"]
    assert header == f"attachment; filename=\"{in_ascii}\"; filename*=UTF-8''{quote(exact)}"
