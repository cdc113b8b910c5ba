from django.urls import include, path

from world.lore import views as lore

urlpatterns = [
    path("reveal/<slug:noun>/<int:lore_id>/", lore.reveal, name="lore-reveal"),
    path("places/", include("world.places.urls")),
]
