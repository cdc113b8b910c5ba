from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from campaigns.factions.models import Faction
from campaigns.models import Member
from daicho.api.access import CAMPAIGN, seat_in, seats
from daicho.api.shapes import answers
from pages.alphabet import Alphabetical

router = Router(tags=["Campaigns"])


class CampaignInBrief(BaseModel):
    slug: str
    name: str
    ruleset: str
    role: str = Field(description="Yours: `gm`, `player` or `spectator`.")
    url: str = Field(description="The path of its page.")


class Person(BaseModel):
    id: int
    name: str
    role: str


class KnownFaction(BaseModel):
    id: int
    name: str
    kind: str


class DeedQuestion(BaseModel):
    key: str
    label: str
    default: bool | int | str
    choices: list[bool | int | str] = Field(description="Empty for a number or a yes or no.")


class KnownDeed(BaseModel):
    key: str
    name: str
    scale: str = Field(description="Empty for one that is on no scale, such as healing.")
    price: str = Field(description="In words.")
    pips: list[int] = Field(
        description="One figure, or one for each Rank from 0. Empty for a formula. "
        "For a position, it is the Status that the position has."
    )
    is_default: bool = Field(description="No rulebook gives its price, and the GM has not set one.")
    questions: list[DeedQuestion]


class CampaignInFull(CampaignInBrief):
    members: list[Person]
    factions: list[KnownFaction]
    traits: dict[str, str] = Field(description="The ruleset's Traits: each key and its name.")
    scales: dict[str, str] = Field(description="What pips can be awarded in, likewise.")
    skills: list[str]


@router.get("/campaigns", response=answers(list[CampaignInBrief]), summary="List your campaigns")
def list_your_campaigns(request: HttpRequest) -> list[CampaignInBrief]:
    return [
        _in_brief(member)
        for member in seats(request).order_by(Alphabetical("campaign__name"), "pk")
    ]


@router.get(CAMPAIGN, response=answers(CampaignInFull), summary="Read a campaign")
def read_a_campaign(request: HttpRequest, slug: str) -> CampaignInFull:
    member = seat_in(request, slug)
    rules = member.campaign.rules
    return CampaignInFull(
        **dict(_in_brief(member)),
        members=[
            Person(id=m.pk, name=str(m), role=m.role) for m in member.campaign.members.present()
        ],
        factions=[
            KnownFaction(id=each.pk, name=each.name, kind=each.kind)
            for each in Faction.objects.visible_to(member)
        ],
        traits={key: trait.name for key, trait in rules.sheets.traits.items()},
        scales={key: scale.name for key, scale in rules.scales.items()},
        skills=[skill.name for skill in rules.skills],
    )


@router.get(CAMPAIGN + "/deeds", response=answers(list[KnownDeed]), summary="List the deeds")
def list_the_deeds(request: HttpRequest, slug: str) -> list[KnownDeed]:
    """As the GM has edited them, with her own and without those that she has hidden."""
    return [
        KnownDeed(
            key=deed.key,
            name=deed.name,
            scale=deed.scale,
            price=deed.how,
            pips=list(deed.pips),
            is_default=deed.is_default,
            questions=[
                DeedQuestion(
                    key=q.key, label=q.label, default=q.default, choices=[*dict(q.choices)]
                )
                for q in deed.questions
            ],
        )
        for deed in seat_in(request, slug).campaign.rules.awards.offered
    ]


def _in_brief(member: Member) -> CampaignInBrief:
    campaign = member.campaign
    return CampaignInBrief(
        slug=campaign.slug,
        name=campaign.name,
        ruleset=campaign.ruleset,
        role=member.role,
        url=campaign.get_absolute_url(),
    )
