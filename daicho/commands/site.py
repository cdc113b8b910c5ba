"""The commands that work on an installation's database."""

import atexit
import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from daicho.commands.options import json_option, rules_option
from rules.refusal import Refusal
from rules.registry import ruleset

# Django's commands, and ours, that make no sense without the records.
NEED_AN_INSTALLATION = {"changepassword", "clearsessions", "dbshell", "dumpdata", "resetowner"}


def start_django() -> None:
    import django

    from daicho import environment

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "daicho.settings")
    environment.keep_files_private()
    django.setup()


@contextmanager
def reaching_database(*, may_be_new: bool = False) -> Iterator[None]:
    """Unless it may be new, a mistyped setting makes nothing, not even the data folder."""
    from django.db import DatabaseError, connections

    from daicho import environment

    file = environment.sqlite_file()
    if not may_be_new and file and not os.access(file, os.R_OK):
        raise _no_installation(file)
    start_django()
    from exchange.keeping import upgrading

    # Closing the last connection moves SQLite's write-ahead log into its file.
    atexit.register(connections.close_all)
    try:
        applied = upgrading.applied_migrations()
        if not applied and not may_be_new:
            raise _no_installation(file)
        if set(applied) - set(upgrading.known_migrations()):
            raise Refusal("This database belongs to a newer version of Daicho. Use that version.")
        yield
    except DatabaseError as error:
        raise Refusal(f"Cannot open the database. Check DATABASE_URL. ({error})") from error


def _no_installation(file: Path | None) -> Refusal:
    why = f"no database of Daicho's can be read at {file}" if file else "the database is empty"
    return Refusal(f"There is no installation here: {why}. Check DAICHO_DATA_DIR and DATABASE_URL.")


def open_database(*, may_be_new: bool = False) -> None:
    """Start Django and bring the database up to this version."""
    from django.core.management import call_command

    with reaching_database(may_be_new=may_be_new), _keeping_copies():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _keeping_copies(*, even_if_up_to_date: bool = False) -> Iterator[None]:
    from exchange.backups.migrating import safe_to_migrate

    with safe_to_migrate(even_if_up_to_date=even_if_up_to_date) as copies:
        if copies:
            places = " and at ".join(map(str, copies))
            click.echo(f"Upgrading the database. A copy of it as it was is at {places}", err=True)
        yield


def run_django_command(arguments: Sequence[str]) -> None:
    from django.core.management import execute_from_command_line

    name = arguments[0] if arguments and "--help" not in arguments else ""
    if name in NEED_AN_INSTALLATION:
        open_database()
    elif name == "migrate" and not {"--plan", "--check"} & set(arguments):
        # One that names an app may be going backwards.
        names_an_app = any(word.isidentifier() for word in arguments[1:])
        with reaching_database(may_be_new=True), _keeping_copies(even_if_up_to_date=names_an_app):
            execute_from_command_line(["daicho manage", *arguments])
        return
    else:
        start_django()
    execute_from_command_line(["daicho manage", *arguments])


@click.command()
@click.option("--host", default="127.0.0.1", help="Use 0.0.0.0 to serve phones on your network.")
@click.option("--port", default=8000, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, type=click.IntRange(1, 64), help="Server processes.")
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve."""
    from daicho import environment
    from daicho.commands import serving

    address = serving.claim(host, port)
    if not environment.is_in_container() and (lan_url := serving.lan_url(address, port)):
        os.environ["DAICHO_LAN_URL"] = lan_url
    open_database(may_be_new=True)
    serving.run(address, port, workers)


@click.command()
@rules_option
@click.option("--sessions", type=click.IntRange(1, 1000), help="Lengthen the story to this many.")
@json_option
def demo(rules_id: str, sessions: int | None, as_json: bool) -> None:
    """Add a demo campaign, and print its sign-ins."""
    ruleset(rules_id)
    open_database(may_be_new=True)
    from daicho.demo import make_demo

    made = make_demo(rules_id, sessions)
    if as_json:
        click.echo(json.dumps(made))
        return
    click.echo(f"The demo campaign is at {made['url']}. Its people are fiction. Sign in as:")
    roles = [("GM", made["gm"]), *(("Player", player) for player in made["players"])]
    for role, account in [*roles, ("Outsider", made["outsider"])]:
        click.echo(f"  {role:9} {account['username']:18} {account['password']}")


@click.command()
@json_option
def verify(as_json: bool) -> None:
    """Replay the ledgers against the stored totals. Exits 1 on a mismatch."""
    open_database()
    from daicho.verifying import mismatches

    found = list(mismatches())
    if as_json:
        click.echo(json.dumps({"ok": not found, "mismatches": found}))
    else:
        click.echo("\n".join(found) or "The ledgers agree with every total.")
    sys.exit(1 if found else 0)


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": []})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run one of Django's commands, such as `changepassword NAME`."""
    run_django_command(arguments)
