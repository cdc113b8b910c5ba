from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.undoing import undo
from world.threads.editing import move_clock, save_clue, save_thread
from world.threads.giving import give_clue, make_blackmail, pass_on


def play(story):
    gm, word, sota, ren = story.gm, story.word, story.sota, story.ren
    known = {"audience": EVERYONE, "gm_text": word, "by": gm}
    thaw = save_thread(None, name="The thaw", segments=4, shows_clock=True, **known)
    theft = save_thread(None, name="The theft", segments=6 if story.has_secrets else 0, **known)
    move_clock(thaw, steps=1, by=gm)
    # Two of Ken's clues share a secret thread in one campaign, and not in the other.
    plot = save_thread(None, name=f"{word} rising", segments=8, shows_clock=True, by=gm)
    other = plot if story.has_secrets else save_thread(None, name="Another", by=gm)
    about = story.spy if story.has_secrets else None
    clues = [
        save_clue(None, name="A cut rope", thread=plot, person=about, gm_text=word, by=gm),
        save_clue(None, name="A wet sleeve", thread=theft, person=story.envoy, by=gm),
        save_clue(None, name="A lost fan", thread=other, text=f"Ask @{story.spy}", by=gm),
    ]
    for clue in clues:
        give_clue(clue, to=[sota, ren] if story.has_secrets else [sota], teller=story.spy, by=gm)
    pass_on(clues[0], teller=sota, to=[ren], by=story.table.player.member)
    if not story.has_secrets:
        return
    for thread in (theft, plot):
        move_clock(thread, steps=2, by=gm)
    silver = save_clue(None, name=f"{word} silver", thread=theft, person=story.envoy, by=gm)
    give_clue(silver, to=[ren], by=gm)
    make_blackmail(silver, holder=ren, by=gm)
    give_clue(silver, to=[sota], by=gm)
    undo(story.table.last, by=gm)
    slip = save_thread(None, name=f"{word} slip", segments=4, shows_clock=True, **known)
    move_clock(slip, steps=1, by=gm)
    save_thread(slip, audience=GM_ONLY, by=gm)
