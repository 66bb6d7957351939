"""Every name that a user's program can depend on, as a flat list.

At a release, keep it: python -m tests.promises.surface > tests/promises/release-N.txt
"""

import csv
import inspect
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import msgspec
import typer

import sim
from sim.campaign import events as campaign_events

# Of the public classes, only what docs/bots.md shows.
_MEMBERS = {
    "View": "state gang history memory check cost_ap dice imagine",
    "State": "phase turn rules table figures places discs prizes grounds members friends enemies",
    "Figure": "id name at ap status items",
    "Place": "id at searched",
    "Battle": "start resume play",
}


def command_line(app):
    def walk(command, words):
        yield f"command {words}"
        for parameter in command.params:
            if parameter.param_type_name == "option":
                for flag in (*parameter.opts, *parameter.secondary_opts):
                    yield f"flag {words} {flag}"
        for name, inner in getattr(command, "commands", {}).items():
            yield from walk(inner, f"{words} {name}")

    return walk(typer.main.get_command(app), "glowlands")


def library():
    for name in sim.__all__:
        yield f"name sim.{name}"
        if inspect.isfunction(value := getattr(sim, name)):
            for place, parameter in enumerate(inspect.signature(value).parameters.values()):
                by_place = parameter.kind is not parameter.KEYWORD_ONLY
                yield f"parameter sim.{name} {parameter.name}{f' {place}' * by_place}"
    for name, members in _MEMBERS.items():
        kind = getattr(sim, name)
        known = {*dir(kind), *inspect.get_annotations(kind)}
        yield from (f"member sim.{name}.{each}" for each in members.split() if each in known)


def records():
    unions = {
        "order": sim.commands.Command,
        "event": sim.events.Event,
        "campaign event": campaign_events.Event,
    }
    for what, union in unions.items():
        for kind in get_args(union):
            tag = kind.__struct_config__.tag
            yield f"{what} {tag} {kind.__name__}"
            for place, field in enumerate(msgspec.structs.fields(kind)):
                # Bots make commands, and may give their fields in order.
                yield f"{what} {tag}.{field.encode_name}{f' {place}' * (what == 'order')}"


def series_report(*options):
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "r.csv")
        arguments = "simulate", "-n1", "--jobs=1", "--ai=rusher", "--ai=looter", "--json", "--csv"
        command = [sys.executable, "-m", "sim", *arguments, str(sheet), *options]
        report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        columns = next(csv.reader(sheet.read_text("utf-8-sig").splitlines()))
    for key, value in report.items():
        yield f"simulate key {key}"
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield from (f"simulate key {key}[].{inner}" for inner in value[0])
    yield from (f"simulate column {column}" for column in columns)


def surface(*series_options):
    from sim.cli.app import app

    return [*command_line(app), *library(), *records(), *series_report(*series_options)]


if __name__ == "__main__":
    print(*surface(), sep="\n")
