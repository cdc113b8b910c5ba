"""The health check and the error pages."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from accounts.access import declares
from pages.responses import problem


@declares("anyone")
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database is away.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    why = "It was too large or garbled, or this server does not answer to that address."
    return _plain(400, "That request cannot be read", why)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "That is not yours to do", str(exception))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    why = "The link may be mistyped, or meant for someone else."
    return problem(request, 404, "There is no such page", why)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    why = "Nothing was saved. Go back, reload the page and send it again. Cookies must be on."
    return problem(request, 403, "That form is out of date", why)


def server_error(request: HttpRequest) -> HttpResponse:
    return _plain(500, "Something went wrong", "Nothing was saved. Try again in a moment.")


def _plain(status: int, title: str, why: str) -> HttpResponse:
    """Rendered without the request, so without the database."""
    context = {"title": title, "why": why, "layout": "layouts/page.html"}
    return HttpResponse(render_to_string("problem.html", context), status=status)
