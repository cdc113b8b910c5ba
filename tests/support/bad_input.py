from urllib.parse import urljoin, urlsplit

from django.db import transaction
from django.urls import resolve

from tests.support.visitor import form_data

NASTY = ["", "-1", "9" * 30, "x" * 700, "a\0b", "１２", "NaN", "<b id=typed>x</b>"]


def forms_in(pages):
    """One for each route. Every form that writes must carry its one-time key."""
    forms = {}
    for page in pages:
        assert page.status in (200, 204), page.url
        for form in page.page.find_all("form"):
            data = form_data(form)
            assert form.get("method") == "get" or "once" in data, page.url
            url = urljoin(page.url, form.get("action") or page.url)
            forms.setdefault(resolve(urlsplit(url).path).url_name, (url, form.get("method"), data))
    return forms


def send_bad_input(visitor, forms):
    for url, method, data in forms.values():
        names = [name for name in data if name not in ("csrfmiddlewaretoken", "once")]
        for at, name in enumerate(names[:: len(names) // 12 + 1]):
            for value in NASTY[at % 4 :: 4] if len(names) > 6 else NASTY:
                with transaction.atomic():
                    response = getattr(visitor.client, method)(url, data | {name: value})
                    transaction.set_rollback(True)
                assert response.status_code in (200, 302, 404, 422), (url, name, value)
                assert b"<b id=typed" not in response.content, (url, name)
