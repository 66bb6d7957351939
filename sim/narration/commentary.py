"""A line at a time on a battle as it unfolds, from its events and the bots' own reasons.

It rolls no die: each kind of remark takes its phrases in turn.
"""

from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.commands import Action, Shoot
from sim.battle.rules import shooting
from sim.battle.rules.scoring import kind_points, sole_leader, taking_points
from sim.battle.state import State
from sim.narration import names
from sim.narration.lines import describe
from sim.narration.names import figure_name, gang_name, plural, sentence
from sim.narration.phrases import PHRASES
from sim.narration.reasons import explain_reason, is_news

# A felling less likely than this beat the odds; a miss when a hit was likelier than this is news.
_LONG_ODDS = 0.25
_SITTER = 0.75
_ROLLS_OF_AN_ATTACK = (ev.HitRolled, ev.FightRolled, ev.WoundRolled, ev.SuitDamaged, ev.Blasted)
# The log's own headline says these well enough.
_AS_LOGGED = (
    ev.GrenadeThrown,
    ev.GrenadeExploded,
    ev.Wounded,
    ev.ArrivalsMarked,
    ev.CreatureTurned,
    ev.GangShaken,
    ev.AntiRadUsed,
)


class Weight(IntEnum):
    REASON = 0
    DEED = 1
    HIGHLIGHT = 2


class Remark(NamedTuple):
    #: The gang that it is about, if any.
    gang: str | None
    text: str
    weight: Weight = Weight.DEED
    #: Whether it says the last remark again with more, and so takes its place.
    extends: bool = False


class _Attack(NamedTuple):
    opening: ev.Shot | ev.Fought
    #: None for a fight.
    odds: shooting.ShotOdds | None = None
    hit: bool = False


