"""Write a roster to print, as one page of HTML that needs no other file."""

import base64
import io
from collections import Counter
from html import escape
from itertools import count
from pathlib import Path
from typing import get_args

import pygame

from sim.content.gangs import Gang, Profile, dose_kinds, gang_budget, gang_cost, profile_cost
from sim.content.ruleset import Fault, Ruleset
from sim.narration.names import plural, sentence, words
from sim.storage.folder import UserFolder
from sim.ui.art.looks import profile_look
from sim.ui.art.portraits import portrait
from sim.ui.documents.files import origin_for, path_for, would_replace, write
from sim.ui.gang_builder.words import brief, numbers, summary

_PORTRAIT_PX = 192
_BOX = '<i class="box"></i>'
# 186 mm fits within the margins of both A4 and Letter.
_STYLE = """
@page { margin: 10mm }
body { font: 8pt/1.2 Arial, sans-serif; color: #000; background: #fff }
body { width: 186mm; margin: 0 auto }
h1 { font-size: 17pt; margin: 0 }
h2 { font-size: 10.5pt; margin: 0 }
h1, h2, p { overflow-wrap: anywhere }
p { margin: 0 }
header { border-bottom: 1.5pt solid; padding-bottom: 1mm; margin-bottom: 1.5mm }
table { border-collapse: collapse; width: 100% }
td, th { padding: 0; text-align: left; vertical-align: top }
.pair { table-layout: fixed; break-inside: avoid; margin-top: -0.75pt }
.figure { border: 0.75pt solid; padding: 1.2mm 1.5mm }
img { float: left; width: 15mm; height: 15mm; margin-right: 1.5mm }
.head { margin-left: 16.5mm; min-height: 15mm }
.cost { float: right; font-weight: bold }
.numbers { margin: 0.5mm 0; table-layout: fixed }
.numbers td, .numbers th { text-align: center }
.numbers th { font-size: 6.5pt; font-weight: normal }
.numbers td { font-size: 9.5pt; font-weight: bold }
.kit { font-size: 7.5pt }
.kit th { width: 30mm }
.kit tr { border-top: 0.25pt solid }
.kit td:last-child { text-align: right; white-space: nowrap }
.box { display: inline-block; width: 2mm; height: 2mm; border: 0.5pt solid; margin: 0 0.5mm }
"""


def export_sheet(folder: UserFolder, gang: Gang, rules: Ruleset) -> Path:
    """Write the sheet and return its path, replacing no sheet that differs from it."""
    data, stem = sheet_html(gang, rules).encode(), path_for(folder, "gang", gang.name).stem
    paths = (folder.sheets / f"{stem}{f'-{n}' * (n > 1)}.html" for n in count(1))
    path = next(path for path in paths if not would_replace(origin_for(path, data), path))
    write(path, data)
    return path


def sheet_html(gang: Gang, rules: Ruleset) -> str:
    cards = [f'<td class="figure">{_card(gang, p, rules)}</td>' for p in gang.figures]
    pairs = zip(cards[::2], [*cards[1::2], "<td></td>"], strict=False)
    terms = (
        f"{gang_cost(gang, rules)} of {gang_budget(gang, rules)} points · "
        f"{plural(len(gang.figures), 'figure')} · {rules.name} rules"
    )
    faults = ", ".join(f"{fault[0].upper()} {fault}" for fault in get_args(Fault))
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
            f"<title>{escape(gang.name)}</title><style>{_STYLE}</style></head><body>",
            f"<header><h1>{escape(gang.name)}</h1><p>{escape(gang.description)}</p>",
            f"<p><b>{escape(terms)}</b> · Ranges: short/long · Faults: {faults}</p></header>",
            *(f'<table class="pair"><tr>{left}{right}</tr></table>' for left, right in pairs),
            "</body></html>\n",
        ]
    )


def _card(gang: Gang, profile: Profile, rules: Ruleset) -> str:
    png, shown = io.BytesIO(), numbers(profile, rules)
    pygame.image.save(portrait(profile_look(rules, gang, profile), _PORTRAIT_PX), png, "png")
    quality = rules.quality(profile.quality, profile.kind, profile.injuries)
    traits = dict.fromkeys([*["fearless"] * quality.fearless, *rules.kind(profile.kind).traits])
    about = " · ".join([summary(profile, rules), *map(words, traits)])
    rows = (
        f"<tr><th>{escape(name)}</th><td>{escape(effect)}</td><td>{boxes}</td></tr>"
        for name, effect, boxes in _kit_rows(profile, rules)
    )
    return (
        f'<img alt="" src="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}">'
        f'<div class="head"><span class="cost">{profile_cost(profile, rules)} points</span>'
        f"<h2>{escape(profile.name)}</h2><p>{escape(about)}</p>"
        f'<table class="numbers"><tr>{"".join(f"<th>{name}</th>" for name in shown)}</tr>'
        f"<tr>{''.join(f'<td>{value}</td>' for value in shown.values())}</tr></table></div>"
        f'<table class="kit">{"".join(rows)}</table>{_damage_boxes(profile, rules)}'
    )


def _kit_rows(profile: Profile, rules: Ruleset) -> list[tuple[str, str, str]]:
    """Return the name, the numbers and the tick boxes of each item."""
    rows = []
    faults = "".join(fault[0].upper() + _BOX for fault in get_args(Fault))
    if natural := rules.kind(profile.kind).weapon:
        rows.append((sentence(natural.name), brief(natural), ""))
    elif not any(id_ in rules.blades for id_ in profile.kit):
        melee, armed = rules.close_combat, any(id_ in rules.guns for id_ in profile.kit)
        name, weapon = ("Gun butt", melee.gun_butt) if armed else ("Bare hands", melee.bare_hands)
        rows.append((name, brief(weapon), ""))
    kit = Counter(profile.kit)
    for id_, item in rules.items.items():
        name, held = sentence(item.name), kit[id_]
        if id_ in rules.guns:
            rows += [(name, brief(item), faults)] * held
        elif held:
            used_up = id_ in rules.grenades or id_ in dose_kinds(rules)
            suit = id_ in rules.armour and rules.armour[id_].suit
            boxes = "used" + _BOX * held if used_up else "damaged" + _BOX * held if suit else ""
            rows.append((name + f" x{held}" * (held > 1), brief(item), boxes))
    return rows


def _damage_boxes(profile: Profile, rules: Ruleset) -> str:
    ap = rules.quality(profile.quality, profile.kind, profile.injuries).ap
    immune = rules.kind(profile.kind).immune_to_radiation
    lost = f"AP lost to radiation{_BOX * ap}" if rules.switches.radiation and not immune else ""
    return f'<table class="kit"><tr><td>{lost}</td><td>down{_BOX} dead{_BOX}</td></tr></table>'
