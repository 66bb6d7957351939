"""Describe an after-battle roll as plain data: its dice, modifiers and table."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from sim.battle.events import Modifiers
from sim.battle.rules.faults import repairs
from sim.battle.rules.scavenging import survives_looting
from sim.campaign import events as ev
from sim.campaign import words
from sim.campaign.state import State
from sim.content.campaign_rules import Result, Row
from sim.content.fields import parse_dice
from sim.narration.kinds import injury_effects
from sim.narration.names import sentence
from sim.narration.rulebook.after_battle import RESULTS

_MENDED = {True: "Repaired", False: "Still broken"}
_KEPT = {True: "Taken", False: "Ruined"}
_SOUNDS: dict[Result, str] = {"dead": "defeat", "fit": "loot"}

#: The totals of each row, and what they mean.
Table = list[tuple[str, str]]


class Roll(NamedTuple):
    figure: str
    title: str
    dice: tuple[int, ...]
    sides: int
    modifiers: Modifiers
    table: Table
    #: Those of the table that came up.
    results: tuple[str, ...]
    good: bool
    sound: str
    #: What each die is for, if they are read one by one and not summed.
    labels: tuple[str, ...] = ()


def players_rolls(state: State, events: Iterable[ev.Event]) -> list[Roll]:
    """Return those for the player's figures, and those of the bodies that the gang looted."""
    return [
        roll
        for event in events
        if (roll := roll_of(state, event))
        and state.player in (state.members[roll.figure].gang, getattr(event, "gang", None))
    ]


def roll_of(state: State, event: ev.Event) -> Roll | None:
    terms = state.terms.after_battle
    match event:
        case ev.RecoveryRolled():
            return _table_roll(
                event, "Recovery", parse_dice(terms.recovery_dice).sides, terms.recovery
            )
        case ev.SicknessRolled():
            return _table_roll(event, "Radiation sickness", terms.sickness_die, terms.sickness)
        case ev.InjuryRolled():
            return _injury(state, event)
        case ev.MendingRolled():
            return _mending(state, event)
        case ev.BodyStripped():
            return _looting(state, event)
    return None


def _table_roll(
    event: ev.RecoveryRolled | ev.SicknessRolled, title: str, sides: int, rows: Sequence[Row]
) -> Roll:
    table, low = [], None
    for row in rows:
        totals = f"{row.up_to} or less" if low is None else _span(low, row.up_to)
        totals = f"{low} or more" if row is rows[-1] and low is not None else totals
        table.append((totals, sentence(RESULTS[row.result])))
        low = row.up_to + 1
    results, sound = (sentence(RESULTS[event.result]),), _SOUNDS.get(event.result, "fall")
    good = event.result == "fit"
    return Roll(
        event.figure, title, event.dice, sides, event.modifiers, table, results, good, sound
    )


def _injury(state: State, event: ev.InjuryRolled) -> Roll:
    def told(key: str) -> str:
        injury = state.rules.injuries[key]
        return f"{sentence(injury.name)}: {injury_effects(injury)}"

    faces = state.terms.after_battle.lasting_injuries
    table, results = _by_face(map(told, faces)), (told(event.injury),)
    return Roll(
        event.figure, "Lasting injury", event.dice, len(faces), {}, table, results, False, "blow"
    )


def _mending(state: State, event: ev.MendingRolled) -> Roll:
    sides, bonus = state.rules.repair.die, sum(event.modifiers.values())
    faces = (_MENDED[repairs(state.rules, face, event.modifiers)] for face in range(1, sides + 1))
    return Roll(
        event.figure,
        f"Repairs: {words.item_name(state, state.items[event.item_id])}",
        event.dice,
        sides,
        event.modifiers,
        _by_face(faces, bonus),
        (_MENDED[event.passed],),
        event.passed,
        "reload" if event.passed else "jam",
    )


def _looting(state: State, event: ev.BodyStripped) -> Roll:
    rules = state.rules.scavenging
    return Roll(
        event.body,
        f"Looted by {state.camps[event.gang].gang.name}",
        tuple(item.roll for item in event.items),
        rules.ruin_die,
        {},
        _by_face(_KEPT[survives_looting(state.rules, n)] for n in range(1, rules.ruin_die + 1)),
        tuple(_KEPT[item.kept] for item in event.items),
        event.gang == state.player,
        "rummage",
        tuple(sentence(state.rules.items[item.item].name) for item in event.items),
    )


def _by_face(results: Iterable[str], bonus: int = 0) -> Table:
    runs = groupby(enumerate(results, 1 + bonus), key=lambda face: face[1])
    spans = (([total for total, _ in run], result) for result, run in runs)
    return [(_span(totals[0], totals[-1]), result) for totals, result in spans]


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
