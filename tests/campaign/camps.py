"""Small campaigns, and battles that end as a test says."""

from msgspec.structs import replace

import sim
from sim.battle import commands as battle_cmd
from sim.battle import events as battle_ev
from sim.battle.rules import set_up
from sim.campaign import commands as cmd
from sim.campaign import quartermaster
from sim.campaign.engine import Campaign
from sim.content.gangs import Gang, Profile
from tests.kit import ruleset

CREW = (
    Profile("Boss", "veteran", ("leader",), kit=("assault_rifle",)),
    Profile("Doc", "average", ("medic",), kit=("pistol",)),
    Profile("Spanner", "average", ("tech",), kit=("shotgun", "tool_kit")),
    Profile("Glow", "average", skills=("radiation_resistance",), kit=("pistol", "anti_rad")),
    Profile("Kid", "green", kit=("knife",)),
)
#: Plain battles with no water to worry about, unless a test changes that.
QUIET = {
    "campaign.sites.scenarios": ["scavenge"],
    "campaign.sites.finale_scenario": "scavenge",
    "campaign.sites.most_risk": 0,
    "campaign.sites.condition_share": 0,
    "campaign.upkeep.well": 20,
    "turn.last_turn": 1,
}


def started(seed=1, changes=None, crew=CREW):
    gangs = [
        Gang(
            id=key,
            name=key.title(),
            figures=tuple(replace(p, name=f"{p.name} {key}") for p in crew),
        )
        for key in ("red", "blue", "green", "gold")
    ]
    return Campaign.start(ruleset(QUIET | (changes or {})), gangs, "normal", seed)


def march(campaign, site=0):
    if campaign.state.camps["red"].happening:
        campaign.play(quartermaster.best_choice(campaign.state, campaign.state.camps["red"]))
    campaign.play(cmd.March(site, "human"))


def deployed(campaign):
    battle = campaign.next_battle()
    while battle.state.phase != "action":
        state, gang = battle.state, battle.state.decider
        if state.phase == "hiding":
            battle.play(battle_cmd.AddHidingPlace(set_up.marker_spots(state)[0].tolist()))
        else:
            figure = state.reserves(gang)[0]
            at = set_up.deployment_spots(state, gang, figure)[0].tolist()
            battle.play(battle_cmd.Deploy(figure, at))
    return battle


def ended(battle, *events):
    """As if these things happened, and then nobody did anything."""
    battle._record(events)
    battle._record(sim.battle.rules.turn.advance(battle.state, battle.fate))
    while battle.state.decider:
        battle.play(battle_cmd.EndActivation(sim.ready_figures(sim.View.of(battle))[0].id))
    return battle


def falls(figure, status="down", by=None):
    return battle_ev.StatusChanged(figure, status, "shot", by)


def finish_round(campaign):
    events = []
    while campaign.state.engagements:
        events += campaign.settle(ended(deployed(campaign)))
    return events


def rival(campaign):
    return next(gang for gang in campaign.state.engagements[0].site.gangs if gang != "red")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
