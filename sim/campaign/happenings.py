"""The event that a gang meets between two battles."""

from sim.battle.dice import chance_of
from sim.battle.events import Modifiers
from sim.battle.rules.ability import dice_needed
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.commands import Refusal
from sim.campaign.muster import gain, join, make_up_the_numbers, stranger
from sim.campaign.state import Camp, State
from sim.content.happenings import happenings


def begin_happening(state: State, camp: Camp) -> ev.HappeningBegan:
    """None comes twice while another has yet to come."""
    dice, fewest = state.dice("happening", camp.id), min(_times_seen(camp).values())
    fresh = [each for each in happenings() if _times_seen(camp)[each.name] == fewest]
    able = [member for member in state.roster(camp.id) if member.fit and state.uses_kit(member)]
    return ev.HappeningBegan(camp.id, fresh[dice.pick(len(fresh))], able[dice.pick(len(able))].id)


def passing_chance(state: State, camp: Camp) -> float:
    """Of the ability check that a choice of the waiting event may call for."""
    return chance_of(state.rules.ability.dice, dice_needed(state.rules, _modifiers(state, camp)))


def check_choose(state: State, camp: Camp, command: cmd.Choose) -> Refusal | None:
    if camp.happening is None:
        return Refusal.NOT_NOW
    if command.choice not in range(len(camp.happening[0].choices)):
        return Refusal.NO_SUCH_THING
    outcome = camp.happening[0].choices[command.choice].outcome
    if outcome.recruit and state.is_full(camp.id):
        return Refusal.GANG_IS_FULL
    if camp.water + outcome.water < 0:
        return Refusal.NOT_ENOUGH_WATER
    return Refusal.NOT_ENOUGH_SCRAP if camp.scrap + outcome.scrap < 0 else None


def choose(state: State, camp: Camp, command: cmd.Choose) -> ev.Events:
    assert camp.happening is not None
    (happening, figure), dice = camp.happening, state.dice("choice", camp.id)
    choice = happening.choices[command.choice]
    settled = ev.HappeningSettled(camp.id, happening.name, figure, choice.outcome)
    if choice.failure:
        rolls, modifiers = dice.rolls(state.rules.ability.dice), _modifiers(state, camp)
        passed = sum(rolls) >= dice_needed(state.rules, modifiers)
        outcome = choice.outcome if passed else choice.failure
        settled = ev.HappeningSettled(
            camp.id, happening.name, figure, outcome, rolls, modifiers, passed
        )
    yield settled
    outcome = settled.outcome
    # Nobody can lose more than they have.
    changes = (
        max(outcome.water, -camp.water),
        max(outcome.scrap, -camp.scrap),
        max(outcome.renown, -camp.renown),
    )
    if any(changes):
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


def _times_seen(camp: Camp) -> dict[str, int]:
    return {each.name: camp.seen.count(each.name) for each in happenings()}
