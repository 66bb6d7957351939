"""Hold the open gang, its chosen figure, and the rules that it is built under."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from sim.content.gang_edits import plain_quality, refusal
from sim.content.gangs import (
    Gang,
    Profile,
    gang_budget,
    gang_cost,
    gang_problems,
    problems_at_any_price,
    rules_with,
    unknown_words,
)
from sim.content.library import STANDARD_RULES
from sim.content.ruleset import Ruleset
from sim.narration.names import sentence
from sim.ui.documents.document import OpenDocument, Origin


class Offer(NamedTuple):
    """An offer is a change for a button to make, or the reason why it cannot be made."""

    on_click: Callable[[], object] | None
    #: Empty if it can be taken.
    why_not: str

    def tip(self, about: str) -> str:
        return "\n".join(filter(None, [about, self.why_not]))


def blank_gang(rules: Ruleset) -> Gang:
    leader = Profile(name="Boss", quality=plain_quality(rules), roles=("leader",))
    return Gang(name="New gang", figures=(leader,))


def rulesets_for(gang: Gang, rulesets: Mapping[str, Ruleset]) -> list[Ruleset]:
    """Return the rulesets that can price a gang: those that allow it, then the standard, first."""
    known = [rules for rules in rulesets.values() if not any(unknown_words(gang, rules))]
    return sorted(known, key=lambda r: (any(gang_problems(gang, r)), r.id != STANDARD_RULES))


class GangDocument(OpenDocument[Gang, int]):
    """One of the rulesets must be able to price the gang."""

    def __init__(
        self,
        gang: Gang,
        rulesets: Mapping[str, Ruleset],
        origin: Origin | None = None,
        *,
        unsaved: bool = False,
    ) -> None:
        super().__init__(gang, 0, origin, unsaved=unsaved)
        self.rulesets = rulesets
        self.ruleset = rulesets_for(gang, rulesets)[0]
        # Every button asks in every frame, and the answers hold until something changes.
        self._refusals: dict[Gang, str | None] = {}

    @property
    def gang(self) -> Gang:
        return self.content

    @property
    def rules(self) -> Ruleset:
        """The ruleset, with the gang's own designs."""
        return rules_with(self.ruleset, self.gang)

    @property
    def profile(self) -> Profile:
        return self.gang.figures[self.selection]

    @property
    def points_left(self) -> int:
        return gang_budget(self.gang, self.rules) - gang_cost(self.gang, self.rules)

    @property
    def faults(self) -> list[str]:
        """List what a file, other rules or a smaller budget have left wrong with the gang."""
        problems = problems_at_any_price(self.gang, self.rules)
        over = [f"The gang is {-self.points_left} over its budget."] * (self.points_left < 0)
        return over + [f"{sentence(cause)}. {mend}." for _, cause, mend in problems]

    def choose_rules(self, rules_id: str) -> None:
        rules = self.rulesets[rules_id]
        if problem := next(unknown_words(self.gang, rules), None):
            self.on_refusal(f"Under {rules.name} {problem.cause}. Take it from the gang first.")
        else:
            self.ruleset, self._refusals = rules, {}
            self.on_change()

    def select(self, index: int) -> None:
        self.selection = index

    def refusal(self, content: Gang) -> str | None:
        if content not in self._refusals:
            self._refusals[content] = refusal(self.gang, content, self.ruleset)
        return self._refusals[content]

    def offer(self, gang: Gang, label: str, selection: int | None = None) -> Offer:
        why_not = self.refusal(gang) or ""
        return Offer(None if why_not else partial(self.change, gang, label, selection), why_not)

    def _set_content(self, content: Gang, selection: int, group: object = None) -> None:
        # Undo may bring back an item of rules that have since been given up.
        if any(unknown_words(content, self.ruleset)):
            self.ruleset = rulesets_for(content, self.rulesets)[0]
        self._refusals = {}
        super()._set_content(content, selection, group)
