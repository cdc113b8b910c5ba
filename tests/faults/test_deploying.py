from tests.faults.wire import HEALTH, Request
from tests.support.processes import daicho, serving

PRODUCTION = {"DAICHO_URL": "https://daicho.example"}


def test_djangos_deployment_checks_are_clean_with_the_documented_setting():
    checked = daicho("manage", "check", "--deploy", "--fail-level", "WARNING", **PRODUCTION)
    assert checked.returncode == 0, checked.stderr
    assert "no issues (2 silenced)" in checked.stdout


def test_plain_http_is_sent_to_the_public_address_except_for_the_health_check():
    with serving(**PRODUCTION) as server:
        plain = Request("/api/docs", {}).to(server.port)
        proxied = Request("/api/docs", {"X-Forwarded-Proto": "https"}).to(server.port)
        assert HEALTH.to(server.port).status == 200
    assert plain.getheader("Location") == "https://daicho.example/api/docs"
    assert proxied.status != 301
    assert proxied.getheader("Strict-Transport-Security")
