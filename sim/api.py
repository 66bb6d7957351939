"""The public names, which `sim` hands on. docs/bots.md describes each."""

from sim.ai.bot import Bot, BotFailed, Decision
from sim.ai.bots.registry import make_bot
from sim.ai.bots.toolbox import (
    chance_to_fell,
    legal_actions,
    ready_figures,
    set_up_choices,
    step_home,
    step_towards,
)
from sim.battle import commands, events
from sim.battle.engine import Battle
from sim.battle.refusals import Refusal, Refused
from sim.battle.rules.scoring import score
from sim.battle.setup import Setup, make_setup
from sim.battle.state import Figure, Place, State
from sim.battle.view import View
from sim.content.library import load_gang, load_map, load_ruleset, load_scenario
from sim.content.reader import ContentError
from sim.match import play_out

__all__ = [
    "Battle",
    "Bot",
    "BotFailed",
    "ContentError",
    "Decision",
    "Figure",
    "Place",
    "Refusal",
    "Refused",
    "Setup",
    "State",
    "View",
    "chance_to_fell",
    "commands",
    "events",
    "legal_actions",
    "load_gang",
    "load_map",
    "load_ruleset",
    "load_scenario",
    "make_bot",
    "make_setup",
    "play_out",
    "ready_figures",
    "score",
    "set_up_choices",
    "step_home",
    "step_towards",
]
