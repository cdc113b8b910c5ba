from decimal import Decimal

from django.forms import model_to_dict

from campaigns.chronicle.kinds import TABLE
from campaigns.chronicle.writing import writing
from characters.models import Character
from pages.saving import insert, update

COLUMNS = {"name": "100% \"Sōta\" '%s'", "koku": Decimal("1.50"), "tags": ["é", None]}


def stored(row):
    return model_to_dict(Character.objects.get(pk=row.pk), exclude=["id"])


def test_a_row_is_stored_as_django_would_store_it(table):
    ours, theirs = (Character(campaign=table.campaign, is_npc=True, **COLUMNS) for _ in "12")
    insert(ours)
    theirs.save()
    assert (theirs.pk, stored(ours)) == (ours.pk + 1, stored(theirs))
    ours.save()
    assert Character.objects.count() == 2


def test_an_update_writes_only_those_columns_of_that_row(table):
    ours, theirs, bystander = (Character.objects.create(campaign=table.campaign) for _ in "123")
    before = stored(bystander)
    for row in (ours, theirs):
        vars(row).update(COLUMNS, xp=9, owner_id=table.player.member.pk)
    update(ours, *COLUMNS, "owner")
    theirs.save(update_fields=[*COLUMNS, "owner"])
    assert (stored(ours), stored(bystander)) == (stored(theirs), before)


def test_an_entry_is_about_each_subject_once(table):
    sota, crane = table.samurai(), table.faction("Crane")
    with writing(table.gm.member) as page:
        entry = page.add(TABLE, "Tea.", about=[sota, crane, Character.objects.get(pk=sota.pk)])
    assert (list(entry.characters.all()), list(entry.factions.all())) == ([sota], [crane])
