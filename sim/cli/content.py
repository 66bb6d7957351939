"""`check` and `list`: the content that battles are made of."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from sim.ai.bots.registry import BOTS
from sim.battle.prices import price_notes
from sim.campaign.atlas import room_problems, suited
from sim.campaign.requirements import obstacles
from sim.cli import options as opt
from sim.content.fields import Document, Problem
from sim.content.folders import FOLDERS, Kind, installed, shipped, user_root
from sim.content.gangs import Gang, gang_advice, gang_cost, rules_with
from sim.content.library import STANDARD_RULES, kind_of, load, load_ruleset, ruleset_for
from sim.content.maps import Map
from sim.content.price_rises import over_budget_notices
from sim.content.reader import ContentError, read_document
from sim.content.ruleset import Ruleset
from sim.content.spelling import printable
from sim.content.wide_bases import (
    STANDARD_GANG,
    bases_of,
    gang_warnings,
    has_room,
    kind_warnings,
    no_room,
)
from sim.narration.names import listed, plural


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)],
    rules: opt.RulesName = None,
) -> None:
    """Validate maps, gangs, scenarios, rulesets, personalities, creatures and conditions."""
    ruleset, failed = load_ruleset(rules or STANDARD_RULES), False
    maps: dict[Path, Map] = {}
    gangs: list[Gang] = []
    for path in files:
        try:
            kind = kind_of(path)
            document = load(kind, path, ruleset)
            notes = list(_gang_notes(path, document, ruleset)) if isinstance(document, Gang) else []
        except ContentError as error:
            typer.echo(f"glowlands: {error}", err=True)
            failed = True
        else:
            typer.echo(printable(f"{path}: a valid {kind}: {_summary(document, ruleset)}"))
            for note in notes:
                typer.echo(printable(f"  {note}"))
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
    """List what can be named by id: the game's own, and yours."""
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


def _gang_notes(path: Path, gang: Gang, rules: Ruleset) -> Iterator[str]:
    """Raises `ContentError` if no map has room for it."""
    yield from over_budget_notices([gang], rules)
    for advice in (*gang_advice(gang, rules), *price_notes(rules, gang)):
        yield f"Advice, not a rule: {advice}."
    bases_cm = bases_of(rules, gang)
    if max(bases_cm) > rules.table.base_cm or len(bases_cm) > STANDARD_GANG:
        maps = list(suited(rules, installed("map")))
        cramped = [m.name for m in maps if not has_room(m, rules, bases_cm, rules.gangs.most_gangs)]
        if cramped and not any(has_room(map_, rules, bases_cm, 2) for map_ in maps):
            cause = f"every map has {no_room(gang, bases_cm)}"
            mend = "Field fewer wide bases, or install a map with larger home zones"
            raise ContentError(str(path), [Problem("figures", cause, mend)])
        if cramped:
            yield f"Left out of the draw where a home zone is too small for it: {listed(cramped)}."
    for problem in room_problems(rules_with(rules, gang), [gang]):
        yield f"For battles, but not for a campaign: {problem}"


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
