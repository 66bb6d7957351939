"""The running totals of a series. They take no more room however long it runs."""

from collections import Counter, defaultdict

from sim.lab.estimates import Mean, Rate
from sim.lab.outcome import Fall, Outcome
from sim.lab.pacing import Pacing

_MOST_EXAMPLES = 20


class Tally:
    """Lists by bot are in the order that the bots were named."""

    def __init__(self, bots: int) -> None:
        #: Those that reached their end. No other counts towards any figure.
        self.battles = 0
        self.wins = [0] * bots
        self.draws = 0
        self.by_bot: defaultdict[int, Rate] = defaultdict(Rate)
        self.margins: defaultdict[int, Mean] = defaultdict(Mean)
        #: Against other gangs only.
        self.by_gang: defaultdict[str, Rate] = defaultdict(Rate)
        self.by_zone: defaultdict[tuple[str, str], Rate] = defaultdict(Rate)
        self.by_map: Counter[str] = Counter()
        self.pacing = Pacing()
        #: For each map, to the nearest centimetre.
        self.falls: defaultdict[str, Counter[Fall]] = defaultdict(Counter)
        self.pacers = 0
        self.failed = 0
        #: The first few of each.
        self.paced_in: list[Outcome] = []
        self.failures: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        if outcome.failure:
            self.failed += 1
            self.failures = [*self.failures, outcome][:_MOST_EXAMPLES]
            return
        self.battles += 1
        self.by_map[outcome.map] += 1
        if outcome.winner:
            self.wins[outcome.winner.bot] += 1
        elif outcome.best:
            self.draws += 1
        self._add_seats(outcome)
        self.pacing.add(outcome)
        for (x, y), dead in outcome.falls:
            self.falls[outcome.map][Fall((round(x), round(y)), dead)] += 1
        if outcome.pacers:
            self.pacers += len(outcome.pacers)
            self.paced_in = [*self.paced_in, outcome][:_MOST_EXAMPLES]

    def _add_seats(self, outcome: Outcome) -> None:
        mirror = len({seat.gang for seat in outcome.seats}) == 1
        for seat in outcome.seats:
            share = outcome.share(seat)
            self.by_bot[seat.bot].add(share)
            self.margins[seat.bot].add(outcome.margin(seat))
            self.by_zone[outcome.map, seat.zone].add(share)
            if not mirror:
                self.by_gang[seat.gang].add(share)
