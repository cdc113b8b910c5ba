from django.urls import path

from world.threads import clue_views, views

urlpatterns = [
    path("", views.threads, name="threads"),
    path("new/", views.edit, name="thread-new"),
    path("<int:thread_id>/", views.thread, name="thread"),
    path("<int:thread_id>/edit/", views.edit, name="thread-edit"),
    path("<int:thread_id>/remove/", views.remove, name="thread-remove"),
    path("<int:thread_id>/close/", views.close, name="thread-close"),
    path("<int:thread_id>/clock/", views.move_clock, name="thread-clock"),
    path("clues/", views.grid, name="clue-grid"),
    path("clues/new/", clue_views.edit, name="clue-new"),
    path("clues/give/", clue_views.give, name="clue-give"),
    path("clues/cell/", clue_views.give_from_the_grid, name="clue-cell"),
    path("clues/<int:clue_id>/", clue_views.clue, name="clue"),
    path("clues/<int:clue_id>/edit/", clue_views.edit, name="clue-edit"),
    path("clues/<int:clue_id>/remove/", clue_views.remove, name="clue-remove"),
    path("clues/<int:clue_id>/pass/", clue_views.pass_on, name="clue-pass"),
    path("clues/<int:clue_id>/blackmail/", clue_views.blackmail, name="clue-blackmail"),
]
