"""Generate a new table from a seed."""

from collections.abc import Collection

from msgspec import structs

from sim.content.fields import Problem
from sim.content.library import load_ruleset
from sim.content.map_check import map_problems
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.spelling import as_id, suggestion
from sim.mapmaking.draft import MapDraft
from sim.mapmaking.layout import lay_out
from sim.mapmaking.loot import hide_loot
from sim.mapmaking.naming import description, name
from sim.mapmaking.seeded_random import SeededRandom
from sim.mapmaking.standards import MOST_EXPOSED, exposure, shared_region
from sim.mapmaking.themes import THEMES, Theme

#: The name that stands for a fresh table wherever a map is named.
GENERATED = "generated"
#: Width and height in centimetres.
SIZES = {"small": (100.0, 80.0), "medium": (120.0, 90.0), "large": (150.0, 110.0)}
#: How much terrain there is, against the usual.
DENSITIES = {"sparse": 0.75, "normal": 1.0, "dense": 1.4}
USUAL_SIZE, USUAL_DENSITY = "medium", "normal"
MOST_GANGS = 4

_ATTEMPTS = 60


def generate_map(
    seed: int,
    theme: str | None = None,
    size: str = USUAL_SIZE,
    density: str = USUAL_DENSITY,
    gangs: int = 2,
    rules: Ruleset | None = None,
) -> Map:
    """Return a table that is valid under the rules, the same for the same arguments anywhere.

    The seed chooses the theme if none is given. Three gangs get a table with four home zones.
    The map does not record the seed: it may be a battle's, which bots must not learn.
    """
    rules = rules or load_ruleset()
    if theme is None:
        theme = SeededRandom(seed, "theme").one_of(list(THEMES))
    theme = _known("theme", theme, THEMES)
    size, density = _known("size", size, SIZES), _known("density", density, DENSITIES)
    zones = _zones_for(gangs)
    for attempt in range(_ATTEMPTS):
        rng = SeededRandom(seed, theme, size, density, zones, attempt)
        draft = MapDraft(*SIZES[size], rules, rng)
        if lay_out(draft, THEMES[theme], zones, DENSITIES[density]) and (
            map_ := _finished(draft, THEMES[theme])
        ):
            return structs.replace(
                map_,
                id=f"{GENERATED}_{theme}",
                name=name(THEMES[theme], rng),
                description=description(THEMES[theme], map_, rng),
            )
    cause = f"no {size}, {density} {theme} table has room for {gangs} gangs under {rules.name}"
    raise _refusal(cause, "Try a larger size, or rules with smaller or fewer bases and discs")


def _zones_for(gangs: int) -> int:
    if not 2 <= gangs <= MOST_GANGS:
        raise _refusal(f"{gangs} gangs cannot play here", f"Field 2 to {MOST_GANGS}")
    return 2 if gangs == 2 else MOST_GANGS


def themes_named(map_name: str) -> tuple[str, ...]:
    """Return all themes for `generated`, one for `generated:THEME`, and none for other maps."""
    head, colon, theme = map_name.partition(":")
    if as_id(head) != GENERATED:
        return ()
    return (_known("theme", theme, THEMES),) if colon else tuple(THEMES)


def _finished(draft: MapDraft, theme: Theme) -> Map | None:
    """Return the map, or None if it falls short in any way. The cheapest tests come first."""
    candidate = Map(
        name=GENERATED,
        width_cm=draft.width_cm,
        height_cm=draft.height_cm,
        ground=theme.ground,
        home_zones=tuple(draft.home_zones),
        terrain=tuple(draft.terrain),
        hiding_places=tuple(draft.markers),
        patches=tuple(draft.patches),
    )
    if not {"gap", "platform"} <= {piece.kind for piece in candidate.terrain}:
        return None
    region = shared_region(candidate, draft.rules)
    if region is None or exposure(candidate, draft.rules) > MOST_EXPOSED:
        return None
    map_ = hide_loot(candidate, draft, region)
    return None if map_ is None or any(map_problems(map_, draft.rules)) else map_


def _known(what: str, text: str, choices: Collection[str]) -> str:
    if as_id(text) not in choices:
        raise _refusal(f"there is no {what} {text!r}", suggestion(text, choices))
    return as_id(text)


def _refusal(cause: str, mend: str) -> ContentError:
    return ContentError(f"map {GENERATED!r}", [Problem("", cause, mend)])
