"""Showing a figure outside a battle."""

from msgspec.structs import replace
from pygame import FRect

from sim.campaign.muster import war_party
from sim.campaign.state import Item, Member, State
from sim.campaign.words import item_name
from sim.content.gangs import Gang, Profile
from sim.content.ruleset import Ruleset
from sim.narration.names import listed, plural, sentence, title
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.art.tokens import FigureLook, portrait
from sim.ui.board.looks import profile_look
from sim.ui.campaign.column import Column
from sim.ui.campaign.journey import Journey
from sim.ui.canvas import Canvas


def look_in(colour: Rgb, rules: Ruleset, gang: Gang, profile: Profile) -> FigureLook:
    return profile_look(rules, replace(gang, colour=f"#{bytes(colour).hex()}"), profile)


def member_look(journey: Journey, member: Member) -> FigureLook:
    """With the kit that it has now."""
    state, gang = journey.state, member.gang
    profile = replace(member.profile, kit=tuple(item.kind for item in state.kit(member)))
    return look_in(journey.colours[gang], state.rules, state.camps[gang].gang, profile)


def draw_face(canvas: Canvas, row: FRect, look: FigureLook) -> FRect:
    """A portrait, at the left of a row. Gives the rest of the row."""
    box_px = canvas.px(FRect(row.topleft, (row.height, row.height)))
    if box_px.colliderect(canvas.surface.get_clip()):
        canvas.surface.blit(portrait(look, round(row.height * canvas.scale)), box_px)
    return FRect(row.left + row.height + 10, row.top, row.width - row.height - 10, row.height)


def draw_member(canvas: Canvas, row: FRect, journey: Journey, member: Member) -> FRect:
    return draw_face(canvas, row, member_look(journey, member))


def draw_line_up(column: Column, faces: list[tuple[FigureLook, str]], most_size: float) -> None:
    """Portraits side by side, each with its tip."""
    row = column.row(min(most_size, column.width / max(1, len(faces))))
    for look, tip in faces:
        draw_face(column.canvas, row, look)
        column.canvas.hint(FRect(row.topleft, (row.height, row.height)), tip)
        row.left += row.height


def two_lines(canvas: Canvas, box: FRect, name: str, note: str, ink: Rgb = theme.MUTED) -> None:
    canvas.text(name, (box.left, box.centery - 8), theme.STRONG, anchor="midleft", room=box.width)
    canvas.text(note, (box.left, box.centery + 9), theme.SMALL, ink, "midleft", room=box.width)


def calling(rules: Ruleset, profile: Profile) -> str:
    """Such as `Veteran · Mutant · Leader · Runner`."""
    kind = [rules.kind(profile.kind).name] if profile.kind else []
    return " · ".join(map(title, (profile.quality, *kind, *profile.roles, *profile.skills)))


def condition(state: State, member: Member) -> tuple[str, Rgb]:
    """Whether it will be in the next battle, and in what state."""
    thirst = ", parched" * bool(member.dry)
    if member.misses:
        return f"Misses {plural(member.misses, 'game')}{thirst}", theme.DANGER
    if member not in war_party(state, member.gang):
        return ("Resting" if member.resting else "In reserve") + thirst, theme.MUTED
    return ("Parched", theme.DANGER) if thirst else ("Ready", theme.RADIATION)


def item_label(state: State, item: Item) -> str:
    return sentence(item_name(state, item)) + " (broken)" * item.broken


def alike(state: State, items: list[Item]) -> dict[str, list[Item]]:
    """Those that nobody could tell apart, under a label such as `Anti-Rad x3`. Dearest first."""
    piles: dict[str, list[Item]] = {}
    for item in sorted(items, key=lambda item: (-state.rules.items[item.kind].cost, item.kind)):
        piles.setdefault(item_label(state, item), []).append(item)
    return {label + f" x{len(pile)}" * (len(pile) > 1): pile for label, pile in piles.items()}


def in_brief(state: State, member: Member) -> str:
    """For a tip."""
    carries = f"Carries: {listed(alike(state, state.kit(member)))}"
    about = calling(state.rules, member.profile), condition(state, member)[0], carries
    return "\n".join([member.name, *about])
