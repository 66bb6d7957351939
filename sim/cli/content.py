"""`check` and `list`: the content that battles are made of."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from sim.ai.bots.registry import BOTS
from sim.campaign.requirements import obstacles
from sim.cli import options as opt
from sim.content.fields import Document
from sim.content.folders import FOLDERS, Kind, installed, shipped, user_root
from sim.content.gangs import Gang, gang_advice, gang_cost
from sim.content.library import STANDARD_RULES, kind_of, load, load_ruleset, ruleset_for
from sim.content.maps import Map
from sim.content.reader import ContentError, read_document
from sim.content.ruleset import Ruleset
from sim.content.spelling import printable
from sim.content.wide_bases import gang_warnings, kind_warnings
from sim.narration.names import plural


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)],
    rules: opt.RulesName = None,
) -> None:
    """Validate maps, gangs, scenarios, rulesets and personalities."""
    ruleset, failed = load_ruleset(rules or STANDARD_RULES), False
    maps: dict[Path, Map] = {}
    gangs: list[Gang] = []
    for path in files:
        try:
            kind = kind_of(path)
            document = load(kind, path, ruleset)
        except ContentError as error:
            typer.echo(f"glowlands: {error}", err=True)
            failed = True
        else:
            typer.echo(printable(f"{path}: a valid {kind}: {_summary(document, ruleset)}"))
            for advice in gang_advice(document, ruleset) if isinstance(document, Gang) else ():
                typer.echo(printable(f"  Advice, not a rule: {advice}."))
            for problem in obstacles(document) if isinstance(document, Ruleset) else ():
                typer.echo(printable(f"  For battles, but not for a campaign: {problem}"))
            if isinstance(document, Map):
                maps[path] = document
            elif isinstance(document, Gang):
                gangs.append(document)
    for path, map_ in maps.items():
        for warning in _base_warnings(map_, ruleset, gangs):
            typer.echo(printable(f"{path}: warning: {warning}"))
    if failed:
        raise typer.Exit(opt.BAD_INPUT)


def list_installed() -> None:
    """List the maps, gangs, scenarios, rulesets and bots that can be named by id."""
    for kind, folder in FOLDERS.items():
        typer.echo("Rulesets" if kind == "ruleset" else folder.title())
        for content_id in installed(kind):
            try:
                typer.echo(printable(f"  {content_id:<15} {_entry(kind, content_id)}"))
            except ContentError as error:
                typer.echo(printable(f"  {content_id:<15} (yours) Cannot be used."))
                typer.echo(f"glowlands: {error}", err=True)
    typer.echo("Bots")
    for name, (_, description) in BOTS.items():
        typer.echo(f"  {name:<15} {description}")
    folders = ", ".join(FOLDERS.values())
    typer.echo(printable(f"Your own files go in {user_root()}, in the folders {folders}."))


def _base_warnings(map_: Map, rules: Ruleset, gangs: Sequence[Gang]) -> Iterator[str]:
    yield from kind_warnings(map_, rules)
    for gang in gangs:
        yield from gang_warnings(map_, rules, gang, range(len(map_.home_zones)))


def _entry(kind: Kind, content_id: str) -> str:
    rules, own = load_ruleset(), content_id not in shipped(kind)
    if own and kind == "gang":
        rules = ruleset_for(read_document(installed(kind)[content_id], Gang)) or rules
    document = load(kind, content_id, rules)
    needs = f" with --rules {rules.id}" * (rules.id != STANDARD_RULES)
    about = " ".join(document.description.split())
    return f"{'(yours) ' * own}{_summary(document, rules)}{needs}. {about}".rstrip()


def _summary(document: Document, rules: Ruleset) -> str:
    match document:
        case Map():
            size = f"{document.width_cm:g} x {document.height_cm:g} cm"
            return f"{document.name}, {size}, {len(document.home_zones)} home zones"
        case Gang():
            figures = plural(len(document.figures), "figure")
            return f"{document.name}, {figures}, {gang_cost(document, rules)} points"
    return document.name
