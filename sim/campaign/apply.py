"""The only code that changes a campaign's state. It knows no rules and rolls no dice."""

from msgspec.structs import replace

from sim.battle.rules.scoring import leaders
from sim.campaign import events as ev
from sim.campaign.state import Camp, Item, Member, State


def first_state(event: ev.CampaignStarted) -> State:
    return State(
        seed=event.seed,
        rules=event.rules,
        level=event.level,
        camps={key: Camp(id=key, gang=gang) for key, gang in event.gangs.items()},
        last_round=event.last_round,
        scenarios=event.scenarios,
        maps=event.maps,
    )


def apply(state: State, event: ev.Event) -> None:
    """Those that only report a roll change nothing."""
    _to_the_round(state, event)
    _to_a_camp(state, event)
    _to_a_member(state, event)
    _to_an_item(state, event)


def _to_the_round(state: State, event: ev.Event) -> None:
    match event:
        case ev.RoundStarted():
            state.round, state.phase = event.round, "camp"
        case ev.SitesOffered():
            state.sites = event.sites
        case ev.Marched():
            state.engagements, state.sites, state.phase = event.engagements, (), "battle"
            state.last_site = event.engagements[0].site
            for camp in state.camps.values():
                camp.succession = False
        case ev.BattleSettled():
            state.engagements, state.unread = state.engagements[1:], True
            for gang in event.scores.keys() & state.camps.keys():
                camp, best = state.camps[gang], gang in leaders(event.scores)
                camp.wins += gang == event.winner
                camp.draws += best and event.winner is None
                camp.losses += not best
        case ev.ReportRead():
            state.unread = False
        case ev.CampaignEnded():
            state.phase, state.final_standings = "ended", event.standings
        case ev.PlayedOn():
            state.last_round = event.last_round


def _to_a_camp(state: State, event: ev.Event) -> None:
    match event:
        case ev.MarketChanged():
            state.camps[event.gang].market = event.market
        case ev.StoresChanged():
            camp = state.camps[event.gang]
            camp.water += event.water
            camp.scrap += event.scrap
            camp.renown += event.renown
        case ev.Rationed():
            for member in state.roster(event.gang):
                member.dry = member.dry + 1 if member.id in event.dry else 0
        case ev.HappeningBegan():
            camp = state.camps[event.gang]
            camp.happening = event.happening, event.figure
            camp.seen += (event.happening.name,)
        case ev.HappeningSettled():
            state.camps[event.gang].happening = None
            state.members[event.figure].experience += event.outcome.experience


def _to_a_member(state: State, event: ev.Event) -> None:
    match event:
        case ev.Joined():
            state.members[event.figure] = Member(
                id=event.figure,
                gang=event.gang,
                profile=event.profile,
                founder=event.how == "founder",
            )
        case ev.Served():
            member = state.members[event.figure]
            member.battles += 1
            member.fellings += len(event.felled)
            member.experience += event.experience
        case ev.GameMissed():
            state.members[event.figure].misses -= 1
        case ev.LaidUp():
            state.members[event.figure].misses += event.games
        case ev.InjuryRolled():
            member = state.members[event.figure]
            injuries = (*member.profile.injuries, event.injury)
            member.profile = replace(member.profile, injuries=injuries)
        case ev.Died() | ev.Departed():
            state.members[event.figure].status = "dead" if isinstance(event, ev.Died) else "left"
        case ev.Appointed():
            _appoint(state, state.members[event.figure])
        case ev.Trained():
            _train(state.members[event.figure], event)
        case ev.Rested():
            state.members[event.figure].resting = event.resting


def _appoint(state: State, leader: Member) -> None:
    state.camps[leader.gang].succession = True
    for member in state.roster(leader.gang):
        member.profile = member.profile.leading(member is leader)


def _train(member: Member, event: ev.Trained) -> None:
    profile = member.profile
    member.experience -= event.experience
    member.profile = {
        "skill": replace(profile, skills=(*profile.skills, event.learnt)),
        "role": replace(profile, roles=(*profile.roles, event.learnt)),
        "quality": replace(profile, quality=event.learnt),
    }[event.sort]


def _to_an_item(state: State, event: ev.Event) -> None:
    match event:
        case ev.ItemGained():
            item = Item(id=event.item_id, kind=event.item, gang=event.gang, holder=event.holder)
            state.items[item.id] = item
        case ev.ItemMoved():
            item = state.items[event.item_id]
            if event.gang != item.gang:
                item.taken_from = None if event.gang == item.taken_from else item.gang
            item.gang, item.holder = event.gang, event.holder
        case ev.ItemLost():
            item = state.items[event.item_id]
            item.gang = item.holder = None
        case ev.WeaponUsed():
            item = state.items[event.item_id]
            item.fellings, item.broken = item.fellings + len(event.felled), event.broken
        case ev.WeaponNamed():
            state.items[event.item_id].name = event.name
        case ev.MendingRolled():
            state.items[event.item_id].broken = not event.passed
