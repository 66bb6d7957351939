"""What a series found, as text and as JSON."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from sim.content.spelling import printable
from sim.lab.estimates import Mean, Rate, Verdict, verdict
from sim.lab.outcome import Outcome
from sim.lab.pacing import Measure
from sim.lab.series import Series
from sim.lab.tally import Tally
from sim.lab.text_table import text_table
from sim.narration.names import plural

# How far from an equal share of the wins is still fair.
_ZONE_LEEWAY = 0.08
_GANG_LEEWAY = 0.1

_RATE_HEADINGS = "Battles", "Wins", "95% interval"
_PACING_HEADINGS = "Pacing", "Measured", "95% interval", "Target", ""

_Band = tuple[float, float]


class Report(NamedTuple):
    series: Series
    tally: Tally
    asked_for: int
    seconds: float

    @property
    def played(self) -> int:
        return self.tally.battles + self.tally.failed

    @property
    def partial(self) -> bool:
        return self.played < self.asked_for

    @property
    def pacing(self) -> list[Measure]:
        return self.tally.pacing.measures(self.series.pool.scenario.id)

    @property
    def gang_band(self) -> _Band | None:
        return self._band(_GANG_LEEWAY)

    @property
    def zone_band(self) -> _Band | None:
        """Zones are judged only on mirror matches."""
        return None if self.tally.by_gang else self._band(_ZONE_LEEWAY)

    def _band(self, leeway: float) -> _Band | None:
        """None between unlike bots, whose own difference would hide any other."""
        share = 1 / len(self.series.bots)
        return (share - leeway, share + leeway) if len(set(self.series.bots)) == 1 else None


def as_json(report: Report) -> str:
    tally, bots = report.tally, report.series.bots
    return json.dumps(
        {
            "battles": tally.battles,
            "asked_for": report.asked_for,
            "partial": report.partial,
            "seed": report.series.first_seed,
            "ai": bots,
            "wins": tally.wins,
            "draws": tally.draws,
            "mean_turns": round(tally.pacing.turns.value, 2) if tally.battles else 0.0,
            "by_bot": [
                {"ai": bots[bot], **_rate_json(rate), **_margin_json(tally.margins[bot])}
                for bot, rate in sorted(tally.by_bot.items())
            ],
            "by_gang": [
                {"gang": gang, **_rate_json(rate, report.gang_band)}
                for gang, rate in sorted(tally.by_gang.items())
            ],
            "by_zone": [
                {"map": map_, "zone": zone, **_rate_json(rate, report.zone_band)}
                for (map_, zone), rate in sorted(tally.by_zone.items())
            ],
            "pacing": {
                m.id: {
                    "value": round(m.value, 4),
                    "least": m.least,
                    "most": m.most,
                    "interval": m.interval and [round(end, 4) for end in m.interval],
                    **_verdict_json(m.verdict),
                }
                for m in report.pacing
            },
            "to_and_fro": tally.pacers,
            "to_and_fro_in": [{"seed": o.seed, "figures": o.pacers} for o in tally.paced_in],
            "failed": tally.failed,
            "failures": [{"seed": o.seed, "error": o.failure} for o in tally.failures],
            "seconds": report.seconds,
        }
    )


def _rate_json(rate: Rate, band: _Band | None = None) -> dict[str, Any]:
    interval = [round(end, 4) for end in rate.interval]
    fields = {"battles": rate.battles, "rate": round(rate.value, 4), "interval": interval}
    return fields | (_verdict_json(verdict(rate.interval, *band)) if band else {})


def _verdict_json(found: Verdict | None) -> dict[str, Any]:
    return {"holds": found == "holds", "verdict": found}


def _margin_json(margin: Mean) -> dict[str, Any]:
    interval = margin.interval and [round(end, 2) for end in margin.interval]
    return {"margin": round(margin.value, 2), "margin_interval": interval}


def as_text(report: Report) -> str:
    tally = report.tally
    heading = (
        f"{plural(tally.battles, 'battle')} from seed {report.series.first_seed}, "
        f"{tally.draws} drawn, in {report.seconds:.1f} s"
    )
    if report.partial:
        heading = f"PARTIAL: stopped after {report.played} of {report.asked_for}.\n{heading}"
    gangs = dict(sorted(tally.by_gang.items()))
    zones = {f"{map_}: {zone}": rate for (map_, zone), rate in sorted(tally.by_zone.items())}
    parts = (
        heading,
        text_table(("Bot", *_RATE_HEADINGS, "Score margin", "95% interval"), [*_bot_rows(report)]),
        _rates("Gang", gangs, report.gang_band),
        _rates("Home zone", zones, report.zone_band),
        text_table(_PACING_HEADINGS, [*map(_pacing_row, report.pacing)]),
        "\n".join(map(printable, _troubles(report))),
    )
    return "\n\n".join(filter(None, parts))


def _bot_rows(report: Report) -> Iterator[tuple[str, ...]]:
    for bot, rate in sorted(report.tally.by_bot.items()):
        margin = report.tally.margins[bot]
        interval = "{:+.1f} to {:+.1f}".format(*margin.interval) if margin.interval else "-"
        name = f"{bot + 1}. {report.series.bots[bot]}"
        yield name, *_rate_cells(rate), f"{margin.value:+.1f}", interval


def _rates(title: str, rates: dict[str, Rate], band: _Band | None) -> str:
    def judged(rate: Rate) -> tuple[str, ...]:
        if band is None:
            return ()
        return "{:.0%} to {:.0%}".format(*band), _loud(verdict(rate.interval, *band))

    rows = [(name, *_rate_cells(rate), *judged(rate)) for name, rate in rates.items()]
    return text_table((title, *_RATE_HEADINGS, *(("Target", "") if band else ())), rows)


def _rate_cells(rate: Rate) -> tuple[str, ...]:
    return str(rate.battles), f"{rate.value:.1%}", "{:.1%} to {:.1%}".format(*rate.interval)


def _pacing_row(measure: Measure) -> tuple[str, ...]:
    exact, short = (".1%", ".0%") if measure.unit == "share" else (".2f", "g")
    if measure.verdict is None:
        target = ""
    elif measure.least is None:
        target = f"{measure.most:{short}} or less"
    elif measure.most is None:
        target = f"{measure.least:{short}} or more"
    else:
        target = f"{measure.least:{short}} to {measure.most:{short}}"
    interval = " to ".join(f"{end:{exact}}" for end in measure.interval or ()) or "-"
    return measure.words, f"{measure.value:{exact}}", interval, target, _loud(measure.verdict)


def _loud(found: Verdict | None) -> str:
    return "MISSED" if found == "missed" else found or ""


def _troubles(report: Report) -> Iterator[str]:
    def battle(outcome: Outcome) -> str:
        sides = (f"{seat.gang} ({report.series.bots[seat.bot]})" for seat in outcome.seats)
        return f"  seed {outcome.seed}, {outcome.map}, {' v '.join(sides)}"

    tally = report.tally
    yield f"Figures that paced to and fro: {tally.pacers}"
    yield from (f"{battle(outcome)}: {', '.join(outcome.pacers)}" for outcome in tally.paced_in)
    yield f"Battles that failed: {tally.failed}"
    yield from (f"{battle(outcome)}: {outcome.failure}" for outcome in tally.failures)
