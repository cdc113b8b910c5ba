from django.urls import include, path

from characters.favors import views as favors
from characters.pips import views as pips
from characters.views import roster, sheet

of_one = [
    path("", sheet.sheet, name="sheet"),
    path("edit/", sheet.edit, name="sheet-edit"),
    path("versions/", sheet.versions, name="sheet-versions"),
    path("skills/new/", sheet.skill, name="skill-new"),
    path("points/", sheet.points, name="points"),
    path("portrait.webp", sheet.portrait, name="portrait"),
    path("portrait/", sheet.new_portrait, name="portrait-new"),
    path("fate/", roster.state, name="character-state"),
    path("player/", roster.owner, name="character-owner"),
    path("standing/<slug:scale_key>/", pips.ledger, name="pip-ledger"),
]

urlpatterns = [
    path("characters/", roster.roster, name="roster"),
    path("characters/mine/", roster.mine, name="my-sheet"),
    path("characters/new/", roster.new, name="character-new"),
    path("characters/<int:character_id>/", include(of_one)),
    path("award/", pips.award, name="award"),
    path("favors/", favors.ledger, name="favors"),
    path("favors/new/", favors.grant, name="favor-grant"),
    path("favors/<int:obligation_id>/end/", favors.end, name="favor-end"),
]
