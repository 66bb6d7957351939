"""The event that a gang meets between two battles."""

from msgspec.structs import replace

from sim.battle.dice import chance_of
from sim.battle.events import Modifiers, Rolls
from sim.battle.rules.ability import dice_needed
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.commands import Refusal
from sim.campaign.muster import gain, join, make_up_the_numbers, stranger
from sim.campaign.state import Camp, Member, State
from sim.content.happenings import Happening, Outcome, happenings, unknown_in


def begin_happening(state: State, camp: Camp) -> ev.Events:
    """Of those that make sense for the gang, none comes twice while another has yet to come."""
    apt = [each for each in happenings() if _is_apt(state, camp, each)]
    fewest = min((camp.seen.count(each.name) for each in apt), default=0)
    if fresh := [each for each in apt if camp.seen.count(each.name) == fewest]:
        dice = state.dice("happening", camp.id)
        happening = fresh[dice.pick(len(fresh))]
        cast = _cast(state, camp, happening)
        yield ev.HappeningBegan(camp.id, happening, cast[dice.pick(len(cast))].id)


def _is_apt(state: State, camp: Camp, happening: Happening) -> bool:
    """A campaign keeps its own rules, which may lack what a newer event gives."""
    return (
        not any(unknown_in(outcome, state.rules) for outcome in happening.outcomes)
        and camp.water >= happening.least_water
        and sum(not _check_means(state, camp, each.outcome) for each in happening.choices) > 1
        and bool(_cast(state, camp, happening))
    )


def _cast(state: State, camp: Camp, happening: Happening) -> list[Member]:
    """Those that it could be about."""
    return [
        member
        for member in state.roster(camp.id)
        if member.fit
        and state.uses_kit(member)
        and ("drink" not in happening.figure_must or state.kind(member).drinks)
        and ("sicken" not in happening.figure_must or not state.kind(member).immune_to_radiation)
    ]


def within_means(camp: Camp, outcome: Outcome) -> Outcome:
    """Nobody can lose more than they have."""
    return replace(
        outcome,
        water=max(outcome.water, -camp.water),
        scrap=max(outcome.scrap, -camp.scrap),
        renown=max(outcome.renown, -camp.renown),
    )


def passing_chance(state: State, camp: Camp) -> float:
    """Of the ability check that a choice of the waiting event may call for."""
    return chance_of(state.rules.ability.dice, dice_needed(state.rules, _modifiers(state, camp)))


def check_choose(state: State, camp: Camp, command: cmd.Choose) -> Refusal | None:
    if camp.happening is None:
        return Refusal.NOT_NOW
    if command.choice not in range(len(camp.happening[0].choices)):
        return Refusal.NO_SUCH_THING
    return _check_means(state, camp, camp.happening[0].choices[command.choice].outcome)


def _check_means(state: State, camp: Camp, outcome: Outcome) -> Refusal | None:
    if outcome.recruit and state.is_full(camp.id):
        return Refusal.GANG_IS_FULL
    if camp.water + outcome.water < 0:
        return Refusal.NOT_ENOUGH_WATER
    return Refusal.NOT_ENOUGH_SCRAP if camp.scrap + outcome.scrap < 0 else None


def choose(state: State, camp: Camp, command: cmd.Choose) -> ev.Events:
    assert camp.happening is not None
    (happening, figure), dice = camp.happening, state.dice("choice", camp.id)
    choice = happening.choices[command.choice]
    rolls: Rolls = ()
    modifiers: Modifiers = {}
    outcome, passed = choice.outcome, True
    if choice.failure:
        rolls, modifiers = dice.rolls(state.rules.ability.dice), _modifiers(state, camp)
        passed = sum(rolls) >= dice_needed(state.rules, modifiers)
        outcome = choice.outcome if passed else choice.failure
    outcome = within_means(camp, outcome)
    yield ev.HappeningSettled(camp.id, happening.name, figure, outcome, rolls, modifiers, passed)
    if any(changes := (outcome.water, outcome.scrap, outcome.renown)):
        yield ev.StoresChanged(camp.id, "happening", *changes)
    for kind in outcome.items:
        yield gain(state, camp.id, kind, None, "happening")
    if outcome.recruit:
        yield from join(state, camp.id, stranger(state, outcome.recruit, dice), "happening")
    if outcome.misses:
        yield ev.LaidUp(figure, outcome.misses)
        yield from make_up_the_numbers(state, camp.id)


def _modifiers(state: State, camp: Camp) -> Modifiers:
    assert camp.happening is not None
    return {"quality": state.quality(state.members[camp.happening[1]]).modifier}
