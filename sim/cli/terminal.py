"""A battle narrated in the terminal."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from rich.console import Console
from rich.text import Text

from sim.battle.engine import Battle
from sim.battle.events import Event
from sim.battle.setup import Setup
from sim.content.spelling import printable
from sim.match import run
from sim.narration.lines import Line
from sim.narration.story import Storyteller


def narrate(battle: Battle) -> None:
    """Play a battle between bots to its end, telling it as it goes."""
    _tell(battle, run(battle))


def retell(battle: Battle) -> None:
    """As far as it has got."""
    _tell(battle, ())


def _tell(battle: Battle, to_come: Iterable[list[Event]]) -> None:
    setup = battle.state.setup
    console, teller = Console(soft_wrap=True), Storyteller(setup)
    console.print(Text(f"Seed {battle.fate.seed}", style="dim"))
    for events in chain([list(battle.events)], to_come):
        for told in teller.tell(events):
            console.print(_text(setup, told))


def _text(setup: Setup, line: Line | str) -> Text:
    if isinstance(line, str):
        return Text(f"  > {printable(line)}", "dim italic")
    return styled(line, setup.side(line.gang).gang.colour if line.gang else None)


def styled(line: Line, colour: str | None) -> Text:
    """Built as `Text`, so that no name is read as markup. One with no colour is a heading."""
    headline, detail = printable(line.headline), printable(line.detail)
    text = Text.assemble("  ", (headline, colour)) if colour else Text(headline, "bold")
    dice = f"[{' '.join(map(str, line.dice))}]" if line.dice else ""
    return text.append("".join(f"  {part}" for part in (dice, detail) if part), "not bold")


@contextmanager
def finishing_unheard(rest: Iterable[object]) -> Iterator[None]:
    """If the terminal stops listening, as `| head` does, play the rest out before giving up."""
    try:
        yield
    except (OSError, SystemExit):
        # Rich turns a broken pipe into an exit.
        deque(rest, maxlen=0)
        raise
