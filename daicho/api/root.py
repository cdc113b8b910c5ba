"""The API put together, and every way in which it says no."""

from functools import cache
from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import Resolver404, path, resolve
from django.utils.cache import add_never_cache_headers
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from accounts.keys import TooManyWrites
from daicho.api import (
    awards,
    campaigns,
    characters,
    chronicle,
    contests,
    debriefs,
    ledgers,
    library,
    moves,
    orders,
    rolls,
    scenes,
    sessions,
    undoing,
)
from daicho.api.access import PersonalToken
from daicho.api.world import clues, people, places, threads, ties
from rules.refusal import Refusal

api = NinjaAPI(
    title="Daicho",
    version="1",
    description="Reads and writes as the token's owner, who sees what the pages would show him.",
    auth=PersonalToken(),
    docs_url=None,
    openapi_url=None,
)
for module in (campaigns, characters, rolls, awards, ledgers, chronicle):
    api.add_router("", module.router)
for module in (undoing, contests, scenes, moves, sessions, debriefs, orders):
    api.add_router("", module.router)
for module in (library, people, ties, threads, clues, places):
    api.add_router("", module.router)


def _problem(status: int, detail: str, field: str | None = None, **headers: str) -> HttpResponse:
    return JsonResponse({"detail": detail, "field": field}, status=status, headers=headers)


def _answer(request: HttpRequest, error: Any) -> HttpResponse:
    match error:
        case Refusal():
            return _problem(422, str(error), error.field)
        case ValidationError():
            first = error.errors[0]
            # An error's place is ("body", the view's parameter, a field) or ("query", a field).
            names = first["loc"][2:] or (first["loc"][1:] if first["loc"][0] != "body" else ())
            if not names:
                return _problem(422, "The body must be a JSON object.")
            return _problem(422, f"{names[0]}: {first['msg']}.", str(names[0]))
        case AuthenticationError():
            why = "Send a token from “Your account” as “Authorization: Bearer TOKEN”."
            return _problem(401, why, **{"WWW-Authenticate": "Bearer"})
        case PermissionDenied():
            return _problem(403, str(error))
        case Http404():
            return _problem(404, "There is no such thing, or it is not yours to see.")
        case TooManyWrites():
            return _problem(429, str(error), **{"Retry-After": "60"})
        case RequestDataTooBig():
            return _problem(400, "The body is too large.")
    return _problem(error.status_code, "The body cannot be read as JSON.")


for kind in (
    Refusal,
    ValidationError,
    AuthenticationError,
    PermissionDenied,
    Http404,
    TooManyWrites,
    RequestDataTooBig,
    HttpError,
):
    api.add_exception_handler(kind, _answer)

urlpatterns = [path("api/", api.urls)]


@cache
def specification() -> dict[str, Any]:
    return dict(api.get_openapi_schema(path_prefix="/api/"))


def dispatch(request: HttpRequest) -> HttpResponse:
    try:
        found = resolve(request.path_info, urlconf=__name__)
    except Resolver404:
        found = None
    if not found or request.path_info == "/api/":
        return _problem(404, "There is no such route. They are listed at /api/docs.")
    response: HttpResponse = found.func(request, **found.kwargs)
    if response.status_code == 405:
        allowed = response["Allow"]
        response = _problem(405, f"This route takes {allowed}.", Allow=allowed)
    add_never_cache_headers(response)
    return response
