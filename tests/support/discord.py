"""A stand-in for one Discord webhook, on loopback, with the limits that Discord documents."""

import json
import re
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

ID, TOKEN = "123456789012345678", "s3cret-T0ken_" + "x" * 55
ADDRESS = f"https://discord.com/api/webhooks/{ID}/{TOKEN}"
ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:/messages/(\d+))?")


class StandIn:
    def __init__(self):
        self.messages, self.requests, self.statuses = {}, [], []
        # Answers to give first, in place of the usual: a status, a body and headers, or a function.
        self.script = []
        self.limit, self.window = 5, 2.0
        self._ids, self._lock = count(1000), threading.Lock()
        self.let_time_pass()

    @property
    def channel(self):
        return list(self.messages.values())

    def let_time_pass(self):
        self._used, self._resets_at = 0, 0.0

    def answer(self, method, target, headers, body):
        url = urlsplit(target)
        self.requests.append((method, url.path, parse_qs(url.query), body))
        if self.script:
            scripted = self.script.pop(0)
            return scripted() if callable(scripted) else scripted
        if not re.fullmatch(r"DiscordBot \(.+, .+\)", headers["User-Agent"]):
            return 403, None, {}
        webhook, token, message = ROUTE.fullmatch(url.path).groups()
        if webhook != ID:
            return 404, {"code": 10015}, {}
        if token != TOKEN:
            return 401, {"code": 50027}, {}
        with self._lock:
            if (now := time.monotonic()) >= self._resets_at:
                self._used, self._resets_at = 0, now + self.window
            self._used += 1
            left, wait = self.limit - self._used, self._resets_at - now
            limits = {"X-RateLimit-Remaining": max(left, 0), "X-RateLimit-Reset-After": wait}
            if left < 0:
                return 429, {"retry_after": wait}, limits
            return *self._act(method, message, body, "wait=true" in url.query), limits

    def _act(self, method, message, body, is_awaited):
        if message and message not in self.messages:
            return 404, {"code": 10008}
        if method == "DELETE":
            del self.messages[message]
            return 204, None
        if not 0 < len(body["content"].encode("utf-16-le")) // 2 <= 2000:
            return 400, {"code": 50035}
        message = message or str(next(self._ids))
        self.messages[message] = body["content"]
        return (200, {"id": message}) if is_awaited or method == "PATCH" else (204, None)


@contextmanager
def standing_in():
    discord = StandIn()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            answer = discord.answer(self.command, self.path, self.headers, json.loads(sent or "{}"))
            if not answer:
                return
            status, body, headers = answer
            discord.statuses.append(status)
            content = json.dumps(body).encode() if body else b""
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        do_POST = do_PATCH = do_DELETE = do_GET = answer

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        discord.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield discord
        finally:
            server.shutdown()
