from django.urls import path

from world.people import views

urlpatterns = [
    path("", views.cast, name="npcs"),
    path("new/", views.new, name="npc-new"),
    path("<int:character_id>/edit/", views.edit, name="npc-edit"),
    path("<int:character_id>/tell/", views.tell, name="person-reveal"),
    path("<int:character_id>/note/", views.note, name="person-note"),
]
