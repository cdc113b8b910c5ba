from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.writing import writing
from characters.sheet.editing import move_track
from play.passing.passing import pass_time
from rules.calendar import Date, Time
from world.calendar.dating import set_date
from world.calendar.events import save_event


def play(story):
    gm, today = story.gm, Date(1123, 9, 9).number
    set_date(today, by=gm)
    save_event(None, name="Fair", day=today + 2, gm_text=story.word, audience=EVERYONE, by=gm)
    if story.has_secrets:
        for days in (-40, 1, 12, 90):
            save_event(None, name=f"{story.word} plot {days}", day=today + days, by=gm)
        for hurt, audience in ((story.spy, GM_ONLY), (story.ren, story.ren.private_audience)):
            for track in story.rules.tracks:
                with writing(gm) as writer:
                    hurt.reload()
                    move_track(writer, hurt, track.key, 1, story.word, audience)
    pass_time(Time(today + 7), by=gm)
