"""Reads a request's whole body before Django is called, so that a slow sender holds no thread."""

import asyncio
from typing import IO

from django.conf import settings

from daicho.serving.wsgi import Environ, Receive

# The largest file that any form takes is a campaign's archive or a backup, of 500 MB.
LARGEST_UPLOAD = 510_000_000
# A sender starts with this many seconds, and can never have more in hand. It earns one back for
# every SLOWEST bytes that it sends, so a trickle runs out of time as surely as a stall does.
PATIENCE, SLOWEST = 30, 1000


class TooLarge(Exception):
    pass


class Abandoned(Exception):
    """The sender has gone."""


def is_upload(environ: Environ) -> bool:
    return str(environ.get("CONTENT_TYPE", "")).startswith("multipart/")


async def read_body(environ: Environ, receive: Receive, into: IO[bytes]) -> None:
    """Raises TooLarge, Abandoned, TimeoutError, or an OSError if the disk is full."""
    largest = LARGEST_UPLOAD if is_upload(environ) else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(environ.get("CONTENT_LENGTH") or 0) > largest:
        raise TooLarge
    now = asyncio.get_running_loop().time
    deadline, has_more = now() + PATIENCE, True
    while has_more:
        async with asyncio.timeout_at(deadline):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise Abandoned
        part, has_more = message.get("body", b""), message.get("more_body", False)
        if into.tell() + len(part) > largest:
            raise TooLarge
        into.write(part)
        deadline = min(deadline + len(part) / SLOWEST, now() + PATIENCE)
    # Django reads no further than this, and a body that came in chunks did not declare it.
    environ["CONTENT_LENGTH"] = str(into.tell())
    into.seek(0)
