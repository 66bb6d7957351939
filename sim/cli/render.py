"""`render`: a save or log as a picture or a film."""

import re
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.filesize import decimal
from rich.progress import Progress

from sim.cli import options as opt
from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.log import read_battle
from sim.storage.outputs import require_outputs

_LEAST_PX, _MOST_PX = (320, 180), (3840, 2160)
# Browsers slow down a GIF that is any faster.
_MOST_FPS = 50
_SLOWEST, _FASTEST = 0.25, 16
_BY_FORMAT = "Each format has its own, unless given."


def render(
    file: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="OUT", help="A .png, .gif, .webp or .mp4.")
    ],
    turns: Annotated[
        str | None,
        typer.Option(
            "--turns",
            "--turn",
            metavar="N|N-M|N-",
            help="All, unless given; 0 is the set-up. A PNG shows the end of the last.",
        ),
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help=f"Pixels. {_BY_FORMAT}")] = None,
    fps: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_FPS, metavar="N", help=f"Frames a second. {_BY_FORMAT}"),
    ] = None,
    speed: Annotated[
        float | None,
        typer.Option(metavar="X", help=f"{_SLOWEST} to {_FASTEST} times the window's pace; or 2."),
    ] = None,
    zoom: Annotated[
        int | None,
        typer.Option(min=0, max=3, metavar="N", help=f"0 is the whole table. {_BY_FORMAT}"),
    ] = None,
    highlights: Annotated[
        bool,
        typer.Option("--highlights", help="Only activations with an attack, a disc or a prize."),
    ] = False,
    moment: Annotated[
        bool, typer.Option("--last-moment", help="Only the last such activation.")
    ] = False,
    force: opt.Force = False,
) -> None:
    """Write a save or log as a picture or a film."""
    # Imported late: the other commands should not wait for pygame.
    from sim.ui.film.formats import format_for, write_whole
    from sim.ui.film.frames import Frames, Style, last_picture
    from sim.ui.film.script import last_moment, script_of, turns_begun

    if speed is not None and not _SLOWEST <= speed <= _FASTEST:
        raise _bad("--speed", f"{speed:g} is out of range", f"Give {_SLOWEST} to {_FASTEST}")
    events, format_ = read_battle(file).events, format_for(out)
    require_outputs(out, force=force)
    usual = format_.default_style
    style = Style(
        usual.size_px if size is None else _size_px(size),
        fps or usual.fps,
        speed or usual.speed,
        usual.zoom if zoom is None else zoom,
    )
    script = script_of(events, _turns(turns, turns_begun(events), file), highlights=highlights)
    script = last_moment(script) if moment else script
    if format_.animated and highlights and not any(take.shown for take in script.steps):
        raise _bad(str(file), "has no highlights in those turns", "Leave out --highlights")
    console = Console(stderr=True)
    try:
        frames = Frames(script, style) if format_.animated else [last_picture(script, style)]
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            counted = bar.track(frames, len(frames), description="Rendering")
            write_whole(out, format_, counted, style.fps)
    except KeyboardInterrupt:
        typer.echo("Stopped. Nothing was written.", err=True)
        raise typer.Exit(opt.INTERRUPTED) from None
    length = f"{len(frames) / style.fps:.0f} s, " * format_.animated
    typer.echo(printable(f"Wrote {out}: {length}{decimal(out.stat().st_size)}."))


def _size_px(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    size_px = (int(match[1]), int(match[2])) if match else (0, 0)
    if not all(a <= px <= b for a, px, b in zip(_LEAST_PX, size_px, _MOST_PX, strict=True)):
        mend = "Give one from {}x{} to {}x{}".format(*_LEAST_PX, *_MOST_PX)
        raise _bad("--size", f"{text!r} is not a size that can be made", mend)
    return size_px


def _turns(text: str | None, begun: int, file: Path) -> range:
    if text is None:
        return range(min(1, begun), begun + 1)
    match = re.fullmatch(r"(\d{1,9})(-(\d{1,9})?)?", text)
    if match is None or (match[3] and int(match[3]) < int(match[1])):
        raise _bad("--turns", f"{text!r} is not a range of turns", "Write it as 3, 3-5 or 3-")
    first = int(match[1])
    if first > begun:
        raise _bad(str(file), f"has no turn {first}", f"Choose from 0, the set-up, to {begun}")
    return range(first, int(match[3] or begun) + 1 if match[2] else first + 1)


def _bad(source: str, cause: str, mend: str) -> ContentError:
    return ContentError(source, [Problem("", cause, mend)])
