from django.urls import path

from play.post.world import views

urlpatterns = [
    path("map/", views.war_map, name="map"),
    path("world/", views.overview, name="world"),
    path("clans/<int:thing>/", views.clan, name="clan"),
]
