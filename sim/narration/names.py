"""What things are called."""

from collections import Counter
from collections.abc import Iterable, Mapping

from sim.battle.rules.objectives import prize_terms
from sim.battle.state import Figure, State
from sim.content.gangs import Profile
from sim.content.ruleset import Ruleset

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
    "steel": "bulkhead",
    "machinery": "machine",
    "scrap": "scrap heap",
    "stonework": "low wall",
    "drums": "row of drums",
    "bus": "wrecked bus",
    "barge": "stranded barge",
    "bunks": "row of bunks",
    "junk": "junk pile",
}
_MODIFIERS = {
    "fight": "Fight",
    "medic": "Medic",
    "scavenger": "Scavenger",
    "aimed": "aim",
}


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


def tallied(names: Iterable[str]) -> str:
    """Such as `knife and Anti-Rad x3`."""
    return listed(name + (f" x{n}" if n > 1 else "") for name, n in Counter(names).items())


def plural(count: int, noun: str, many: str | None = None) -> str:
    return f"{count} {noun if count == 1 else many or noun + 's'}"


def ap_cost(ap: int) -> str:
    return f"{ap or 'no'} AP"


def gang_name(state: State, gang: str) -> str:
    return state.setup.side(gang).gang.name


def figure_name(state: State, figure_id: str) -> str:
    """Of a figure on the table, or one yet to be deployed."""
    if figure := state.figures.get(figure_id):
        return figure.name
    return next(
        s.profiles[figure_id].name for s in state.setup.all_sides if figure_id in s.profiles
    )


def calling(rules: Ruleset, who: Figure | Profile) -> str:
    """Such as `Veteran mutant · Leader · Runner`."""
    what = title(who.quality) + f" {rules.kind(who.kind).name}" * bool(who.kind)
    return " · ".join([what, *map(title, (*who.roles, *who.skills))])


def weapon_name(state: State, figure: Figure, kind: str | None) -> str:
    """Of a kind of item that a figure fights with; or, with none, of what it was born with."""
    if kind:
        return kind_name(state, kind)
    own = state.kind(figure).weapon
    return own.name if own else "bare hands"


def kind_name(state: State, kind: str) -> str:
    return state.rules.items[kind].name


def kinds_listed(state: State, kinds: Iterable[str]) -> str:
    return tallied(kind_name(state, kind) for kind in kinds)


def place_name(state: State, place_id: str) -> str:
    look = state.places[place_id].look
    return _PLACES.get(look, look)


def prize_name(state: State, prize_id: str) -> str:
    """Such as `the reactor core`, or `strongbox 2` when there are several."""
    name, ids = prize_terms(state).name, list(state.prizes)
    return f"the {name}" if prize_terms(state).count == 1 else f"{name} {ids.index(prize_id) + 1}"


def seizing(state: State, prize_id: str) -> str:
    """What it takes to get a prize as it now lies, such as `force open strongbox 2`."""
    lock = prize_terms(state).lock
    deed = lock.deed if lock and state.prizes[prize_id].locked else "pick up"
    return f"{deed} {prize_name(state, prize_id)}"


def ground_letter(state: State, ground_id: str) -> str:
    return chr(ord("A") + list(state.grounds).index(ground_id))


def ground_name(state: State, ground_id: str) -> str:
    return f"ground {ground_letter(state, ground_id)}"


def disc_name(disc_id: str) -> str:
    return words(disc_id)


def cache_name(state: State, cache_id: str) -> str:
    disc = state.caches[cache_id].disc
    return f"the cache under {disc_name(disc)}" if disc else "a dropped cache"


def modifier_name(name: str) -> str:
    return _MODIFIERS.get(name, words(name))


def modifiers_listed(modifiers: Mapping[str, int]) -> str:
    """Such as `+1 Fight, -2 heavy cover`."""
    return ", ".join(f"{by:+} {modifier_name(name)}" for name, by in modifiers.items() if by)


def stand_in_notice(playing: str, named: str) -> str:
    return f"A save loads no code or file: {playing} plays for {named[:100]}."
