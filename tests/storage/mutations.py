"""Edits to a log, such as a careless or a curious person might make."""

import json

NUMBERS = [0, -1, 1, 2, 7, 99, 1000, 90_000, 10**9, 10**30, 0.5, -0.01, 1e300]
ODDITIES = [None, "", "nobody", True, False, [], {}, [[1, 1]], "\x00", "x" * 5000]


def mutated(text, random):
    """The text with one line dropped, doubled or moved, or with one value changed."""
    lines = text.splitlines()
    # Each type of event is as likely as any other, and the first line holds as much as the rest.
    by_type = {}
    for number, line in enumerate(lines):
        by_type.setdefault(line[:40].split('"')[3], []).append(number)
    number = 0 if random.random() < 0.2 else random.choice(random.choice([*by_type.values()]))
    roll = random.random()
    if roll < 0.06:
        del lines[number]
    elif roll < 0.12:
        lines.insert(number, lines[number])
    elif roll < 0.18:
        lines.insert(random.randrange(len(lines)), lines.pop(number))
    else:
        line = json.loads(lines[number])
        _change(line, json.loads(random.choice(lines[1:])), random)
        lines[number] = json.dumps(line)
    return "\n".join(lines)


def _change(holder, donor, random):
    key = random.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
    value, roll = holder[key], random.random()
    if isinstance(value, dict | list) and value and roll < 0.85:
        _change(value, donor, random)
    elif roll < 0.1:
        del holder[key]
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | float) and roll < 0.9:
        holder[key] = random.choice(NUMBERS)
    elif isinstance(value, str | None) and roll < 0.7:
        holder[key] = random.choice([word for word in donor.values() if isinstance(word, str)])
    else:
        holder[key] = random.choice(ODDITIES)
