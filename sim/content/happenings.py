"""The short events between a campaign's battles, each with a choice."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from sim.content.fields import Count, Data, Document, Id, Modifier, Name, Prose
from sim.content.folders import ASSETS
from sim.content.reader import read_document
from sim.content.ruleset import Ruleset


class Outcome(Data, frozen=True):
    #: In any text, `{figure}` stands for the member of the gang that it is about.
    text: Prose
    water: Modifier = 0
    scrap: Modifier = 0
    renown: Modifier = 0
    items: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    #: The quality of someone who joins.
    recruit: Id | None = None
    experience: Count = 0
    misses: Count = 0

    @property
    def is_free(self) -> bool:
        """Whether any gang can choose it, however poor or full."""
        return min(self.water, self.scrap) >= 0 and self.recruit is None


class Choice(Data, frozen=True):
    """It can be made only if the gang has the water and scrap that its outcome takes."""

    label: Name
    outcome: Outcome
    #: If given, the figure makes an ability check, and this is what comes of failing it.
    failure: Outcome | None = None


class Happening(Data, frozen=True):
    name: Name
    text: Prose
    choices: Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=3)]
    #: It comes only to a gang that has so much.
    least_water: Count = 0
    #: The figure that it is about must be one that drinks, or that radiation harms.
    figure_must: Annotated[tuple[Literal["drink", "sicken"], ...], Meta(max_length=2)] = ()

    @property
    def outcomes(self) -> list[Outcome]:
        return [o for choice in self.choices for o in (choice.outcome, choice.failure) if o]


def unknown_in(outcome: Outcome, rules: Ruleset) -> list[str]:
    """The items and the quality that it gives, and that a ruleset lacks."""
    lacking = [kind for kind in outcome.items if kind not in rules.items]
    if outcome.recruit and outcome.recruit not in rules.qualities:
        lacking.append(outcome.recruit)
    return lacking


class _Happenings(Document, frozen=True, kw_only=True):
    happenings: tuple[Happening, ...]


@cache
def happenings() -> tuple[Happening, ...]:
    return read_document(ASSETS / "campaign" / "happenings.toml", _Happenings).happenings
