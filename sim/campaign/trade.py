"""The market: buying, selling and hiring."""

import math

from msgspec.structs import replace

from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.commands import Refusal
from sim.campaign.fielding import WIDE_CM
from sim.campaign.muster import gain, join, stranger
from sim.campaign.state import Camp, Item, Market, State
from sim.content.gangs import Profile, profile_cost


def open_market(state: State, camp: Camp) -> ev.MarketChanged:
    """The staples, and lots of other kinds. Recruits are of the kinds of the gang's founders."""
    terms, dice = state.terms.trade, state.dice("market", camp.id)
    kinds = [kind for kind in state.rules.items if kind not in terms.staples]
    lots = [kinds.pop(dice.pick(len(kinds))) for _ in range(min(terms.lots, len(kinds)))]
    recruits: list[Profile] = []
    for quality in terms.recruits:
        like = camp.gang.figures[dice.pick(len(camp.gang.figures))]
        recruit = stranger(state, quality, dice, (other.name for other in recruits))
        kind = like.kind if _has_a_place(state, camp, like.kind, recruits) else None
        recruits.append(replace(recruit, kind=kind))
    market = Market((*terms.staples, *lots), terms.water_for_sale, tuple(recruits))
    return ev.MarketChanged(camp.id, market)


def _has_a_place(state: State, camp: Camp, kind: str | None, on_offer: list[Profile]) -> bool:
    if (state.rules.kind(kind).base_cm or 0) <= WIDE_CM:
        return True
    has = [*on_offer, *(member.profile for member in state.roster(camp.id))]
    return sum(p.kind == kind for p in has) < sum(p.kind == kind for p in camp.gang.figures)


def selling_price(state: State, item: Item) -> int:
    """Rounded down, but whatever is worth anything fetches 1."""
    share = state.terms.trade.broken_share if item.broken else state.terms.trade.selling_share
    worth = state.rules.items[item.kind].cost * share
    return max(1, math.floor(worth)) if worth else 0


def check_sell(state: State, camp: Camp, command: cmd.Sell) -> Refusal | None:
    item = state.items.get(command.item)
    if item is None or item.gang != camp.id:
        return Refusal.NO_SUCH_THING
    return None if selling_price(state, item) else Refusal.NOBODY_WILL_BUY_IT


def sell(state: State, camp: Camp, command: cmd.Sell) -> ev.Events:
    yield ev.StoresChanged(camp.id, "trade", scrap=selling_price(state, state.items[command.item]))
    yield ev.ItemLost(command.item, camp.id, "sold")


def check_buy(state: State, camp: Camp, command: cmd.Buy) -> Refusal | None:
    if command.kind not in camp.market.items:
        return Refusal.SOLD_OUT
    return _check_price(camp, state.rules.items[command.kind].cost)


def buy(state: State, camp: Camp, command: cmd.Buy) -> ev.Events:
    left = list(camp.market.items)
    left.remove(command.kind)
    yield ev.StoresChanged(camp.id, "trade", scrap=-state.rules.items[command.kind].cost)
    yield gain(state, camp.id, command.kind, None, "bought")
    yield ev.MarketChanged(camp.id, replace(camp.market, items=tuple(left)))


def check_buy_water(state: State, camp: Camp, _: cmd.BuyWater) -> Refusal | None:
    if not camp.market.water:
        return Refusal.SOLD_OUT
    return _check_price(camp, state.terms.trade.water_price)


def buy_water(state: State, camp: Camp, _: cmd.BuyWater) -> ev.Events:
    yield ev.StoresChanged(camp.id, "trade", water=1, scrap=-state.terms.trade.water_price)
    yield ev.MarketChanged(camp.id, replace(camp.market, water=camp.market.water - 1))


def check_hire(state: State, camp: Camp, command: cmd.Hire) -> Refusal | None:
    recruit = next((each for each in camp.market.recruits if each.name == command.name), None)
    if recruit is None:
        return Refusal.NO_SUCH_THING
    if state.is_full(camp.id):
        return Refusal.GANG_IS_FULL
    return _check_price(camp, profile_cost(recruit, state.rules))


def hire(state: State, camp: Camp, command: cmd.Hire) -> ev.Events:
    (recruit,) = (each for each in camp.market.recruits if each.name == command.name)
    yield ev.StoresChanged(camp.id, "trade", scrap=-profile_cost(recruit, state.rules))
    yield from join(state, camp.id, recruit, "hired")
    left = tuple(each for each in camp.market.recruits if each is not recruit)
    yield ev.MarketChanged(camp.id, replace(camp.market, recruits=left))


def _check_price(camp: Camp, price: int) -> Refusal | None:
    return None if price <= camp.scrap else Refusal.NOT_ENOUGH_SCRAP
