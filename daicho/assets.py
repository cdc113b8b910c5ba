"""Keeps the hashed, compressed copies of the static files in step with the installed version."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

# django-htmx ships several builds; compressing those that no page loads would slow the first start.
UNUSED = ["htmax*", "htmx-4*", "htmx-2.js", "ext", "django-htmx.js"]


def collect() -> None:
    digest = hashlib.sha256()
    files = [(name, storage) for finder in get_finders() for name, storage in finder.list(UNUSED)]
    for name, storage in sorted(files, key=lambda file: file[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command(
            "collectstatic", interactive=False, verbosity=0, clear=True, ignore_patterns=UNUSED
        )
        stamp.write_text(digest.hexdigest())
