from campaigns.chronicle.undoing import undo
from tests.support.pictures import dot
from world.handouts.editing import save_handout, show_handout


def play(story):
    gm, ken, yui = story.gm, story.table.player.member, story.table.other.member
    letter = save_handout(None, name="Summons", text="Come.", gm_text=story.word, by=gm)
    show_handout(letter, to=[ken], by=gm)
    if story.has_secrets:
        show_handout(letter, to=[yui], by=gm)
        save_handout(None, name=f"{story.word} orders", text=story.word, by=gm)
        seal = save_handout(None, name=f"{story.word} seal", picture=dot("green"), by=gm)
        show_handout(seal, to=[yui], by=gm)
        show_handout(seal, by=gm)
        undo(seal.entries.latest("number"), by=gm)
