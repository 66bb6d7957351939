"""What a tuning found, as text and as JSON."""

import json
from pathlib import Path
from typing import NamedTuple

from sim.content.spelling import printable
from sim.lab.text_table import text_table
from sim.lab.tuning import Tuning
from sim.narration.names import plural

# In standard errors. A weight with no effect reaches them once in 370 runs, and once in 22.
_CLEAR, _LIKELY = 3, 2
_MOST_FAILURES_LISTED = 20


class Change(NamedTuple):
    name: str
    before: float
    after: float
    #: That it should be higher, in standard errors.
    evidence: float

    @property
    def verdict(self) -> str:
        size = abs(self.evidence)
        return "clear" if size >= _CLEAR else "likely" if size >= _LIKELY else "unclear"


class TuningReport(NamedTuple):
    tuning: Tuning
    asked_for: int
    output: Path
    #: The command that would judge the output.
    judge: str

    @property
    def partial(self) -> bool:
        return self.tuning.battles < self.asked_for

    @property
    def changes(self) -> list[Change]:
        """The clearest first."""
        best = self.tuning.best.weights
        changes = (
            Change(dial.name, dial.start, getattr(best, dial.name), round(evidence, 1))
            for dial, evidence in zip(self.tuning.dials, self.tuning.evidence, strict=True)
        )
        return sorted(changes, key=lambda change: -abs(change.evidence))

    @property
    def failures(self) -> list[tuple[int, str]]:
        """Each with its seed."""
        trials, series = enumerate(self.tuning.trials), self.tuning.series
        return [(series.seed(2 * n), trial.failure) for n, trial in trials if trial.failure]

    def as_json(self) -> str:
        return json.dumps(
            {
                "battles": self.tuning.battles,
                "asked_for": self.asked_for,
                "partial": self.partial,
                "seed": self.tuning.series.first_seed,
                "output": None if self.partial else str(self.output),
                "weights": [c._asdict() | {"verdict": c.verdict} for c in self.changes],
                "compare": None if self.partial else self.judge,
                "failures": [{"seed": seed, "error": error} for seed, error in self.failures],
            }
        )

    def as_text(self) -> str:
        battles, failures = self.tuning.battles, self.failures
        rows = [
            (c.name, f"{c.before:g}", f"{c.after:g}", f"{c.evidence:+.1f}", c.verdict)
            for c in self.changes
        ]
        lines = [f"{plural(battles, 'battle')} from seed {self.tuning.series.first_seed}", ""]
        lines += [*text_table(("Weight", "Before", "After", "Evidence", ""), rows).split("\n"), ""]
        if failures:
            lines.append(f"Seeds that failed, and were left out: {len(failures)}")
            lines += (f"  seed {seed}: {why}" for seed, why in failures[:_MOST_FAILURES_LISTED])
        if self.partial:
            lines.insert(0, f"PARTIAL: stopped after {battles} of {self.asked_for}.")
            lines.append(f"Run it again to go on, or with -n {battles} to write these weights.")
        else:
            lines += f"Wrote {self.output}. To judge it on fresh seeds:", f"  {self.judge}"
        return "\n".join(map(printable, lines))
