from django.urls import path

from world.handouts import views

urlpatterns = [
    path("", views.handouts, name="handouts"),
    path("new/", views.new, name="handout-new"),
    path("held-up/", views.held_up, name="handout-held-up"),
    path("<int:handout_id>/", views.handout, name="handout"),
    path("<int:handout_id>/edit/", views.edit, name="handout-edit"),
    path("<int:handout_id>/picture/", views.picture, name="handout-picture"),
    path("<int:handout_id>/picture/new/", views.new_picture, name="handout-picture-new"),
    path("<int:handout_id>/show/", views.show, name="handout-show"),
    path("<int:handout_id>/take-back/", views.take_back, name="handout-take-back"),
    path("<int:handout_id>/remove/", views.remove, name="handout-remove"),
]
