from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.revealing import set_audience
from play.petitions import editing, swaying
from play.petitions.closing import close_petition
from rules.dice.sources import Dice
from rules.rolling.rolls import Attempt
from tests.support.ledgers import grant

SIXES = Dice(lambda: 6)


def play(story):
    gm, yui, secrets = story.gm, story.table.other.member, story.has_secrets
    petition = editing.put_petition(
        name="Whose bridge?",
        sides=["Ours", "Theirs"],
        backers=[story.sota, story.ren],
        gm_text=story.word,
        audience=EVERYONE,
        by=gm,
    )
    ours, theirs = petition.sides.all()
    _, ren = petition.backers.all()
    kept = {"hides_weight": True, "hides_tn": True, "hides_leaning": True}
    terms = {"weight": 5, "tn": 3, "leaning": theirs} if secrets else {"weight": 2, "tn": 4}
    judge = story.table.npc("Otomo Judge")
    heard = editing.add_listener(petition, character=judge, by=gm, **kept, **terms)
    swaying.adjust_influence(heard, side=ours, amount=1, by=gm)
    if not secrets:
        return
    attempt = Attempt(story.skill.trait, story.skill.name)

    def roll(listener, backer, by, **how):
        return swaying.roll_to_sway(listener, backer, attempt, by=by, dice=SIXES, **how)

    roll(heard, ren, yui, seen_by="private")
    roll(heard, petition.backers.first(), gm, seen_by="gm")
    swaying.allow_another_try(heard, ren, by=gm)
    roll(heard, editing.add_backer(theirs, character=story.envoy, in_secret=True, by=gm), gm)
    roll(heard, editing.add_backer(theirs, character=story.spy, by=gm), gm)
    for character, audience in ((story.envoy, GM_ONLY), (story.spy, EVERYONE)):
        unseen = editing.add_listener(petition, character=character, audience=audience, by=gm)
        swaying.adjust_influence(unseen, side=theirs, amount=4, reason=story.word, by=gm)
    swaying.adjust_influence(heard, side=theirs, amount=9, reason=story.word, in_secret=True, by=gm)
    # The table saw this Blackmail used, and only then did the GM hide it.
    held = grant(story.ren, kind="blackmail", faction=judge, reason=story.word, by=gm)
    swaying.pull_lever(heard, ren, held, by=yui)
    set_audience(held.granted_in, audience=story.ren.private_audience, by=gm)
    plot = editing.put_petition(
        name=f"For the {story.word}?", sides=["Aye", "No"], backers=[story.sota], by=gm
    )
    close_petition(plot, winner=plot.sides.first(), by=gm)
