"""The commands that open the window."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.draw import draw_setup
from sim.battle.engine import Battle
from sim.battle.warnings import pool_warnings, setup_warnings
from sim.cli import options as opt
from sim.cli.terminal import narrate, retell
from sim.storage.log import read_battle

if TYPE_CHECKING:
    from sim.ui.shell.stage import Stage

_NO_DISPLAY = "There is no display to open a window on"


def menu(context: typer.Context) -> None:
    if context.invoked_subcommand is None and not _opened(None):
        seed = opt.seed_or_any(None)
        _narrate_instead(Battle.start(draw_setup(seed, [DEFAULT_BOT] * 2), seed))


def play(
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    wilds: opt.Wilds = "off",
    condition: opt.ConditionName = None,
    gangs: opt.GangNames = None,
    bots: opt.BotNames = None,
) -> None:
    """Play a battle against the AI. The first gang is yours."""
    seed = opt.seed_or_any(seed)
    pool, players = opt.seat(
        rules, scenario, map_, gangs, bots, solo=True, wilds=wilds, condition=condition
    )
    setup = pool.setup(seed, players)
    opt.warn(setup_warnings(setup))
    if not _opened(Battle.start(setup, seed)):
        mend = "Run this on a desktop, or try: glowlands battle"
        typer.echo(f"glowlands: {_NO_DISPLAY}. {mend}", err=True)
        raise typer.Exit(opt.BAD_INPUT)


def watch(
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    wilds: opt.Wilds = "off",
    condition: opt.ConditionName = None,
    gangs: opt.GangNames = None,
    bots: opt.BotNames = None,
    loop: Annotated[
        bool,
        typer.Option("--loop", help="Fresh matches for ever. The scenario too is drawn by lot."),
    ] = False,
) -> None:
    """Watch AI gangs fight."""
    from sim.ui.playback.demo_matches import DemoMatches, shipped_scenarios

    pool, players = opt.seat(rules, scenario, map_, gangs, bots, wilds=wilds, condition=condition)
    scenarios = shipped_scenarios() if loop and scenario is None else ()
    open_seats = max(len(gangs or ()), len(bots or ())) < len(players)
    matches = DemoMatches(pool, players, scenarios, open_seats)
    battle = matches.battle(opt.seed_or_any(seed))
    opt.warn(pool_warnings(pool, len(players)) if loop else setup_warnings(battle.state.setup))

    def begin(stage: "Stage") -> None:
        from sim.ui.battle.modes import watch_scene

        if seed is not None:
            stage.seeds.seed(seed)
        stage.push(watch_scene(stage, matches, battle, loop=loop))

    if not _opened(None, begin):
        _narrate_instead(battle)


def replay(file: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]) -> None:
    """Watch a save or a log again, with a timeline."""
    battle = read_battle(file)

    def begin(stage: "Stage") -> None:
        from sim.ui.replay.scene import replay_scene

        stage.push(replay_scene(stage, battle.events, file))

    if not _opened(None, begin):
        typer.echo(f"{_NO_DISPLAY}, so here it is in words.")
        retell(battle)


def _opened(battle: Battle | None, begin: Callable[["Stage"], object] | None = None) -> bool:
    # Imported late: the other commands should not wait for pygame.
    from sim.ui.app.desktop import NoDisplay
    from sim.ui.app.window import open_window

    try:
        open_window(battle, begin)
    except NoDisplay:
        return False
    return True


def _narrate_instead(battle: Battle) -> None:
    typer.echo(f"{_NO_DISPLAY}, so here is an AI battle in words.")
    narrate(battle)


def open_campaigns() -> None:
    from sim.ui.app.desktop import NoDisplay
    from sim.ui.app.window import open_window
    from sim.ui.campaign.listing import show_campaigns

    try:
        open_window(begin=show_campaigns)
    except NoDisplay:
        mend = "Run this on a desktop, or try: glowlands campaign --auto 10"
        typer.echo(f"glowlands: {_NO_DISPLAY}. {mend}", err=True)
        raise typer.Exit(opt.BAD_INPUT) from None
