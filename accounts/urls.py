from django.urls import path

from accounts import views

urlpatterns = [
    path("", views.accounts, name="accounts"),
    path("login/", views.login, name="login"),
    path("logout/", views.sign_out, name="logout"),
    path("setup/", views.setup, name="setup"),
    path("profile/", views.profile, name="profile"),
    path("password/", views.change_password, name="password"),
    path("<int:user_id>/reset-link/", views.reset_link, name="reset-link"),
    path("<int:user_id>/reset/<slug:token>/", views.reset, name="reset"),
]
