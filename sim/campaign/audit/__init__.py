"""Whether a log that may have been damaged or edited can be shown, and played on from.

It asks only that events fit each other and the campaign's own ruleset. It never works an outcome
out again, so a log stays sound when the game's rules change.
"""

from collections.abc import Iterable, Sequence

from sim.campaign import events as ev
from sim.campaign.apply import apply, first_state
from sim.campaign.audit import closing, entries, opening

#: A round takes some 250.
MOST_EVENTS = 100_000


class Unsound(Exception):
    """The first fault in a log, and the index of the event at which it shows."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(index, cause)
        self.index, self.cause = index, cause


def audit(events: Sequence[ev.Event]) -> None:
    """Raises `Unsound` at the first fault."""
    if not events or not isinstance(events[0], ev.CampaignStarted):
        raise Unsound(0, "a campaign begins with campaign_started")
    if len(events) > MOST_EVENTS:
        raise Unsound(MOST_EVENTS, f"a campaign has {MOST_EVENTS:,} events at most")
    _require(0, opening.faults(events[0]))
    state, drawn = first_state(events[0]), 0
    for index, event in enumerate(events[1:], 1):
        _require(index, entries.faults(state, event))
        apply(state, event)
        drawn = index if isinstance(event, ev.SitesOffered | ev.Marched) else drawn
    _require(len(events) - 1, closing.faults(state))
    _require(drawn, closing.battle_faults(state))


def _require(index: int, faults: Iterable[str]) -> None:
    """Only the first is asked for, so each check may rely on those before it."""
    for cause in faults:
        raise Unsound(index, cause)
