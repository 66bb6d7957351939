"""Where a player's own files are kept."""

import os
from pathlib import Path
from typing import NamedTuple

from sim.content.folders import FOLDERS, Kind, user_root
from sim.storage.files import clear_drafts


class UserFolder(NamedTuple):
    """Its parts are made when something is first written to them."""

    root: Path

    @classmethod
    def usual(cls) -> "UserFolder":
        """The platform's place for such files, unless GLOWLANDS_HOME names another."""
        return cls(user_root())

    def tidy(self) -> None:
        """Clear away what a game that was killed while writing left behind."""
        clear_drafts(self.root)
        for folder in self.parts:
            for inner, _, _ in os.walk(folder):
                clear_drafts(Path(inner))

    @property
    def parts(self) -> list[Path]:
        """The folders that the game keeps in it."""
        kept = self.saves, self.campaigns, self.replays, self.sheets, self.clips, self.reports
        return [*kept, *map(self.content, FOLDERS)]

    def content(self, kind: Kind) -> Path:
        """The folder of the player's own maps, gangs, or whichever kind."""
        return self.root / FOLDERS[kind]

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def campaigns(self) -> Path:
        return self.root / "campaigns"

    @property
    def replays(self) -> Path:
        return self.root / "replays"

    @property
    def settings(self) -> Path:
        return self.root / "settings.toml"

    @property
    def map_draft(self) -> Path:
        """The editor's unsaved work."""
        return self.root / "map-draft.json"

    @property
    def gang_draft(self) -> Path:
        """The builder's unsaved work."""
        return self.root / "gang-draft.json"

    @property
    def sheets(self) -> Path:
        return self.root / "sheets"

    @property
    def clips(self) -> Path:
        return self.root / "clips"

    @property
    def last_choices(self) -> Path:
        """What the set-up screen was left at."""
        return self.root / "new-battle.json"

    @property
    def reports(self) -> Path:
        return self.root / "reports"
