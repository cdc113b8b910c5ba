from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from world.ties.editing import reveal_tie, save_tie, tie_both_ways


def play(story):
    gm, word, envoy = story.gm, story.word, story.envoy
    note = f"Ask @Soshi {word}."
    tie_both_ways(envoy, story.sota, word="ally", note=note, audience=EVERYONE, by=gm)
    save_tie(None, source=envoy, target=story.crane, word="vassal", audience=EVERYONE, by=gm)
    if story.has_secrets:
        tie_both_ways(envoy, story.spy, word="kin", audience=EVERYONE, by=gm)
        hers = story.ren.private_audience
        tie_both_ways(story.ren, story.crane, word=word, audience=hers, by=gm)
        enemy = save_tie(None, source=envoy, target=story.sota, word=word, note="@Ren", by=gm)
        reveal_tie(enemy, by=gm)
        undo(story.table.last, by=gm)
