"""`map`: making tables of your own."""

from pathlib import Path
from typing import Annotated

import typer

from sim.content.fields import Problem
from sim.content.map_writer import map_text
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.storage.files import require_writable, write_atomically

app = typer.Typer(help="Generate, import or edit a map.", no_args_is_help=True)

Output = Annotated[
    Path,
    typer.Option("--output", "-o", metavar="FILE", show_default=False, help="The map to write."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file, if there is one.")]


def write_map(path: Path, map_: Map, *, force: bool) -> None:
    """A file that holds anything else is replaced only if that was asked for."""
    data = map_text(map_).encode()
    require_writable(path)
    if not force and path.is_file() and path.stat().st_size and not _holds(path, data):
        mend = "Choose another name, or add --force to replace it"
        raise ContentError(str(path), [Problem("", "there is already a file of that name", mend)])
    write_atomically(path, data)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
