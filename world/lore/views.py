"""What the GM can do to any named part of the world, from wherever it is shown."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaigns.models import Member
from pages.responses import came_from
from world.access import for_gm
from world.lore.keeping import reveal_lore
from world.lore.naming import sorts


@for_gm
@require_POST
def reveal(request: HttpRequest, gm: Member, noun: str, lore_id: int) -> HttpResponse:
    if noun not in sorts():
        raise Http404
    row = get_object_or_404(sorts()[noun].objects.visible_to(gm), pk=lore_id)
    reveal_lore(row, by=gm)
    messages.success(request, f"Everyone now knows of {row}.")
    return redirect(came_from(request, row.get_absolute_url()))
