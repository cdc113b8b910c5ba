"""The page of a character's Ranks, where he chooses how a new one is spent."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.access import for_its_player
from characters.learning.picker import counter_for
from characters.learning.schooling import choose_course, reopen_rank
from characters.models import Character
from characters.review import pending
from pages.forms import LONGEST_NAME, Form, posted
from pages.responses import came_from, number_in
from rules.words import folded

PAGE = 10


class CourseForm(Form):
    rank = forms.IntegerField(min_value=1, max_value=1000)
    school = forms.CharField(required=False, strip=False)
    reopen = forms.BooleanField(required=False)


@for_its_player
def ranks(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    counter = counter_for(character, member)

    def choose(rank: int, school: str, reopen: bool) -> Entry:
        if reopen:
            return reopen_rank(character, rank=rank, by=member)
        return choose_course(character, rank=rank, school=school, by=member)

    form = CourseForm(posted(request))
    if entry := form.submit(choose):
        messages.success(request, entry.text)
        return redirect(came_from(request, request.path))
    learner, catalogue = counter.learner, counter.catalogue
    open_ranks = (
        learner.open_ranks if counter.sheet.can_roll and character.follows_catalogue else ()
    )
    rank = number_in(request, "rank")
    if rank not in open_ranks:
        rank = open_ranks[-1] if open_ranks else None
    words = request.GET.get("q", "")[:LONGEST_NAME]
    wanted = folded(words).split()
    courses = [
        each
        for each in (learner.courses(rank) if rank else ())
        if all(word in folded(f"{each.name} {each.clan} {each.sort}") for word in wanted)
    ]
    context: dict[str, Any] = {
        "sheet": counter.sheet,
        "problems": [error for errors in form.errors.values() for error in errors],
        "spent": [(each, learner.course_at(each)) for each in range(1, learner.rank + 1)],
        "latest": max((each for each, _ in character.schooling), default=0),
        "reached": learner.rank,
        "follows": character.follows_catalogue,
        "open_ranks": open_ranks,
        "rank": rank,
        "words": words,
        "owed": learner.owed,
        "must_wait": pending.must_wait(member),
        "page": Paginator(courses, PAGE).get_page(request.GET.get("page")),
        "says": lambda each: character.rules.effects.says(catalogue.ability(each)),
    }
    return render(request, "characters/learning/ranks.html", context)
