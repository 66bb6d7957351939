"""Count the clicks and keys of scripted solo battles: python -m tests.benchmarks.inputs [N]

The player takes whichever figure is offered, and does with it what `normal` would, by the fewest
inputs. It presses Skip when it has waited two seconds with no attack or disc to watch. Each battle
is played with the automatic steps and the hurried walks, and without them.
"""

import statistics
import sys
from collections import Counter

from sim.ai.bots.normal import NormalBot
from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.draw import draw_setup
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.ui.battle.modes import play_scene
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.orders.intent import Intent
from tests.ui.window import Window

MOST_INPUTS = 100
PATIENCE_S, STEP_S = 2.0, 0.1
WORTH_WATCHING = ev.Shot, ev.Fought, ev.GrenadeThrown, ev.DiscTurned, ev.TurnStarted
CLICKED = "shoot", "fight", "finish", "search", "dig", "loot", "scan", "seize"
# The rest are a chip or a button of the bar.
TWO_INPUTS = cmd.Leap, cmd.Climb, cmd.Throw, cmd.PassItem, cmd.Leave, cmd.Withdraw


def give_an_order(scene, inputs):
    commander, view = scene.commander, scene.session.view()
    state = view.state
    state.active = commander.selected
    command, reason, _ = NormalBot().decide(view)
    things = state.figures | state.places | state.discs | state.caches | state.prizes
    if isinstance(command, cmd.EndActivation):
        inputs["End"] += 1
        return commander.give(command)
    inputs["orders"] += 1
    spots = [things[reason.about].at] if reason.aim in CLICKED else []
    spots += command.path[-1:] if isinstance(command, cmd.Move) else ()
    for at in spots:
        preview = commander.preview(at)
        if preview.allowed and (at is spots[-1] or not preview.unfinished):
            inputs["confirmations"] += bool(preview.caution)
            return commander.carry_out(preview, at)
    inputs["orders"] += isinstance(command, TWO_INPUTS)
    commander.set_intent(Intent())
    return commander.give(command)


def count(seed, *, automatic):
    window, inputs = Window(size=(640, 360)), Counter(briefing=1)
    stage = window.app.stage
    stage.change_settings(automatic_steps=automatic, hurry_walks=automatic)
    stage.push(
        scene := play_scene(
            stage, Battle.start(draw_setup(seed, (HUMAN, "normal")), seed), quick=True
        )
    )
    window.frame()
    window.click("briefing")
    session, waited_s, seen = scene.session, 0.0, 0
    while window.scene is scene:
        assert not isinstance(window.scene, ConfirmScene)
        if scene.commander.offers:
            give_an_order(scene, inputs)
            waited_s, seen = 0.0, len(session.story.events)
        scene.update(STEP_S)
        if session.state.decider not in session.people and not session.skipping:
            waited_s += STEP_S
            dull = not any(isinstance(e, WORTH_WATCHING) for e in session.story.events[seen:])
            if dull and waited_s > PATIENCE_S:
                inputs["Skip"] += 1
                session.skip()
    return inputs


def main(battles=4):
    for automatic in (False, True):
        counts = [count(seed, automatic=automatic) for seed in range(battles)]
        totals, kinds = [c.total() for c in counts], sum(counts, Counter())
        means = ", ".join(f"{kind} {n / battles:.0f}" for kind, n in kinds.most_common())
        label = "with" if automatic else "without"
        print(f"{label}: {totals}, mean {statistics.mean(totals):.0f} ({means})")
    return statistics.mean(totals) > MOST_INPUTS


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
