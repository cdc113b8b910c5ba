"""The Jinja environment, and what every template may use."""

import re
import secrets
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache, reduce
from html import unescape
from itertools import groupby
from typing import Any
from urllib.parse import quote

import jinja2
import segno
from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template import defaultfilters
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from markupsafe import Markup, escape

from pages.editing import BEGAN, EditingForm
from pages.jinja import CompiledTemplates
from pages.markdown import AT, Directory, to_html
from rules.words import initial

AN_EVENING = timedelta(hours=8)
_MARKS = re.compile(r"[*_`\[#>~|&\\]|^\s*([-+=]|\d+[.)])", re.MULTILINE)
_DJANGOS_OWN = (
    "capfirst",
    "cut",
    "linebreaksbr",
    "pluralize",
    "slugify",
    "truncatechars",
    "truncatewords",
    "truncatewords_html",
)


def environment(**options: Any) -> jinja2.Environment:
    options |= {
        "undefined": jinja2.StrictUndefined,
        "lstrip_blocks": True,
        "bytecode_cache": CompiledTemplates(str(settings.CACHE_DIR / "templates")),
    }
    env = jinja2.Environment(**options)
    env.globals |= {"url": url, "static": cache(static), "icon": icon, "querystring": querystring}
    env.filters |= {name: getattr(defaultfilters, name) for name in _DJANGOS_OWN}
    env.filters |= {
        "date": day,
        "dots": dots,
        "initial": initial,
        "markdown": markdown,
        "moment": moment,
        "qr_code": qr_code,
        "runs_of": runs_of,
        "unmarked": unmarked,
        "urlencode": lambda text: quote(str(text), safe=""),
    }
    return env


def context(request: HttpRequest) -> dict[str, Any]:
    token = cache(lambda: get_token(request))

    def form_keys(form: Any = None) -> Markup:
        """The CSRF token, the one-time key that makes a double click act once, and for a form
        that edits something, the values that it began from."""
        keys = {"csrfmiddlewaretoken": token(), "once": secrets.token_urlsafe(12)}
        if isinstance(form, EditingForm):
            keys[BEGAN] = form.began()
        hidden = '<input type="hidden" name="{}" value="{}">'
        return Markup("".join(hidden.format(name, escape(value)) for name, value in keys.items()))

    return {"form_keys": form_keys}


def url(name: str, *args: Any) -> str:
    return reverse(name, args=args)


@jinja2.pass_context
def querystring(context: jinja2.runtime.Context, **changes: Any) -> str:
    """This page's query string, with some values changed. A value of None takes one out."""
    query = context["request"].GET.copy()
    for name, value in changes.items():
        query.setlist(name, [] if value is None else [value])
    return f"?{query.urlencode()}"


@cache
def icon(name: str) -> Markup:
    markup = Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>')
    return markup.format(static("icons.svg"), name)


def markdown(text: str, directory: Directory | None = None) -> Markup:
    return Markup(to_html(text, directory))


def unmarked(text: str) -> str:
    """Markdown as plain words, for an excerpt."""
    if _MARKS.search(text):
        text = unescape(re.sub("<[^>]*>", "", to_html(text)))
    return AT.sub("", text)


def qr_code(link: str) -> Markup:
    code = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title="QR code of the link")
    return Markup(code)


def dots(filled: int, total: int) -> Markup:
    return Markup("<i class=on></i>" * filled + "<i></i>" * (total - filled))


@jinja2.pass_environment
def runs_of(env: jinja2.Environment, things: Iterable[Any], path: str) -> list[dict[str, Any]]:
    """Groups neighbours that share an attribute, like Jinja's `groupby` but without sorting."""
    runs = groupby(things, lambda thing: reduce(env.getattr, path.split("."), thing))
    return [{"grouper": value, "list": list(run)} for value, run in runs]


def day(when: date | None, pattern: str) -> str:
    local = timezone.localtime(when) if isinstance(when, datetime) else when
    return defaultfilters.date(local, pattern) if when else ""


def moment(when: datetime) -> str:
    """The time for today, or for an evening that has run past midnight. Otherwise the date."""
    when, today = timezone.localtime(when), timezone.localdate()
    if when.date() == today or timezone.now() - when < AN_EVENING:
        return f"{when:%H:%M}"
    return f"{when.day} {when:%b}" + ("" if when.year == today.year else f" {when.year}")
