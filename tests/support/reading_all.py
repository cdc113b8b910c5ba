"""All that one person is sent, in a form that two campaigns can be compared by."""

import re
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from tests.support.crawl import crawl
from tests.support.script import Script

# Where a page keeps ids and entry numbers.
NUMBERED = re.compile(
    r"href|src|action|id|for|name|value|hx-.*|data-.*|aria-(described|labelled)by"
)
ONE_TIME_KEYS = ("csrfmiddlewaretoken", "once")
ID_KEYS = {"id", "number", "entry", "url", "next", "character", "faction_id", "last_entry"}
API_OF_A_CHARACTER = ("", "/pips", "/xp", "/favors")
API_OF_THE_WORLD = ("/library", "/people", "/ties", "/threads", "/clues", "/places")


def all_sent_to(seat, searches=()):
    """By address, each a list of lines: pages, downloads, live updates and the API's answers."""
    campaign, sent = seat.member.campaign, {}

    def keep(address, lines):
        sent.setdefault(_unnumbered(address), []).extend(lines)

    also = [campaign.url("search") + f"?q={word}" for word in searches]
    also += [campaign.url("mention-names"), campaign.url("news") + "?after=0"]
    for page in crawl(seat, campaign.get_absolute_url(), also=also):
        keep(page.url, [str(page.status), *_lines_of(page)])

    script = Script(seat.member)
    paths = ["", "/characters", "/chronicle?limit=200"]
    listed = script.gets("/characters")
    for character in listed["items"] if isinstance(listed, dict) else listed:
        paths += [f"/characters/{character['id']}{part}" for part in API_OF_A_CHARACTER]
    paths += ["/party", *(f"{path}?limit=200" for path in API_OF_THE_WORLD)]
    for path in API_OF_THE_WORLD:
        rows = script.calls("GET", f"{path}?limit=200").json().get("items", ())
        paths += [f"{path}/{row.get('id') or row['key']}" for row in rows]
    for path in paths:
        answer = script.calls("GET", path)
        keep(f"/api{path}", [str(answer.status_code), *_values(answer.json())])
    return sent


def _lines_of(page):
    kind = page.response["Content-Type"]
    if "html" in kind:
        return list(_markup(page.tree))
    body = page.response.getvalue()
    if "spreadsheet" in kind:
        return [str(row) for sheet in load_workbook(BytesIO(body)) for row in sheet.values]
    if "zip" in kind:
        with ZipFile(BytesIO(body)) as files:
            texts = (f"{n}\n{files.read(n).decode(errors='replace')}" for n in files.namelist())
            return [line for text in texts for line in text.splitlines()]
    return re.sub(r'"(_id|key)": "[\w-]+"', "", body.decode(errors="replace")).splitlines()


def _markup(tree):
    for node in tree.iter():
        if node.get("name") in ONE_TIME_KEYS:
            continue
        attributes = {
            name: _unnumbered(value) if NUMBERED.fullmatch(name) else value
            for name, value in node.items()
            if name not in ("nonce", "hx-headers")
        }
        yield f"{node.tag} {attributes} {_words(node.text)} | {_words(node.tail)}"


def _words(text):
    return " ".join((text or "").split())


def _unnumbered(text):
    return re.sub(r"ability-[0-9a-f]{12}|\d+", "#", text)


def _values(value, key=""):
    if isinstance(value, dict):
        return [line for name, each in value.items() for line in _values(each, name)]
    if isinstance(value, list):
        return [line for each in value for line in _values(each, key)]
    return [f"{key}: {_unnumbered(str(value)) if key in ID_KEYS else value}"]
