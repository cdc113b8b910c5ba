from django.urls import include, path

from exchange.discord import views as discord
from exchange.importing import views as importing
from exchange.library import views as library
from exchange.notes import views as notes
from exchange.packs import views as packs
from exchange.ready import views as ready

urlpatterns = [
    path("c/<slug:slug>/import/", importing.bring, name="import"),
    path("c/<slug:slug>/import/<int:number>/undo/", importing.undo, name="import-undo"),
    path("c/<slug:slug>/npcs/templates/", ready.templates, name="npc-templates"),
    path("c/<slug:slug>/library/import/", library.bring, name="library-import"),
    path("c/<slug:slug>/library/export/", library.export, name="library-export"),
    path("c/<slug:slug>/discord/", discord.page, name="discord"),
    path("c/<slug:slug>/discord/test/", discord.send_test, name="discord-test"),
    path("c/<slug:slug>/discord/disconnect/", discord.disconnect, name="discord-disconnect"),
    path("c/<slug:slug>/import/notes/", notes.bring, name="notes-import"),
    path("c/<slug:slug>/export/notes/", notes.export, name="notes-export"),
    path("c/<slug:slug>/pictures/<slug:digest>/", notes.picture, name="note-picture"),
    path("c/<slug:slug>/packs/", packs.packs, name="packs"),
    path("c/<slug:slug>/packs/<int:place>/remove/", packs.remove, name="pack-remove"),
    path("c/<slug:slug>/", include("exchange.exporting.urls")),
    path("", include("exchange.keeping.urls")),
    path("", include("exchange.backups.urls")),
]
