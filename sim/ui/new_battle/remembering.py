"""Keep the set-up screen's choices from one start of the game to the next."""

from pathlib import Path

import msgspec

from sim.ai.bots.registry import BOTS
from sim.content.ruleset import Switches
from sim.mapmaking.generate import DENSITIES, SIZES
from sim.mapmaking.themes import THEMES
from sim.storage.files import make_folder, write_atomically
from sim.ui.new_battle.choices import Choices

_MOST_HANDICAP = 1000


def remember(path: Path, choices: Choices) -> None:
    make_folder(path.parent)
    write_atomically(path, msgspec.json.encode(choices))


def remembered(path: Path) -> Choices:
    """They are only a convenience, so any that cannot be used give way to the usual ones."""
    try:
        choices = msgspec.json.decode(path.read_bytes(), type=Choices)
        usual = msgspec.to_builtins(choices.catalogue.rulesets[choices.rules_id].switches)
        msgspec.convert(usual | choices.switches, Switches)
    except (OSError, ValueError, RecursionError):
        return Choices()
    recipe = choices.recipe
    known = recipe.size in SIZES and recipe.density in DENSITIES and recipe.theme in (None, *THEMES)
    # Any other bot would be code to import.
    seated = all(s.bot in BOTS and abs(s.handicap) <= _MOST_HANDICAP for s in choices.seats)
    return choices if known and seated else Choices()
