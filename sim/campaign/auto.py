"""A campaign with the AI in charge of the player's gang too."""

from collections import deque
from collections.abc import Iterator

from sim.ai.bots.registry import make_bot
from sim.battle import events as battle_ev
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN, Side
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign import quartermaster
from sim.campaign.engine import Campaign
from sim.match import run


def bot_of(side: Side, level: str) -> str:
    """Who plays it when a battle is auto-resolved, in a campaign whose rivals are of that level."""
    return level if side.player == HUMAN else side.played_by


def fight_on(battle: Battle, level: str) -> Iterator[list[battle_ev.Event]]:
    """To its end, command by command. The AI takes over whatever a person was playing."""
    sides = battle.state.setup.sides
    return run(battle, {side.id: make_bot(bot_of(side, level)) for side in sides})


def play_round(campaign: Campaign) -> Iterator[ev.Event | battle_ev.Event]:
    """From the camp to the end of the round's battles, whose own events are given too."""
    state = campaign.state
    if state.phase == "ended":
        yield from campaign.play(cmd.PlayOn())
    if state.phase == "camp":
        yield from campaign.delegate(quartermaster.orders)
        yield from campaign.play(cmd.March(quartermaster.best_site(state), state.level))
    while state.engagements:
        battle = campaign.next_battle()
        deque(fight_on(battle, campaign.playing_for(state.level)), maxlen=0)
        yield from battle.events
        yield from campaign.settle(battle)
