from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models import Member
from characters.access import for_its_player
from characters.models import Character
from pages.alphabet import Alphabetical
from pages.forms import PickMany, PickOne, posted
from pages.responses import from_htmx
from play.powers import using
from play.powers.using import InAFight, Rehearsal, rehearse
from play.rolling.views import as_a_link
from play.scenes.forms import MoveForm
from play.scenes.move_views import preview_of
from rules.refusal import Refusal
from rules.scenes.effects.offers import AS_THE_GM_RULES


class PowerForm(MoveForm):
    def __init__(
        self, data: QueryDict, member: Member, character: Character, ready: Rehearsal
    ) -> None:
        aim, whom = ready.offer.aim, ready.offer.power.whom
        known = (
            Character.objects.visible_to(member).active().order_by("is_npc", Alphabetical("name"))
        )
        people = [each for each in known if each != character or aim.may_choose_himself]
        is_plain = ready.offer.power is AS_THE_GM_RULES
        is_for_himself = aim.may_choose_himself and not (aim.is_hostile or is_plain)
        if "filled" not in data and "who" not in data and is_for_himself:
            data = data.copy()
            party = (each for each in people if whom == "allies" and not each.is_npc)
            usual = [character, *(() if character.is_npc else party)]
            data.setlist("who", [str(each.pk) for each in usual])
        super().__init__(data, member, ready.move)
        if whom != "self" and aim.takes_several:
            self.fields["who"] = PickMany(
                people, label="On", help_text=aim.how_many, required=False
            )
        elif whom != "self":
            blank = "Nobody, or a place" if is_plain else "Choose…"
            self.fields["who"] = PickOne(people, label="On", blank=blank, required=False)

    def targets(self) -> list[Character]:
        self.is_valid()
        picked = self.cleaned_data.get("who") or []
        return [picked] if isinstance(picked, Character) else list(picked)


@for_its_player
def use_power(
    request: HttpRequest, member: Member, character: Character, power_key: str
) -> HttpResponse:
    if "preview" in request.POST:
        return as_a_link(request)
    data = posted(request) or request.GET
    try:
        ready = rehearse(character, power_key, (), member)
        form = PowerForm(data, member, character, ready)
        if targets := form.targets():
            ready = rehearse(character, power_key, targets, member)
            form = PowerForm(data, member, character, ready)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        url = (refusal.scene if isinstance(refusal, InAFight) else character).get_absolute_url()
        return HttpResponseClientRedirect(url) if from_htmx(request) else redirect(url)
    if form.is_valid() and request.method == "POST":
        try:
            return redirect(
                using.use_power(
                    character,
                    power_key,
                    by=member,
                    targets=targets,
                    choice=form.choice(),
                    shown=form.shown,
                    faces=form.faces,
                )
            )
        except Refusal as refusal:
            form.refuse(refusal)
    context = {"back": character, "move": ready.move, "form": form}
    return render(
        request, "scenes/move.html", context | preview_of(ready.stage, ready.company, form)
    )
