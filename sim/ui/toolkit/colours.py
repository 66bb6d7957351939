"""Mix colours, and name the few that mean the same wherever they appear."""

Rgb = tuple[int, int, int]

INK: Rgb = (22, 19, 18)
BONE: Rgb = (236, 229, 210)
#: On the ground, kept for what can still be searched or looted.
AMBER: Rgb = (250, 186, 64)
#: Kept for radiation.
GLOW: Rgb = (170, 244, 66)
STEEL: Rgb = (128, 134, 138)
RUST: Rgb = (112, 58, 32)
WOOD: Rgb = (158, 114, 66)
#: Faded, so that no wreck outshines a gang's colour.
PAINTS: tuple[Rgb, ...] = (
    (152, 72, 54), (70, 124, 130), (176, 146, 72), (98, 122, 84), (80, 104, 146), (164, 118, 76),
)  # fmt: skip


def from_hex(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


def shade(colour: Rgb, factor: float) -> Rgb:
    """Darken a colour by a factor below 1, or lighten it by one above."""
    red, green, blue = (min(255, round(channel * factor)) for channel in colour)
    return red, green, blue


def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
