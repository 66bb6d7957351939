"""The command line."""

import io
import sys

import typer

from sim.ai.bot import BotFailed
from sim.cli import battles, campaign, content, maps, render, simulate, window
from sim.cli.options import BAD_INPUT
from sim.content.reader import ContentError

app = typer.Typer(
    help="Glowlands, a post-apocalyptic tabletop skirmish game. With no command, opens the menu.",
    add_completion=False,
    # Names from users' files reach the help and the errors, and must not be read as markup.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(window.menu)
app.command()(window.play)
app.command()(window.watch)
app.command()(window.replay)
app.command()(battles.battle)
app.command()(simulate.simulate)
app.command()(render.render)
app.command()(campaign.campaign)
app.command()(content.check)
app.command("list")(content.list_installed)
app.add_typer(maps.app, name="map")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a name should still show the rest.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="glowlands")
    except (ContentError, BotFailed) as error:
        print(f"glowlands: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
