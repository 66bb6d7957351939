"""One campaign: its state and its log."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from sim.ai.bots.registry import DEFAULT_BOT, stand_in
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN, Setup, distinct_gangs
from sim.campaign import (
    atlas,
    fielding,
    happenings,
    muster,
    quartermaster,
    roster,
    sites,
    trade,
    upkeep,
)
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.aftermath import aftermath
from sim.campaign.apply import apply, first_state
from sim.campaign.commands import Refusal, Refused
from sim.campaign.requirements import GANGS, require_fit, scenario_seats
from sim.campaign.state import Camp, State
from sim.content.gangs import Gang
from sim.content.library import load_scenario
from sim.content.pooling import pooled
from sim.content.price_rises import over_budget_notices
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset


class Campaign:
    """Takes the player's commands and finished battles, and gives events. It runs the rivals."""

    def __init__(self, events: Sequence[ev.Event]) -> None:
        """The campaign that a log describes, rebuilt by applying its events."""
        if not events or not isinstance(events[0], ev.CampaignStarted):
            raise ValueError("a campaign's log begins with campaign_started")
        self.state = first_state(events[0])
        self.events: list[ev.Event] = []
        #: Those that the user chose, as against any that a log names.
        self._trusted = {HUMAN}
        #: What the player should be told as it is founded.
        self.notices: list[str] = []
        self._record(events)

    @classmethod
    def start(
        cls, rules: Ruleset, gangs: Sequence[Gang], level: str, seed: int, *, own_maps: bool = False
    ) -> "Campaign":
        """The first gang is the player's. Raises `ContentError` if no campaign can be had."""
        if len(gangs) != GANGS:
            raise ValueError(f"a campaign is for {GANGS} gangs")
        require_fit(rules)
        scenarios = {name: load_scenario(name) for name, _ in scenario_seats(rules.campaign.sites)}
        rules, gangs = pooled(rules, gangs)
        if problems := list(atlas.room_problems(rules, gangs)):
            raise ContentError("The campaign", problems)
        maps, notices = atlas.choose_maps(rules, gangs, own=own_maps)
        started = ev.CampaignStarted(
            format=ev.CAMPAIGN_FORMAT,
            seed=seed,
            rules=rules,
            gangs=distinct_gangs(gangs),
            level=level,
            last_round=rules.campaign.battles,
            scenarios=scenarios,
            maps=tuple(map_.id for map_ in maps),
        )
        campaign = cls([started])
        campaign._trusted.add(level)
        campaign.notices = over_budget_notices(gangs, rules) + notices
        campaign._record(_found(campaign.state))
        campaign._record(_begin_round(campaign.state))
        return campaign

    def check(self, command: cmd.Command) -> Refusal | None:
        """Why the player may not give a command; None if they may. Changes nothing."""
        return _check(self.state, self.state.camps[self.state.player], command)

    def play(self, command: cmd.Command) -> list[ev.Event]:
        """Raises `Refused`, having changed nothing, if the command breaks a rule."""
        return self._record(_carry_out(self.state, self.state.camps[self.state.player], command))

    def delegate(self, orders: Callable[[State, Camp], quartermaster.Orders]) -> list[ev.Event]:
        """Let the AI do some of the camp's work for the player."""
        commands = orders(self.state, self.state.camps[self.state.player])
        return [event for command in commands for event in self.play(command)]

    def playing_for(self, player: str) -> str:
        """Who really plays. People share logs, so a stand-in takes over from any code or file."""
        return player if player in self._trusted else stand_in(player) or DEFAULT_BOT

    def next_battle(self) -> Battle:
        """That of the first engagement, from its beginning. It is the same every time."""
        engagement = self.state.engagements[0]
        players = {gang: self.playing_for(name) for gang, name in engagement.players.items()}
        setup = fielding.setup_of(self.state, replace(engagement, players=players))
        setup = replace(setup, map=atlas.with_picture(setup.map, self.state.rules))
        return Battle.start(setup, engagement.site.seed)

    def awaits(self, battle: Battle) -> bool:
        """Whether a battle, finished or not, is that of the first engagement."""
        if not self.state.engagements:
            return False
        engagement = self.state.engagements[0]
        agreed, setup = fielding.setup_of(self.state, engagement), battle.state.setup
        return (
            battle.fate.seed == engagement.site.seed
            and _muster(setup) == _muster(agreed)
            and setup.rules.items.keys() <= agreed.rules.items.keys()
        )

    def settle(self, battle: Battle) -> list[ev.Event]:
        """The after-battle phase; and after a round's last battle, all up to the next choice."""
        if battle.result is None or not self.awaits(battle):
            raise ValueError("only the finished battle of the first engagement can be settled")
        events = self._record(aftermath(self.state, battle))
        return events if self.state.engagements else events + self._record(_end_round(self.state))

    def _record(self, events: Iterable[ev.Event]) -> list[ev.Event]:
        before = len(self.events)
        for event in events:
            apply(self.state, event)
            self.events.append(event)
        return self.events[before:]