class Commentator:
    def __init__(self, state: State) -> None:
        """It can join at the start of a battle, or between any two commands."""
        self._said: Counter[str] = Counter()
        self._leader = _Standing.of(state).leader
        # Each gang's last reason, and whose it was; and who has been said to resist a dose.
        self._reasons: dict[str, tuple[str, str]] = {}
        self._proof: set[str] = set()
        self._dice: int | None = None
        self._attack: _Attack | None = None
        self._turner: ev.Moved | ev.Scanned | None = None
        self._scanning = False
        self._last: Remark | None = None

    def tell(self, state: State, event: ev.Event) -> Remark | None:
        """On an event that has just been applied. It must be told every one, in order."""
        if not state.turn:
            return None
        if isinstance(event, ev.Scored):
            # A scan scores before its disc is turned, but is told with it.
            lead = None if self._scanning else self._new_lead(state)
            if lead and self._last:
                return lead._replace(text=f"{self._last.text} {lead.text}", extends=True)
            return lead
        self._scanning = isinstance(event, ev.Scanned)
        outcome = self._follow_attack(state, event)
        remark = self._on(state, event) or outcome
        if isinstance(event, ev.StatusChanged | ev.WeaponProblem) and remark:
            self._attack = None
        if isinstance(event, ev.Moved | ev.Scanned):
            self._turner = event
        if isinstance(event, ev.DiscTurned) and (lead := self._new_lead(state)):
            return lead._replace(text=f"{remark.text} {lead.text}") if remark else lead
        self._last = remark
        return remark

    def standing(self, state: State) -> Remark:
        """The turn and the score."""
        now = _Standing.of(state)
        words = self._say("ahead" if now.leader else "level", **now.blanks(state))
        last = state.setup.last_turn
        kind = "last_turn" if state.turn == last else "turn"
        return Remark(None, self._say(kind, turn=state.turn, last=last, standing=words))

    def _say(self, kind: str, **blanks: object) -> str:
        phrases = PHRASES[kind]
        self._said[kind] += 1
        return sentence(phrases[(self._said[kind] - 1) % len(phrases)].format(**blanks))

    def _of(self, state: State, figure: str, kind: str, **blanks: object) -> Remark:
        text = self._say(kind, who=figure_name(state, figure), **blanks)
        return Remark(state.figures[figure].gang, text)

    def _new_lead(self, state: State) -> Remark | None:
        """A gang that is caught and then pulls away again has not taken the lead."""
        now = _Standing.of(state)
        if now.leader in (None, self._leader):
            return None
        first, self._leader = self._leader is None and not now.next, now.leader
        text = self._say("first_lead" if first else "lead", **now.blanks(state))
        return Remark(now.leader, text, Weight.HIGHLIGHT)

    def _follow_attack(self, state: State, event: ev.Event) -> Remark | None:
        """Speaks when one is over and has felled nobody."""
        if isinstance(event, ev.Wounded):
            self._attack = None
        attack = self._attack
        if attack and isinstance(event, ev.HitRolled) and event.hit:
            self._attack = attack._replace(hit=True)
        if not attack or isinstance(
            event, (*_ROLLS_OF_AN_ATTACK, ev.WeaponProblem, ev.StatusChanged)
        ):
            return None
        self._attack, (opening, odds, hit) = None, attack
        kind = "unhurt" if hit else "missed" if odds else "stand_off"
        if isinstance(event, ev.Pinned):
            kind = "pinned"
        if odds and not hit and odds.any_hit >= _SITTER:
            kind = "missed_sitter"
        whom, chance = figure_name(state, opening.target), _percent(odds.any_hit if odds else 0)
        return self._of(state, opening.figure, kind, whom=whom, odds=chance)

    def _on(self, state: State, event: ev.Event) -> Remark | None:
        match event:
            case ev.Commanded(command=command):
                self._dice = command.dice if isinstance(command, Shoot) else None
                return self._reason(state, event)
            case ev.AbilityChecked(purpose="first_aid", passed=False) if event.target:
                return self._of(
                    state, event.figure, "no_aid", whom=figure_name(state, event.target)
                )
            case ev.TurnStarted():
                return self.standing(state)
            case ev.Shot():
                return self._shot(state, event)
            case ev.Fought():
                self._attack = _Attack(event)
                return self._of(state, event.figure, "fight", whom=figure_name(state, event.target))
            case ev.StatusChanged():
                return self._fate(state, event)
            case ev.WeaponProblem() if event.result != "fine":
                return _as_logged(state, event)
            case ev.Panicked():
                return self._of(state, event.figure, "panic")
            case ev.GangWithdrew():
                text = self._say("withdrew", gang=gang_name(state, event.gang))
                return Remark(event.gang, text, Weight.HIGHLIGHT)
            case ev.PrizeTaken() | ev.PrizeSecured() | ev.BattleEnded():
                return _as_logged(state, event, Weight.HIGHLIGHT)
        if isinstance(event, _AS_LOGGED):
            return _as_logged(state, event)
        return self._on_scavenging(state, event)

    def _on_scavenging(self, state: State, event: ev.Event) -> Remark | None:
        match event:
            case ev.Searched(loot_rolls=0):
                place = names.place_name(state, event.place)
                return self._of(state, event.figure, "empty", place=place)
            case ev.LootFound() if event.count:
                items = names.kinds_listed(state, [event.item] * event.count)
                points = plural(kind_points(state, event.item) * event.count, "point")
                return self._of(state, event.figure, "find", items=items, points=points)
            case ev.BodyLooted() if kept := [each.item for each in event.items if each.kept]:
                whom, items = figure_name(state, event.body), names.kinds_listed(state, kept)
                return self._of(state, event.figure, "looted", whom=whom, items=items)
            case ev.DiscTurned() if self._turner:
                how = "scanned" if isinstance(self._turner, ev.Scanned) else "trod"
                kind = f"{how}_{'hot' if event.hot else 'cold'}"
                return self._of(state, self._turner.figure, kind, disc=names.disc_name(event.disc))
            case ev.Irradiated():
                return self._of(state, event.figure, "dose", ap=event.allowance)
            case ev.RadiationResisted() if event.figure not in self._proof:
                self._proof.add(event.figure)
                return _as_logged(state, event)
            case ev.CacheTaken():
                points = plural(taking_points(state, state.caches[event.cache]), "point")
                remark = self._of(state, event.figure, "cache", points=points)
                return remark._replace(weight=Weight.HIGHLIGHT)
            case ev.CacheDropped():
                remark = self._of(state, event.figure, "dropped", prize="a cache")
                return remark._replace(weight=Weight.HIGHLIGHT)
            case ev.PrizeDropped():
                prize = names.prize_name(state, event.prize)
                remark = self._of(state, event.figure, "dropped", prize=prize)
                return remark._replace(weight=Weight.HIGHLIGHT)
            case ev.GroundHeld():
                gang, ground = gang_name(state, event.gang), names.ground_name(state, event.ground)
                points = plural(event.points, "point")
                return Remark(
                    event.gang, self._say("held", gang=gang, ground=ground, points=points)
                )
        return None

    def _reason(self, state: State, event: ev.Commanded) -> Remark | None:
        """One that the gang has just given is not spelt out again."""
        if not is_news(event) or not (text := explain_reason(state, event, brief=True)):
            return None
        if isinstance(event.command, Action):
            who = figure_name(state, event.command.figure)
            plan, (last_plan, whom) = (
                text.removeprefix(who),
                self._reasons.get(event.gang, ("", "")),
            )
            self._reasons[event.gang] = plan, who
            if plan == last_plan:
                if who == whom:
                    return None
                text = self._say("likewise", who=who, whom=whom)
        return Remark(event.gang, text, Weight.REASON)

    def _shot(self, state: State, shot: ev.Shot) -> Remark:
        shooter, target = state.figures[shot.figure], state.figures[shot.target]
        burst = shooting.burst_fired(state, shot)
        dice = burst.dice if shot.overwatch else self._dice or burst.dice
        odds = shooting.shot_odds(state, shooter, target, burst._replace(dice=dice))
        self._attack = _Attack(shot, odds)
        if target.wounds > 1:
            text = f"{shooter.name} fires at {target.name}: {_percent(odds.any_wound)} to wound."
            return Remark(shooter.gang, text, Weight.DEED)
        return self._of(
            state,
            shot.figure,
            "overwatch" if shot.overwatch else "aimed" if shot.aimed else "shot",
            whom=target.name,
            weapon=names.kind_name(state, shot.weapon),
            range=round(shot.range_cm),
            odds=_percent(odds.fell),
        )

    def _fate(self, state: State, event: ev.StatusChanged) -> Remark | None:
        if event.by in (None, event.figure) or event.status not in ("down", "dead"):
            return _as_logged(state, event)
        assert event.by is not None
        gang, text, *_ = self._of(
            state, event.by, event.status, whom=figure_name(state, event.figure)
        )
        if self._attack and (odds := self._attack.odds) and odds.fell < _LONG_ODDS:
            text += f" {self._say('long_odds', odds=_percent(odds.fell))}"
        return Remark(gang, text, Weight.HIGHLIGHT)


class _Standing(NamedTuple):
    #: None while the best two are level.
    leader: str | None
    most: int
    next: int

    @classmethod
    def of(cls, state: State) -> "_Standing":
        totals = Counter(state.totals)
        (_, most), (_, second) = totals.most_common(2)
        return cls(sole_leader(totals), most, second)

    def blanks(self, state: State) -> dict[str, object]:
        gang, margin = self.leader and gang_name(state, self.leader), self.most - self.next
        return {**self._asdict(), "gang": gang, "margin": plural(margin, "point")}


def _as_logged(state: State, event: ev.Event, weight: Weight = Weight.DEED) -> Remark | None:
    line = describe(state, event)
    if line and isinstance(event, ev.BattleEnded):
        return Remark(line.gang, f"{line.headline}: {line.detail}.", weight)
    return Remark(line.gang, f"{line.headline}.", weight) if line else None


def _percent(chance: float) -> str:
    return f"{chance:.0%}"
