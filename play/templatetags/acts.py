"""The sheet lies below `play`, so its template fetches a character's acts by this tag."""

from django import template

from campaigns.models import Member
from characters.models import Character
from play.acts.performing import acts_of
from rules.acts import Act

register = template.Library()


@register.simple_tag
def acts_open_to(member: Member, character_id: int) -> list[Act]:
    character = Character.objects.visible_to(member).active().get(pk=character_id)
    return list(acts_of(character, member).values())
