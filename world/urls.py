from django.urls import include, path

from world.lore import views as lore

urlpatterns = [
    path("reveal/<slug:noun>/<int:lore_id>/", lore.reveal, name="lore-reveal"),
    path("npcs/", include("world.people.urls")),
    path("ties/", include("world.ties.urls")),
    path("threads/", include("world.threads.urls")),
    path("places/", include("world.places.urls")),
    path("calendar/", include("world.calendar.urls")),
    path("handouts/", include("world.handouts.urls")),
]
