"""Template tags that every template may use without loading them."""

import re
import secrets
from datetime import datetime
from html import unescape
from typing import Any

import segno
from django import template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString, mark_safe

from pages.markdown import Directory, to_html

register = template.Library()


@register.simple_tag(takes_context=True)
def form_keys(context: template.Context) -> SafeString:
    """The CSRF token, and the one-time key that makes a double click act once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="once" value="{}">',
        context.get("csrf_token", ""),
        secrets.token_urlsafe(12),
    )


@register.simple_tag(takes_context=True)
def at(context: template.Context, name: str, *args: Any) -> str:
    """The URL of a page in the present campaign."""
    return str(context["campaign"].url(name, *args))


@register.simple_tag
def icon(name: str) -> SafeString:
    markup = '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>'
    return format_html(markup, static("icons.svg"), name)


@register.filter
def markdown(text: str, directory: Directory | None = None) -> SafeString:
    return mark_safe(to_html(text, directory))


@register.filter
def unmarked(text: str) -> str:
    """Markdown as plain words, for an excerpt."""
    return re.sub(r"(?<!\w)@(?=\w)", "", unescape(strip_tags(to_html(text))))


@register.filter
def qr_code(url: str) -> SafeString:
    code = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", title="QR code of the link")
    return mark_safe(code)


@register.filter
def dots(filled: int, total: int) -> SafeString:
    return mark_safe("<i class=on></i>" * filled + "<i></i>" * (total - filled))


@register.filter(expects_localtime=True)
def moment(when: datetime) -> str:
    """The time for today, and the date for anything older."""
    today = timezone.localdate()
    if when.date() == today:
        return f"{when:%H:%M}"
    return f"{when.day} {when:%b}" + ("" if when.year == today.year else f" {when.year}")
