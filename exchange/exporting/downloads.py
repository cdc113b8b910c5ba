"""A response that the browser saves as a file."""

import re
import unicodedata
from urllib.parse import quote

from django.http import HttpResponse
from django.utils.text import slugify

# File systems stop at 255 bytes, and a letter can take four.
LONGEST_STEM = 50
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "md": "text/markdown; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def download(content: str | bytes, *, about: str, what: str, extension: str) -> HttpResponse:
    """Named as `sōta-character.json`, and in ASCII as well for clients that read nothing else."""
    # Marks stay, because many scripts write their vowels with them.
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in about.lower())
    stem = "-".join("".join(letters)[:LONGEST_STEM].split())
    exact, in_ascii = (
        re.sub("^-", "", f"{each}-{what}.{extension}") for each in (stem, slugify(stem))
    )
    names = f"filename=\"{in_ascii}\"; filename*=UTF-8''{quote(exact)}"
    headers = {"Content-Disposition": f"attachment; {names}", "Cache-Control": "private, no-store"}
    return HttpResponse(content, content_type=MEDIA_TYPES[extension], headers=headers)
