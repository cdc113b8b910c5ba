from campaigns.audiences import EVERYONE
from world.places.editing import save_place


def play(story):
    castle = save_place(None, name="Castle", gm_text=story.word, audience=EVERYONE, by=story.gm)
    if story.has_secrets:
        save_place(None, name=f"{story.word} Cellar", parent=castle, by=story.gm)
