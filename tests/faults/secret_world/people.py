from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from world.people.editing import save_person, set_attitude, set_motive
from world.people.models import Attitude
from world.people.own_notes import save_own_note
from world.places.editing import save_place


def play(story):
    gm, envoy, word, yui = story.gm, story.envoy, story.word, story.table.other.member
    save_person(envoy, office="Envoy", manner=f"Bows to @{story.spy}", by=gm)
    set_attitude(envoy, story.sota, Attitude.Level.WARY, audience=EVERYONE, by=gm)
    save_own_note(envoy, text="Bows too low.", by=story.table.player.member)
    if not story.has_secrets:
        return
    save_person(envoy, place=save_place(None, name=f"{word} Den", by=gm), hides=word, by=gm)
    set_motive(envoy, "wants", f"To please @Sōta and the {word}", audience=yui.audience, by=gm)
    set_attitude(envoy, story.ren, Attitude.Level.DEVOTED, note=word, audience=yui.audience, by=gm)
    save_person(story.spy, office=f"Master of the {word}", by=gm)
    set_motive(story.spy, "wants", word, audience=EVERYONE, by=gm)
    set_attitude(story.spy, story.sota, Attitude.Level.HOSTILE, audience=EVERYONE, by=gm)
    set_motive(envoy, "hides", word, audience=EVERYONE, by=gm)
    undo(story.table.last, by=gm)
    save_own_note(envoy, text=word, by=yui)
