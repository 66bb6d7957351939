"""Everything that changes in a battle. It holds no secrets: those are in `dice.Fate`."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from sim.battle.setup import WILDS, Setup
from sim.content.kinds import FigureKind
from sim.content.ruleset import Fault, Quality, Role, Ruleset, Skill
from sim.geometry.shapes import Circle, Point
from sim.geometry.sight import Bases
from sim.geometry.table import Level, Table

Status = Literal["standing", "down", "dead", "gone"]
Phase = Literal["hiding", "deployment", "action", "over"]
Protection = Literal["suit", "damaged_suit", "radiation_resistance", "immunity"]


class Item(Struct, frozen=True):
    id: str
    kind: str
    #: The gang whose starting kit it is; None for a find.
    bought_by: str | None = None
    fault: Fault | None = None
    #: Of a suit.
    damaged: bool = False
    protected_turns: int = 0
    passes_this_turn: int = 0


class Figure(Struct, kw_only=True):
    """Every field's value is immutable, so a shallow copy is a whole one."""

    id: str
    gang: str
    name: str
    quality: str
    roles: tuple[Role, ...]
    skills: tuple[Skill, ...]
    kind: str | None = None
    injuries: tuple[str, ...] = ()
    base_cm: float
    at: Point
    level: Level = None
    status: Status = "standing"
    items: tuple[Item, ...]
    #: The id of the armour or suit that it wears.
    worn: str | None
    normal_allowance: int
    allowance: int
    ap: int = 0
    panicked: bool = False
    #: The id of the gun that it watches with.
    overwatch: str | None = None
    #: Has lost an AP to radiation in this battle, which no drug undoes.
    irradiated: bool = False
    resisted_turns: int = 0
    #: The gang that last felled it; None after radiation alone.
    felled_by: str | None = None
    #: The id of the prize that it carries.
    prize: str | None = None

    #: The AP that its next activation lacks, or the one under way.
    pinned_ap: int = 0
    #: The wounds that it would now take to fell it.
    wounds: int = 1
    #: What its kind shoots with. It is not among its items, since it can never be parted from it.
    own_gun: Item | None = None
    #: Its muzzle flash has shown where it is, until its next activation.
    given_away: bool = False
    # A creature's: where it came from, whom it hunts, and the noise that it is making for.
    lair: Point | None = None
    quarry: str | None = None
    lure: Point | None = None

    # These last for a turn.
    acted: bool = False
    exposed_to: tuple[str, ...] = ()
    protected_by: Protection | None = None

    # These last for an activation at most.
    spare_cm: float = 0.0
    charged: tuple[str, ...] = ()
    stumbled: bool = False

    @property
    def radius(self) -> float:
        return self.base_cm / 2

    @property
    def base(self) -> Circle:
        return Circle(self.at, self.radius)

    @property
    def bases(self) -> Bases:
        """The base, in the form that sight is measured with."""
        return Bases.one(self.at, self.radius, self.level)

    @property
    def standing(self) -> bool:
        return self.status == "standing"

    @property
    def alive(self) -> bool:
        """Standing or down: still on the table, and still able to come to harm."""
        return self.status in ("standing", "down")

    @property
    def ready(self) -> bool:
        return self.standing and not self.acted

    @property
    def wild(self) -> bool:
        return self.gang == WILDS

    @property
    def sick(self) -> bool:
        return self.allowance < self.normal_allowance

    def item(self, item_id: str | None) -> Item | None:
        held = (*self.items, self.own_gun) if self.own_gun else self.items
        return next((item for item in held if item.id == item_id), None)


class Disc(Struct, frozen=True):
    id: str
    at: Point
    radius: float
    #: None while it lies face down.
    hot: bool | None = None
    removed: bool = False

    @property
    def circle(self) -> Circle:
        return Circle(self.at, self.radius)

    @property
    def face_down(self) -> bool:
        return self.hot is None


class Place(Struct, frozen=True):
    """A hiding place: a marker, or the piece of terrain that `terrain` names."""

    id: str
    at: Point
    look: str
    level: Level = None
    terrain: str | None = None
    added_by: str | None = None
    searched: bool = False


class Prize(Place, frozen=True):
    """Reached as a marker is, where it lies or was last dropped."""

    locked: bool = False
    #: The figure that has it, on the table or off.
    carrier: str | None = None
    secured: bool = False


