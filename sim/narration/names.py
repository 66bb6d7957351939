"""What things are called."""

from collections import Counter
from collections.abc import Iterable, Mapping

from sim.battle.state import Figure, State

_PLACES = {
    "tree": "old tree",
    "car": "wrecked car",
    "truck": "wrecked truck",
    "brick": "wall",
    "concrete": "wall",
    "tyres": "tyre stack",
    "sandbags": "sandbag wall",
    "rubble": "rubble heap",
    "scrub": "thicket",
    "sludge": "sludge pit",
}
_MODIFIERS = {"fight": "Fight", "medic": "Medic", "scavenger": "Scavenger", "aimed": "aim"}


def words(id_: str) -> str:
    return id_.replace("_", " ")


def title(id_: str) -> str:
    """A quality, role or skill, as the rulebook writes it."""
    return words(id_).title()


def sentence(text: str) -> str:
    """With a capital first letter, and the rest left as it is."""
    return text[:1].upper() + text[1:]


def listed(parts: Iterable[str]) -> str:
    *first, last = [*parts] or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


def plural(count: int, noun: str, many: str | None = None) -> str:
    return f"{count} {noun if count == 1 else many or noun + 's'}"


def gang_name(state: State, gang: str) -> str:
    return state.setup.side(gang).gang.name


def figure_name(state: State, figure_id: str) -> str:
    """Of a figure on the table, or one yet to be deployed."""
    if figure := state.figures.get(figure_id):
        return figure.name
    return next(s.profiles[figure_id].name for s in state.setup.sides if figure_id in s.profiles)


def figure_summary(figure: Figure) -> str:
    """Such as `Veteran · Leader · Runner`."""
    return " · ".join(map(title, (figure.quality, *figure.roles, *figure.skills)))


def kind_name(state: State, kind: str) -> str:
    return state.rules.items[kind].name


def kinds_listed(state: State, kinds: Iterable[str]) -> str:
    """Such as `knife and Anti-Rad x3`."""
    counted = Counter(kinds).items()
    return listed(kind_name(state, kind) + (f" x{n}" if n > 1 else "") for kind, n in counted)


def place_name(state: State, place_id: str) -> str:
    look = state.places[place_id].look
    return _PLACES.get(look, look)


def disc_name(disc_id: str) -> str:
    return words(disc_id)


def modifier_name(name: str) -> str:
    return _MODIFIERS.get(name, words(name))


def modifiers_listed(modifiers: Mapping[str, int]) -> str:
    """Such as `+1 Fight, -2 heavy cover`."""
    return ", ".join(f"{by:+} {modifier_name(name)}" for name, by in modifiers.items() if by)
