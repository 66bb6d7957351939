"""What each term of the rules means, in the words of the rulebook."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sim.content.ruleset import Quality, Ruleset
from sim.narration.kinds import injury_effects
from sim.narration.names import sentence, title
from sim.narration.rulebook import Rule, chapters
from sim.narration.rulebook.equipment import effect


class Meaning(NamedTuple):
    title: str
    text: str

    def __str__(self) -> str:
        return f"{self.title}\n{self.text}"


class Mention(NamedTuple):
    """A term, and where it is in some text."""

    start: int
    end: int
    meaning: Meaning


class Glossary:
    def __init__(self, rules: Ruleset, names: Iterable[str] = ()) -> None:
        """The `names` of gangs and figures are never read as terms: Axe may be only a nickname."""
        self._meanings = {term.lower(): meaning for term, meaning in _entries(rules)}
        terms = sorted(self._meanings, key=len, reverse=True)
        proper = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        either = f"{proper}|(?i:({'|'.join(map(re.escape, terms))}))"
        self._pattern = re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    def __getitem__(self, term: str) -> Meaning:
        return self._meanings[term.lower()]

    def mentions(self, text: str) -> Iterator[Mention]:
        for match in self._pattern.finditer(text):
            if meaning := self._meanings.get((match[1] or "").lower()):
                yield Mention(*match.span(), meaning)


def _entries(rules: Ruleset) -> Iterator[tuple[str, Meaning]]:
    for kind in rules.items.values():
        yield kind.name, Meaning(sentence(kind.name), f"{effect(rules, kind)} Cost {kind.cost}.")
    for key, quality in rules.qualities.items():
        yield title(key), Meaning(f"Quality: {title(key)}", _of_quality(quality))
    for injury in rules.injuries.values():
        yield injury.name, Meaning(sentence(injury.name), f"{sentence(injury_effects(injury))}.")
    for chapter in chapters(rules):
        for part in chapter.parts:
            if isinstance(part, Rule) and part.terms:
                yield from ((t, Meaning(part.title, part.text)) for t in part.terms.split(", "))


def _of_quality(quality: Quality) -> str:
    return (
        f"{quality.ap} AP a turn, Fight {quality.fight:+} and toughness {quality.toughness}. "
        f"{quality.modifier:+} on ability checks"
    ) + (", and never takes a reaction test." if quality.fearless else " and reaction tests.")
