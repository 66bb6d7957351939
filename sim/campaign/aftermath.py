"""The after-battle phase. It depends on nothing but the campaign and how the battle went."""

from sim.battle import events as battle_ev
from sim.battle.engine import Battle
from sim.battle.rules.scoring import gangs_standing
from sim.battle.setup import WILDS
from sim.campaign import events as ev
from sim.campaign import spoils, tables
from sim.campaign.fellings import fellings
from sim.campaign.rewards import open_caches, rewards
from sim.campaign.state import Engagement, Member, State

_SCAVENGING = battle_ev.LootFound, battle_ev.Scanned, battle_ev.CacheTaken, battle_ev.PrizeTaken


def aftermath(state: State, battle: Battle) -> ev.Events:
    """Of the first engagement."""
    engagement, result = state.engagements[0], battle.result
    assert result is not None
    site, standing = engagement.site, gangs_standing(battle.state)
    holder = standing[0] if len(standing) == 1 and standing != [WILDS] else None
    paid = [*rewards(state, site.reward, battle)]
    laid_up = [member for gang in site.gangs for member in state.roster(gang) if member.misses]
    yield ev.BattleSettled(site.map.name, site.scenario.name, result.winner, result.scores, holder)
    yield from paid
    yield from open_caches(state, battle)
    yield from _service(state, battle)
    yield from spoils.take_stock(state, engagement, battle)
    yield from _the_field(state, engagement, battle, holder)
    for gang in site.gangs:
        yield from _the_hurt(state, battle, gang)
        yield from tables.mend(state, state.dice("repairs", gang), gang)
    # Last, or a Medic or a Tech who was laid up would be fit in time to help.
    yield from (ev.GameMissed(member.id) for member in laid_up)


def _service(state: State, battle: Battle) -> ev.Events:
    assert battle.result is not None
    rules, figures = state.terms.experience, battle.state.figures
    falls = fellings(battle.events)
    scavengers = {event.figure for event in battle.events if isinstance(event, _SCAVENGING)}
    for figure in (figure for figure in figures.values() if not figure.wild):
        victims = [figures[fall.victim] for fall in falls if fall.by == figure.id]
        felled = tuple(victim.id for victim in victims if not victim.wild)
        creatures = tuple(_creature(battle, victim.id) for victim in victims if victim.wild)
        experience = (
            rules.surviving
            + rules.winning * (figure.gang == battle.result.winner)
            # Creatures count once, or a hunt for dogs would be the quickest way to promotion.
            + rules.felling * (len(felled) + bool(creatures))
            + rules.scavenging * (figure.id in scavengers)
        )
        earned = experience * (figure.status != "dead")
        yield ev.Served(figure.id, battle.state.setup.map.name, felled, earned, creatures)


def _the_field(
    state: State, engagement: Engagement, battle: Battle, holder: str | None
) -> ev.Events:
    down, dead = (_members(state, battle, status) for status in ("down", "dead"))
    if quarry := engagement.site.quarry:
        yield from spoils.win_back(state, state.items[quarry], down + dead)
    for body in dead:
        changes = [change for change in _changes(battle) if change.figure == body.id]
        by = next((change.by for change in changes[:-3:-1] if change.by), None)
        killer = by if by in state.members and state.members[by].gang != body.gang else None
        creature = _creature(battle, by) if by and by not in state.members else None
        yield ev.Died(body.id, changes[-1].cause, engagement.site.map.name, killer, creature)
        yield from spoils.strip(state, state.dice("looting", body.id), body, holder)
    if holder:
        yield from spoils.take_trophy(state, holder, down)


def _the_hurt(state: State, battle: Battle, gang: str) -> ev.Events:
    """One that was dragged off, or fell from a truck, is as much a casualty as one that is down."""
    gone = {c.figure for c in _changes(battle) if c.cause in ("dragged_off", "left_behind")}
    casualties = gone | {member.id for member in _members(state, battle, "down")}
    roster, where = state.roster(gang), battle.state.setup.map.name
    medic = any("medic" in m.profile.roles and m.fit and m.id not in casualties for m in roster)
    for member in (member for member in roster if member.id in battle.state.figures):
        sick, dice = battle.state.figures[member.id].sick, state.dice("recovery", member.id)
        if member.id in casualties:
            yield from tables.recover(state, dice, member, where, medic=medic, sick=sick)
        elif sick:
            yield from tables.sicken(state, dice, member, where)


def _changes(battle: Battle) -> list[battle_ev.StatusChanged]:
    return [event for event in battle.events if isinstance(event, battle_ev.StatusChanged)]


def _members(state: State, battle: Battle, status: str) -> list[Member]:
    figures = battle.state.figures.values()
    return [state.members[f.id] for f in figures if f.status == status and not f.wild]


def _creature(battle: Battle, figure: str) -> str:
    return battle.state.setup.creature(figure).kind.name
