from django.urls import path

from exchange.keeping import views

urlpatterns = [
    path("c/<slug:slug>/archive/", views.archive, name="archive"),
    path("campaigns/restore/", views.restore, name="archive-restore"),
]
