from django.urls import path

from play.plans import views

urlpatterns = [
    path("", views.screen, name="screen"),
    path("sessions/<int:session_id>/", views.screen, name="plan"),
    path("lines/<int:line_id>/", views.line, name="plan-line"),
    path("stage/<int:character_id>/", views.stage, name="screen-stage"),
    path("scenes/<int:scene_id>/start/", views.start, name="screen-start"),
]
