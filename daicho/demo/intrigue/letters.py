"""A letter that was answered, one that waits, a secret one, and the date of the next game."""

from datetime import UTC, datetime, time, timedelta

from django.utils import timezone

from campaigns import schedule
from daicho.demo.cast import Cast, faces
from play.evening.gathering import say_if_coming
from play.letters.posting import answer, intercept, write_letter


def before_tonight(cast: Cast) -> None:
    sota, ren, goro, mio = cast.party
    governor, envoy = cast.npcs["Doji Harunobu"], cast.npcs["Matsu Daisuke"]
    thanks = write_letter(
        sender=sota,
        addressee=governor,
        text="My lord,\n\nThe plum was all that you promised. I counted its blossoms twice, and "
        "came to a different number each time. Might your steward help me with the sum?",
        with_roll=True,
        dice=faces("9 8 6 4"),
        by=cast.plays(sota),
    )
    answer(thanks, text="Blossoms fall, magistrate. A wise guest does not sweep.", by=cast.gm)
    warning = "The Kageyuri have bought the ferry. Do not cross after dark, and burn this."
    secret = write_letter(sender=ren, addressee=mio, text=warning, by=cast.plays(ren))
    intercept(secret, taker=envoy, by=cast.gm)
    blunt = "Your men were on the barge. Tell me why, before I have to ask in front of others."
    write_letter(sender=goro, addressee=envoy, text=blunt, by=cast.plays(goro))


def tonight(cast: Cast) -> None:
    planned = cast.gm.campaign.game_sessions.filter(state="planned").last()
    session = planned or schedule.plan_session(by=cast.gm, title="The Bell Rings Twice")
    date = timezone.localdate() + timedelta(weeks=1)
    starts_at = datetime.combine(date, time(19), UTC)
    schedule.edit_session(session, date=date, starts_at=starts_at, by=cast.gm)
    for character, said in zip(cast.party[1:], ("yes", "maybe", "yes"), strict=True):
        say_if_coming(session, answer=said, by=cast.plays(character))
