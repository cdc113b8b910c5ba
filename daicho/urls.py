from django.urls import include, path

from campaigns.views import campaigns, joining, people
from daicho import views

urlpatterns = [
    path("", campaigns.home, name="home"),
    path("resume/", campaigns.resume, name="resume"),
    path("healthz", views.healthz, name="healthz"),
    path("accounts/", include("accounts.urls")),
    path("accounts/<int:user_id>/remove/", people.remove_account, name="account-remove"),
    path("api/", include("daicho.api.urls")),
    path("campaigns/new/", campaigns.new, name="campaign-new"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("c/<slug:slug>/", include("campaigns.urls")),
    path("c/<slug:slug>/", include("play.urls")),
    path("c/<slug:slug>/", include("war.urls")),
    path("c/<slug:slug>/", include("world.urls")),
    path("c/<slug:slug>/", include("characters.urls")),
    path("", include("exchange.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error
