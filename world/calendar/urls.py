from django.urls import path

from world.calendar import views

urlpatterns = [
    path("", views.month, name="calendar"),
    path("days/<int:day>/", views.day, name="calendar-day"),
    path("date/", views.set_date, name="calendar-date"),
    path("names/", views.names, name="calendar-names"),
    path("events/new/", views.edit_event, name="calendar-event-new"),
    path("events/<int:event_id>/", views.event, name="calendar-event"),
    path("events/<int:event_id>/edit/", views.edit_event, name="calendar-event-edit"),
    path("events/<int:event_id>/remove/", views.remove, name="calendar-event-remove"),
]
