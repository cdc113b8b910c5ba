"""The owner's list of backups."""

from typing import cast

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from accounts.access import for_site_owner
from accounts.models import User
from exchange.backups.folder import listed
from exchange.backups.state import ASKED, UNCHANGED
from pages.responses import problem
from rules.refusal import Refusal


@for_site_owner
def backups(request: HttpRequest, owner: User) -> HttpResponse:
    if request.method == "POST":
        if not settings.BACKUPS_DIR:
            raise Refusal("Backups are turned off on this server.")
        ASKED.set()
        if not ASKED.read():
            raise Refusal(f"No backup was begun: {settings.DATA_DIR} cannot be written to.")
        return redirect("backups")
    context = {
        "folder": settings.BACKUPS_DIR,
        # Read before the list, so that one which has just finished is never in neither.
        "is_being_made": bool(ASKED.read()),
        "backups": listed(),
        "unchanged": UNCHANGED.read(),
    }
    return render(request, "backups/list.html", context)


@for_site_owner
@require_safe
def download(request: HttpRequest, owner: User, backup_name: str) -> HttpResponse:
    try:
        file = {backup.path.name: backup.path for backup in listed()}[backup_name].open("rb")
    except (KeyError, OSError):
        why = "A newer one may have taken its place. Look at the list again."
        return problem(request, 404, "That backup is not here", why)
    response = FileResponse(file, as_attachment=True, filename=backup_name)
    add_never_cache_headers(response)
    return cast(HttpResponse, response)
