"""`campaign`: the window, or a campaign that the AI plays by itself."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from sim.ai.bots.registry import DEFAULT_BOT, bot_id
from sim.battle.draw import Pool
from sim.battle.messages import Message
from sim.campaign import words
from sim.campaign.auto import play_round
from sim.campaign.engine import Campaign
from sim.campaign.events import Event
from sim.campaign.muster import strength
from sim.campaign.requirements import GANGS, require_fit
from sim.campaign.state import State
from sim.cli import options as opt
from sim.cli.terminal import finishing_unheard, styled
from sim.cli.window import open_campaigns
from sim.content.library import STANDARD_RULES, load_ruleset, load_scenario
from sim.content.spelling import printable
from sim.storage.log import write_log
from sim.storage.outputs import require_outputs


def campaign(
    auto: Annotated[
        int | None,
        typer.Option(min=1, max=200, metavar="N", help="Have the AI fight N battles, in words."),
    ] = None,
    seed: opt.Seed = None,
    rules: opt.RulesName = None,
    gangs: opt.GangNames = None,
    bot: Annotated[
        str | None, typer.Option("--ai", metavar="BOT", help=f"For every gang; or {DEFAULT_BOT}.")
    ] = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the log here.")] = None,
    own_maps: Annotated[bool, typer.Option("--own-maps", help="Fight on your maps too.")] = False,
    force: opt.Force = False,
) -> None:
    """Play the campaign. With --auto, the AI runs every gang, with no window."""
    if auto is None:
        if log or rules or gangs or bot or own_maps or seed is not None:
            raise typer.BadParameter("the other options go with --auto N. The window asks for them")
        open_campaigns()
        return
    if len(gangs or ()) > GANGS:
        raise typer.BadParameter(f"a campaign has {GANGS} gangs", param_hint="--gang")
    require_fit(ruleset := load_ruleset(STANDARD_RULES if rules is None else rules))
    seed, level = opt.seed_or_any(seed), bot_id(bot or DEFAULT_BOT)
    drawn = Pool.of_gangs(ruleset, load_scenario(), GANGS, gangs or ()).draw_gangs(seed, GANGS)
    require_outputs(log, force=force)
    played = Campaign.start(ruleset, drawn, level, seed, own_maps=own_maps)
    for notice in played.notices:
        typer.echo(printable(f"glowlands: {notice}"), err=True)
    logged: list[Message] = [*played.events]
    events = _rounds(played, auto, logged)
    try:
        with finishing_unheard(events if log else ()):
            _narrate(played.state, events)
    finally:
        if log:
            write_log(log, logged)


def _rounds(played: Campaign, battles: int, logged: list[Message]) -> Iterator[Message]:
    for _ in range(battles):
        for event in play_round(played):
            logged.append(event)
            yield event


def _narrate(state: State, events: Iterator[Message]) -> None:
    console = Console(soft_wrap=True)
    console.print(Text(f"Seed {state.seed}", style="dim"))
    console.print(Text("Round 1", style="bold"))
    for event in events:
        line = words.describe(state, event) if isinstance(event, Event) else None
        if line and not line.minor:
            console.print(styled(line, state.camps[line.gang].gang.colour if line.gang else None))
    console.print(Text(_standings(state)))


def _standings(state: State) -> str:
    rows = (
        f"  {place}. {camp.gang.name}: {camp.renown} renown; won {camp.wins}, drew {camp.draws}, "
        f"lost {camp.losses}; {len(state.roster(camp.id))} figures, fielding "
        f"{strength(state, camp.id)} points"
        for place, camp in enumerate(state.standings(), 1)
    )
    return "\n".join(["Standings", *rows])
