import click

from rules.registry import DEFAULT

rules_option = click.option("--rules", "rules_id", default=DEFAULT, help="The ruleset's id.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
