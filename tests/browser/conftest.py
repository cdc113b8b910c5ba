import pytest

from tests.support.processes import serving, url_of_test_database

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


@pytest.fixture(scope="session")
def server(chromium, django_db_setup):
    with serving(DATABASE_URL=url_of_test_database()) as running:
        yield running


@pytest.fixture
def open_browser(chromium, server, transactional_db):
    """Each call is another person's own browser, signed in if given his test client."""
    contexts, faults = [], []

    def open_browser(visitor=None, url="/", phone=False, **options):
        context = chromium.new_context(
            base_url=server.url, viewport=PHONE if phone else LAPTOP, **options
        )
        contexts.append(context)
        if visitor:
            session = visitor.client.cookies["sessionid"].value
            context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on("response", lambda response: response.status >= 500 and faults.append(response.url))
        page.goto(url)
        return page

    yield open_browser
    for context in contexts:
        context.close()
    assert faults == [], server.log.read_text()
