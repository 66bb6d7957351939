"""What kit does for a figure in each turn, and what would do more in other hands."""

from functools import lru_cache

from sim.ai.evaluation.profiles import Profile
from sim.battle.state import Item
from sim.content.personalities import Weights
from sim.content.ruleset import Ruleset

Items = tuple[Item, ...]


class KitValues:
    """In victory points a turn."""

    def __init__(self, rules: Ruleset, weights: Weights) -> None:
        self._rules = rules
        self._weights = weights
        self.own = lru_cache(maxsize=256)(self._own)
        self.gain = lru_cache(maxsize=256)(self._gain)
        self.best_gift = lru_cache(maxsize=1024)(self._best_gift)

    def of(self, profile: Profile, items: Items, worn: str | None) -> float:
        """Return the value of a figure's own weapons, and of some items in its hands."""
        rules, weights, figure = self._rules, self._weights, profile.figure
        shooting = armour = tools = cures = 0.0
        for item in (*items, figure.own_gun) if figure.own_gun else items:
            if gun := rules.guns.get(item.kind):
                works = 1 if not item.fault else weights.faulty_gun * (item.fault != "broken")
                shooting = max(shooting, profile.fells_with(gun) * works)
            elif kind := rules.armour.get(item.kind):
                immune = rules.kind(figure.kind).immune_to_radiation
                proof = kind.suit and not item.damaged and not immune
                saves = max(0, kind.armour - rules.kind(figure.kind).armour) + proof / 2
                armour = max(armour, saves if item.id == worn else saves / 3)
            elif gear := rules.gear.get(item.kind):
                cures += gear.restores_ap
                uses = gear.detector, gear.first_aid * (1 + ("medic" in figure.roles)) / 2
                tools = max(tools, *uses, gear.repair * ("tech" in figure.roles))
        attack = max(weights.shooting * shooting, weights.fighting * profile.fighting)
        cures = min(cures, figure.normal_allowance - figure.allowance)
        return attack + weights.armour * armour + weights.tools * tools + weights.lost_ap * cures

    def _own(self, profile: Profile) -> float:
        return self.of(profile, profile.figure.items, profile.figure.worn)

    def _gain(self, profile: Profile, items: Items) -> float:
        """Return what it would gain by having these items instead of its own."""
        return self.of(profile, items, profile.figure.worn) - self.own(profile)

    def _best_gift(self, giver: Profile, taker: Profile) -> tuple[float, str]:
        """Return what the gang would gain by the best item to pass, and that item's id.

        A standing figure parts only with what it has no use for, and a down one with anything.
        """
        own, best = giver.figure, (0.0, "")
        most_passes = self._rules.switches.passes_per_turn
        for item in own.items if taker.uses_kit and taker.figure.standing else ():
            if item.id != own.worn and item.passes_this_turn < most_passes:
                gain = self.gain(taker, (*taker.figure.items, item))
                if gain <= best[0]:
                    continue
                if not own.standing or not self.gain(giver, without(own.items, item)):
                    best = gain, item.id
        return best


def without(items: Items, item: Item) -> Items:
    return tuple(other for other in items if other.id != item.id)
