"""What a battle is fought for."""

from sim.content.fields import Document, Positive


class Scenario(Document, frozen=True, kw_only=True):
    #: The ruleset's last turn, unless given.
    turns: Positive | None = None
