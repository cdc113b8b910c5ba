from play.plans.editing import add_line, move_line, tick_line
from play.plans.staging import improvise_npc, put_on_stage


def play(story):
    gm, known = story.gm, story.table.npc("Ide Herald")
    if story.has_secrets:
        tick_line(add_line(f"The {story.word} strike at @Ide Herald", by=gm), by=gm)
        move_line(add_line(f"The {story.word} flee", by=gm), is_up=True, by=gm)
        put_on_stage(known, by=gm)
        improvise_npc(name=f"{story.word} lookout", office=story.word, by=gm)
