"""Glowlands: a post-apocalyptic tabletop skirmish game.

The names here are the public API, for bots and scripts. Everything else in the package may change.
"""

from sim.ai.bot import Bot, Decision
from sim.battle import commands, events
from sim.battle.engine import Battle
from sim.battle.refusals import Refusal, Refused
from sim.battle.setup import Setup, make_setup
from sim.battle.view import View
from sim.content.library import load_gang, load_map, load_ruleset, load_scenario
from sim.content.reader import ContentError
from sim.match import play_out

__all__ = [
    "Battle",
    "Bot",
    "ContentError",
    "Decision",
    "Refusal",
    "Refused",
    "Setup",
    "View",
    "commands",
    "events",
    "load_gang",
    "load_map",
    "load_ruleset",
    "load_scenario",
    "make_setup",
    "play_out",
]
