"""Glowlands: a post-apocalyptic tabletop skirmish game.

The names in `sim.api` are the public API, for bots and scripts, and are imported from here.
Everything else in the package may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sim.api import *  # noqa: F403
else:
    # They are loaded when first asked for, so that the command can handle Ctrl-C from its start.

    def __getattr__(name: str) -> object:
        return getattr(import_module("sim.api"), name)

    def __dir__() -> list[str]:
        return import_module("sim.api").__all__
