import json

import click

from daicho.commands.importing import gm_of
from daicho.commands.options import json_option
from rules.refusal import Refusal
from rules.registry import ruleset


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option("--campaign", "slug", help="The last part of the campaign's address.")
@click.option("--dry-run", is_flag=True, help="Show what is in it, and write nothing.")
@json_option
def pack(file: str, slug: str | None, dry_run: bool, as_json: bool) -> None:
    """Add one of L5R Character Manager's data packs to a campaign."""
    from exchange.decoding import LARGEST_FILE
    from exchange.formats.l5rcm_pack import RULESET, read_pack
    from exchange.packs.previews import arrivals

    if not (slug or dry_run):
        raise Refusal("Name the campaign with --campaign, or use --dry-run.")
    with click.open_file(file, "rb") as opened:
        read = read_pack(opened.read(LARGEST_FILE + 1))
    was = "read"
    if slug:
        gm = gm_of(slug)
        from exchange.packs.shelving import add_packs, packs_of

        (arrival,) = arrivals([read], gm.campaign.rules, packs_of(gm.campaign))
        if arrival.is_here:
            was = "here already"
        elif not dry_run:
            add_packs([read], by=gm)
            was = "updated" if arrival.replaces else "added"
    else:
        (arrival,) = arrivals([read], ruleset(RULESET), [])
    if as_json:
        found = {"was": was, "counts": read.counts, "warnings": arrival.warnings}
        click.echo(json.dumps(vars(read.manifest) | found))
        return
    click.echo(" ".join(filter(None, (read.manifest.name, read.manifest.version, f"({was})"))))
    click.echo(f"  {', '.join(arrival.counts)}")
    for warning in arrival.warnings:
        click.echo(f"Warning: {warning}")
