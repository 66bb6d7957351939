"""Buying, selling and hiring."""

from collections import Counter

from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign.trade import selling_price
from sim.content.gangs import profile_cost
from sim.narration.names import calling, sentence, title
from sim.narration.rulebook.equipment import effect
from sim.ui.art.looks import look_in
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import Desk
from sim.ui.campaign.column import GAP, Column, end_of, shares
from sim.ui.campaign.labels import alike
from sim.ui.campaign.portraits import draw_face, two_lines
from sim.ui.gang_builder.words import brief
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas

_BUTTON = 96
_WATER = 180


def draw_market(canvas: Canvas, box: FRect, desk: Desk) -> None:
    left, middle, right = shares(box, 1.15, 1, 1)
    with desk.card(canvas, left, "For sale, in scrap") as column:
        _wares(column, desk)
    with desk.card(canvas, middle, "Sell from the stash") as column:
        _spares(column, desk)
    with desk.card(canvas, FRect(right.topleft, (right.width, _WATER)), "Water") as column:
        _water(column, desk)
    below = FRect(right.left, right.top + _WATER + GAP, right.width, right.height - _WATER - GAP)
    with desk.card(canvas, below, "Looking for a gang") as column:
        _recruits(column, desk)


def _offer(canvas: Canvas, row: FRect, name: str, about: str, tip: str = "") -> FRect:
    """Gives the box for its button."""
    text = FRect(row.topleft, (row.width - _BUTTON - GAP, row.height))
    two_lines(canvas, text, name, about)
    canvas.hint(text, f"{name}\n{tip or about}", row)
    return end_of(row, _BUTTON)


def _wares(column: Column, desk: Desk) -> None:
    rules = desk.state.rules
    for kind, count in Counter(desk.camp.market.items).items():
        item = rules.items[kind]
        name = sentence(item.name) + f" x{count}" * (count > 1)
        box = _offer(column.canvas, column.row(40), name, brief(item), effect(rules, item))
        desk.order(column.canvas, f"buy:{kind}", box, f"Buy for {item.cost}", cmd.Buy(kind))
    column.note("What you buy goes to the stash." if desk.camp.market.items else "Sold out.")


def _spares(column: Column, desk: Desk) -> None:
    state = desk.state
    piles = alike(state, state.stash(desk.camp.id))
    for label, (item, *_) in piles.items():
        kind = state.rules.items[item.kind]
        box = _offer(column.canvas, column.row(40), label, brief(kind), effect(state.rules, kind))
        asks = (f"Sell {item.name}?", "Its story ends here.") if item.name else None
        text = f"Sell for {price}" if (price := selling_price(state, item)) else "Worthless"
        desk.order(column.canvas, f"sell:{item.id}", box, text, cmd.Sell(item.id), asks=asks)
    if not piles:
        column.note("The stash is empty. To sell what a figure carries, put it there first.")


def _water(column: Column, desk: Desk) -> None:
    canvas, row = column.canvas, column.row(40)
    two_lines(canvas, row, "One water", f"{desk.camp.market.water} left this round")
    label = f"Buy for {desk.state.terms.trade.water_price}"
    desk.order(canvas, "buy_water", end_of(row, _BUTTON), label, cmd.BuyWater())
    column.note(status_text.thirst(desk.state))


def _recruits(column: Column, desk: Desk) -> None:
    canvas, rules, camp = column.canvas, desk.state.rules, desk.camp
    for number, recruit in enumerate(camp.market.recruits):
        look = look_in(desk.journey.colours[camp.id], rules, camp.gang, recruit)
        rest = draw_face(canvas, column.row(52, 8), look)
        box = _offer(canvas, rest, recruit.name, calling(rules, recruit))
        label, tip = (
            f"Hire for {profile_cost(recruit, rules)}",
            desk.meaning(title(recruit.quality)),
        )
        desk.order(canvas, f"hire:{number}", box, label, cmd.Hire(recruit.name), tip=tip)
    hired = "Recruits bring no kit, and all but robots drink."
    column.write(hired if camp.market.recruits else "Nobody else.", theme.SMALL, theme.MUTED)
