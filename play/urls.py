from django.urls import path

from play import table
from play.evening import views as evening
from play.history import views as history
from play.rolling import views as rolling

urlpatterns = [
    path("", table.table, name="table"),
    path("roll/", rolling.typed, name="roll-typed"),
    path("characters/<int:character_id>/roll/", rolling.roll, name="roll"),
    path(
        "characters/<int:character_id>/contests/<int:contest_id>/",
        rolling.answer,
        name="contest-answer",
    ),
    path("rolls/<int:roll_id>/keep/", rolling.keep, name="roll-keep"),
    path("rolls/<int:roll_id>/overrule/", rolling.overrule, name="roll-overrule"),
    path("sessions/", history.sessions, name="sessions"),
    path("sessions/new/", evening.plan, name="session-plan"),
    path("sessions/start/", evening.start, name="session-start-new"),
    path("sessions/<int:session_id>/", history.session, name="session"),
    path("sessions/<int:session_id>/start/", evening.start, name="session-start"),
    path("sessions/<int:session_id>/edit/", evening.edit, name="session-edit"),
    path("sessions/<int:session_id>/end/", evening.edit, {"ending": True}, name="session-end"),
    path("sessions/<int:session_id>/versions/", history.recap_versions, name="recap-versions"),
    path("timeline/", history.timeline, name="timeline"),
    path("entries/<int:number>/", history.entry, name="entry"),
    path("entries/<int:number>/undo/", history.undo, name="entry-undo"),
]
