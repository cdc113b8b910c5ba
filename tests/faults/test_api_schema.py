"""Schemathesis sends every operation of the API what its schema allows, and what it forbids.

Each operation begins from a sound request, whose ids are real, so that the cases get past 404.
"""

import re
from functools import partial

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.daicho.api.test_access import operations
from tests.daicho.api.test_play_access import at_the_table, in_the_war
from tests.support.api_world import furnish_world, world_operations
from tests.support.script import Script
from tests.support.table import Table
from tests.support.war import War

CASES = 4
SIGNALS = (request_started, request_finished)
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def schema(db):
    handler = WSGIHandler()

    def application(environ, start_response):
        # As Django's test client does, or each request would close the test's transaction.
        for signal in SIGNALS:
            signal.disconnect(close_old_connections)
        return handler(environ, start_response)

    yield schemathesis.openapi.from_wsgi("/api/openapi.json", application)
    for signal in SIGNALS:
        signal.connect(close_old_connections)


def sound_requests():
    sheets, world, play, war = Table(), Table(), Table(), War()
    gm = Script(sheets.gm.member)
    for method, url, body in operations(sheets, sheets.samurai()):
        if not url.endswith("koku"):
            yield gm, method, url, body
    gm = Script(world.gm.member)
    for request in world_operations(furnish_world(world)):
        yield gm, *request
    for table, routes in ((play, at_the_table), (war, in_the_war)):
        gm = Script(table.gm.member)
        for method, path, body, _ in routes(table):
            yield gm, method, gm.root + path, body
    yield gm, "GET", f"{gm.root}/clans/{war.crane}/koku", None


def operation_at(schema, method, url):
    """With the values of its path's parameters."""
    for path, methods in schema.raw_schema["paths"].items():
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path), url.partition("?")[0])
        if found and method.lower() in methods:
            return schema[path][method], found.groupdict()
    raise LookupError(url)


def send(case, script):
    if case.query:
        case.query.pop("wait", None)
    # In process, nothing would unpack a compressed answer.
    headers = {"Authorization": f"Bearer {script.secret}", "Accept-Encoding": "identity"}
    with transaction.atomic():
        response = case.call(headers=headers)
        transaction.set_rollback(True)
    case.validate_response(response, checks=CHECKS)
    return response.status_code


def fuzz(operation, ids, attempt, sound, mode):
    @settings(max_examples=CASES, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode, path_parameters=ids))
    def run(case):
        made_up = case.body
        attempt(case)
        if sound and isinstance(made_up, dict):
            # Made-up ids are refused early, so the rest is also tried beside the real ones.
            case.body = made_up | sound
            attempt(case)

    run()


def test_every_operation_answers_as_its_schema_says(schema):
    tried = set()
    for script, method, url, body in sound_requests():
        operation, ids = operation_at(schema, method, url)
        attempt = partial(send, script=script)
        query = dict(re.findall(r"[?&](\w+)=(\w+)", url))
        sent = {"body": body, "media_type": "application/json"} if body else {}
        assert attempt(operation.Case(path_parameters=ids, query=query, **sent)) == 200, (
            method,
            url,
        )
        tried.add(operation.label)
        if method != "GET" or list(operation.query):
            for mode in GenerationMode:
                fuzz(operation, ids, attempt, body, mode)
    paths = schema.raw_schema["paths"]
    assert tried == {f"{method.upper()} {path}" for path in paths for method in paths[path]}
