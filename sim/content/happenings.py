"""The short events between a campaign's battles, each with a choice."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from sim.content.fields import Count, Data, Document, Id, Modifier, Name, Prose
from sim.content.folders import ASSETS
from sim.content.reader import read_document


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


class _Happenings(Document, frozen=True, kw_only=True):
    happenings: tuple[Happening, ...]


@cache
def happenings() -> tuple[Happening, ...]:
    return read_document(ASSETS / "campaign" / "happenings.toml", _Happenings).happenings
