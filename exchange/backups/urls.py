from django.urls import path

from exchange.backups import restoring, views

urlpatterns = [
    path("accounts/setup/restore/", restoring.restore, name="backup-restore"),
    path("backups/", views.backups, name="backups"),
    path("backups/<str:backup_name>", views.download, name="backup-download"),
]
