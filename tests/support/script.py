"""A script that calls the API with a token of its user's."""

import json
import secrets

from django.test import Client

from accounts.tokens import make_token


class Script:
    def __init__(self, member=None, *, user=None, secret=None, **options):
        self.secret = secret or make_token(user or member.user, name=secrets.token_hex(), **options)
        self.root = f"/api/campaigns/{member.campaign.slug}" if member else ""
        headers = {"Authorization": f"Bearer {self.secret}", "Host": "localhost"}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def calls(self, method, path, body="", key=None):
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        url = path if path.startswith("/api/") else self.root + path
        headers = {"Idempotency-Key": key} if key else {}
        return self.client.generic(method, url, text, "application/json", headers=headers)

    def gets(self, path):
        return self._accepted(self.calls("GET", path))

    def posts(self, path, **body):
        return self._accepted(self.calls("POST", path, body))["entry"]

    def reads_all(self, path):
        while path:
            page = self.gets(path)
            yield from page["items"]
            path = page["next"]

    @staticmethod
    def _accepted(response):
        assert response.status_code == 200, response.content
        return response.json()
