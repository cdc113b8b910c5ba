from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Router
from pydantic import Field

from campaigns.chronicle.models import Entry
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import AlreadySpent, IfSpent, undo
from daicho.api.access import CAMPAIGN, seat_in
from daicho.api.shapes import Asked
from daicho.api.writing import WRITES, write_once
from rules.refusal import Refusal

router = Router(tags=["Undo"])
ENTRY = CAMPAIGN + "/chronicle/{int:number}"


class Undoing(Asked):
    if_spent: IfSpent = Field(
        default="",
        description="If what it gave has been spent: `undo` that too, or let it `stand`.",
    )


@router.post(ENTRY + "/undo", summary="Undo an entry", **WRITES)
def undo_an_entry(request: HttpRequest, slug: str, number: int, asked: Undoing) -> HttpResponse:
    """For a GM. All that it caused is reversed too. The answer is the entry as it now is."""
    gm = seat_in(request, slug)
    gm.must_be_gm()
    entry = get_object_or_404(Entry.objects.visible_to(gm), number=number)

    def write() -> Entry:
        try:
            undo(entry, by=gm, if_spent=asked.if_spent)
        except AlreadySpent as spent:
            numbers = ", ".join(str(each.number) for each in spent.spending)
            raise Refusal(f"{spent} It is in entries {numbers}.", field="if_spent") from None
        return entry

    return write_once(request, gm, asked, write)


@router.post(ENTRY + "/redo", summary="Redo an entry", **WRITES)
def redo_an_entry(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """For a GM. The same entry stands again, with the same dice."""
    gm = seat_in(request, slug)
    gm.must_be_gm()
    entry = get_object_or_404(Entry.objects.visible_to(gm), number=number)

    def write() -> Entry:
        redo(entry, by=gm)
        return entry

    return write_once(request, gm, Asked(), write)
