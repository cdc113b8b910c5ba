from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import for_gm, for_members
from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.models import Member
from characters.access import for_its_gm
from characters.models import Character
from characters.notes.mentions import Directory
from characters.npcs import views as plain
from pages.forms import posted
from pages.responses import came_from, form_page, number_in
from rules.refusal import Refusal
from world import access
from world.people.editing import reveal, save_whole
from world.people.forms import ALL, OwnNoteForm, PersonForm, players_of
from world.people.gallery import Gallery
from world.people.models import Attitude, Motive
from world.people.own_notes import save_own_note
from world.people.page import own_text

FORM = "world/people/form.html"
LONGEST_QUERY = 200


@for_members
def cast(request: HttpRequest, member: Member) -> HttpResponse:
    if member.campaign.rules.is_played_by_post:
        return plain.npcs(request, member)
    asked, names = request.GET, Directory(member)
    gallery, faction = Gallery(names), number_in(request, "faction")
    found = gallery.matching(asked.get("q", "")[:LONGEST_QUERY], faction, asked.get("tag", ""))
    groupings = gallery.groupings
    grouping = asked["group"] if asked.get("group") in groupings else "faction"
    page, groups = gallery.page_of(found, str(grouping), asked.get("page"))
    context = {"gallery": gallery, "page": page, "groups": groups, "chosen_faction": faction}
    context |= {"groupings": groupings, "grouping": grouping}
    return render(request, "table/npcs/list.html", context)


@for_gm
def new(request: HttpRequest, gm: Member) -> HttpResponse:
    if gm.campaign.rules.is_played_by_post:
        return plain.new(request, gm)
    audience = GM_ONLY if "secret" in request.GET else EVERYONE
    return form_page(
        request,
        PersonForm(posted(request), gm, None, audience=audience, place=number_in(request, "place")),
        partial(save_whole, None, by=gm),
        title="A new NPC",
        intro="Only a name is needed. Players never see an NPC's numbers.",
        button="Add the NPC",
        back=gm.campaign.url("npcs"),
        then=Character.get_absolute_url,
        template=FORM,
    )


@for_its_gm
def edit(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    if gm.campaign.rules.is_played_by_post or not npc.is_npc:
        return plain.edit(request, gm, npc)
    return form_page(
        request,
        PersonForm(posted(request), gm, npc),
        partial(save_whole, npc, by=gm),
        title=f"Edit {npc}",
        button="Save",
        back=npc.get_absolute_url(),
        template=FORM,
    )


@access.for_gm
@require_POST
def tell(request: HttpRequest, gm: Member, character_id: int) -> HttpResponse:
    """Reveals one thing: "wants", "hides", or his attitude to the character with that id."""
    npc, what = _npc(gm, character_id), request.POST.get("what", "")
    rows: dict[str, Motive | Attitude] = {
        **{row.sort: row for row in Motive.objects.visible_to(gm).filter(npc=npc)},
        **{str(row.character_id): row for row in Attitude.objects.visible_to(gm).filter(npc=npc)},
    }
    audiences = {ALL: EVERYONE} | {str(each.seat): each.audience for each in players_of(gm)}
    if what not in rows:
        raise Refusal("That has been removed since this page was opened.")
    if (to := request.POST.get("to", "")) not in audiences:
        raise Refusal("Choose everyone, or someone who is at the table.")
    reveal(rows[what], to=audiences[to], seen=request.POST.get("seen"), by=gm)
    return redirect(came_from(request, npc.get_absolute_url()))


@access.for_players
def note(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    npc = _npc(member, character_id)

    def saved(_: None) -> str:
        messages.success(request, "Your notes are saved.")
        return npc.get_absolute_url()

    return form_page(
        request,
        OwnNoteForm(posted(request), own_text(npc.pk, Directory(member))),
        partial(save_own_note, npc, by=member),
        title=f"Your notes on {npc}",
        intro="Only you and the GM can read them.",
        button="Save my notes",
        back=npc.get_absolute_url(),
        then=saved,
    )


def _npc(member: Member, pk: int) -> Character:
    return get_object_or_404(Character.objects.visible_to(member), pk=pk, is_npc=True)
