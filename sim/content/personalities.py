"""How much the AI cares about each thing. `balanced.toml` has the usual values and meanings."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, inspect
from msgspec.structs import replace

from sim.content.fields import Data, Document, Share

_Weight = Annotated[float, Meta(ge=0, le=20)]
_Large = Annotated[float, Meta(ge=0, le=200)]


class Weights(Data, frozen=True, cache_hash=True):
    attack: _Weight
    melee: _Weight
    overwatch: _Weight
    search: _Weight
    scan: _Weight
    dig: _Weight
    loot: _Weight
    care: _Weight
    leap: _Weight
    caution: _Weight
    objectives: _Weight

    danger: _Weight
    huddling: _Weight
    noise: _Weight
    radiation: _Weight
    steps_on_discs: bool
    prospects: _Weight
    hunt: _Weight
    firing_position: _Weight
    patience: Share
    last_chances: _Weight
    dawdling: Share
    temper: Annotated[float, Meta(ge=0, le=0.95)]
    restlessness: _Weight
    effort: _Weight
    backtracking: _Weight
    making_room: _Weight
    urge: _Weight
    late: _Weight
    stepping_out: Share

    body: _Weight
    shooting: _Weight
    fighting: _Weight
    armour: _Weight
    tools: _Weight
    lost_ap: _Weight
    contest: _Weight
    faulty_gun: Share
    shaky_aim: Share
    spoils: Share
    load: _Weight

    cache_kept: Share
    put_off: Share
    ap: _Weight
    knowing: Share
    curable: Share
    dosed_again: Share
    resistance: Share

    activation: _Weight
    kill: _Weight
    pin: _Weight
    fault: _Weight
    spare_grenade: _Weight
    revival: Share
    comes: Share

    anticipation: Share
    acted: Share
    panicked: Share
    shielded: Share
    watched: _Weight

    reply: _Weight
    distracted: _Weight
    spite: Share
    race: _Weight
    escapes: _Weight
    waiting: _Weight

    friends_claim: Share
    enemys_claim: Share
    covering: _Weight
    focus: _Weight
    free_to_hunt: _Weight
    greed: Share
    stand_off: Share
    beast_hunt: _Weight
    beast_melee: _Weight
    beast_danger: _Weight
    pack: _Weight

    felled_a_turn: Share
    staying: _Weight
    tasks_a_turn: _Weight
    safe_home: _Large
    clearly_better: _Weight

    gets_home: Share
    raiding: _Weight
    guarding: _Weight
    turns_held: _Weight

    seen_cm: _Large
    exposed_cm: _Large
    bunched_cm: _Large
    claimed_cm: _Large
    mere_loot_cm: _Large


def scaled(weights: Weights, factors: Mapping[str, float]) -> Weights:
    """Return some weights with each that is named multiplied, as far as its bound allows."""
    shape = inspect.type_info(Weights)
    assert isinstance(shape, inspect.StructType)
    changes = {
        field.name: min(field.type.le, getattr(weights, field.name) * factors[field.name])
        for field in shape.fields
        if field.name in factors and isinstance(field.type, inspect.FloatType) and field.type.le
    }
    return replace(weights, **changes)


class Personality(Document, frozen=True, kw_only=True):
    weights: Weights
