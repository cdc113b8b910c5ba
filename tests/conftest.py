import gc
import os
import shutil
from functools import partial

import pytest
from django.db import connection
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from daicho import assets
from tests.support.table import Table

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Playwright's event loop shares the tests' thread, which Django would otherwise refuse.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
# Parsed pages are large webs of objects, which the default threshold has walked again and again.
gc.set_threshold(100_000)
# The headless shell draws pages alike, but builds no toolbar for each person: a third of the work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
expect.set_options(timeout=15_000)
# Everything in these is marked slow, and so is run by `make faults` and not by `make test`.
SLOW = (
    "tests/faults/",
    "tests/released/",
    "tests/browser/",
    "tests/characters/notes/test_mentions.py::test_a_secret_name_reads_as_a_stand_in",
    "tests/contract/test_every_ruleset.py",
    "tests/daicho/test_cli.py::test_a_fresh_server_is_safe_by_default",
    "tests/daicho/test_demo.py",
    "tests/daicho/test_urls.py::test_an_id_from_another_campaign_is_not_found",
    "tests/exchange/exporting/test_views.py::test_a_demos_exports_keep_its_secrets",
    "tests/exchange/keeping/test_backups.py::test_a_sqlite_file_is_copied_before_it_is_migrated",
    "tests/exchange/importing/test_bringing_in.py::test_the_command_imports",
    "tests/play/awards/test_applying_again.py",
    "tests/play/scenes/test_random_play.py",
    "tests/rules/editions/scenes/test_random_play.py",
    "tests/war/test_changing_hands.py",
    "tests/war/test_hiding.py",
)


def skip_or_fail_without(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI must have {what}.")
    pytest.skip(f"NOT RUN, for want of {what}.")


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW):
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Browser tests are long: left to the end, they would leave the other workers idle."""
    items.sort(key=lambda item: "chromium" not in item.fixturenames)


def _with_room(test, **fixtures):
    return test(**fixtures)


# Python 3.11 keeps call frames in 16 KB blocks, and gives a block back to the system whenever the
# stack shrinks out of it. Drawing pages does that thousands of times a second. Beneath one very
# large frame, it takes a single block with room for all the rest.
_with_room.__code__ = _with_room.__code__.replace(co_stacksize=70_000)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    pyfuncitem.obj = partial(_with_room, test)
    try:
        return (yield)
    finally:
        pyfuncitem.obj = test


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and connection.vendor != "postgresql":
        skip_or_fail_without("Postgres, named by DATABASE_URL")


@pytest.fixture(scope="session", autouse=True)
def _static_files():
    assets.collect()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    # Tests never commit, so autovacuum would tell the planner that full tables are empty.
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            for name in connection.introspection.table_names():
                cursor.execute(f'ALTER TABLE "{name}" SET (autovacuum_enabled = false)')


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def committed_table(transactional_db):
    """For tests in which other threads or processes must see the campaign."""
    return Table()


@pytest.fixture(scope="session")
def chromium():
    names = (os.environ.get("CHROMIUM", ""), *BROWSERS)
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        skip_or_fail_without("Chromium, on the PATH or named by CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )
