from django.urls import path

from world.places import map_views, views

urlpatterns = [
    path("", views.places, name="places"),
    path("new/", views.new, name="place-new"),
    path("<int:place_id>/", views.place, name="place"),
    path("<int:place_id>/edit/", views.edit, name="place-edit"),
    path("<int:place_id>/remove/", views.remove, name="place-remove"),
    path("<int:place_id>/party/", views.party_is_here, name="place-party"),
    path("<int:place_id>/map/", map_views.upload, name="place-map"),
    path("<int:place_id>/map/picture/", map_views.picture, name="place-map-picture"),
    path("<int:place_id>/map/change/", map_views.change_map, name="place-map-change"),
    path("<int:place_id>/map/pins/", map_views.pin, name="place-pins"),
    path("pins/<int:pin_id>/", map_views.change_pin, name="place-pin-change"),
]
