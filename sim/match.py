"""The only loop that asks players for commands."""

from collections.abc import Iterator, Mapping

from sim.ai.bot import Bot, BotFailed, Decision
from sim.ai.bots.registry import is_ours, make_bot
from sim.battle.engine import Battle
from sim.battle.events import Event
from sim.battle.setup import HUMAN, Setup
from sim.battle.view import View


def ask(bot: Bot, view: View) -> Decision:
    """A bot's answer, whether or not it gave a reason."""
    answer = bot.decide(view)
    return answer if isinstance(answer, Decision) else Decision(answer)


def bots_of(setup: Setup) -> dict[str, Bot]:
    """The bot of each gang that no person plays."""
    return {side.id: make_bot(side.played_by) for side in setup.sides if side.player != HUMAN}


def run(battle: Battle, bots: Mapping[str, Bot] | None = None) -> Iterator[list[Event]]:
    """Let bots play, giving each command's events, until a person must decide or it is over."""
    bots = bots_of(battle.state.setup) if bots is None else bots
    while (gang := battle.state.decider) is not None and gang in bots:
        view = View.shared(battle) if is_ours(bots[gang]) else View.of(battle)
        try:
            decision = ask(bots[gang], view)
        except BotFailed as failure:
            failure.seed = battle.fate.seed
            raise
        yield battle.play(*decision)


def play_out(setup: Setup, seed: int, bots: Mapping[str, Bot] | None = None) -> Battle:
    """A whole battle between bots: those that the set-up names, unless given by gang id."""
    given = bots or {}
    if unknown := [gang for gang in given if gang not in (side.id for side in setup.sides)]:
        raise ValueError(f"there is no gang {unknown[0]!r} in this set-up")
    rest = [side for side in setup.sides if side.id not in given]
    if people := [side.id for side in rest if side.player == HUMAN]:
        raise ValueError(f"a person plays {people[0]!r}: give it a bot")
    bots = {**given, **{side.id: make_bot(side.played_by) for side in rest}}
    battle = Battle.start(setup, seed)
    for _ in run(battle, bots):
        pass
    return battle
