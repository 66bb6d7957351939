"""Put the parts of an order together as one PDF."""

from collections.abc import Iterator

from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.narration.typeface import drawable
from sim.ui.printing.cards import card_sheets
from sim.ui.printing.discs import disc_sheets
from sim.ui.printing.order import Order
from sim.ui.printing.pages import Section, bound
from sim.ui.printing.plan import plan_sheets
from sim.ui.printing.reference import reference_sheet
from sim.ui.printing.text import lacks
from sim.ui.printing.tokens import token_sheets

_MOST_SHOWN = 10


def kit_pdf(order: Order) -> bytes:
    if not (sections := list(_sections(order))):
        problem = Problem("", "radiation is off, so there are no discs", "Print another part")
        raise ContentError(order.rules.name, [problem])
    return bound(sections, order.paper)


def warnings(order: Order) -> list[str]:
    """Tell of any letters that are printed as codes."""
    letters = dict.fromkeys(drawable(" ".join(_names(order))))
    codes = [f"[U+{ord(letter):04X}]" for letter in letters if lacks(letter)]
    shown = " ".join(codes[:_MOST_SHOWN]) + " …" * (len(codes) > _MOST_SHOWN)
    return [f"The typeface lacks some letters, printed as their codes: {shown}"] * bool(codes)


def _sections(order: Order) -> Iterator[Section]:
    rules, paper, parts = order.rules, order.paper, order.parts
    # The discs come first, so that on two-sided paper each face is on the front of a sheet.
    if "discs" in parts and rules.switches.radiation:
        yield from disc_sheets(rules, paper)
    if "tokens" in parts:
        yield token_sheets(order)
    if "reference" in parts:
        yield reference_sheet(rules, paper)
    if "cards" in parts:
        yield from (card_sheets(roster, paper) for roster in order.rosters)
    if "plans" in parts:
        yield from (plan_sheets(map_, rules, paper) for map_ in order.maps)


def _names(order: Order) -> Iterator[str]:
    """Yield the printed text that a user may have written."""
    if "reference" in order.parts:
        items = order.rules.items
        yield order.rules.name
        yield from (items[loot.item].name for loot in order.rules.scavenging.loot)
    for roster in order.rosters if "cards" in order.parts else ():
        yield from (roster.name, *roster.about)
        for card in roster.cards:
            yield from (card.name, card.about, *(line.name for line in card.lines))
    for map_ in order.maps if "plans" in order.parts else ():
        yield from (map_.name, *(zone.name for zone in map_.home_zones))
