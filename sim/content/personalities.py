"""How much the AI cares about each thing. Scores are in victory points, so 1 is face value."""

from typing import Annotated

from msgspec import Meta

from sim.content.fields import Data, Document, Share

_Weight = Annotated[float, Meta(ge=0, le=20)]


class Weights(Data, frozen=True):
    # What actions are worth. At 0, the action is never taken.
    attack: _Weight = 1.0
    search: _Weight = 0.9
    scan: _Weight = 1.2
    dig: _Weight = 1.0
    loot: _Weight = 1.0
    care: _Weight = 1.0
    overwatch: _Weight = 1.0
    #: Of close combat, beside shooting.
    melee: _Weight = 1.0
    leap: _Weight = 1.0
    #: Of taking a figure's finds off the table.
    caution: _Weight = 1.0
    #: Of a scenario's grounds and prizes.
    objectives: _Weight = 1.0

    # What a position is worth.
    danger: _Weight = 0.65
    radiation: _Weight = 1.0
    #: False keeps its figures off every disc that is not known to be a dummy, suits or no suits.
    steps_on_discs: bool = True
    prospects: _Weight = 0.7
    firing_position: _Weight = 0.2
    hunt: _Weight = 0.3

    #: What a prize keeps of its worth for each turn's walk to it.
    patience: Share = 0.6
    #: How much bolder a losing gang grows, and how much warier a winning one.
    temper: Annotated[float, Meta(ge=0, le=0.95)] = 0.7
    #: The price of moving at all, of each AP, and of going back to where it has just come from.
    restlessness: _Weight = 0.08
    effort: _Weight = 0.015
    backtracking: _Weight = 2.0


class Personality(Document, frozen=True, kw_only=True):
    weights: Weights = Weights()
