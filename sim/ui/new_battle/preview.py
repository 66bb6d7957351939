"""Work out what the choices come to, once for as long as they stand."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.battle.setup import Setup
from sim.battle.warnings import setup_warnings
from sim.content.gangs import Gang
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.ui.art.looks import gang_colours
from sim.ui.new_battle.choices import Choices, Seat
from sim.ui.toolkit.colours import Rgb


class SetupPreview(NamedTuple):
    #: As they will be fielded: a gang that meets itself is given other names.
    gangs: list[Gang | ContentError]
    map: Map | None = None
    #: None while the map is yet to be generated.
    setup: Setup | ContentError | None = None
    warnings: Sequence[str] = ()

    @classmethod
    def of(cls, choices: Choices) -> "SetupPreview":
        try:
            setup = choices.setup()
        except ContentError as error:
            return cls.without_map(choices)._replace(map=choices.map, setup=error)
        return cls([side.gang for side in setup.sides], setup.map, setup, setup_warnings(setup))

    @classmethod
    def without_map(cls, choices: Choices) -> "SetupPreview":
        return cls([_fielded(choices, seat) for seat in choices.seats])

    @property
    def colours(self) -> list[Rgb]:
        """Return the gangs' colours, or none until the choices go together."""
        if not isinstance(self.setup, Setup):
            return []
        return [gang_colours(self.setup)[side.id] for side in self.setup.sides]


def _fielded(choices: Choices, seat: Seat) -> Gang | ContentError:
    try:
        return choices.gang(seat)
    except ContentError as error:
        return error
