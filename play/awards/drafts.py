"""Keeping a slate between requests, and the buttons that add and remove its lines."""

from django.http import QueryDict

from campaigns.models import Member
from play.awards.models import Draft
from play.awards.slate import add_jot, add_line, jots_on, remove_line
from play.awards.tray import drop_jot, waiting_jots

NOT_KEPT = {
    "csrfmiddlewaretoken",
    "once",
    "revision",
    "background",
    "apply",
    "add",
    "remove",
    "use",
    "drop",
}


def as_data(typed: dict[str, list[str]]) -> QueryDict:
    data = QueryDict(mutable=True)
    for name, values in typed.items():
        data.setlist(name, values)
    return data


def restore(draft: Draft, stored: dict[str, list[str]]) -> QueryDict:
    """What was not typed in follows the game session, which may have been edited since."""
    typed = dict(draft.typed)
    following = [name for name in stored if _filled(typed, name) == _filled(draft.untouched, name)]
    if "recap" not in following and "seen" in following:
        following.remove("seen")
    return as_data(typed | {name: stored[name] for name in following})


def catch_up(draft: Draft, data: QueryDict) -> QueryDict:
    """A save from a page that is behind keeps its typing, but not its idea of which lines exist."""
    lines = draft.typed.get("line", [])
    unseen = set(lines) - set(data.getlist("line"))
    theirs = {
        name: values for name, values in draft.typed.items() if name.partition("-")[0] in unseen
    }
    return as_data(dict(data.lists()) | theirs | {"line": lines})


def keep(draft: Draft, data: QueryDict, stored: dict[str, list[str]]) -> None:
    draft.untouched = stored
    lines = set(data.getlist("line"))
    draft.typed = {
        name.replace("\0", ""): [value.replace("\0", "") for value in values]
        for name, values in data.lists()
        if name not in NOT_KEPT and ("-" not in name or name.partition("-")[0] in lines)
    }
    draft.save()


def rearrange(data: QueryDict, gm: Member) -> str:
    """Do what the pressed button says, and return the id of the part of the page to show."""
    waiting = [jot for jot in waiting_jots(gm) if str(jot.pk) not in jots_on(data)]
    anchor = "lines"
    if what := data.get("add"):
        anchor = add_line(data, what)
    if prefix := data.get("remove"):
        remove_line(data, prefix)
    for jot in waiting:
        if data.get("use") in (str(jot.pk), "all"):
            anchor = add_jot(data, jot, gm.campaign.rules)
        elif data.get("drop") == str(jot.pk):
            drop_jot(jot, by=gm)
            anchor = "tray"
    return anchor


def _filled(values: dict[str, list[str]], name: str) -> list[str]:
    return [value.replace("\r\n", "\n") for value in values.get(name, []) if value]
