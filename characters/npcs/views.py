from dataclasses import dataclass
from functools import cache, partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.models import Entry
from campaigns.factions.allegiance import Allegiances
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.access import for_its_gm
from characters.forms import OwnerForm
from characters.models import Character
from characters.npcs.attacks import remove_attack, save_attack
from characters.npcs.copying import copy_npc
from characters.npcs.editing import deepen, reveal_npc, save_npc, set_stat_block
from characters.npcs.forms import AttackForm, CopyForm, NpcForm, StatBlockForm
from characters.npcs.recasting import bring_into_party, make_npc
from characters.sheet.display import SheetView
from pages.forms import Form, posted
from pages.responses import came_from, form_page, number_in
from rules.words import alphabetical, folded

COLUMNS = {"name": "Name", "faction": "Faction", "tags": "Tags"}


@dataclass(frozen=True)
class Row:
    npc: SheetView
    faction: Faction | None
    tags: list[str]

    def order(self, column: str) -> tuple[bool, str, str]:
        """Those with nothing in the column go last."""
        text = {"faction": str(self.faction or ""), "tags": " ".join(self.tags)}.get(column, "")
        return not text, folded(text), folded(self.npc.name)


# These three are the plain pages, which a war uses. `world.people` has their routes.
def npcs(request: HttpRequest, member: Member) -> HttpResponse:
    allegiances = Allegiances(member)
    known = Character.objects.visible_to(member).filter(is_npc=True).select_related("owner__user")
    # With no faction of his own, he belongs to the clan on his sheet. Many name the same one.
    clan_named = cache(lambda name: min(allegiances.named([name]), default=0))
    everyone = []
    for npc in known.defer("notes", "gear", "face"):
        view = SheetView(npc, member)
        own = npc.faction_id or clan_named(view.affiliation)
        everyone.append(Row(view, allegiances.known.get(own), view.tags()))
    faction, tag = number_in(request, "faction"), request.GET.get("tag")
    words, sort = folded(request.GET.get("q", "")).strip(), request.GET.get("sort") or "name"
    rows = [
        row
        for row in everyone
        if words in folded(row.npc.name)
        and (not tag or tag in row.tags)
        and (not faction or (row.faction and faction in allegiances.with_parents([row.faction.pk])))
    ]
    rows.sort(key=lambda row: row.order(sort.lstrip("-")), reverse=sort.startswith("-"))
    context = {
        "rows": rows,
        "total": len(everyone),
        "factions": alphabetical(allegiances.known.values()),
        "chosen_faction": faction,
        "tags": alphabetical({tag for row in everyone for tag in row.tags}),
        "columns": [
            (
                label,
                f"-{key}" if sort == key else key,
                {key: "ascending", f"-{key}": "descending"}.get(sort),
            )
            for key, label in COLUMNS.items()
        ],
    }
    return render(request, "npcs/list.html", context)


def new(request: HttpRequest, gm: Member) -> HttpResponse:
    audience = GM_ONLY if "secret" in request.GET else EVERYONE
    return form_page(
        request,
        NpcForm(posted(request), gm, None, audience=audience),
        partial(save_npc, None, by=gm),
        title="A new NPC",
        intro="Only a name is needed. Players never see an NPC's numbers.",
        button="Add the NPC",
        back=gm.campaign.url("npcs"),
        then=Character.get_absolute_url,
    )


def edit(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    return form_page(
        request,
        NpcForm(posted(request), gm, _npc(npc)),
        partial(save_npc, npc, by=gm),
        title=f"Edit {npc}",
        button="Save",
        back=npc.get_absolute_url(),
    )


@for_its_gm
def stat_block(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    return form_page(
        request,
        StatBlockForm(posted(request), _npc(npc)),
        partial(set_stat_block, npc, by=gm),
        title=f"{npc}'s stat block",
        intro="Enough to roll and fight with. A Ring sets both of its Traits.",
        button="Save the stat block",
        back=npc.get_absolute_url(),
        template="npcs/block.html",
    )


@for_its_gm
def attack(request: HttpRequest, gm: Member, npc: Character, attack_key: str = "") -> HttpResponse:
    own = next((each for each in npc.sheet.attacks if each.key == attack_key), None)
    back = f"{npc.get_absolute_url()}#attacks"
    if "remove" in request.POST:
        remove_attack(npc, key=attack_key, by=gm)
        return redirect(back)
    # One that was removed in another tab is refused beside what was typed.
    is_gone = attack_key and not own and request.method != "POST"
    if is_gone or not npc.can_have_attacks:
        raise Http404
    return form_page(
        request,
        AttackForm(posted(request), npc, own),
        partial(save_attack, npc, key=attack_key, by=gm),
        title=f"{npc}'s {own.name}" if own else f"An attack for {npc}",
        intro="These pools are rolled in place of a skill and a weapon.",
        button="Save" if attack_key else "Add it",
        back=back,
        template="npcs/attack.html",
        removable=bool(own),
    )


@for_its_gm
def copy(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    def where_next(entry: Entry) -> str:
        undo = gm.campaign.url("entry-undo", entry.number)
        messages.info(request, format_html('{} <a href="{}">Undo</a>', entry.text, undo))
        first, *others = entry.characters.all()
        return gm.campaign.url("npcs") if others else first.get_absolute_url()

    return form_page(
        request,
        CopyForm(posted(request), _npc(npc)),
        partial(copy_npc, npc, by=gm),
        title=f"Copy {npc}",
        intro="Each copy has the same sheet, secrets and GM's notes, and begins unhurt.",
        button="Copy",
        back=npc.get_absolute_url(),
        then=where_next,
    )


@for_its_gm
@require_POST
def full_sheet(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    deepen(_npc(npc), Character.Depth.SHEET, by=gm)
    return redirect(npc)


@for_its_gm
@require_POST
def reveal(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    reveal_npc(_npc(npc), by=gm)
    messages.success(request, f"The players now know of {npc}.")
    return redirect(came_from(request, npc.get_absolute_url()))


@for_its_gm
def join_party(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    return form_page(
        request,
        OwnerForm(posted(request), npc, gm),
        partial(bring_into_party, npc, by=gm),
        title=f"Bring {npc} into the party",
        intro="Everyone will see the sheet. Your notes on it move to a note that only you can "
        "read, and its earlier history stays secret until you reveal it. Office, wants, "
        "attitudes and the like are put by until it is an NPC again.",
        button="Bring into the party",
        back=npc.get_absolute_url(),
    )


@for_its_gm
def leave_party(request: HttpRequest, gm: Member, character: Character) -> HttpResponse:
    return form_page(
        request,
        Form(posted(request)),
        partial(make_npc, character, by=gm),
        title=f"Make {character} an NPC",
        intro="From now on only you see the sheet's numbers and play the character. "
        "What the table has already read stays in its history.",
        button="Make an NPC",
        back=character.get_absolute_url(),
    )


def _npc(character: Character) -> Character:
    if not character.is_npc:
        raise Http404
    return character
