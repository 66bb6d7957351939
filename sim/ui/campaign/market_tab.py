"""Draw the market tab, for buying, selling and hiring."""

from collections import Counter
from functools import partial

from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign import quartermaster
from sim.campaign.trade import selling_price
from sim.content.gangs import profile_cost
from sim.narration.names import calling, listed, sentence, title
from sim.narration.rulebook.equipment import effect
from sim.ui.art.looks import look_in
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.column import GAP, Column, right_end
from sim.ui.campaign.labels import item_piles
from sim.ui.campaign.portraits import draw_face, two_lines
from sim.ui.gang_builder.words import brief
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import split_box
from sim.ui.toolkit.widgets import button

_BUTTON = 96
_WATER = 180


def draw_market(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    left, middle, right = split_box(box, 1.15, 1, 1)
    with camp_state.card(canvas, left, "For sale, in scrap") as column:
        _for_sale(column, camp_state)
    with camp_state.card(canvas, middle, "To sell") as column:
        _to_sell(column, camp_state)
    with camp_state.card(canvas, FRect(right.topleft, (right.width, _WATER)), "Water") as column:
        _water(column, camp_state)
    below = FRect(right.left, right.top + _WATER + GAP, right.width, right.height - _WATER - GAP)
    with camp_state.card(canvas, below, "Looking for a gang") as column:
        _recruits(column, camp_state)


def _offer(canvas: Canvas, row: FRect, name: str, about: str, tip: str = "") -> FRect:
    """Draw a row of the market, and return the box for its button."""
    text = FRect(row.topleft, (row.width - _BUTTON - GAP, row.height))
    two_lines(canvas, text, name, about)
    canvas.hint(text, f"{name}\n{tip or about}", row)
    return right_end(row, _BUTTON)


def _for_sale(column: Column, camp_state: CampState) -> None:
    rules = camp_state.state.rules
    for kind, count in Counter(camp_state.camp.market.items).items():
        item = rules.items[kind]
        name = sentence(item.name) + f" x{count}" * (count > 1)
        box = _offer(column.canvas, column.row(40), name, brief(item), effect(rules, item))
        camp_state.button(column.canvas, f"buy:{kind}", box, f"Buy for {item.cost}", cmd.Buy(kind))
    column.note("What you buy goes to the stash." if camp_state.camp.market.items else "Sold out.")


def _to_sell(column: Column, camp_state: CampState) -> None:
    state = camp_state.state
    piles = item_piles(state, state.stash(camp_state.camp.id))
    if junk := quartermaster.junk(state, camp_state.camp):
        label = f"Sell the junk for {sum(selling_price(state, item) for item in junk)}"
        tip = f"Nobody in the gang has a use for these\n{listed(item_piles(state, junk))}"
        sell = partial(camp_state.session.delegate, quartermaster.sell_junk)
        button(column.canvas, "sell_junk", column.row(34, 10), label, sell, tip=tip)
    for label, (item, *_) in piles.items():
        kind = state.rules.items[item.kind]
        box = _offer(column.canvas, column.row(40), label, brief(kind), effect(state.rules, kind))
        asks = (f"Sell {item.name}?", "Its story ends here.") if item.name else None
        text = f"Sell for {price}" if (price := selling_price(state, item)) else "Worthless"
        camp_state.button(column.canvas, f"sell:{item.id}", box, text, cmd.Sell(item.id), asks=asks)
    if not piles:
        column.note("The stash is empty. To sell what a figure carries, put it there first.")


def _water(column: Column, camp_state: CampState) -> None:
    canvas, row = column.canvas, column.row(40)
    two_lines(canvas, row, "One water", f"{camp_state.camp.market.water} left this round")
    label = f"Buy for {camp_state.state.terms.trade.water_price}"
    camp_state.button(canvas, "buy_water", right_end(row, _BUTTON), label, cmd.BuyWater())
    column.note(status_text.thirst(camp_state.state))


def _recruits(column: Column, camp_state: CampState) -> None:
    canvas, rules, camp = column.canvas, camp_state.state.rules, camp_state.camp
    for number, recruit in enumerate(camp.market.recruits):
        look = look_in(camp_state.session.colours[camp.id], rules, camp.gang, recruit)
        rest = draw_face(canvas, column.row(52, 8), look)
        box = _offer(canvas, rest, recruit.name, calling(rules, recruit))
        label = f"Hire for {profile_cost(recruit, rules)}"
        tip = camp_state.definition(title(recruit.quality))
        camp_state.button(canvas, f"hire:{number}", box, label, cmd.Hire(recruit.name), tip=tip)
    hired = "Recruits bring no kit, and all but robots drink."
    column.write(hired if camp.market.recruits else "Nobody else.", theme.SMALL, theme.MUTED)
