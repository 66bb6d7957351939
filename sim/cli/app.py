"""The commands, and how a failure of any of them is told."""

import io
import sys
from contextlib import suppress
from typing import NoReturn

import typer

from sim.ai.bot import BotFailed
from sim.cli import (
    battles,
    campaign,
    compare,
    content,
    maps,
    printing,
    render,
    simulate,
    tune,
    window,
)
from sim.cli.options import BAD_INPUT, INTERRUPTED
from sim.content.reader import FILES_READ, ContentError
from sim.content.spelling import printable
from sim.storage.folder import UserFolder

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
app.command()(compare.compare)
app.command()(tune.tune)
app.command()(render.render)
app.command("print")(printing.print_kit)
app.command()(campaign.campaign)
app.command()(content.check)
app.command("list")(content.list_installed)
app.add_typer(maps.app, name="map")


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a name should still show the rest.
            stream.reconfigure(errors="replace")
    FILES_READ.clear()
    try:
        UserFolder.usual().tidy()
        app(prog_name="glowlands")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (ContentError, BotFailed) as error:
        _fail(str(error))
    except OSError as error:
        # Or Python would try to write the rest as it exits.
        with suppress(OSError, AttributeError):
            sys.stdout.close()
        what = f"{error.filename} cannot be used" if error.filename else "the output is cut short"
        _fail(printable(f"{what} ({error.strerror or error})."))


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        print(f"glowlands: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)
