"""Paint gaps, which are dark and sunk below the table."""

from sim.ui.art.pen import ORIGIN, blob
from sim.ui.art.plot import Plot
from sim.ui.toolkit.colours import BONE, INK, RUST, STEEL, WOOD, Rgb, mix, shade

#: The height that stands for the table top, so that there is room to dig.
BRINK_Z = 1.6

_EARTH: Rgb = (104, 80, 56)
_WARNING_YELLOW: Rgb = (190, 164, 72)
_PIT: Rgb = (20, 17, 16)
# Bluer and duller than a hotspot, since sludge does no harm.
_SLUDGE: Rgb = (36, 74, 68)
_SCUM: Rgb = (108, 146, 104)


def trench(plot: Plot) -> None:
    bank_cm = min(0.95, plot.runs[0].width * 0.36)
    _dig(plot, bank_cm, _PIT)
    _crumble(plot, bank_cm / 2)
    for at in plot.scatter(1.3, inset_cm=0.8):
        plot.pen.polygon(blob(plot.rng, at, 0.2, 5), plot.vary(shade(_EARTH, 0.45), 0.3))
    for at in plot.edge(1.7, 0.3):
        plot.pen.circle(at, 0.19, plot.vary(WOOD), BRINK_Z - 0.1)


def sludge(plot: Plot) -> None:
    rng, bank_cm = plot.rng, min(0.42, plot.runs[0].width * 0.2)
    _dig(plot, bank_cm, shade(_EARTH, 0.35))
    for step in range(6):
        colour = mix(mix(_SLUDGE, _SCUM, 0.55), _SLUDGE, min(1, step / 3))
        plot.pen.shape(plot.shape.buffer(-bank_cm - step * 0.1), colour, 0.4)
    _crumble(plot, bank_cm)
    for at in plot.scatter(1.2, inset_cm=bank_cm + 0.4):
        slick = mix(_SLUDGE, _SCUM, rng.uniform(0.08, 0.4))
        plot.pen.polygon(blob(rng, at, rng.uniform(0.3, 0.6), 14, 0.35), slick)
    for at in plot.scatter(1.1, inset_cm=bank_cm + 0.2):
        radius = rng.uniform(0.08, 0.22)
        plot.pen.ball(at, radius, _SCUM, 0.4)
        plot.pen.circle((at[0] - radius / 3, at[1] - radius / 3), radius / 3, mix(_SCUM, BONE, 0.7))


def duct(plot: Plot) -> None:
    """Paint a service pit with its covers off, edged in warning stripes."""
    plot.pen.shape(plot.shape, _WARNING_YELLOW, BRINK_Z)
    for pen, length, width in plot.cells(1.1, 40):
        pen.box(ORIGIN, (length / 2, width), INK)
    edge_cm = min(0.5, plot.runs[0].width * 0.2)
    plot.pen.shape(plot.inset(edge_cm), shade(STEEL, 0.4), 1.0)
    plot.pen.shape(plot.inset(edge_cm * 1.4), _PIT, 0.2)
    for run in plot.runs:
        for across, colour in ((-0.1, RUST), (0.1, shade(STEEL, 0.45))):
            ends = [run.point(end * (run.length / 2 - 1), across * run.width) for end in (-1, 1)]
            plot.pen.limb(ends, 0.3, shade(colour, 0.8), 0.3)


def _crumble(plot: Plot, bank_cm: float) -> None:
    for at in plot.edge(0.7, bank_cm * 0.5):
        clod = blob(plot.rng, at, bank_cm * plot.rng.uniform(0.5, 1.3), 7)
        plot.pen.polygon(clod, plot.vary(shade(_EARTH, 0.85), 0.2), plot.rng.uniform(1.0, 1.4))


def _dig(plot: Plot, bank_cm: float, bottom: Rgb) -> None:
    for step in range(6):
        depth = step / 5
        floor = plot.shape.buffer(-bank_cm * depth)
        plot.pen.shape(floor, mix(_EARTH, bottom, depth), (BRINK_Z - 0.2) * (1 - 0.75 * depth))
