"""The site's Jinja environment, which goes on rendering when the disk is full."""

from contextlib import suppress
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from play import templating


class OptionalCache(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def environment(**options: Any) -> jinja2.Environment:
    env = templating.environment(**options)
    if isinstance(env.bytecode_cache, jinja2.FileSystemBytecodeCache):
        env.bytecode_cache = OptionalCache(env.bytecode_cache.directory, env.bytecode_cache.pattern)
    return env
