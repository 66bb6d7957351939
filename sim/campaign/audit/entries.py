"""Whether an event can follow those before it."""

from collections.abc import Container, Sequence

from sim.battle.setup import HUMAN, WILDS
from sim.campaign import events as ev
from sim.campaign.audit.known import Faults, known, once_each, profile_faults
from sim.campaign.audit.opening import bot_faults
from sim.campaign.fielding import largest_party
from sim.campaign.state import Engagement, Site, State
from sim.content.fields import parse_dice
from sim.content.gangs import Profile, base_cm
from sim.content.happenings import unknown_in

#: The living, the dead and the departed, of all the gangs.
MOST_MEMBERS = 5_000
_MOST_INJURIES = 100


def faults(state: State, event: ev.Event) -> Faults:
    if not _is_timely(state, event):
        yield f"{event.__struct_config__.tag} cannot come here"
    yield from _of_the_round(state, event)
    yield from _of_a_camp(state, event)
    yield from _of_a_happening(state, event)
    yield from _of_a_member(state, event)
    yield from _of_an_item(state, event)


def _is_timely(state: State, event: ev.Event) -> bool:
    fought = state.phase == "battle" and not state.engagements
    match event:
        case ev.CampaignStarted():
            return False
        case ev.RoundStarted():
            due = not state.round or fought or state.phase == "ended"
            return due and state.round + 1 == event.round <= state.last_round
        case ev.SitesOffered():
            return state.phase == "camp" and state.round > 0 and not state.sites
        case ev.Marched():
            return bool(state.sites)
        case ev.BattleSettled():
            return bool(state.engagements)
        case ev.CampaignEnded():
            return fought and state.round == state.last_round
        case ev.PlayedOn():
            return state.phase == "ended" and state.round == state.last_round < event.last_round
        case ev.HappeningBegan() | ev.HappeningSettled() | ev.Joined() | ev.Trained():
            return state.phase == "camp"
    return True


def _of_the_round(state: State, event: ev.Event) -> Faults:
    match event:
        case ev.SitesOffered():
            for site in event.sites:
                yield from _site(state, site)
                if state.player not in site.gangs:
                    yield "the player's gang is not at the site"
        case ev.Marched():
            for engagement in event.engagements:
                yield from _engagement(state, engagement)
            yield from once_each("gang", (g for e in event.engagements for g in e.site.gangs))
            if state.player not in event.engagements[0].site.gangs:
                yield "the player's battle is not the first"
        case ev.BattleSettled():
            site = state.engagements[0].site
            if event.scores.keys() != {*site.gangs, *[WILDS] * bool(site.scenario.mission)}:
                yield "the scores are not those of the gangs that fought"
            yield from known("gang in this battle", event.scores, event.winner)
            yield from known("gang in this battle", site.gangs, event.holder)
        case ev.CampaignEnded() if sorted(event.standings) != sorted(state.camps):
            yield "the standings do not list each gang once"


def _site(state: State, site: Site) -> Faults:
    yield from known("gang", state.camps, *site.gangs)
    yield from once_each("gang", site.gangs)
    yield from known("item", state.items, site.quarry)


def _engagement(state: State, engagement: Engagement) -> Faults:
    yield from _site(state, engagement.site)
    yield from known("player for", engagement.players, *engagement.site.gangs)
    for player in engagement.players.values():
        yield from bot_faults(player) if player != HUMAN else ()
    yield from _serving(state, *engagement.fielded)


def _of_a_camp(state: State, event: ev.Event) -> Faults:
    yield from known("gang", state.camps, getattr(event, "gang", None))
    match event:
        case ev.StoresChanged():
            camp = state.camps[event.gang]
            for store in ("water", "scrap", "renown"):
                if getattr(camp, store) + getattr(event, store) < 0:
                    yield f"{camp.gang.name} lose more {store} than they have"
        case ev.MarketChanged():
            yield from known("kind of item", state.rules.items, *event.market.items)
            yield from once_each("recruit", (each.name for each in event.market.recruits))
            for recruit in event.market.recruits:
                yield from _newcomer(state, event.gang, recruit)
        case ev.Rationed():
            yield from _serving(state, *event.dry, gang=event.gang)


