"""What each of `daicho serve`'s processes loads: how it starts, and how it stops."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

from django.core.wsgi import get_wsgi_application

from daicho.serving.wsgi import Message, Receive, Send

SECONDS_TO_FINISH = 2

# Where processes are spawned and not forked, this starts Django, which the next imports need.
_django = get_wsgi_application()

from daicho.serving import backing_up  # noqa: E402
from daicho.serving.front import Front  # noqa: E402
from daicho.serving.watcher import Watcher  # noqa: E402
from exchange.discord.courier import Courier  # noqa: E402

_watcher = Watcher()
_courier = Courier()
_front = Front(_django, _watcher)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await _front(scope, receive, send)
        return
    await receive()
    _start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    _courier.stop()
    await send({"type": "lifespan.shutdown.complete"})


def _start() -> None:
    _watcher.start()
    _courier.start()
    backing_up.start()
    # ASGI announces a shutdown only once every request has ended, and a held one never would.
    for stop in (signal.SIGINT, signal.SIGTERM):
        _also_on(stop, _watcher.close)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_after, args=[parent], daemon=True).start()
    # What is loaded by now lives for ever, and a request leaves little garbage in cycles.
    gc.freeze()
    gc.set_threshold(20_000)


def _also_on(number: signal.Signals, act: Callable[[], None]) -> None:
    loop, earlier = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(*arguments: Any) -> None:
        loop.call_soon_threadsafe(act)
        if callable(earlier):
            earlier(*arguments)

    signal.signal(number, handle)


def _end_after(parent: BaseProcess) -> None:
    """A worker ends when the command does, even if the command was killed."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    # A request that is stuck would keep this process alive, and `sys.exit` ends only a thread.
    time.sleep(SECONDS_TO_FINISH)
    os._exit(1)
