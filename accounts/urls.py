from django.urls import path

from accounts import token_views, views

urlpatterns = [
    path("", views.accounts, name="accounts"),
    path("login/", views.login, name="login"),
    path("logout/", views.sign_out, name="logout"),
    path("setup/", views.setup, name="setup"),
    path("profile/", views.profile, name="profile"),
    path("password/", views.change_password, name="password"),
    path("tokens/", token_views.tokens, name="tokens"),
    path("tokens/revoke/", token_views.revoke, name="token-revoke"),
    path("<int:user_id>/reset-link/", views.reset_link, name="reset-link"),
    path("<int:user_id>/reset/<slug:token>/", views.reset, name="reset"),
]
