"""A real campaign's log, and ways of spoiling it."""

import json
import random
from functools import cache

from sim.battle import events as battle_ev
from sim.campaign import commands as cmd
from sim.campaign import quartermaster
from sim.content.reader import ContentError
from sim.storage.campaign_log import read_campaign
from sim.storage.log import encode_log
from tests.campaign.camps import deployed, ended, falls, finish_round, march, rival, started

NUMBERS = 0, 1, -1, 2, 7, 100, 999, 10**9, 10**30, 0.5, 1e300
WORDS = "", "nobody", "human", "a.b:C", "\0", "x" * 900, None


@cache
def real_logs():
    """Of one campaign: in camp with a report unread and a choice waiting; in battle; and over."""
    campaign, logs = started(changes={"campaign.battles": 2, "campaign.experience.skill": 1}), []
    march(campaign)
    battle, enemy = deployed(campaign), rival(campaign)
    gun = battle.state.figures["red.1"].items[0]
    happened = [
        battle_ev.WeaponProblem("red.1", gun.kind, gun.id, 1, "broken"),
        battle_ev.Irradiated("red.4", "disc_1", 4, 4),
        falls("red.5", by=f"{enemy}.1"),
        falls(f"{enemy}.1", "dead", "red.1"),
        *(falls(f"{enemy}.{number}", by="red.2") for number in range(2, 6)),
    ]
    campaign.settle(ended(battle, *happened))
    finish_round(campaign)
    campaign.play(cmd.Train("red.2", "runner"))
    logs.append(encode_log(campaign.events))
    campaign.delegate(quartermaster.orders)
    march(campaign)
    logs.append(encode_log(campaign.events))
    finish_round(campaign)
    return *logs, encode_log(campaign.events)


def mutated(log, rng):
    """With a line dropped, doubled or swapped, or one value in it changed. Also says what."""
    lines = log.decode().splitlines()
    # Each type of event is as likely as any other, however many there are of it.
    by_type = {}
    for number, line in enumerate(lines):
        by_type.setdefault(line.split('"')[3], []).append(number)
    at, other = rng.choice(rng.choice([*by_type.values()])), rng.randrange(len(lines))
    how = rng.choice(["drop", "double", "swap", *["edit"] * 5])
    if how == "drop":
        del lines[at]
    elif how == "double":
        lines.insert(rng.choice([at, other, len(lines)]), lines[at])
    elif how == "swap":
        other = rng.choice([other, at - 1])
        lines[at], lines[other] = lines[other], lines[at]
    else:
        event = json.loads(lines[at])
        how = edit(event, rng, [*lines[other].split('"')[1::2], "red.1", "blue.2", "gold"])
        lines[at] = json.dumps(event)
    return "\n".join(lines).encode(), f"line {at + 1}: {how}"


def edit(holder, rng, ids):
    key = rng.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
    value = holder[key]
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        return f"{key}.{edit(value, rng, ids)}"
    if rng.random() < 0.15:
        del holder[key]
        return f"{key} dropped"
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | float):
        holder[key] = rng.choice(NUMBERS)
    elif isinstance(value, dict | list):
        holder[key] = value * 2 if isinstance(value, list) and rng.random() < 0.5 else type(value)()
    else:
        holder[key] = rng.choice(rng.choice([ids, WORDS]))
    return f"{key} = {holder[key]!r:.40}"


def opening_mutants(path, seeds):
    """The campaigns that still open. Each of the rest must be refused in one message."""
    for seed in seeds:
        rng = random.Random(seed)
        data, what = mutated(rng.choice(real_logs()), rng)
        print(f"seed {seed}, {what}")
        path.write_bytes(data)
        try:
            campaign = read_campaign(path)
        except ContentError as error:
            (problem,) = error.problems
            assert problem.place.startswith("line ") or "newer" in problem.cause
        else:
            yield campaign
