"""The jots and held fame that a slate took from the tray, known by their entries' numbers."""

from collections.abc import Collection

from django.db.models import Q

from campaigns.chronicle.models import Entry
from characters.pips.held import hold_again
from characters.pips.models import HeldAward
from play.awards.models import Source
from play.tray.models import Jot

TAKEN = "This came from the tray, where it has already been released or dropped, or awarded anew."


def taken_by(slate: Entry) -> list[int]:
    jots = slate.settled_jots.values_list("noted_in__number", flat=True)
    return [*jots, *slate.released.values_list("held_in__number", flat=True)]


def take(slate: Entry, numbers: Collection[int]) -> None:
    """Take these jots and held awards from the tray, unless something else already has."""
    entries = slate.campaign.entries.filter(number__in=numbers)
    waiting = Q(settled_in=None) | Q(settled_in__reverses=slate)
    Jot.objects.filter(waiting, noted_in__in=entries).update(settled_in=slate)
    HeldAward.objects.filter(waiting, held_in__in=entries).update(settled_in=slate)


def put_back(slate: Entry, reversal: Entry) -> None:
    slate.settled_jots.update(settled_in=None)
    hold_again(slate, reversal)


def behind(effects: Collection[Entry]) -> set[int]:
    found = Source.objects.filter(given_in__in=effects)
    return set(found.values_list("waited_in__number", flat=True))


def given_for(waiting: Entry) -> list[Entry]:
    """The awards that stand for this jot."""
    given = Source.objects.filter(waited_in=waiting).values("given_in")
    return list(Entry.objects.filter(pk__in=given, reversal=None).order_by("-number"))


def taken_elsewhere(effect: Entry) -> bool:
    """Whether what this was given for has since been awarded or dropped by something else."""
    sources = Source.objects.filter(given_in=effect).values("waited_in")
    others = Entry.objects.filter(
        Q(pk__in=Jot.objects.filter(noted_in__in=sources).values("settled_in"))
        | Q(pk__in=HeldAward.objects.filter(held_in__in=sources).values("settled_in"))
    )
    return others.filter(reverses=None).exclude(pk=effect.cause_id or 0).exists()
