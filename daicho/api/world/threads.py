from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.models import Member
from characters.notes.mentions import Directory
from daicho.api.access import CAMPAIGN
from daicho.api.saving import SAVES, Mention, filled_in, mention, save_once
from daicho.api.shapes import Asked, Name, Paged, Paging, answers
from daicho.api.world import lore
from world.threads.editing import move_clock, save_thread, set_closed
from world.threads.forms import ThreadForm
from world.threads.models import FEWEST_SEGMENTS, MOST_SEGMENTS, Thread
from world.threads.reading import plots

router = Router(tags=["Threads"])
THREADS = CAMPAIGN + "/threads"
THREAD = THREADS + "/{int:thread_id}"
Segments = Annotated[int, Field(ge=FEWEST_SEGMENTS, le=MOST_SEGMENTS)]


class KnownClock(BaseModel):
    segments: int
    filled: int
    is_secret: bool


class KnownThread(lore.KnownLore):
    is_secret: bool
    is_closed: bool
    clock: KnownClock | None = Field(description="Null if it has none that you may see.")
    clues: list[Mention] = Field(description="Those that you know.")


class ThreadsPage(Paged):
    items: list[KnownThread]


class ThreadChange(lore.AskedTexts, lore.AskedAudience):
    segments: Segments | Literal[0] | None = Field(
        None, description="Of its clock, or 0 for no clock.", examples=[6]
    )
    shows_clock: bool | None = Field(None, description="To those who know of the thread.")
    is_closed: bool | None = None


class NewThread(ThreadChange):
    name: Name = Field(min_length=1, examples=["The missing tax rice"])


class ClockMove(Asked):
    steps: int = Field(
        ge=-MOST_SEGMENTS, le=MOST_SEGMENTS, description="Negative to go back.", examples=[1]
    )


@router.get(THREADS, response=answers(ThreadsPage), summary="List threads")
def list_threads(request: HttpRequest, slug: str, query: Query[Paging]) -> ThreadsPage:
    member = lore.seat_at_a_table(request, slug)
    threads, onward = lore.oldest(request, Thread.objects.visible_to(member).only("pk"), query)
    return ThreadsPage(items=_shown([each.pk for each in threads], member), next=onward)


@router.get(THREAD, response=answers(KnownThread), summary="Read a thread")
def read_a_thread(request: HttpRequest, slug: str, thread_id: int) -> KnownThread:
    member = lore.seat_at_a_table(request, slug)
    return _shown([find_thread(member, thread_id).pk], member)[0]


@router.post(THREADS, summary="Make a thread", **SAVES)
def make_a_thread(request: HttpRequest, slug: str, asked: NewThread) -> HttpResponse:
    """For a GM. It is secret unless `seen_by` says otherwise."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(None, asked, gm))


@router.patch(THREAD, summary="Edit, reveal or close a thread", **SAVES)
def edit_a_thread(
    request: HttpRequest, slug: str, thread_id: int, asked: ThreadChange
) -> HttpResponse:
    """For a GM. Whatever is left out stays as it is."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(find_thread(gm, thread_id), asked, gm))


@router.post(THREAD + "/clock", summary="Move a clock", **SAVES)
def move_a_clock(request: HttpRequest, slug: str, thread_id: int, asked: ClockMove) -> HttpResponse:
    """For a GM. It moves from wherever it stands."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        move_clock(find_thread(gm, thread_id), steps=asked.steps, by=gm)
        return thread_id

    return save_once(request, gm, asked, save)


def find_thread(member: Member, thread_id: int) -> Thread:
    found: Thread = get_object_or_404(Thread.objects.visible_to(member), pk=thread_id)
    return found


def _save(thread: Thread | None, asked: ThreadChange, gm: Member) -> int:
    fields = filled_in(lambda data: ThreadForm(data, gm, thread), asked.for_its_form("is_closed"))
    saved = save_thread(thread, by=gm, **fields)
    if asked.is_closed is not None:
        set_closed(saved, is_closed=asked.is_closed, by=gm)
    return saved.pk


def _shown(ids: list[int], member: Member) -> list[KnownThread]:
    names = Directory(member)
    return [
        KnownThread(
            **lore.as_told(plot.thread, names),
            is_secret=bool(plot.thread.secrecy),
            is_closed=plot.thread.is_closed,
            clock=KnownClock(segments=c.segments, filled=c.filled, is_secret=bool(c.secrecy))
            if (c := plot.clock)
            else None,
            clues=[mention(each) for each in plot.clues],
        )
        for plot in sorted(plots(member, pk__in=ids), key=lambda each: each.thread.pk)
    ]
