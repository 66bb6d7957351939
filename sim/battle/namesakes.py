"""Telling apart gangs and figures that have one name, or nobody could follow the story."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count

from msgspec.structs import replace

from sim.content.gangs import Gang

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII")
# A name has at most 60 characters, and this leaves room for a numeral.
_STEM = 55


def named_apart(gangs: Sequence[Gang]) -> list[Gang]:
    """The first to bear a name keeps it, gangs before figures. The next is `Brick II`."""
    borne = {_key(gang.name) for gang in gangs}
    borne |= {_key(profile.name) for gang in gangs for profile in gang.figures}
    given: set[str] = set()

    def own(name: str) -> str:
        if _key(name) in given:
            numbered = (f"{name[:_STEM].rstrip()} {n}" for n in chain(_NUMERALS, count(9)))
            name = next(each for each in numbered if _key(each) not in borne)
            borne.add(_key(name))
        given.add(_key(name))
        return name

    names = [own(gang.name) for gang in gangs]
    return [
        replace(gang, name=name, figures=tuple(replace(p, name=own(p.name)) for p in gang.figures))
        for gang, name in zip(gangs, names, strict=True)
    ]


def _key(name: str) -> str:
    """It is the same for names that read alike."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
