"""Each ruleset's demo is played once in a test process, and loaded from its rows after that."""

from copy import deepcopy

from django.db import connection

from daicho.demo import make_demo
from exchange.keeping.archives import archived_tables
from exchange.keeping.tables import insert, rows_of, tables_in

_played = {}


def count_ids_from(start, tables=None):
    with connection.cursor() as cursor:
        for name in (table._meta.db_table for table in tables or archived_tables().values()):
            if connection.vendor == "postgresql":
                # Unlike `setval`, this is rolled back with the test.
                cursor.execute(f'ALTER TABLE "{name}" ALTER id RESTART WITH {start + 1}')
            else:
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [name, start])


def load_demo(rules):
    """`make_demo` for an empty database. The campaign's ids count from 7,310,001."""
    count_ids_from(7_310_000)
    if rules in _played:
        for table, rows in _played[rules][1].items():
            if rows and "id" in rows[0]:
                count_ids_from(rows[-1]["id"], [table])
        for table, rows in _played[rules][1].items():
            insert(table, rows)
    else:
        demo = make_demo(rules)
        _played[rules] = demo, {t: list(rows_of(t.objects.all())) for t in tables_in().values()}
    return deepcopy(_played[rules][0])
