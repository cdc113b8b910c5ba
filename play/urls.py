from django.urls import include, path

from play import clues
from play.acts import views as acts
from play.afterwards import views as afterwards
from play.amending import views as amending
from play.awards import views as awards
from play.deeds import views as deeds
from play.evening import views as evening
from play.history import search, session_views
from play.history import views as history
from play.lasting import views as lasting
from play.odds import views as odds
from play.passing import views as passing
from play.powers import views as powers
from play.rolling import views as rolling
from play.scenes import move_views as scene_moves
from play.scenes import views as scenes
from play.tray import views as tray

urlpatterns = [
    path("court/", include("play.petitions.urls")),
    path("letters/", include("play.letters.urls")),
    path("screen/", include("play.plans.urls")),
    path("roll/", rolling.typed, name="roll-typed"),
    path("characters/<int:character_id>/roll/", rolling.roll, name="roll"),
    path("characters/<int:character_id>/act/", acts.act, name="act"),
    path(
        "characters/<int:character_id>/powers/<str:power_key>/", powers.use_power, name="use_power"
    ),
    path("characters/<int:character_id>/in-force/new/", lasting.add, name="lasting-add"),
    path("characters/<int:character_id>/in-force/<str:key>/end/", lasting.end, name="lasting-end"),
    path(
        "characters/<int:character_id>/contests/<int:contest_id>/",
        rolling.answer,
        name="contest-answer",
    ),
    path("contests/<int:contest_id>/withdraw/", rolling.withdraw, name="contest-withdraw"),
    path("rolls/<int:roll_id>/keep/", amending.keep, name="roll-keep"),
    path("rolls/<int:roll_id>/again/", amending.again, name="roll-again"),
    path("rolls/<int:roll_id>/overrule/", amending.overrule, name="roll-overrule"),
    path("odds/", odds.pools, name="odds"),
    path("odds/luck/", odds.luck, name="luck"),
    path("characters/<int:character_id>/odds/", odds.of_character, name="character-odds"),
    path("previously/", afterwards.previously, name="previously"),
    path("sessions/", session_views.sessions, name="sessions"),
    path("sessions/new/", evening.plan, name="session-plan"),
    path("sessions/start/", evening.start, name="session-start-new"),
    path("sessions/<int:session_id>/", session_views.session, name="session"),
    path("sessions/<int:session_id>/start/", evening.start, name="session-start"),
    path("sessions/<int:session_id>/edit/", evening.edit, name="session-edit"),
    path("sessions/<int:session_id>/reply/", evening.reply, name="session-reply"),
    path("sessions/<int:session_id>/session.ics", evening.ics, name="session-ics"),
    path("sessions/<int:session_id>/delete/", evening.delete, name="session-delete"),
    path("sessions/<int:session_id>/debrief/", awards.debrief, name="debrief"),
    path(
        "sessions/<int:session_id>/versions/", session_views.recap_versions, name="recap-versions"
    ),
    path("calendar/pass/", passing.pass_time, name="calendar-pass"),
    path("calendar/reached/<int:number>/", passing.reached, name="calendar-reached"),
    path("timeline/", history.timeline, name="timeline"),
    path("entries/<int:number>/", history.entry, name="entry"),
    path("entries/<int:number>/undo/", history.undo, name="entry-undo"),
    path("entries/<int:number>/redo/", history.redo, name="entry-redo"),
    path("entries/<int:number>/audience/", history.audience, name="entry-audience"),
    path("entries/<int:number>/clue/", clues.from_a_roll, name="clue-from-roll"),
    path("scenes/<int:scene_id>/clue/", clues.from_a_scene, name="clue-from-scene"),
    path("search/", search.search, name="search"),
    path("award/", awards.award, name="award"),
    path("receipts/<int:receipt_id>/", awards.read_receipt, name="receipt-read"),
    path("deeds/", deeds.deeds, name="deeds"),
    path("deeds/edit/", deeds.edit, name="deed"),
    path("tray/", tray.tray, name="tray"),
    path("tray/<int:jot_id>/drop/", tray.drop, name="jot-drop"),
    path("characters/<int:character_id>/deed/", tray.jot, name="jot"),
    path("scenes/", scenes.scenes, name="scenes"),
    path("scenes/new/<slug:kind_key>/", scenes.new, name="scene-new"),
    path("scenes/<int:scene_id>/", scenes.scene, name="scene"),
    path("scenes/<int:scene_id>/start/", scenes.start, name="scene-start"),
    path("scenes/<int:scene_id>/forecast/", odds.forecast, name="scene-forecast"),
    path("scenes/<int:scene_id>/moves/<slug:move_key>/", scene_moves.move, name="scene-move"),
    path("scenes/<int:scene_id>/undo/<int:number>/", scene_moves.undo, name="scene-undo"),
    path(
        "scenes/<int:scene_id>/overrule/<int:number>/", scene_moves.overrule, name="scene-overrule"
    ),
    path("entries/<int:number>/story/", scenes.story, name="story"),
]
