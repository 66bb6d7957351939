"""Put into words how a campaign stands and what its terms are."""

from collections.abc import Iterator
from typing import NamedTuple

from sim.campaign import commands as cmd
from sim.campaign import muster, roster, upkeep, words
from sim.campaign.state import Camp, Member, Site, State
from sim.content.campaign_rules import CampaignRules
from sim.content.happenings import Outcome
from sim.narration.kinds import injury_effects
from sim.narration.names import listed, plural, tallied, title
from sim.ui.campaign.camp_state import Tab
from sim.ui.campaign.session import CampaignSession

_PLACES = "first", "second", "third", "fourth"
_MOST_NAMED = 3


class Concern(NamedTuple):
    text: str
    #: Where it can be seen to, and about whom.
    tab: Tab
    member: str | None = None
    urgent: bool = False


def place(state: State, camp: Camp) -> str:
    return _PLACES[state.standings().index(camp)]


def progress(state: State) -> str:
    if state.phase == "ended":
        return f"Finished {place(state, state.camps[state.player])}"
    return f"Round {state.round} of {state.last_round}"


def how_it_is_won(terms: CampaignRules) -> list[str]:
    upkeep_ = terms.upkeep
    return [
        f"Have the most renown after {plural(terms.battles, 'battle')}. Winning a site earns it. "
        f"The last battle is against every rival at once, for {terms.sites.finale.renown} renown.",
        f"Each figure but a robot drinks {upkeep_.ration} water a round, and your well gives "
        f"only {upkeep_.well}. Fight for the rest, or buy it with scrap.",
        "Wounds, sickness, experience and loot all carry over. The dead stay dead. "
        "Your rivals live by the same rules, and keep what they take from you.",
    ]


def mercy(terms: CampaignRules) -> str:
    rules = terms.mercy
    bleeding = f"a bleeding roll of {rules.dies_on} or less kills"
    return (
        f"Campaign battles are kinder to the fallen: a wound kills at {rules.dead_margin} over "
        f"toughness, {bleeding if rules.dies_on else 'nobody bleeds to death'}, and finishing off "
        f"takes {rules.finish_ap} AP."
    )


def thirst(state: State) -> str:
    terms = state.terms.upkeep
    effect = injury_effects(state.rules.injuries[terms.thirst])
    return (
        f"After each battle the well gives {terms.well} and each figure but a robot drinks "
        f"{terms.ration}. One who goes without has {effect} in the next, and leaves after "
        f"{plural(terms.leaves_after, 'dry round')} running. The tank keeps {terms.most_water}."
    )


def effects(state: State, outcome: Outcome, member: Member) -> str:
    parts = [words.amounts(outcome.water, outcome.scrap, outcome.renown)]
    if outcome.items:
        parts.append(f"gain {tallied(state.rules.items[kind].name for kind in outcome.items)}")
    if outcome.recruit:
        parts.append(f"a recruit joins ({title(outcome.recruit)})")
    if outcome.experience:
        parts.append(f"+{outcome.experience} experience for {member.name}")
    if outcome.misses:
        parts.append(f"{member.name} misses {plural(outcome.misses, 'game')}")
    return ", ".join(filter(None, parts)) or "nothing gained, nothing lost"


def quarry(state: State, site: Site) -> str:
    if site.quarry is None or (holder := (item := state.items[site.quarry]).holder) is None:
        return ""
    return f"{state.members[holder].name} carries {item.name}: fell the bearer to win it back."


def names(members: list[Member]) -> str:
    if len(members) > _MOST_NAMED:
        first = members[: _MOST_NAMED - 1]
        return listed([*(member.name for member in first), f"{len(members) - len(first)} others"])
    return listed(member.name for member in members)


def can_train(session: CampaignSession, member: Member) -> bool:
    lessons = roster.lessons(session.state, member)
    cheapest = min(lessons, key=lambda key: lessons[key].experience, default=None)
    return cheapest is not None and session.offer(cmd.Train(member.id, cheapest)) is not None


def concerns(session: CampaignSession) -> Iterator[Concern]:
    """Yield what the player should know before marching, the most pressing first."""
    state, camp = session.state, session.camp
    members = state.by_rank(camp.id)
    if state.round == state.last_round:
        yield Concern("This is the last battle, against every rival at once.", "standings")
    if bare := muster.unarmed(state, camp.id):
        yield Concern(f"{names(bare)} would fight unarmed.", "kit", urgent=True)
    if dry := [member for member in members if member.dry]:
        yield Concern(f"{names(dry)} went without water.", "market", urgent=True)
    if (short := upkeep.shortfall(state, camp)) > 0:
        yield Concern(f"You are {short} water short: win it, or buy it.", "market")
    if camp.succession:
        text = f"{members[0].name} now leads. You may name another before you march."
        yield Concern(text, "gang", members[0].id)
    if pupils := [member for member in members if can_train(session, member)]:
        yield Concern(f"{names(pupils)} can train.", "gang", pupils[0].id)
    if stash := state.stash(camp.id):
        yield Concern(f"The stash holds {plural(len(stash), 'item')} to share out or sell.", "kit")
    if len(members) < len(camp.gang.figures) and any(
        session.offer(cmd.Hire(recruit.name)) for recruit in camp.market.recruits
    ):
        yield Concern("The gang is smaller than it was, and you can afford a recruit.", "market")
    if hurt := [member for member in members if member.misses]:
        text = f"{names(hurt)} will miss the next battle."
        if any(map(state.kit, hurt)):
            yield Concern(f"{text} Others could use their kit.", "kit")
        else:
            yield Concern(text, "gang", hurt[0].id)
    yield from (Concern(text, "sites") for site in state.sites if (text := quarry(state, site)))
