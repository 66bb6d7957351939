"""No event passes in the window without an animation and words, unless it is listed."""

from sim.battle import events as ev
from sim.narration.lines import describe
from sim.ui.playback.event_timing import INSTANT, EventTiming
from tests.ui.sample_events import EVENTS, GROUND, ME, PRIZE, table

# The board's tests hold that there is a sample of every event, and that each timed one is seen.
WORDLESS = {
    # These are records, or the table shows all that there is to say.
    ev.Commanded, ev.Awaited, ev.Scored, ev.ActivationStarted, ev.ActivationEnded, ev.DiscPlaced,
    ev.DiscRemoved, ev.CachePlaced, ev.AlarmRose, ev.BurrowMarked,
    # The line of an event beside each of these tells it.
    ev.LeftTable, ev.Panicked, ev.Rallied, ev.Stumbled,
}  # fmt: skip


def kinds(events):
    return {type(event) for event in events}


def test_every_event_takes_time_unless_it_is_listed_as_instant():
    timed = kinds(event for event in EVENTS if EventTiming.of(event).duration_s)
    assert kinds(EVENTS) - timed == set(INSTANT)


def test_every_event_has_words_unless_it_is_listed_as_wordless():
    state = table()
    told = kinds(event for event in EVENTS if describe(state, event))
    # These have words only in some cases, which the samples are not.
    only_objective = table()
    only_objective.prizes.clear()
    special = (
        ev.OverwatchEnded(ME, "contact"),
        ev.HidingPlaceAdded("place_1", (9, 9), "crate", gang="red"),
    )
    told |= kinds(event for event in (*special, GROUND, PRIZE) if describe(only_objective, event))
    assert kinds(EVENTS) - told == WORDLESS
