import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from daicho.commands.options import json_option
from daicho.commands.site import open_database
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.words import sentence

if TYPE_CHECKING:
    from campaigns.models import Member
    from exchange.dossier import Dossier


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option(
    "--rules", "rules_id", help="The ruleset's id. Default: the campaign's or the file's."
)
@click.option("--campaign", "slug", help="The last part of the campaign's address.")
@click.option("--dry-run", is_flag=True, help="Show what was understood, and write nothing.")
@click.option("--as-new", is_flag=True, help="Add a namesake again, where the default updates him.")
@click.option("--npcs", is_flag=True, help="Bring new characters in as NPCs.")
@click.option("--hidden", is_flag=True, help="Bring new characters in hidden from the players.")
@click.option(
    "--answer", multiple=True, metavar="KEY=VALUE", help="Answer a question that it lists."
)
@json_option
def import_(
    file: str,
    rules_id: str | None,
    slug: str | None,
    dry_run: bool,
    as_new: bool,
    npcs: bool,
    hidden: bool,
    answer: tuple[str, ...],
    as_json: bool,
) -> None:
    """Bring in a character file, stat blocks or a roster."""
    from exchange.decoding import LARGEST_FILE
    from exchange.reading import answers_to, read_file
    from exchange.sheets import summary_of

    if not (slug or dry_run):
        raise Refusal("Name the campaign with --campaign, or use --dry-run.")
    gm = gm_of(slug, rules_id) if slug else None
    rules = gm.campaign.rules if gm else ruleset(rules_id) if rules_id else None
    with click.open_file(file, "rb") as opened:
        data = opened.read(LARGEST_FILE + 1)
    reading, rules = read_file(data, rules)
    if answer:
        reading, _ = read_file(data, rules, answers_to(reading.questions, answer))
    outcomes: list[tuple[Dossier, str, list[str]]]
    outcomes = [(dossier, "read", []) for dossier in reading.dossiers]
    warnings = reading.all_warnings()
    if gm:
        from exchange.importing.bringing_in import import_reading

        role = "hidden" if hidden else "npc" if npcs else "file"
        plan = import_reading(reading, by=gm, update=not as_new, role=role, dry_run=dry_run)
        outcomes = [(s.dossier, "read" if dry_run else s.outcome, s.changes) for s in plan.steps]
        warnings = reading.warnings + [
            f"{step.dossier.name}: {sentence(what)}"
            for step in plan.steps
            for what in (*step.dossier.warnings, *step.remarks)
        ]
    characters = [
        summary_of(dossier, rules)
        | {"was": was.replace("unchanged", "updated"), "changes": changes}
        for dossier, was, changes in outcomes
    ]
    asked = [
        {"key": q.key, "label": q.label, "default": q.default, "choices": [c for c, _ in q.choices]}
        for q in reading.questions
    ]
    if as_json:
        found = {"characters": characters, "warnings": warnings, "questions": asked}
        click.echo(json.dumps({"ruleset": rules.id} | found))
        return
    click.echo(f"{Path(file).name} is {reading.sort}, read for {rules.name}.")
    for each in characters:
        figures = each["traits"] | {k: each[k] for k in ("void", *rules.scales, "insight")}
        click.echo(f"\n{each['name']} ({each['was']})")
        for part in (figures, each["skills"]):
            if shown := [f"{k[:1].upper()}{k[1:]} {v}" for k, v in part.items() if v is not None]:
                click.echo(f"  {', '.join(shown)}")
        for attack in each["attacks"]:
            click.echo(
                f"  {attack['name']} {attack['attack']}, damage {attack['damage'] or 'none'}"
            )
        for change in each["changes"]:
            click.echo(f"  {change}.")
    for warning in warnings:
        click.echo(f"Warning: {warning}")
    for question in reading.questions:
        click.echo(f"Question: {question.label} (--answer {question.key}=…)")


def gm_of(slug: str, rules_id: str | None = None) -> "Member":
    open_database()
    from campaigns.models import Member, Role

    slug = slug.strip("/").rpartition("/")[2]
    gms = Member.objects.present().filter(campaign__slug=slug, role=Role.GM)
    if not (gm := gms.select_related("campaign").first()):
        raise Refusal(
            f"There is no campaign {slug[:80]!r}. Give the part of its address after /c/."
        )
    if rules_id not in (None, gm.campaign.ruleset):
        raise Refusal(f"{gm.campaign} plays {gm.campaign.rules.name}, so leave out --rules.")
    return gm