def _muster(setup: Setup) -> dict[str, dict[str, tuple[str, ...]]]:
    """Each gang's figures, and their kit."""
    return {side.id: {key: p.kit for key, p in side.profiles.items()} for side in setup.sides}


def _found(state: State) -> ev.Events:
    terms = state.terms.upkeep
    for camp in state.camps.values():
        yield ev.StoresChanged(camp.id, "founding", terms.starting_water, terms.starting_scrap)
        for profile in camp.gang.figures:
            yield from muster.join(state, camp.id, profile, "founder")


def _begin_round(state: State) -> ev.Events:
    yield ev.RoundStarted(state.round + 1)
    for camp in state.camps.values():
        yield from muster.make_up_the_numbers(state, camp.id)
        yield trade.open_market(state, camp)
        if state.round > 1:
            yield from happenings.begin_happening(state, camp)
        if camp.id != state.player:
            for command in quartermaster.orders(state, camp):
                yield from _carry_out(state, camp, command)
    yield ev.SitesOffered(sites.offer_sites(state))


def _end_round(state: State) -> ev.Events:
    for camp in state.camps.values():
        yield from upkeep.drink(state, camp)
    if state.round < state.last_round:
        yield from _begin_round(state)
    else:
        yield ev.CampaignEnded(tuple(camp.id for camp in state.standings()))


def _check_march(state: State, _: Camp, command: cmd.March) -> Refusal | None:
    return None if command.site in range(len(state.sites)) else Refusal.NO_SUCH_THING


def _march(state: State, _: Camp, command: cmd.March) -> ev.Events:
    yield ev.Marched(sites.engagements(state, state.sites[command.site], command.player))


def _play_on(state: State, *_: object) -> ev.Events:
    yield ev.PlayedOn(state.round + state.terms.more_battles)
    yield from _begin_round(state)


_Check = Callable[[State, Camp, Any], Refusal | None]
_RULES: dict[type, tuple[_Check, Callable[[State, Camp, Any], ev.Events]]] = {
    cmd.Choose: (happenings.check_choose, happenings.choose),
    cmd.Give: (roster.check_give, roster.give),
    cmd.Sell: (trade.check_sell, trade.sell),
    cmd.Buy: (trade.check_buy, trade.buy),
    cmd.BuyWater: (trade.check_buy_water, trade.buy_water),
    cmd.Hire: (trade.check_hire, trade.hire),
    cmd.Dismiss: (roster.check_dismiss, roster.dismiss),
    cmd.Train: (roster.check_train, roster.train),
    cmd.Appoint: (roster.check_appoint, roster.appoint),
    cmd.Rest: (roster.check_rest, roster.rest),
    cmd.March: (_check_march, _march),
    cmd.PlayOn: (lambda *_: None, _play_on),
    cmd.ReadReport: (lambda *_: None, lambda *_: iter([ev.ReportRead()])),
}


def _check(state: State, camp: Camp, command: cmd.Command) -> Refusal | None:
    if isinstance(command, cmd.ReadReport):
        return None if state.unread and state.phase != "battle" else Refusal.NOT_NOW
    if state.phase != ("ended" if isinstance(command, cmd.PlayOn) else "camp"):
        return Refusal.NOT_NOW
    if camp.happening and isinstance(command, cmd.March | cmd.Dismiss):
        return Refusal.CHOICE_WAITING
    return _RULES[type(command)][0](state, camp, command)


def _carry_out(state: State, camp: Camp, command: cmd.Command) -> ev.Events:
    if refusal := _check(state, camp, command):
        raise Refused(command, refusal)
    return _RULES[type(command)][1](state, camp, command)
