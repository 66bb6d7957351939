"""Sort the last round's events under the report's headings."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sim.campaign import events as ev
from sim.campaign import words
from sim.campaign.state import State
from sim.narration.lines import Line
from sim.narration.names import sentence
from sim.ui.campaign.rolls import Roll, roll_of

Heading = Literal["Casualties", "Spoils", "Experience", "Water", "News of the rivals"]

_HURTS = ev.Died, ev.RecoveryRolled, ev.SicknessRolled, ev.InjuryRolled
_DRINKING = "well", "rations", "spoilt"


class Entry(NamedTuple):
    heading: Heading
    line: Line
    roll: Roll | None


def report_entries(state: State, events: Sequence[ev.Event]) -> list[Entry]:
    """Return all that touches the player's gang, and of the rest what is not routine."""
    entries, ours = [], f"{state.camps[state.player].gang.name}: "
    for event, line in _lines(state, events):
        if line and (heading := _heading(state, event, line)):
            if line.headline.startswith(ours):
                line = line._replace(headline=sentence(line.headline.removeprefix(ours)))
            entries.append(Entry(heading, line, roll_of(state, event)))
    return entries


def killed_outright(state: State, events: Sequence[ev.Event]) -> list[ev.Event]:
    """Return the deaths in the player's gang that no after-battle roll had a say in."""
    rolled = {e.figure for e in events if isinstance(e, ev.RecoveryRolled | ev.SicknessRolled)}
    deaths = (e for e in events if isinstance(e, ev.Died) and e.figure not in rolled)
    return [death for death in deaths if state.members[death.figure].gang == state.player]


def _lines(state: State, events: Sequence[ev.Event]) -> Iterator[tuple[ev.Event, Line | None]]:
    """Yield a line for each event, but only one for a whole haul."""
    hauls: dict[tuple[str | None, ...], list[ev.ItemGained]] = {}
    for gain in (event for event in events if isinstance(event, ev.ItemGained)):
        hauls.setdefault((gain.gang, gain.holder, gain.how), []).append(gain)
    for event in events:
        if not isinstance(event, ev.ItemGained):
            yield event, words.describe(state, event)
        elif gains := hauls.pop((event.gang, event.holder, event.how), None):
            yield event, words.haul(state, gains)


def _heading(state: State, event: ev.Event, line: Line) -> Heading | None:
    if isinstance(event, ev.BattleSettled):
        return None if state.player in event.scores else "News of the rivals"
    if line.gang != state.player and not _robs_the_player(state, event):
        routine = line.minor or isinstance(event, ev.StoresChanged | ev.CampaignEnded)
        return None if routine else "News of the rivals"
    if isinstance(event, _HURTS):
        return "Casualties"
    if isinstance(event, ev.Served | ev.GameMissed | ev.WeaponUsed):
        return "Experience"
    drinking = isinstance(event, ev.StoresChanged) and event.why in _DRINKING
    return "Water" if drinking or isinstance(event, ev.Rationed | ev.Departed) else "Spoils"


def _robs_the_player(state: State, event: ev.Event) -> bool:
    match event:
        case ev.BodyStripped(body=figure) | ev.ItemMoved(source=str(figure)):
            return state.members[figure].gang == state.player
    return False
