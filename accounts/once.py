"""A POST is one transaction, and acts once however often it is sent."""

import hashlib
import json
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from accounts.models import UsedKey
from pages.prepared import prepared
from pages.responses import from_htmx, problem
from pages.saving import insert, update

WRITES_A_MINUTE = 300
KEYS_LAST = timedelta(days=7)


class TooManyWrites(Exception):
    def __init__(self) -> None:
        super().__init__(
            f"The limit is {WRITES_A_MINUTE} changes a minute. Wait, then send it again."
        )


@prepared
def _used_since(user_id: int | None, then: datetime) -> QuerySet[UsedKey, tuple[int]]:
    return UsedKey.objects.filter(Q(user_id=user_id), used_at__gt=then).values_list("pk")


def claim_key(digest: str, user_id: int | None) -> tuple[UsedKey, bool]:
    """The key, and whether it is new. Call it in the transaction that does the work."""
    now = timezone.now()
    recent = len(_used_since(user_id, now - timedelta(minutes=1)))
    if recent >= WRITES_A_MINUTE:
        if used := UsedKey.objects.filter(Q(user_id=user_id), digest=digest).first():
            return used, False
        raise TooManyWrites
    if not recent:
        UsedKey.objects.filter(Q(user_id=user_id), used_at__lt=now - KEYS_LAST).delete()
    try:
        # A twin request waits here, on the unique index, until the first has committed.
        with transaction.atomic():
            insert(key := UsedKey(digest=digest, user_id=user_id))
            return key, True
    except IntegrityError:
        return UsedKey.objects.get(digest=digest), False


def act_once(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    """Only a redirect commits: a POST that answers with a page was refused, and wrote nothing."""
    digest = _digest(request)
    with transaction.atomic():
        try:
            key, is_new = claim_key(digest, request.user.pk)
        except TooManyWrites as limit:
            return problem(request, 429, "Too many changes at once", str(limit))
        if not is_new:
            if not from_htmx(request):
                messages.info(request, "That form had already been sent, so it counted only once.")
            return HttpResponseRedirect(key.location)
        response = view()
        if isinstance(response, HttpResponseRedirect):
            key.location = response.url
            update(key, "location")
        else:
            transaction.set_rollback(True)
            if response.status_code == 200 and not hasattr(response, "is_preview"):
                response.status_code = 422
        return response


def _digest(request: HttpRequest) -> str:
    """The fields count too: a person who goes back and changes a form means a new action."""
    fields = [
        (name, values)
        for name, values in sorted(request.POST.lists())
        if name != "csrfmiddlewaretoken" and "password" not in name
    ]
    files = [
        (file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name)
    ]
    key = request.POST.get("once") or secrets.token_hex()
    sent = json.dumps([key, request.user.pk, request.path, fields, files])
    return hashlib.sha256(sent.encode()).hexdigest()
