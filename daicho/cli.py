"""The `daicho` command. Nothing here starts Django until a command needs it."""

import atexit
import gc
import os
import sys
from typing import NoReturn

import click

from daicho.commands import dice, importing, keeping, packs, site
from rules.refusal import Refusal


@click.group(
    commands=[
        site.serve,
        site.demo,
        dice.roll,
        dice.odds,
        dice.tables,
        importing.import_,
        packs.pack,
        keeping.backup,
        keeping.restore,
        site.verify,
        site.manage,
    ]
)
@click.version_option(package_name="daicho")
def daicho() -> None:
    """A campaign manager for Legend of the Five Rings."""


def main() -> None:
    # Our arrays are tiny, and numpy would start a spinning thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and no garbage. Searching them took a fifth of a short command.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    try:
        sys.exit(daicho.main(prog_name="daicho", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as usage:
        click.echo(usage.format_message())
    except click.ClickException as error:
        _refuse(error.format_message())
    except Refusal as refusal:
        _refuse(str(refusal))
    except click.Abort:
        sys.exit(130)


def _refuse(message: str) -> NoReturn:
    click.echo(" ".join(message.split()), err=True)
    sys.exit(2)