class Cache(Place, frozen=True, kw_only=True):
    """Reached as a marker is: at the centre of its disc, or where it was last dropped."""

    #: None once it has been dug up.
    disc: str | None
    #: The gang whose scan found just where it lies.
    located_by: str | None = None
    #: The gang that dug it up, and whether it has been dropped since.
    dug_by: str | None = None
    dropped: bool = False
    #: The figure that has it, on the table or off.
    carrier: str | None = None


class Ground(Struct, frozen=True):
    id: str
    at: Point
    radius: float

    @property
    def circle(self) -> Circle:
        return Circle(self.at, self.radius)


class Score(Struct, frozen=True):
    """The points from each source in `rules.scoring.SOURCES`, and their total."""

    loot: int
    scans: int
    felled: float
    last_standing: int
    total: int
    objectives: int = 0
    caches: int = 0
    sickness: int = 0


NO_SCORE = Score(0, 0, 0.0, 0, 0)


class GangState(Struct):
    #: As the log last gave it.
    score: Score = NO_SCORE
    withdrawn: bool = False
    #: Has taken its one test for losing half its number.
    shaken: bool = False
    scans: int = 0
    #: Doses and grenades that it has used up.
    used: tuple[Item, ...] = ()
    #: Banked so far.
    ground_points: int = 0
    prize_points: int = 0


class State(Struct, kw_only=True):
    setup: Setup
    gangs: dict[str, GangState]
    figures: dict[str, Figure] = field(default_factory=dict)
    discs: dict[str, Disc] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    caches: dict[str, Cache] = field(default_factory=dict)
    prizes: dict[str, Prize] = field(default_factory=dict)
    grounds: dict[str, Ground] = field(default_factory=dict)
    items_made: int = 0
    alarm: int = 0
    last_noise: Point | None = None
    burrows: tuple[Point, ...] = ()
    #: The creatures that will come at the end of the turn: the id of each figure, and where.
    arrivals: tuple[tuple[str, Point], ...] = ()
    phase: Phase = "hiding"
    #: The gang that must give the next command.
    decider: str | None = None
    turn: int = 0
    #: The gangs in this turn's order, and the one that activated last.
    order: tuple[str, ...] = ()
    last_gang: str | None = None
    #: The figure whose activation is under way.
    active: str | None = None

    @classmethod
    def of(cls, setup: Setup) -> "State":
        return cls(setup=setup, gangs={side.id: GangState() for side in setup.all_sides})

    @property
    def rules(self) -> Ruleset:
        return self.setup.rules

    @property
    def table(self) -> Table:
        return self.setup.table

    @property
    def scores(self) -> dict[str, Score]:
        return {gang: self.gangs[gang].score for gang in self.setup.rivals}

    @property
    def totals(self) -> dict[str, int]:
        return {gang: score.total for gang, score in self.scores.items()}

    def copy(self) -> "State":
        twin = replace(self)
        twin.gangs = {key: replace(gang) for key, gang in self.gangs.items()}
        twin.figures = {key: replace(figure) for key, figure in self.figures.items()}
        twin.discs, twin.places, twin.caches = (
            dict(self.discs),
            dict(self.places),
            dict(self.caches),
        )
        twin.prizes, twin.grounds = dict(self.prizes), dict(self.grounds)
        return twin

    def quality(self, figure: Figure) -> Quality:
        return self.rules.quality(figure.quality, figure.kind, figure.injuries)

    def kind(self, figure: Figure) -> FigureKind:
        return self.rules.kind(figure.kind)

    def flies(self, figure: Figure) -> bool:
        """Return whether its moves are made by air. A prize weighs it down."""
        return figure.standing and not figure.prize and self.kind(figure).flies

    def members(self, gang: str) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.gang == gang]

    def friends(self, figure: Figure) -> list[Figure]:
        """The other standing figures of its gang."""
        return [f for f in self.members(figure.gang) if f.standing and f.id != figure.id]

    def enemies(self, figure: Figure) -> list[Figure]:
        """The standing figures of every other side, creatures included."""
        return [f for f in self.figures.values() if f.gang != figure.gang and f.standing]

    def reserves(self, gang: str) -> list[str]:
        """The ids of the figures that a gang has yet to deploy."""
        return [key for key in self.setup.side(gang).profiles if key not in self.figures]

    def holder(self, item_id: str) -> Figure | None:
        return next((figure for figure in self.figures.values() if figure.item(item_id)), None)
