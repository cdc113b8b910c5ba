from django.urls import path

from world.ties import views

urlpatterns = [
    path("characters/<int:character_id>/", views.web, name="tie-person"),
    path("characters/<int:character_id>/new/", views.new, name="tie-person-new"),
    path("factions/<int:faction_id>/", views.web, name="tie-faction"),
    path("factions/<int:faction_id>/new/", views.new, name="tie-faction-new"),
    path("<int:tie_id>/", views.tie, name="tie"),
    path("<int:tie_id>/edit/", views.edit, name="tie-edit"),
    path("<int:tie_id>/reveal/", views.reveal, name="tie-reveal"),
    path("<int:tie_id>/remove/", views.remove, name="tie-remove"),
]
