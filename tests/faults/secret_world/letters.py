from campaigns.chronicle.undoing import undo
from play.letters.posting import answer, deliver, intercept, write_letter


def play(story):
    gm, ken, yui = story.gm, story.table.player.member, story.table.other.member
    stopped, read = (
        write_letter(sender=story.sota, addressee=story.envoy, text="Well?", by=ken) for _ in "ab"
    )
    if story.has_secrets:
        intercept(stopped, taker=story.ren, by=gm)
        intercept(read, taker=story.spy, by=gm)
        lost, recalled = (
            write_letter(sender=story.ren, addressee=story.sota, text=story.word, by=yui)
            for _ in "ab"
        )
        intercept(lost, by=gm)
        deliver(recalled, by=gm)
        undo(recalled.entries.latest("number"), by=gm)
    answer(read, text="No.", by=gm)
