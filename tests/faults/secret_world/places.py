from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from tests.support.pictures import dot, known_map
from world.places.editing import move_party, save_place
from world.places.mapping import pin_place, set_map


def play(story):
    gm = story.gm
    castle = save_place(None, name="Castle", gm_text=story.word, audience=EVERYONE, by=gm)
    cell, well = (save_place(None, name=n, audience=EVERYONE, by=gm) for n in ("Cell", "Well"))
    map_ = known_map(castle, by=gm)
    pin_place(map_, well, across=100, down=200, is_secret=False, by=gm)
    move_party(castle, by=gm)
    if story.has_secrets:
        cellar = save_place(None, name=f"{story.word} Cellar", parent=castle, by=gm)
        save_place(cell, parent=cellar, by=gm)
        pin_place(map_, cellar, across=300, down=300, is_secret=False, by=gm)
        pin_place(map_, cell, across=400, down=400, by=gm)
        pin_place(known_map(cellar, by=gm), cell, across=1, down=1, is_secret=False, by=gm)
        plan = set_map(well, picture=dot("blue"), by=gm)
        pin_place(plan, cell, across=1, down=1, is_secret=False, by=gm)
        move_party(cellar, by=gm)
        undo(cellar.visits.get().entries.get(), by=gm)
