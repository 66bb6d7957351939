"""Where a player's own files are kept."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs


class UserFolder(NamedTuple):
    """Its parts are made when something is first written to them."""

    root: Path

    @classmethod
    def usual(cls) -> "UserFolder":
        """The platform's place for such files, unless GLOWLANDS_HOME names another."""
        named = os.environ.get("GLOWLANDS_HOME")
        return cls(Path(named) if named else platformdirs.user_data_path("glowlands", False))

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def settings(self) -> Path:
        return self.root / "settings.toml"

    @property
    def reports(self) -> Path:
        return self.root / "reports"
