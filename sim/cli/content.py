"""`check` and `list`: the content that battles are made of."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from sim.ai.roster import BOTS
from sim.cli import options as opt
from sim.content.fields import Document
from sim.content.gangs import Gang, gang_advice, gang_cost
from sim.content.library import STANDARD_RULES, Kind, installed, kind_of, load, load_ruleset
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.narration.names import plural


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)],
    rules: opt.RulesName = None,
) -> None:
    """Validate maps, gangs, scenarios and rulesets."""
    ruleset, failed = load_ruleset(rules or STANDARD_RULES), False
    for path in files:
        try:
            kind = kind_of(path)
            document = load(kind, path, ruleset)
        except ContentError as error:
            typer.echo(f"glowlands: {error}", err=True)
            failed = True
        else:
            typer.echo(f"{path}: a valid {kind}: {_summary(document, ruleset)}")
            for advice in gang_advice(document, ruleset) if isinstance(document, Gang) else ():
                typer.echo(f"  Advice, not a rule: {advice}.")
    if failed:
        raise typer.Exit(opt.BAD_INPUT)


def list_installed() -> None:
    """List the maps, gangs, scenarios, rulesets and bots that can be named by id."""
    rules = load_ruleset()
    for kind in get_args(Kind):
        typer.echo("Personalities" if kind == "personality" else f"{kind.title()}s")
        for content_id in installed(kind):
            document = load(kind, content_id)
            typer.echo(
                f"  {content_id:<16}{_summary(document, rules)}. {document.description}".rstrip()
            )
    typer.echo("Bots")
    for name, (_, description) in BOTS.items():
        typer.echo(f"  {name:<16}{description}")


def _summary(document: Document, rules: Ruleset) -> str:
    match document:
        case Map():
            size = f"{document.width_cm:g} x {document.height_cm:g} cm"
            return f"{document.name}, {size}, {len(document.home_zones)} home zones"
        case Gang():
            figures = plural(len(document.figures), "figure")
            return f"{document.name}, {figures}, {gang_cost(document, rules)} points"
    return document.name
