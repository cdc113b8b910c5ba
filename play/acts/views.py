from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.models import Member
from characters.access import for_its_player
from characters.models import Character
from pages.forms import Form, PickMany, PickOne, posted
from pages.questions import field_for
from pages.responses import form_page
from play.acts.performing import acts_of, perform
from rules.acts import Act


class ActForm(Form):
    def __init__(self, data: Any, member: Member, character: Character, act: Act) -> None:
        super().__init__(data)
        known = Character.objects.visible_to(member).exclude(pk=character.pk)
        # What an act tells of its company would give away an NPC's numbers.
        others = list(known.active() if member.is_gm else known.party())
        if act.company == "one":
            self.fields["company"] = PickOne(others, label=act.company_label, blank="Choose…")
        elif act.company == "any" and others:
            self.fields["company"] = PickMany(others, label=act.company_label, required=False)
        for question in act.questions:
            self.fields[question.key] = field_for(question, character.rules.scales)


@for_its_player
def act(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    chosen = acts_of(character, member).get(request.GET.get("act", ""))
    if not chosen:
        messages.error(request, f"{character} cannot do that now.")
        return redirect(character)

    def write(company: Character | list[Character] | None = None, **answers: Any) -> None:
        others = [company] if isinstance(company, Character) else company or []
        entry = perform(character, chosen.key, by=member, company=others, answers=answers)
        messages.success(request, entry.text)

    return form_page(
        request,
        ActForm(posted(request), member, character, chosen),
        write,
        title=f"{character}: {chosen.label}",
        intro=chosen.help,
        button=chosen.label,
        back=character.get_absolute_url(),
    )
