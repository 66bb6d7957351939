"""What the tutorial says and asks for, in order."""

from typing import NamedTuple

from sim.battle import commands as cmd
from sim.battle.rules import kit, radiation
from sim.battle.rules.contact import marker_circle
from sim.battle.state import Figure, State
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import Circle
from sim.narration.names import ap_cost
from sim.narration.scores import scan_reward
from sim.ui.toolkit.keys import Key
from sim.ui.tutorial.position import CACHE, CRATE, FIRST_CACHE, HOTSPOT, PUPIL, SENTRY
from sim.ui.tutorial.tasks import ActionTask, WalkTask


class Lesson(NamedTuple):
    title: str
    text: str
    #: What to do, in a line.
    prompt: str
    #: None for the last lesson, in which anything goes.
    task: WalkTask | ActionTask | None


def lessons(rules: Ruleset) -> tuple[Lesson, ...]:
    ap, shooting, points = rules.ap, rules.shooting, rules.scoring
    return (
        Lesson(
            "Move",
            f"This is Juno. Each turn she has action points, or AP, and one AP buys "
            f"{rules.movement.cm_per_ap:g} cm of walking. Point anywhere to see the path and its "
            f"cost. Undo ({Key.UNDO.cap}) takes back anything that rolled no die.",
            "Click the marked spot on the road.",
            WalkTask(Circle((9.5, 32), 2.0)),
        ),
        Lesson(
            "The gamble",
            f"Under each disc lies a cache, worth {points.cache + points.digging}. Half of the "
            f"discs are hotspots, and nobody knows which: not even the AI. A dose takes "
            f"{rules.radiation.dose_ap} AP for good. Point at the spade to see the risk.",
            "Click the spade, and take the chance.",
            _digging(FIRST_CACHE),
        ),
        Lesson(
            "Cover",
            f"A dummy, this time. With her AP spent, a new turn has begun. Now she must keep the "
            f"cache: wherever you point, red lines show who could shoot her there. Close behind "
            f"sandbags she has heavy cover, which is {shooting.heavy_cover} to hit her.",
            "Click the marked spot behind the sandbags.",
            WalkTask(Circle((26.8, 32), 2.2)),
        ),
        Lesson(
            "Take turns",
            "Gangs take turns to activate one figure each, until all have acted. Then a new turn "
            "begins, and everyone's AP come back. An activation ends itself when "
            "nothing is left to do. This time, keep her fire and see what Grub does.",
            f"Click End, or press {Key.END.cap}.",
            ActionTask(lambda _: cmd.EndActivation(PUPIL), "end"),
        ),
        Lesson(
            "Shoot",
            f"Grub rolled well, but the sandbags saved her: click his shot in the log for its die. "
            f"A shot costs {ap.shoot} AP. Point at him to see the exact odds, and why.",
            "Click Grub to shoot.",
            ActionTask(_shot, _sentry, dice=(1, 3)),
        ),
        Lesson(
            "Jam",
            f"A natural 1 always misses, and these old guns may then jam, run empty or break. "
            f"Hers has jammed. Clearing it costs {ap.clear_jam} AP.",
            "Click Clear jam, above the bar.",
            ActionTask(lambda state: cmd.ClearJam(PUPIL, _gun(state)), "now:clear_jam"),
        ),
        Lesson(
            "Wound",
            f"A hit rolls the gun's damage. Damage equal to a figure's toughness puts it "
            f"down, and {rules.wounds.dead_margin} more kills it. A hit that does not wound pins.",
            "Click Grub to shoot again.",
            ActionTask(_shot, _sentry, dice=(5, 4, 4, 5, 5)),
        ),
        Lesson(
            "Loot",
            f"The highest score wins, and each item of loot adds a little. Stripping a body costs "
            f"{ap.loot} AP, and some of its kit may be ruined. A click walks there first, as far "
            f"as her AP go.",
            "Click Grub's body.",
            ActionTask(lambda _: cmd.LootBody(PUPIL, SENTRY), _sentry, dice=(5, 4, 1)),
        ),
        Lesson(
            "Search",
            f"Crates, cupboards, pipes and wrecks are hiding places. Each can be searched once, "
            f"for {ap.search} AP. Many are empty, but whatever you find can be used at once.",
            "Click the crate.",
            ActionTask(
                lambda _: cmd.Search(PUPIL, CRATE),
                lambda state: marker_circle(state, state.places[CRATE]),
                dice=(6, 6, 7),
            ),
        ),
        Lesson(
            "Scan",
            f"Grub had a detector, which turns a disc from {rules.radiation.scan_cm:g} cm for "
            f"{ap.scan} AP. {scan_reward(rules)} Point beyond a disc, and {Key.WAY.cap} chooses "
            "between going through, scanning and going round.",
            "Click the marked disc.",
            ActionTask(
                lambda _: cmd.Scan(PUPIL, HOTSPOT), lambda state: state.discs[HOTSPOT].circle
            ),
        ),
        Lesson(
            "Dose",
            f"It is hot. But there is a cache in it. With no scan she could "
            f"have gambled, and lost {rules.radiation.shock_ap} more AP to shock. See what a dose "
            "costs.",
            "Click the marked spot inside the hotspot.",
            WalkTask(Circle((39.6, 46.4), 2.2), lambda _, pupil: pupil.sick, over_discs=True),
        ),
        Lesson(
            "Dig",
            f"Her scan located the cache, so digging takes {ap_cost(ap.quick_dig)} and not "
            f"{ap.dig}. Digging scores {points.digging} for good, and the cache {points.cache} "
            "while she stands: if she falls, anyone can pick it up.",
            "Click the spade in the middle of the disc.",
            _digging(CACHE),
        ),
        Lesson(
            "Get out",
            f"Each turn in a hotspot costs {rules.radiation.dose_ap} AP for good: see the green "
            f"ring on her card. At none left, she dies. She is also at {rules.radiation.penalty} "
            f"to shoot and fight for the rest of the battle.",
            "Click the marked spot, clear of the hotspot.",
            WalkTask(Circle((44.5, 43.5), 2.2), _clear_of_discs, over_discs=True),
        ),
        Lesson(
            "Anti-Rad",
            f"A dose of Anti-Rad costs {ap.anti_rad} AP, and gives back one lost AP from the next "
            f"turn. A second lost AP would cost the gang {rules.scoring.sickness} points. The "
            f"{rules.radiation.penalty} to shoot and fight stays.",
            "Click Anti-Rad, above the bar.",
            ActionTask(lambda _: cmd.UseAntiRad(PUPIL, PUPIL), "now:use_anti_rad"),
        ),
        Lesson(
            "On your own",
            f"That is all you need. So far the dice were loaded; from now on they are honest, and "
            f"the AI plays Tallow, in the gatehouse. {Key.RULES.cap} shows the rules and "
            f"{Key.HELP.cap} the controls.",
            "Finish the fight, or go on to a whole battle.",
            None,
        ),
    )


def _digging(cache: str) -> ActionTask:
    return ActionTask(
        lambda _: cmd.Dig(PUPIL, cache), lambda state: marker_circle(state, state.caches[cache])
    )


def _gun(state: State) -> str:
    return kit.guns(state, state.figures[PUPIL])[0].id


def _shot(state: State) -> cmd.Shoot:
    return cmd.Shoot(PUPIL, SENTRY, _gun(state))


def _sentry(state: State) -> Circle:
    return state.figures[SENTRY].base


def _clear_of_discs(state: State, figure: Figure) -> bool:
    return not radiation.discs_touched(state, figure, (figure.at,))
