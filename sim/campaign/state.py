"""Everything that changes in a campaign."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from sim.battle.dice import Fate, keyed
from sim.campaign.limits import Amount, Key, Keys, Seed
from sim.content.campaign_rules import CampaignRules
from sim.content.fields import Count, Id, Name
from sim.content.gangs import MOST_KIT, Gang, Profile, profile_cost, uses_kit
from sim.content.happenings import Happening
from sim.content.kinds import FigureKind
from sim.content.maps import Map
from sim.content.ruleset import Quality, Ruleset
from sim.content.scenarios import Scenario
from sim.content.wilds import Condition, Creature

Phase = Literal["camp", "battle", "ended"]


class Member(Struct, kw_only=True):
    """A figure between battles. Its id is the one that it has in them."""

    id: str
    gang: str
    #: Without its kit, since each item knows its own holder.
    profile: Profile
    founder: bool
    status: Literal["serving", "dead", "left"] = "serving"
    #: The games that it has still to miss.
    misses: int = 0
    resting: bool = False
    #: The rounds running in which it has had no water.
    dry: int = 0
    #: Not yet spent.
    experience: int = 0
    battles: int = 0
    fellings: int = 0

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def leads(self) -> bool:
        return "leader" in self.profile.roles

    @property
    def fit(self) -> bool:
        return self.status == "serving" and not self.misses


class Item(Struct, kw_only=True):
    id: str
    kind: str
    #: None once it has been sold, used up or lost.
    gang: str | None
    #: None in the stash.
    holder: str | None
    broken: bool = False
    #: Of a notable weapon.
    name: str | None = None
    fellings: int = 0
    #: The gang that an enemy last took it from.
    taken_from: str | None = None


class Market(Struct, frozen=True):
    """What one gang can still buy in this round."""

    items: Keys = ()
    water: Count = 0
    recruits: Annotated[tuple[Profile, ...], Meta(max_length=100)] = ()


class Camp(Struct, kw_only=True):
    """One gang's stores and standing."""

    id: str
    #: As it was founded.
    gang: Gang
    water: int = 0
    scrap: int = 0
    renown: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    market: Market = Market()
    #: An event that waits for a choice, and the member that it is about.
    happening: tuple[Happening, str] | None = None
    seen: tuple[str, ...] = ()
    #: It has a new leader, and may name another until its next battle.
    succession: bool = False


class Reward(Struct, frozen=True):
    """What a site gives its winner, with what the risk adds."""

    name: Name
    water: Amount
    scrap: Amount
    renown: Amount


class Site(Struct, frozen=True, kw_only=True):
    """A battle on offer."""

    map: Map
    scenario: Scenario
    #: In the order of their home zones. The first defends, if the scenario has a defender.
    gangs: Annotated[tuple[str, ...], Meta(min_length=1)]
    #: The hotspots that it adds. The scenario's waves are already those for this risk.
    risk: Count
    reward: Reward
    seed: Seed
    #: The id of a weapon that the rival took, and that felling its bearer wins back.
    quarry: str | None = None
    #: Those that the scenario names, whose files may not last as long as the campaign.
    creatures: dict[Id, Creature] = field(default_factory=dict)
    condition: Condition | None = None


class Engagement(Struct, frozen=True):
    """A battle that has been agreed to, and not yet settled."""

    site: Site
    #: By gang: `human`, or a bot.
    players: dict[str, Key]
    #: The ids of the members who fight, and of the items that each brings.
    fielded: dict[str, Annotated[tuple[str, ...], Meta(max_length=MOST_KIT)]]


class State(Struct, kw_only=True):
    seed: int
    rules: Ruleset
    #: The level of the AI that plays the rivals.
    level: str
    #: The first is the player's.
    camps: dict[str, Camp]
    last_round: int
    scenarios: dict[str, Scenario]
    maps: tuple[str, ...]
    members: dict[str, Member] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    round: int = 0
    phase: Phase = "camp"
    sites: tuple[Site, ...] = ()
    #: Where the player last fought.
    last_site: Site | None = None
    #: This round's, the player's first.
    engagements: tuple[Engagement, ...] = ()
    #: The player has yet to see what came of the last battle.
    unread: bool = False
    #: As they were declared, so that no later way of breaking ties can change who won.
    final_standings: tuple[str, ...] = ()

    @property
    def terms(self) -> CampaignRules:
        return self.rules.campaign

    @property
    def player(self) -> str:
        return next(iter(self.camps))

    def dice(self, *purpose: int | str) -> Fate:
        """The same for the same round and purpose, so that no reload can change a roll."""
        return Fate(keyed(self.seed, "campaign", self.round, *purpose))

    def roster(self, gang: str) -> list[Member]:
        return [m for m in self.members.values() if m.gang == gang and m.status == "serving"]

    def by_rank(self, gang: str) -> list[Member]:
        """The leader, then the best and the longest serving."""
        return sorted(
            self.roster(gang),
            key=lambda m: (not m.leads, not self.uses_kit(m), -self.quality(m).cost, -m.battles),
        )

    def goods(self, gang: str) -> list[Item]:
        return [item for item in self.items.values() if item.gang == gang]

    def is_full(self, gang: str) -> bool:
        return len(self.roster(gang)) >= self.rules.gangs.most_figures

    def stash(self, gang: str) -> list[Item]:
        return [item for item in self.goods(gang) if item.holder is None]

    def kit(self, member: Member) -> list[Item]:
        return [item for item in self.goods(member.gang) if item.holder == member.id]

    def uses_kit(self, member: Member) -> bool:
        return uses_kit(member.profile, self.rules)

    def kind(self, member: Member) -> FigureKind:
        return self.rules.kind(member.profile.kind)

    def injuries(self, member: Member) -> tuple[str, ...]:
        """Thirst among them."""
        return member.profile.injuries + (self.terms.upkeep.thirst,) * bool(member.dry)

    def quality(self, member: Member) -> Quality:
        profile = member.profile
        return self.rules.quality(profile.quality, profile.kind, self.injuries(member))

    def points(self, member: Member) -> int:
        """What it would cost to field, with its working kit."""
        kit = tuple(item.kind for item in self.kit(member) if not item.broken)
        return profile_cost(replace(member.profile, kit=kit), self.rules)

    def standings(self) -> list[Camp]:
        """By renown; then by wins, by those still serving, and by water."""
        if self.phase == "ended":
            return [self.camps[gang] for gang in self.final_standings]
        return sorted(
            self.camps.values(),
            key=lambda camp: (-camp.renown, -camp.wins, -len(self.roster(camp.id)), -camp.water),
        )
