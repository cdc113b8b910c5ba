"""The commands that work on an installation's database."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from daicho.commands.options import json_option, rules_option
from rules.refusal import Refusal
from rules.registry import ruleset


def start_django() -> None:
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "daicho.settings")
    django.setup()


@contextmanager
def reaching_database() -> Iterator[None]:
    from django.db import DatabaseError

    start_django()
    try:
        yield
    except DatabaseError as error:
        raise Refusal(f"Cannot open the database. Check DATABASE_URL. ({error})") from error


def open_database() -> None:
    """Start Django and bring the database up to this version."""
    from django.core.management import call_command

    with reaching_database():
        _keep_a_copy()
        call_command("migrate", interactive=False, verbosity=0)


def _keep_a_copy() -> None:
    from exchange.keeping.backups import copy_before_migrating

    if copy := copy_before_migrating():
        click.echo(f"Upgrading the database. A copy of it as it was is at {copy}", err=True)


def run_django_command(arguments: Sequence[str]) -> None:
    from django.core.management import execute_from_command_line

    start_django()
    if "migrate" in arguments[:1] and not {"--plan", "--check", "--help"} & set(arguments):
        with reaching_database():
            _keep_a_copy()
    execute_from_command_line(["daicho manage", *arguments])


@click.command()
@click.option("--host", default="127.0.0.1", help="Use 0.0.0.0 to serve phones on your network.")
@click.option("--port", default=8000, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, type=click.IntRange(1, 64), help="Server processes.")
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve."""
    from daicho.commands import serving

    address = serving.claim(host, port)
    if lan_url := serving.lan_url(address, port):
        os.environ["DAICHO_LAN_URL"] = lan_url
    open_database()
    serving.run(address, port, workers)


@click.command()
@rules_option
@click.option("--sessions", type=click.IntRange(1, 1000), help="Lengthen the story to this many.")
@json_option
def demo(rules_id: str, sessions: int | None, as_json: bool) -> None:
    """Add a demo campaign, and print its sign-ins."""
    ruleset(rules_id)
    open_database()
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
