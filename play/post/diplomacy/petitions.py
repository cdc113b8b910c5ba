"""Petitions to change the rules. Every step is public, and follows from the opening entry."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.undoing import is_undone
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Campaign, Member, Role, seen_by
from play.post.models import Petition
from rules.clans.petitions import FAILED, PASSED, signatures_lacking, verdict
from rules.refusal import Refusal
from rules.words import counted, sentence

PETITION = Kind("petition", "Petitions")
SIGNED = Kind("petition_signed", "Petitions")
VOTED = Kind("petition_voted", "Petitions")
SETTLED = Kind("petition_settled", "Petitions")
WITHDRAWN = "withdrawn"


def petitions_for(member: Member) -> QuerySet[Petition]:
    seen = member.campaign.petitions.filter(seen_by(member, "opened_in__audience"))
    standing = seen.filter(opened_in__reversal=None)
    return standing.select_related("opened_in").order_by("-opened_in__number")


def voters(campaign: Campaign) -> list[int]:
    return list(campaign.members.present().filter(role=Role.PLAYER).values_list("seat", flat=True))


def votes_on(petition: Petition) -> dict[int, bool]:
    return {int(seat): vote for seat, vote in petition.votes.items()}


def is_in_debate(petition: Petition) -> bool:
    return not petition.outcome and not signatures_lacking(petition.signatures)


def awaits_the_gm(petition: Petition, players: list[int]) -> bool:
    """A change to the Actions comes to her only if the last who had not voted has left."""
    is_hers = not petition.changes_actions or bool(_verdict(petition, players))
    return is_in_debate(petition) and is_hers


def open_petition(
    *, title: str, text: str = "", changes_actions: bool = False, by: Member
) -> Petition:
    with writing(by) as page:
        must_be_a_player(by)
        what = "the list of Actions" if changes_actions else "the rules"
        entry = page.add(PETITION, sentence(f"{by} petitioned to change {what}: “{title}”"))
        return page.campaign.petitions.create(
            opened_in=entry,
            title=title,
            text=text,
            changes_actions=changes_actions,
            signatures=[by.seat],
        )


def sign_petition(petition: Petition, *, by: Member) -> None:
    with _step(petition, by) as page:
        must_be_a_player(by)
        if by.seat in petition.signatures:
            raise Refusal("You have already signed it.")
        if is_in_debate(petition):
            raise Refusal("It has signatures enough, and is being voted on.")
        petition.signatures.append(by.seat)
        onward = " It goes to debate." * is_in_debate(petition)
        page.add(SIGNED, sentence(f"{by} signed the petition “{petition}”") + onward)


def withdraw_petition(petition: Petition, *, by: Member) -> None:
    with _step(petition, by) as page:
        if by.seat != petition.signatures[0] and not by.is_gm:
            raise PermissionDenied("Only whoever opened a petition, or a GM, can withdraw it.")
        if is_in_debate(petition) and not by.is_gm:
            raise Refusal("It has gone to debate, so it is no longer yours to withdraw.")
        petition.outcome = WITHDRAWN
        page.add(SETTLED, sentence(f"{by} withdrew the petition “{petition}”"))


def vote_on_petition(petition: Petition, *, yes: bool, remark: str = "", by: Member) -> None:
    """A vote can be changed until the petition is settled."""
    with _step(petition, by) as page:
        must_be_a_player(by)
        _must_be_in_debate(petition)
        before = votes_on(petition).get(by.seat)
        petition.votes[str(by.seat)] = yes
        petition.outcome = _verdict(petition, voters(page.campaign))
        told = sentence(f"{by} voted {'for' if yes else 'against'} the petition “{petition}”")
        told += _quoted(remark)
        if petition.outcome:
            why = "every player voted for it" if yes else "it needed every player's vote"
            told += f" It {petition.outcome}: {why}."
        page.add(SETTLED if petition.outcome else VOTED, told, is_vote=True, before=before)


def decide_petition(petition: Petition, *, yes: bool, remark: str = "", by: Member) -> None:
    with _step(petition, by) as page:
        by.must_be_gm()
        _must_be_in_debate(petition)
        outcome = PASSED if yes else FAILED
        if petition.changes_actions and outcome != _verdict(petition, voters(page.campaign)):
            raise Refusal("Only the players' votes decide a change to the list of Actions.")
        petition.outcome = outcome
        ayes = sum(petition.votes.values())
        tally = f"{counted(ayes, 'vote')} for and {len(petition.votes) - ayes} against"
        told = f"{by} {'granted' if yes else 'denied'} the petition “{petition}”, with {tally}."
        page.add(SETTLED, told + _quoted(remark))


def must_be_a_player(member: Member) -> None:
    if member.role != Role.PLAYER:
        raise Refusal("Only players open petitions, sign them and vote.")


@PETITION.undone_by
def _strike_out(entry: Entry, page: Page) -> None:
    """Its steps are its effects, so they have been undone already."""
    page.reverse(entry)


@SIGNED.undone_by
@VOTED.undone_by
@SETTLED.undone_by
def _take_back(entry: Entry, page: Page) -> None:
    petition, seat = page.campaign.petitions.get(opened_in=entry.cause_id), entry.author.seat
    later = petition.opened_in.effects.filter(number__gt=entry.number, reversal=None)
    for step in later.order_by("-number"):
        if _rests_on(step, entry):
            raise Refusal(f"A later step rests on that, so undo it first: {step.text}")
    if entry.kind == SIGNED.key:
        petition.signatures.remove(seat)
    elif entry.data.get("is_vote"):
        del petition.votes[str(seat)]
        if entry.data["before"] is not None:
            petition.votes[str(seat)] = entry.data["before"]
    petition.outcome = ""
    petition.save()
    page.reverse(entry)


def _rests_on(later: Entry, step: Entry) -> bool:
    """An outcome rests on every step, and a vote on the signatures and the vote it changed."""
    if later.kind == VOTED.key:
        return step.kind == SIGNED.key or later.author_id == step.author_id
    return later.kind == SETTLED.key


@contextmanager
def _step(petition: Petition, by: Member) -> Iterator[Page]:
    with writing(by) as page:
        petition.refresh_from_db()
        if is_undone(petition.opened_in):
            raise Refusal("That petition has been undone.")
        if petition.outcome:
            how = "was withdrawn" if petition.outcome == WITHDRAWN else f"has {petition.outcome}"
            raise Refusal(f"That petition {how}.")
        with page.because_of(petition.opened_in):
            yield page
        petition.save()


def _must_be_in_debate(petition: Petition) -> None:
    if lacking := signatures_lacking(petition.signatures):
        raise Refusal(f"It needs {counted(lacking, 'more signature')} before it goes to debate.")


def _verdict(petition: Petition, players: list[int]) -> str:
    return verdict(votes_on(petition), players, changes_actions=petition.changes_actions)


def _quoted(remark: str) -> str:
    return f" “{remark}”" if remark else ""
