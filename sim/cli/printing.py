"""`print`: sheets to take to a real table."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sim.cli import options as opt
from sim.content.fields import Problem
from sim.content.library import STANDARD_RULES, load_gang, load_map, load_ruleset
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.outputs import require_outputs, write_new


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Part(StrEnum):
    DISCS = "discs"
    TOKENS = "tokens"
    REFERENCE = "reference"
    CARDS = "cards"
    PLANS = "plans"


def print_kit(
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The PDF to write.")],
    gangs: Annotated[
        list[str] | None,
        typer.Option("--gang", metavar="ID|FILE", help="Add its cards. May be repeated."),
    ] = None,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="ID|FILE", help="Add its set-up plan. May be repeated."),
    ] = None,
    rules: opt.RulesName = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.A4,
    only: Annotated[
        list[Part] | None,
        typer.Option(case_sensitive=False, help="Print just this part. May be repeated."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file, if there is one.")
    ] = False,
) -> None:
    """Write discs, tokens, a reference, cards and plans as a PDF."""
    # Imported late: the other commands should not wait for pygame and ReportLab.
    from sim.ui.gang_builder.sheet import roster_of
    from sim.ui.printing.kit import kit_pdf, warnings
    from sim.ui.printing.order import Order

    if out.suffix.lower() != ".pdf":
        raise ContentError(str(out), [Problem("", "is not named as a PDF", "End it in .pdf")])
    for part, option, given in ((Part.CARDS, "--gang", gangs), (Part.PLANS, "--map", maps)):
        if part in (only or ()) and not given:
            problem = Problem("", "there are none to print", f"Add {option}")
            raise ContentError(f"--only {part}", [problem])
    ruleset = load_ruleset(rules or STANDARD_RULES)
    order = Order(
        ruleset,
        paper.value,
        {part.value for part in only or Part},
        [roster_of(load_gang(name, ruleset), ruleset) for name in gangs or ()],
        [load_map(name, ruleset) for name in maps or ()],
    )
    require_outputs(out, force=force)
    write_new(out, kit_pdf(order), force=force)
    opt.warn(warnings(order))
    typer.echo(printable(f"Wrote {out}. Print it at 100%, and check the ruler on the sheets."))
