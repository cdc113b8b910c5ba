"""Who serves whom at Shirasagi Landing, and who only seems to."""

from campaigns.audiences import EVERYONE
from daicho.demo.cast import Cast
from world.ties.editing import reveal_tie, save_tie, tie_both_ways
from world.ties.models import Tie


def beforehand(cast: Cast) -> None:
    (sota, ren, _, _), gm = cast.party, cast.gm
    governor, steward, envoy, rider = (
        cast.npcs[name] for name in ("Doji Harunobu", "Doji Shizu", "Matsu Daisuke", "Shinjo Aya")
    )
    for source, word, target, note in (
        (governor, "lord", steward, "She has kept his books for nineteen winters."),
        (governor, "kin", sota, "His mother's cousin, and he mentions it when he wants something."),
        (governor, "ally", envoy, ""),
    ):
        tie_both_ways(source, target, word=word, note=note, audience=EVERYONE, by=gm)
    tie_both_ways(rider, envoy, word="betrothed", note="Their parents are delighted.", by=gm)
    threat = "When the tax is missed, the Kageyuri will see that the governor answers for it."
    save_tie(None, source=envoy, target=governor, word="enemy", note=threat, by=gm)
    save_tie(None, source=envoy, target=cast.faction("The Kageyuri"), word="paid by", by=gm)
    save_tie(
        None,
        source=steward,
        target=ren,
        word="Kageyuri contact",
        note="Her uncle's letters come folded into the rice accounts.",
        audience=ren.private_audience,
        by=gm,
    )


def second_evening(cast: Cast) -> None:
    envoy = cast.npcs["Matsu Daisuke"]
    for tie in (
        Tie.objects.visible_to(cast.gm).around(envoy).filter(word="betrothed").order_by("pk")
    ):
        reveal_tie(tie, by=cast.gm)


def tonight(cast: Cast) -> None:
    tie_both_ways(
        cast.party[0],
        cast.npcs["Matsu Daisuke"],
        word="rival",
        note="Since the garden, where @Doji Harunobu saw who came back first.",
        audience=EVERYONE,
        by=cast.gm,
    )
