"""Lets the pages of the packages below, such as a sheet, show ties."""

from typing import Any

from django.http import HttpRequest

from world.ties.circle import circle_of, web_url


def context(request: HttpRequest) -> dict[str, Any]:
    return {"circle_of": circle_of, "web_url": web_url}
