from typing import Annotated, Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.models import Character
from daicho.api.access import CAMPAIGN, CHARACTER, seat_and_character, seat_in
from daicho.api.shapes import Asked, Id, Name, Text, answers
from daicho.api.writing import WRITES, cleaned, field_named, write_once
from exchange.skills import skill_called
from play.rolling import panel
from play.rolling.dice_forms import TypedRollForm
from play.rolling.forms import RollForm
from play.rolling.models import Contest
from play.rolling.rolls import make_roll, roll_expression
from rules.dice.pools import LARGEST_NUMBER
from rules.refusal import Refusal

router = Router(tags=["Rolls"])


class Stakes(BaseModel):
    tn: Annotated[int, Field(ge=0, le=LARGEST_NUMBER)] | None = Field(default=None, examples=[20])
    raises: int = Field(default=0, ge=0, le=20, description="Called Raises.")


class Declaration(Stakes):
    skill: Name = Field(default="", examples=["Kenjutsu"])
    trait: Name = Field(default="", description="Such as `agility`. A skill has its usual one.")
    boosts: list[Text] = Field(default=[], max_length=50, description="Keys, such as `void`.")
    circumstances: list[Text] = Field(default=[], max_length=50, description="Keys, likewise.")
    target: Name = Field(default="", description="`character-ID` or `faction-ID`, for Favors.")


class AskedRoll(Asked):
    dice: Text = Field(default="", description="Faces from real dice, such as `5, 10+4, 1`.")
    seen_by: Literal["everyone", "private", "gm"] | None = Field(
        default=None, description="By default `everyone`, or in a war by post the clan and the GM."
    )

    def audience_choice(self, member: Member) -> str:
        """As the roll panel names it. What is private to a GM is for her eyes only."""
        return "gm" if member.is_gm and self.seen_by == "private" else self.seen_by or ""


class SheetRoll(AskedRoll, Declaration):
    pass


class TypedRoll(AskedRoll, Stakes):
    expression: Text = Field(min_length=1, description="As players type it.", examples=["6k3+5"])
    label: Name = Field(default="", description="What it is for.")
    character: Id | None = Field(default=None, description="The id of whoever rolls it.")


class Choice(BaseModel):
    key: str
    name: str


class Odds(BaseModel):
    pool: str
    chance: str = Field(description="Such as 82%. Empty without a TN.")
    probability: float | None = Field(
        ge=0, le=1, description="The same chance, from 0 to 1. Null where `chance` is empty."
    )
    mean: int
    boosts: list[Choice]
    circumstances: list[Choice]


@router.post(CHARACTER + "/rolls", summary="Roll from a sheet", **WRITES)
def roll_from_a_sheet(
    request: HttpRequest, slug: str, character_id: int, asked: SheetRoll
) -> HttpResponse:
    """A skill or a Trait, for his player or a GM. Boosts are paid for as the dice fall."""
    member, character = seat_and_character(request, slug, character_id)
    character.must_be_played_by(member)

    def write() -> Entry:
        seen_by = asked.audience_choice(member)
        form = roll_form(asked, member, character, dice=asked.dice, seen_by=seen_by)
        cleaned(form)
        return make_roll(
            character,
            form.attempt(),
            by=member,
            aim=form.aim,
            seen_by=form.readers,
            faces=form.faces,
        )

    with field_named("keep", "trait"):
        return write_once(request, member, asked, write)


@router.get(CHARACTER + "/odds", response=answers(Odds), summary="Weigh a roll")
def weigh_a_roll(
    request: HttpRequest, slug: str, character_id: int, asked: Query[Declaration]
) -> Odds:
    """Its pool and its chance, and the keys of the boosts and circumstances that it can take."""
    member, character = seat_and_character(request, slug, character_id)
    character.must_be_played_by(member)
    form = roll_form(asked, member, character)
    with field_named("keep", "trait"):
        cleaned(form)
        shown = panel.preview(form)
        cleaned(form)
    if "outlook" not in shown:
        raise Refusal("Say whom it is aimed at.", field="target")
    return odds_in(shown)


def odds_in(shown: dict[str, Any]) -> Odds:
    """From what a roll's page is drawn with."""
    boosts, exact = [offer.boost for offer in shown["offers"]], shown["outlook"]["probability"]
    return Odds(
        # A sum of floats can stray past either end.
        probability=None if exact is None else min(max(exact, 0), 1),
        **{name: shown["outlook"][name] for name in ("pool", "chance", "mean")},
        boosts=[Choice(key=each.key, name=each.name or each.modifier.source) for each in boosts],
        circumstances=[Choice(key=each.key, name=each.label) for each, _ in shown["circumstances"]],
    )


@router.post(CAMPAIGN + "/rolls", summary="Roll an expression", **WRITES)
def roll_an_expression(request: HttpRequest, slug: str, asked: TypedRoll) -> HttpResponse:
    member = seat_in(request, slug)
    member.must_play()
    if asked.character is not None:
        seat_and_character(request, slug, asked.character)[1].must_be_played_by(member)

    def write() -> Entry:
        form = TypedRollForm(dict(asked) | {"seen_by": asked.audience_choice(member)}, member)
        typed = cleaned(form)
        return roll_expression(
            typed["expression"],
            by=member,
            character=typed["character"],
            label=typed["label"],
            called_raises=asked.raises,
            seen_by=form.readers,
            faces=form.faces,
        )

    return write_once(request, member, asked, write)


def roll_form(
    asked: Declaration,
    member: Member,
    character: Character,
    contest: Contest | None = None,
    **more: object,
) -> RollForm:
    if not (asked.skill or asked.trait):
        raise Refusal("Choose what to roll with.", field="trait")
    skill = skill_called(character.rules, asked.skill, character.skills)
    named = {"skill": skill, "keep": asked.trait.lower()}
    form = RollForm(dict(asked) | named | more, member, character, contest)
    ratings = ", ".join(character.rules.sheets.ratings(character.sheet))
    form.fields["keep"].error_messages["invalid_choice"] = f"The choices are {ratings}."
    return form
