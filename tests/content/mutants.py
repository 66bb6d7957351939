"""Seeded changes to content: valid rulesets at their limits, and files spoilt at random."""

import tomli_w
from msgspec import inspect, to_builtins

from sim.content.library import load_ruleset
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset

_DICE = "1D2", "1D20", "12D2", "12D20", "3D6", "1D2-99", "12D20+99", "2D6-7", "1D6"


def _leaves(kind, value, path=()):
    """Each place in a value that holds a rule, with its type."""
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                yield from _leaves(field.type, value[field.name], (*path, field.name))
        case inspect.DictType():
            for key, entry in value.items():
                yield from _leaves(kind.value_type, entry, (*path, key))
        case _ if len(path) > 1 and path[-1] not in ("name", "loot"):
            yield path, kind, value


def _other(random, kind, value):
    match kind:
        case inspect.IntType() | inspect.FloatType():
            near = min(kind.le, max(kind.ge, value + random.choice((-2, -1, 1, 2))))
            return random.choice((kind.ge, kind.le, near))
        case inspect.BoolType():
            return not value
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.VarTupleType():
            return [_other(random, kind.item_type, value[0])] * random.choice((1, 2, 100))
    return random.choice(_DICE)


def house_rules(random, path, changes):
    """Write and load a valid ruleset that has so many changes at most."""
    standard = to_builtins(load_ruleset())
    leaves = list(_leaves(inspect.type_info(Ruleset), standard))
    values, rules = {}, load_ruleset()
    for place, kind, value in random.sample(leaves, changes):
        table = values
        for key in place[:-1]:
            table = table.setdefault(key, {})
        table[place[-1]] = _other(random, kind, value)
        path.write_text(tomli_w.dumps(values), encoding="utf-8")
        try:
            rules = load_ruleset(path)
        except ContentError:
            del table[place[-1]]
    path.write_text(tomli_w.dumps(values), encoding="utf-8")
    return rules


_VALUES = (
    *(0, -1, 1, 0.5, 12.0, 100, 1000, 10**30, 1e-300, float("nan"), float("inf"), -float("inf")),
    *(True, "", " ", "x", "Heavy Pistol", "2D6", "\0", "\u200b", "[bold]", "é" * 3000),
    *([], [[]], [1], [1, 1], [[1, 1]] * 3, ["leader"], [{}], {}, {"x": 1}),
)
_BYTES = b"", b"\0", b"\xff", b"\xff\xfe", b"\n", b'"', b"[", b"]", b"=", b".", b"9", b"-", b"e9"


def with_a_value_changed(random, values):
    """Some value, at any depth, replaced, removed or doubled. The values are changed in place."""
    within = values
    while True:
        key = random.choice(list(within) if isinstance(within, dict) else range(len(within)))
        if not (isinstance(within[key], dict | list) and within[key] and random.random() < 0.85):
            break
        within = within[key]
    match random.randrange(6):
        case 0:
            del within[key]
        case 1 if isinstance(within, list):
            within.append(within[key])
        case _:
            within[key] = random.choice(_VALUES)
    return tomli_w.dumps(values).encode()


def with_bytes_changed(random, data):
    start = random.randrange(len(data))
    patch = random.choice((*_BYTES, random.randbytes(2), data[start // 2 : start // 2 + 30]))
    return data[:start] + patch + data[start + random.choice((0, 1, 1, 3, 40, len(data))) :]