def _of_a_happening(state: State, event: ev.Event) -> Faults:
    match event:
        case ev.HappeningBegan():
            yield from _serving(state, event.figure, gang=event.gang)
            if len(state.camps[event.gang].seen) >= state.round:
                yield "a gang meets one event in a round"
            for outcome in event.happening.outcomes:
                yield from known("item or quality", (), *unknown_in(outcome, state.rules))
            if not any(choice.outcome.is_free for choice in event.happening.choices):
                yield "the event has no choice that costs nothing"
        case ev.HappeningSettled():
            yield from _serving(state, event.figure, gang=event.gang)
            yield from known("item or quality", (), *unknown_in(event.outcome, state.rules))
            yield from _thrown(event.dice, parse_dice(state.rules.ability.dice).sides)
            if state.camps[event.gang].happening is None:
                yield "no event is waiting for a choice"


def _of_a_member(state: State, event: ev.Event) -> Faults:
    tables = state.terms.after_battle
    if not isinstance(event, ev.Joined):
        yield from _serving(state, getattr(event, "figure", None))
    match event:
        case ev.Joined():
            yield from _joining(state, event)
        case ev.Served() | ev.WeaponUsed():
            yield from known("figure", state.members, *event.felled)
        case ev.GameMissed() if not state.members[event.figure].misses:
            yield f"{state.members[event.figure].name} was not laid up"
        case ev.RecoveryRolled():
            yield from _thrown(event.dice, parse_dice(tables.recovery_dice).sides)
        case ev.SicknessRolled():
            yield from _thrown(event.dice, tables.sickness_die)
        case ev.InjuryRolled():
            yield from _thrown(event.dice, len(tables.lasting_injuries))
            yield from known("injury", state.rules.injuries, event.injury)
            if len(state.members[event.figure].profile.injuries) >= _MOST_INJURIES:
                yield f"a figure has {_MOST_INJURIES} injuries at most"
        case ev.Died():
            yield from known("figure", state.members, event.by)
        case ev.Trained():
            yield from _training(state, event)


def _joining(state: State, event: ev.Joined) -> Faults:
    number = 1 + sum(member.gang == event.gang for member in state.members.values())
    if event.figure != f"{event.gang}.{number}":
        yield f"the next figure to join would be {event.gang}.{number}"
    if len(state.members) >= MOST_MEMBERS:
        yield f"a campaign has {MOST_MEMBERS:,} figures at most"
    yield from _newcomer(state, event.gang, event.profile)


def _newcomer(state: State, gang: str, profile: Profile) -> Faults:
    rules = state.rules
    yield from profile_faults(rules, profile)
    widest_cm = largest_party(rules, state.camps[gang].gang)[0]
    if base_cm(rules, profile) > max(widest_cm, rules.table.base_cm):
        yield f"{profile.name} has a wider base than any that the gang was founded with"


def _training(state: State, event: ev.Trained) -> Faults:
    rules, member = state.rules, state.members[event.figure]
    taught: dict[str, Container[str]] = {"skill": rules.skill_costs, "role": rules.role_costs}
    yield from known(event.sort, taught.get(event.sort, rules.qualities), event.learnt)
    had = (*member.profile.roles, *member.profile.skills)
    if event.experience > member.experience or (event.sort != "quality" and event.learnt in had):
        yield f"{member.name} cannot learn {event.learnt}"


def _of_an_item(state: State, event: ev.Event) -> Faults:
    if not isinstance(event, ev.ItemGained):
        yield from _owned(state, getattr(event, "item_id", None))
    match event:
        case ev.ItemGained():
            yield from known("kind of item", state.rules.items, event.item)
            yield from known("figure", state.members, event.holder)
            if event.item_id != (due := f"{event.item}_{len(state.items) + 1}"):
                yield f"the next item would be {due}"
        case ev.ItemMoved():
            yield from known("figure", state.members, event.holder, event.source)
        case ev.BodyStripped():
            yield from known("figure", state.members, event.body)
            yield from known("kind of item", state.rules.items, *(i.item for i in event.items))
            yield from _thrown([i.roll for i in event.items], state.rules.scavenging.ruin_die)
        case ev.MendingRolled():
            yield from _thrown(event.dice, state.rules.repair.die)


def _serving(state: State, *figures: str | None, gang: str | None = None) -> Faults:
    yield from known("figure", state.members, *figures)
    for member in (state.members[key] for key in figures if key is not None):
        if member.status != "serving" or gang not in (None, member.gang):
            yield f"{member.name} is not with the gang"


def _owned(state: State, item: str | None) -> Faults:
    yield from known("item", state.items, item)
    if item is not None and state.items[item].gang is None:
        yield f"{item} has gone"


def _thrown(dice: Sequence[int], sides: int) -> Faults:
    yield from (f"a D{sides} cannot roll {face}" for face in dice if not 1 <= face <= sides)
