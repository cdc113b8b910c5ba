import pytest
from django.utils import timezone

from campaigns.models import Member
from play.post.diplomacy import petitions
from rules.refusal import Refusal


@pytest.fixture
def five(war):
    return [war.player, war.other, *map(war.seat, ("Rin", "Aki", "Jun"))]


def debated(five, **more):
    petition = petitions.open_petition(title="Add Spying", by=five[0].member, **more)
    for seat in five[1:4]:
        petitions.sign_petition(petition, by=seat.member)
    return petition


def test_four_signatures_bring_a_debate_that_the_gm_decides(war, five):
    ken = war.player.at("petitions").follows("Open a petition")
    assert "Needs 3 more signatures" in ken.presses("Open it", title="Longer moves").text
    petition = war.campaign.petitions.get()
    war.other.at("petitions").presses("Sign it")
    petitions.sign_petition(petition, by=five[2].member)
    with pytest.raises(Refusal, match="already signed"):
        petitions.sign_petition(petition, by=five[2].member)
    with pytest.raises(Refusal, match="needs 1 more signature"):
        petitions.decide_petition(petition, yes=True, by=war.gm.member)
    with pytest.raises(Refusal, match="Only players"):
        petitions.sign_petition(petition, by=war.gm.member)
    petitions.sign_petition(petition, by=five[3].member)

    assert war.prompts(ken) == ["The petition “Longer moves” awaits your vote."]
    ken.at("petitions").follows("Vote").presses("Vote on it", yes="no", remark="I was hasty")
    assert war.prompts(ken) == []
    assert war.prompts(war.gm) == ["The petition “Longer moves” awaits your decision."]
    assert "Against: Ken" in war.gm.at("petitions").follows("Decide").text
    assert "Passed" in war.gm.presses("Decide it", yes="yes").text
    assert "I was hasty" in war.spectator.at("petitions").follows("What was said").text


def test_a_change_to_the_actions_needs_every_player(war, five):
    opposed, agreed, deserted = (debated(five, changes_actions=True) for _ in range(3))
    petitions.vote_on_petition(opposed, yes=False, by=five[4].member)
    with pytest.raises(Refusal, match="has failed"):
        petitions.vote_on_petition(opposed, yes=True, by=five[4].member)
    for seat in five[:4]:
        for petition in (agreed, deserted):
            petitions.vote_on_petition(petition, yes=True, by=seat.member)
    with pytest.raises(Refusal, match="Only the players' votes"):
        petitions.decide_petition(agreed, yes=True, by=war.gm.member)
    petitions.vote_on_petition(agreed, yes=True, by=five[4].member)
    assert agreed.outcome == "passed"

    Member.objects.filter(pk=five[4].member.pk).update(left_at=timezone.now())
    petitions.decide_petition(deserted, yes=True, by=war.gm.member)
    assert deserted.outcome == "passed"


def test_whoever_opened_a_petition_can_withdraw_it(war):
    number = petitions.open_petition(title="Oops", by=war.player.member).opened_in.number
    assert war.other.at("petition-withdraw", number).presses("Withdraw it").status == 403
    assert "Withdrawn" in war.player.at("petitions").follows("Withdraw").presses("Withdraw it").text
