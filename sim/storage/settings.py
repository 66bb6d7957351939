"""A player's preferences, kept as a TOML file that can be edited by hand."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
import tomli_w
from msgspec import Meta

from sim.content.fields import Document, Name, Share
from sim.content.reader import read_document
from sim.storage.files import make_folder, write_atomically

_Pixels = Annotated[int, Meta(ge=100, le=20_000)]


class Settings(Document, frozen=True, kw_only=True):
    name: Name = "Settings"
    volume: Share = 0.7
    ui_scale: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    animation_speed: Annotated[float, Meta(ge=0.25, le=16)] = 1.0
    reduced_motion: bool = False
    menu_battle: bool = True
    full_screen: bool = False
    #: None until the window has been resized.
    window_px: tuple[_Pixels, _Pixels] | None = None
    warn_of_unspent_shot: bool = True
    #: Ending activations, and going on with orders in later turns.
    automatic_steps: bool = True
    hurry_walks: bool = True
    quick_level: Literal["easy", "normal", "hard"] = "normal"
    tutorial_done: bool = False
    #: The one that the tutorial was left at, from 0.
    tutorial_lesson: Annotated[int, Meta(ge=0, le=100)] = 0


def read_settings(path: Path) -> Settings:
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError:
        # The reader says why, in words.
        pass
    return read_document(path, Settings)


def write_settings(path: Path, settings: Settings) -> None:
    values = msgspec.to_builtins(settings)
    unwanted = ("id", "name", "description")
    kept = {
        key: value for key, value in values.items() if value is not None and key not in unwanted
    }
    make_folder(path.parent)
    write_atomically(path, tomli_w.dumps(kept).encode())
