from django.urls import path

from play.petitions import editing_views as editing
from play.petitions import swaying_views as swaying
from play.petitions import views

_PERSON = "people/<int:listener_id>/"
_PAIR = f"{_PERSON}by/<int:backer_id>/"

urlpatterns = [
    path("", views.court, name="court"),
    path("new/", editing.new, name="court-new"),
    path("<int:petition_id>/", views.petition, name="court-petition"),
    path("<int:petition_id>/edit/", editing.edit, name="court-edit"),
    path("<int:petition_id>/remove/", editing.remove, name="court-remove"),
    path("<int:petition_id>/close/", editing.close, name="court-close"),
    path("<int:petition_id>/sides/new/", editing.new_side, name="court-side-new"),
    path("<int:petition_id>/people/new/", editing.new_listener, name="court-person-new"),
    path("sides/<int:side_id>/", editing.edit_side, name="court-side"),
    path("sides/<int:side_id>/remove/", editing.remove_part, name="court-side-remove"),
    path("sides/<int:side_id>/back/", editing.new_backer, name="court-backer-new"),
    path("backers/<int:backer_id>/", editing.edit_backer, name="court-backer"),
    path("backers/<int:backer_id>/remove/", editing.remove_part, name="court-backer-remove"),
    path(_PERSON, views.person, name="court-person"),
    path(f"{_PERSON}edit/", editing.edit_listener, name="court-person-edit"),
    path(f"{_PERSON}remove/", editing.remove_part, name="court-person-remove"),
    path(f"{_PERSON}adjust/", views.adjust, name="court-adjust"),
    path(_PAIR, swaying.sway, name="court-sway"),
    path(f"{_PAIR}with/<int:obligation_id>/", swaying.press, name="court-press"),
    path(f"{_PAIR}again/", swaying.allow, name="court-allow"),
]
