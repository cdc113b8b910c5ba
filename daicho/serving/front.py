"""The ASGI application. It does all the waiting, and gives Django's threads only work to do.

Django's own ASGI handler would add several milliseconds to each request, in changes of thread
and new database connections.
"""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import Any, TypeVar
from wsgiref.types import WSGIApplication

from django.http import HttpResponse

from campaigns.listening import HOLD, Listener
from daicho import views
from daicho.outages import outage_behind
from daicho.serving.bodies import Abandoned, TooLarge, is_upload, read_body
from daicho.serving.watcher import Watcher
from daicho.serving.wsgi import (
    Answer,
    Environ,
    Message,
    Receive,
    Send,
    body_of,
    environ_of,
    start_of,
)

# For each kind of request. More would only take turns at the interpreter, and each thread keeps
# a connection to the database.
THREADS = 4
LARGEST_BODY_IN_MEMORY = 1_000_000
# In seconds. `static/js/live.js` takes a silence longer than a heartbeat for a lost connection.
HEARTBEAT, LONGEST_HOLD = 5, 600

Result = TypeVar("Result")


class Front:
    def __init__(self, django: WSGIApplication, watcher: Watcher) -> None:
        self._django, self._watcher = django, watcher
        # Writes may wait for a lock, and an upload may take long to unpack. Reading goes on.
        self._reading = ThreadPoolExecutor(THREADS, "reading")
        self._writing = ThreadPoolExecutor(THREADS, "writing")
        self._uploading = ThreadPoolExecutor(THREADS, "uploading")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = environ_of(scope)
        if scope["method"] in ("GET", "HEAD"):
            await self._read(environ, receive, send)
        else:
            await self._write(environ, receive, send)

    async def _read(self, environ: Environ, receive: Receive, send: Send) -> None:
        answer, listener = await self._ask(environ)
        if listener and listener.patience:
            # A script is sent nothing until the end, so that a refusal has its own status.
            waits = self._next_answer(environ, listener), asyncio.sleep(listener.patience)
            later = await _first_of(*waits, _departure(receive))
            await _deliver(later or answer, self._reading, receive, send)
        elif listener and not self._watcher.is_closed:
            await self._hold(environ, listener, answer, receive, send)
        else:
            await _deliver(answer, self._reading, receive, send)

    async def _write(self, environ: Environ, receive: Receive, send: Send) -> None:
        threads = self._uploading if is_upload(environ) else self._writing
        body = environ["wsgi.input"] = SpooledTemporaryFile(LARGEST_BODY_IN_MEMORY)  # noqa: SIM115
        try:
            await read_body(environ, receive, body)
        except Abandoned:
            return
        except (TooLarge, OSError) as fault:
            refusal = _refusal(environ, fault)
            await send(start_of(refusal.status_code, [*refusal.items(), ("Connection", "close")]))
            await send(body_of(refusal.content))
        else:
            answer = await _run(threads, Answer, self._django, environ)
            self._watcher.look_now()
            await _deliver(answer, threads, receive, send)
        finally:
            # On a full disk, closing fails as the writing did.
            with suppress(OSError):
                body.close()

    async def _ask(self, environ: Environ) -> tuple[Answer, Listener | None]:
        """Django's answer to a GET, and a listener if its view would have it wait for news."""
        held: list[Listener] = []
        own = environ | {"wsgi.input": BytesIO(), HOLD: held.append}
        return await _run(self._reading, Answer, self._django, own), next(iter(held), None)

    async def _hold(
        self, environ: Environ, listener: Listener, answer: Answer, receive: Receive, send: Send
    ) -> None:
        """Send blank lines, then the news, and end. The end gets it through a buffering proxy.

        In place of a refusal, such as 404, it ends empty. The page asks again, and is refused.
        """
        headers = [(name, value) for name, value in answer.headers if name != "Content-Length"]
        await send(start_of(200, [*headers, ("X-Accel-Buffering", "no")]))
        await send(body_of(b"\n", has_more=True))
        news = await _first_of(self._news(environ, listener), _beat(send), _departure(receive))
        await send(body_of(news or b""))

    async def _news(self, environ: Environ, listener: Listener | None) -> bytes:
        answer = await self._next_answer(environ | {"HTTP_ACCEPT_ENCODING": "identity"}, listener)
        if not answer:
            return b""
        news = answer.part
        while answer.has_more:
            await _run(self._reading, answer.read_on)
            news += answer.part
        return news if answer.status == 200 else b""

    async def _next_answer(self, environ: Environ, listener: Listener | None) -> Answer | None:
        """The view is asked afresh after each change, so it alone decides who hears of what."""
        while listener:
            await self._watcher.wait_for_change(listener)
            if self._watcher.is_closed:
                return None
            answer, listener = await self._ask(environ)
        return answer


async def _deliver(answer: Answer, threads: Executor, receive: Receive, send: Send) -> None:
    await send(start_of(answer.status, answer.headers))
    if not answer.has_more:
        await send(body_of(answer.part))
        return
    # A download takes a thread only to read each part, however slowly it is received.
    departure = asyncio.create_task(_departure(receive))
    try:
        while answer.has_more and not departure.done():
            await send(body_of(answer.part, has_more=True))
            await _run(threads, answer.read_on)
        await send(body_of(answer.part))
    finally:
        departure.cancel()
        if answer.has_more:
            await _run(threads, answer.close)


def _refusal(environ: Environ, fault: Exception) -> HttpResponse:
    method, path = environ["REQUEST_METHOD"], environ["PATH_INFO"]
    if isinstance(fault, TooLarge):
        return views.unread(path, 400, "It is larger than Daicho takes.")
    if isinstance(fault, TimeoutError):
        return views.unread(path, 408, "It was arriving too slowly.")
    if outage := outage_behind(fault):
        return views.unavailable(method, path, outage)
    raise fault


async def _beat(send: Send) -> None:
    """It keeps the clock's time, not the campaign's, so that no secret shows in its timing."""
    now = asyncio.get_running_loop().time
    for _ in range(LONGEST_HOLD // HEARTBEAT):
        # Every page's beat falls at the same moment, so an idle process wakes once for them all.
        await asyncio.sleep(HEARTBEAT - now() % HEARTBEAT)
        await send(body_of(b"\n", has_more=True))


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _first_of(*waits: Coroutine[Any, Any, Result | None]) -> Result | None:
    tasks = [asyncio.create_task(each) for each in waits]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task.done()).result()
    finally:
        for task in tasks:
            task.cancel()


async def _run(threads: Executor, work: Callable[..., Any], *arguments: Any) -> Any:
    return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
