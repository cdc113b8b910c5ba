from django.urls import include, path

from characters.abilities import views as abilities
from characters.catalogue import browsing, following_views
from characters.experience import views as experience
from characters.favors import views as favors
from characters.learning import picker, ranks
from characters.library import views as library
from characters.notes import views as notes
from characters.npcs import views as npcs
from characters.views import making, pips, players, review, roster, sheet

of_one = [
    path("", sheet.sheet, name="sheet"),
    path("edit/", sheet.edit, name="sheet-edit"),
    path("versions/", sheet.versions, name="sheet-versions"),
    path("skills/new/", sheet.skill, name="skill-new"),
    path("skills/emphases/", sheet.emphases, name="emphases"),
    path("points/", sheet.points, name="points"),
    path("conditions/", sheet.conditions, name="conditions"),
    path("privacy/", sheet.privacy, name="privacy"),
    path("portrait.webp", sheet.portrait, name="portrait"),
    path("portrait/", sheet.new_portrait, name="portrait-new"),
    path("fate/", roster.state, name="character-state"),
    path("delete/", roster.delete, name="character-delete"),
    path("player/", roster.owner, name="character-owner"),
    path("leave-party/", npcs.leave_party, name="party-leave"),
    path("join-party/", npcs.join_party, name="party-join"),
    path("standing/<slug:scale_key>/", pips.ledger, name="pip-ledger"),
    path("xp/", experience.ledger, name="xp"),
    path("pick/", picker.picker, name="picker"),
    path("pick/<slug:entry_key>/", picker.pick, name="pick"),
    path("ranks/", ranks.ranks, name="ranks"),
    path("requests/read/", review.answers_read, name="answers-read"),
    path("requests/<int:change_id>/withdraw/", review.withdraw, name="request-withdraw"),
    path("catalogue/follow/", following_views.follow, name="catalogue-follow"),
    path("granted/<slug:key>/switch/", following_views.switch, name="granted-switch"),
    path("abilities/new/", abilities.new, name="ability-new"),
    path("abilities/<slug:key>/", abilities.edit, name="ability"),
    path("abilities/<slug:key>/switch/", abilities.switch, name="ability-switch"),
    path("abilities/<slug:key>/detach/", library.detach, name="ability-detach"),
    path("abilities/<slug:key>/to-library/", library.shelve, name="ability-shelve"),
]

urlpatterns = [
    path("characters/", roster.roster, name="roster"),
    path("characters/mine/", roster.mine, name="my-sheet"),
    path("characters/new/", making.new, name="character-new"),
    path("characters/new/guided/", making.guided, name="character-guided"),
    path("characters/players/", players.who_plays_whom, name="players"),
    path("characters/changes/", review.changes, name="sheet-changes"),
    path("characters/changes/<int:change_id>/", review.approve, name="approve"),
    path("characters/<int:character_id>/", include(of_one)),
    path("npcs/<int:character_id>/block/", npcs.stat_block, name="npc-block"),
    path("npcs/<int:character_id>/attacks/new/", npcs.attack, name="npc-attack-new"),
    path("npcs/<int:character_id>/attacks/<slug:attack_key>/", npcs.attack, name="npc-attack"),
    path("npcs/<int:character_id>/copy/", npcs.copy, name="npc-copy"),
    path("npcs/<int:character_id>/reveal/", npcs.reveal, name="npc-reveal"),
    path("npcs/<int:character_id>/sheet/", npcs.full_sheet, name="npc-sheet"),
    path("library/", library.library, name="library"),
    path("library/new/", library.new, name="library-new"),
    path("library/entries/<slug:original_key>/", library.entry, name="library-entry"),
    path("library/entries/<slug:original_key>/edit/", library.edit, name="library-edit"),
    path("catalogue/", browsing.catalogue, name="catalogue"),
    path("catalogue/<slug:entry_key>/", browsing.entry, name="catalogue-entry"),
    path("catalogue/<slug:entry_key>/correct/", browsing.correction, name="catalogue-correct"),
    path("standing/", pips.party, name="standing"),
    path("held/<int:held_id>/", pips.settle, name="held-settle"),
    path("favors/", favors.ledger, name="favors"),
    path("favors/<int:obligation_id>/end/", favors.end, name="favor-end"),
    path("favors/<int:obligation_id>/pass/", favors.pass_on, name="favor-pass"),
    path("factions/<int:faction_id>/", favors.faction, name="faction"),
    path("notes/", notes.notes, name="notes"),
    path("notes/new/", notes.new, name="note-new"),
    path("notes/names/", notes.names, name="mention-names"),
    path("notes/<int:note_id>/", notes.note, name="note"),
    path("notes/<int:note_id>/edit/", notes.edit, name="note-edit"),
    path("notes/<int:note_id>/restore/", notes.restore, name="note-restore"),
    path("notes/<int:note_id>/versions/", notes.versions, name="note-versions"),
]
