"""`map`: making tables of your own."""

from pathlib import Path
from typing import Annotated

import typer

from sim.cli.options import MOST_SEED, RulesName, seed_or_any
from sim.content.fields import Problem
from sim.content.library import STANDARD_RULES, installed, load_ruleset
from sim.content.map_writer import map_text
from sim.content.maps import Map
from sim.content.pictures import is_photo
from sim.content.reader import ContentError
from sim.content.spelling import as_id, printable
from sim.mapmaking.generate import DENSITIES, SIZES, USUAL_DENSITY, USUAL_SIZE, generate_map
from sim.mapmaking.photo.table_photo import read_table_photo
from sim.mapmaking.themes import THEMES
from sim.mapmaking.vtt.importer import SUFFIXES, USUAL_SCALE_CM, import_vtt
from sim.storage.files import require_writable
from sim.storage.outputs import write_new

app = typer.Typer(help="Generate, import or edit a map.", no_args_is_help=True)

Output = Annotated[
    Path,
    typer.Option("--output", "-o", metavar="FILE", show_default=False, help="The map to write."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file, if there is one.")]


@app.command()
def generate(
    output: Output,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=MOST_SEED, metavar="N", help="The same seed gives the same map."),
    ] = None,
    theme: Annotated[
        str | None, typer.Option(metavar="|".join(THEMES), help="Drawn by lot, unless given.")
    ] = None,
    size: Annotated[str, typer.Option(metavar="|".join(SIZES))] = USUAL_SIZE,
    density: Annotated[str, typer.Option(metavar="|".join(DENSITIES))] = USUAL_DENSITY,
    gangs: Annotated[int, typer.Option(metavar="N", help="Above 2, it has four home zones.")] = 2,
    rules: RulesName = None,
    force: Force = False,
) -> None:
    """Make a new table from a seed."""
    ruleset = load_ruleset(rules or STANDARD_RULES)
    seed = seed_or_any(seed)
    map_ = generate_map(seed, theme, size, density, gangs, ruleset)
    write_map(output, map_, force=force)
    typer.echo(printable(f"Wrote {map_.name} to {output}."))
    typer.echo(f"{map_.description} Seed {seed}.")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help=f"A map maker's export: {', '.join(SUFFIXES)}.")],
    output: Output,
    scale: Annotated[
        float | None,
        typer.Option(
            metavar="CM",
            show_default=f"{USUAL_SCALE_CM:g}, or more if the map is cramped",
            help="The side of one grid square.",
        ),
    ] = None,
    gangs: Annotated[int, typer.Option(metavar="N", help="How many home zones to propose.")] = 2,
    windows: Annotated[
        bool | None,
        typer.Option(
            "--windows/--no-windows",
            show_default="doorways where rooms need them",
            help="Make every open portal a window, or every one a doorway.",
        ),
    ] = None,
    rules: RulesName = None,
    force: Force = False,
) -> None:
    """Make a table of a Universal VTT file, with its picture as the ground."""
    require_writable(output)
    imported = import_vtt(
        file, scale, gangs=gangs, windows=windows, rules=load_ruleset(rules or STANDARD_RULES)
    )
    write_map(output, imported.map, force=force)
    typer.echo(printable(f"Wrote {imported.map.name} to {output}."))
    for line in (*imported.summary, *(f"Note: {note}" for note in imported.notes)):
        typer.echo(printable(line))
    typer.echo("Open it with `glowlands map edit` to change what was proposed.")


@app.command()
def edit(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A map's id or path, a Universal VTT file, or a photo of a table.",
        ),
    ] = None,
) -> None:
    """Open the map editor. Unsaved work from the last time comes back."""
    # Imported late: the other commands should not wait for pygame.
    from sim.ui.app.desktop import NoDisplay
    from sim.ui.app.window import open_window
    from sim.ui.map_editor.model.files import open_file
    from sim.ui.map_editor.scene import EditorScene

    path = installed("map").get(as_id(file), Path(file)) if file else None
    work = (read_table_photo(path) if is_photo(path) else open_file(path)) if path else None
    try:
        open_window(begin=lambda stage: EditorScene.open(stage, work))
    except NoDisplay:
        problem = Problem("", "there is no display to open a window on", "Run this on a desktop")
        raise ContentError("map edit", [problem]) from None


def write_map(path: Path, map_: Map, *, force: bool) -> None:
    write_new(path, map_text(map_).encode(), force=force)
