from django.urls import path

from world.places import views

urlpatterns = [
    path("", views.places, name="places"),
    path("<int:place_id>/", views.place, name="place"),
]
