from django.urls import path

from play.letters import views

urlpatterns = [
    path("", views.letters, name="letters"),
    path("new/", views.new, name="letter-new"),
    path("<int:letter_id>/", views.letter, name="letter"),
    path("<int:letter_id>/deliver/", views.deliver, name="letter-deliver"),
    path("<int:letter_id>/intercept/", views.intercept, name="letter-intercept"),
    path("<int:letter_id>/answer/", views.answer, name="letter-answer"),
]
