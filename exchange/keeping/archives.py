"""One campaign, to a file and back, on this server or another. No account travels with it."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, reduce
from operator import or_
from typing import IO, Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.models import Q, TextField
from django.urls import reverse
from django.utils.text import slugify

from accounts.models import User
from campaigns import membership
from campaigns.models import Campaign, Member
from exchange.keeping import checking, scratch, upgrading
from exchange.keeping.bundles import ARCHIVE, Bundle, Manifest, write_bundle
from exchange.keeping.renumbering import MEMBER, Renumbering
from exchange.keeping.tables import Row, Table, columns_of, insert, rows_of, snapshot, tables_in
from rules.refusal import Refusal
from rules.registry import ruleset

LARGEST = 500_000_000
CAMPAIGN = "campaigns.campaign"


def archived_tables(registry: Apps = apps) -> dict[str, Table]:
    """Whatever belongs to a campaign, but for its invites and its webhook, which are keys."""
    tables = tables_in(registry)
    for label in ("campaigns.invite", "discord.channel", "discord.message"):
        tables.pop(label, None)
    return {label: table for label, table in tables.items() if _ways_to_campaign(table)}


def write_archive(file: IO[bytes], *, by: Member) -> None:
    by.must_be_gm()
    with snapshot():
        tables = {}
        for label, table in archived_tables().items():
            own = reduce(or_, (Q(**{way: by.campaign_id}) for way in _ways_to_campaign(table)))
            tables[label] = rows_of(table.objects.filter(own))
        names = {member.pk: str(member) for member in by.campaign.members.select_related("user")}
        tables[MEMBER] = (
            row | {"user_id": None, "former_name": names[row["id"]]} for row in tables[MEMBER]
        )
        manifest = Manifest(format=ARCHIVE, migrations=upgrading.known_migrations(), seat=by.seat)
        write_bundle(file, manifest, tables)


def restore_archive(file: IO[bytes], name: str, *, user: User, origin: str = "") -> Member:
    """Adds a new campaign, and returns the GM's seat in it, which is now this person's."""
    with unpacking(file, name, user=user, origin=origin) as bring_back:
        return bring_back()


@contextmanager
def unpacking(
    file: IO[bytes], name: str, *, user: User, origin: str = ""
) -> Iterator[Callable[[], Member]]:
    """Does all that needs no lock, and gives the function that writes."""
    tables = archived_tables()
    with upgrading.up_to_date(Bundle(file, name, ARCHIVE, LARGEST), archived_tables) as bundle:
        bundle.must_hold(tables)
        if bundle.manifest.tables[CAMPAIGN].rows != 1:
            bundle.refuse("it does not hold exactly one campaign")
        load = partial(_load_and_check, bundle, Renumbering(bundle, tables), user, origin)
        # Postgres keeps nobody waiting, and a transaction that is open has SQLite's lock already.
        if connection.vendor != "sqlite" or not transaction.get_autocommit():
            yield partial(_take_over, load)
            return
        with scratch.scratch_database(DEFAULT_DB_ALIAS) as stage:
            with scratch.standing_in(stage), bundle.loading("its rows"), transaction.atomic():
                User.objects.bulk_create([user])
                seat_id = load()

            def copy() -> int:
                scratch.copy_in(tables.values())
                return seat_id

            with scratch.attached(stage):
                yield partial(_take_over, copy)


@transaction.atomic
def _take_over(load: Callable[[], int]) -> Member:
    gm = Member.objects.select_related("campaign", "user").get(pk=load())
    membership.await_everyone(by=gm)
    return gm


def _load_and_check(bundle: Bundle, ids: Renumbering, user: User, origin: str) -> int:
    """Loads the campaign, seats this user as its GM, and returns that member's id."""
    campaign = _load(bundle, ids, origin)
    gm = campaign.members.present().filter(seat=bundle.manifest.seat or 0).first()
    if not gm or not gm.is_gm:
        bundle.refuse("it has no seat for its GM")
    gm.user = user
    gm.save(update_fields=["user"])
    if fault := checking.first_fault(gm):
        bundle.refuse(fault)
    return gm.pk


def _load(bundle: Bundle, ids: Renumbering, origin: str) -> Campaign:
    tables = archived_tables()
    (old,) = bundle.rows(Campaign)
    try:
        ruleset(str(old["ruleset"]))
    except Refusal:
        raise Refusal(f"{bundle.name} needs a ruleset that this server does not have.") from None
    slug = f"{slugify(old['name'])[:60].strip('-_') or 'campaign'}-{secrets.token_hex(3)}"
    old_path, new_path = f"/c/{old['slug']}/", reverse("table", args=[slug])

    def rows(label: str, table: Table) -> Iterator[Row]:
        check = checking.checker_for(table)
        prose = [name for name, field in columns_of(table).items() if isinstance(field, TextField)]
        for number, row in enumerate(bundle.rows(table), 1):
            try:
                check(row)
                ids.renumber(label, row)
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
                why = error if type(error) is ValueError else "its JSON has the wrong shape"
                bundle.refuse(f"in row {number} of {label}, {why}")
            for name in prose:
                if old_path in (row[name] or ""):
                    row[name] = ids.relink(row[name], str(old["slug"]), new_path, origin)
            yield row | {"slug": slug} if label == CAMPAIGN else row

    for label, table in tables.items():
        with bundle.loading(label):
            insert(table, rows(label, table))
    if connection.vendor == "postgresql":
        # Or the planner takes the new rows for none, and checking them is quadratic.
        large = [t for label, t in tables.items() if bundle.manifest.tables[label].rows > 2000]
        with connection.cursor() as cursor:
            for table in large:
                cursor.execute(f'ANALYZE "{table._meta.db_table}"')
    return Campaign.objects.get(slug=slug)


def _ways_to_campaign(table: Table, passed: tuple[Table, ...] = ()) -> list[str]:
    """Lookups of a row's campaign: one that every row has, or else each that some row may."""
    if table._meta.label_lower == CAMPAIGN:
        return ["pk"]
    ways: dict[bool, list[Any]] = {False: [], True: []}
    for field in columns_of(table).values():
        if field.is_relation and field.related_model not in (table, *passed):
            onward = _ways_to_campaign(field.related_model, (table, *passed))
            ways[field.null] += [f"{field.name}__{way}" for way in onward]
    return sorted(ways[False], key=lambda way: way.count("__"))[:1] or ways[True]
