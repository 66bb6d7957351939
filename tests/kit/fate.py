"""Dice that a test writes down beforehand."""

from contextlib import contextmanager

from sim.battle.dice import Fate


class ScriptError(AssertionError):
    """The rules did not roll the dice that the test expected."""


class ScriptedFate(Fate):
    """Fails if a die is missing, left over or impossible. `hotspots` names the hot discs."""

    def __init__(self, hotspots=()):
        super().__init__(seed=0)
        self.hotspots = tuple(hotspots)
        #: The sides of each die rolled under the latest script.
        self.sides = []
        self._script = []

    def roll(self, sides):
        self.sides.append(sides)
        if not self._script:
            raise ScriptError(f"die {len(self.sides)}, a D{sides}, is missing from the script")
        face = self._script.pop(0)
        if not 1 <= face <= sides:
            raise ScriptError(f"die {len(self.sides)} is a D{sides}, which cannot roll {face}")
        self.rolled += 1
        return face

    @contextmanager
    def script(self, dice):
        """Exactly these dice must be rolled inside the block."""
        self._script, self.sides = list(dice), []
        yield
        if self._script:
            raise ScriptError(f"{self._script} left over from the script")
