"""Draw the kit tab, where an item is dragged, or clicked and then given to a figure."""

from functools import partial

from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign import muster, quartermaster
from sim.campaign.state import Item, Member
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.column import GAP, Column
from sim.ui.campaign.labels import condition, item_label, item_piles
from sim.ui.campaign.portraits import draw_member, two_lines
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.layout import split_box
from sim.ui.toolkit.widgets import button, tag

_CHIP = 26
_NAME = 210
_STASH = "stash"


def draw_kit(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    state, (left, right) = camp_state.state, split_box(box, 2, 1)
    bare = muster.unarmed(state, camp_state.camp.id)
    with camp_state.card(canvas, left, "Who carries what") as column:
        for member in state.by_rank(camp_state.camp.id):
            _draw_member_kit(column, camp_state, member, unarmed=member in bare)
    share = partial(camp_state.session.delegate, quartermaster.share_out)
    label = "Let the quartermaster share it out"
    note = "The best of everything to those who will fight"
    on_click = share if state.phase == "camp" else None
    button(canvas, "share_out", foot(right, 48), label, on_click, note=note)
    right.height -= 48 + GAP
    with camp_state.card(canvas, right, "The stash") as column:
        column.note("Drag an item to a figure or to the stash; or click one, then the other.", 8)
        chips = _chip_boxes(canvas, camp_state, state.stash(camp_state.camp.id), column.width - 12)
        shelf = column.row(max(_height(chips) + 12, right.bottom - 16 - column.y))
        _draw_holder(canvas, shelf, camp_state, None)
        _draw_chips(canvas, shelf.move(6, 6), camp_state, chips)
        if not chips:
            canvas.text("Empty", shelf.center, theme.BODY, theme.FAINT, "center")
    _draw_dragged(canvas, camp_state)


def _draw_member_kit(
    column: Column, camp_state: CampState, member: Member, *, unarmed: bool
) -> None:
    canvas, state = column.canvas, camp_state.state
    chips = _chip_boxes(canvas, camp_state, state.kit(member), column.width - _NAME - 6)
    row = column.row(max(46, _height(chips) + 12), 4)
    _draw_holder(canvas, row, camp_state, member.id)
    head = FRect(row.left + 4, row.centery - 20, _NAME - 12, 40)
    note = ("Unarmed", theme.DANGER) if unarmed else condition(state, member)
    two_lines(canvas, draw_member(canvas, head, camp_state.session, member), member.name, *note)
    _draw_chips(canvas, row.move(_NAME, (row.height - _height(chips)) / 2), camp_state, chips)
    if not state.uses_kit(member):
        at = row.left + _NAME, row.centery
        canvas.text("Cannot use kit", at, theme.BODY, theme.FAINT, "midleft")


def _draw_holder(canvas: Canvas, box: FRect, camp_state: CampState, holder: str | None) -> None:
    moving = _dragged(canvas) or camp_state.item
    takes = moving is not None and camp_state.session.offer(cmd.Give(moving, holder)) is not None
    give = partial(_give, camp_state, camp_state.item, holder) if camp_state.item else None
    hovered = canvas.control(f"to:{holder or _STASH}", Control(box, give))
    fill = mix(theme.BACKGROUND, theme.CHOSEN, 0.18 * (takes and hovered))
    canvas.panel(box, fill, theme.CHOSEN if takes else None)


_Chips = list[tuple[FRect, str, Item]]


def _chip_boxes(canvas: Canvas, camp_state: CampState, items: list[Item], width: float) -> _Chips:
    chips, x, y = [], 0.0, 0.0
    for label, pile in item_piles(camp_state.state, items).items():
        length = min(width, canvas.width(label, theme.BODY) + 20)
        if x + length > width:
            x, y = 0, y + _CHIP + 4
        chips.append((FRect(x, y, length, _CHIP), label, pile[0]))
        x += length + 4
    return chips


def _height(chips: _Chips) -> float:
    return chips[-1][0].bottom if chips else 0


def _draw_chips(canvas: Canvas, within: FRect, camp_state: CampState, chips: _Chips) -> None:
    for place, label, item in chips:
        box = place.move(within.topleft)
        tip = camp_state.definition(camp_state.state.rules.items[item.kind].name)
        drop, pick = partial(_drop, camp_state, item.id), partial(_pick, camp_state, item)
        hovered = canvas.control(f"item:{item.id}", Control(box, None, None, tip, drop, pick))
        fill = mix(theme.RAISED, theme.WHITE, 0.12 * hovered)
        ink = theme.DANGER if item.broken else theme.ACCENT if item.name else theme.TEXT
        if item.id == camp_state.item:
            fill, ink = theme.CHOSEN, theme.BACKGROUND
        canvas.panel(box, fill)
        canvas.text(label, box.center, theme.BODY, ink, "center", room=box.width - 8)


def _draw_dragged(canvas: Canvas, camp_state: CampState) -> None:
    if (item := _dragged(canvas)) and canvas.hovered != canvas.held:
        x, y = canvas.point(canvas.pointer_px)
        label = item_label(camp_state.state, camp_state.state.items[item])
        tag(canvas, label, (x, y - 16), theme.CHOSEN, canvas.box)


def _dragged(canvas: Canvas) -> str | None:
    kind, _, key = (canvas.held or "").partition(":")
    return key if kind == "item" else None


def _pick(camp_state: CampState, item: Item) -> None:
    """Pick an item up, or give the one that is already picked up to this one's holder."""
    if camp_state.item and camp_state.state.items[camp_state.item].holder != item.holder:
        _give(camp_state, camp_state.item, item.holder)
    else:
        camp_state.item = None if camp_state.item == item.id else item.id


def _drop(camp_state: CampState, item: str, onto: str) -> None:
    kind, _, key = onto.partition(":")
    if kind == "to":
        _give(camp_state, item, None if key == _STASH else key)
    elif kind == "item":
        _give(camp_state, item, camp_state.state.items[key].holder)


def _give(camp_state: CampState, item: str, holder: str | None) -> None:
    camp_state.item = None
    if camp_state.state.items[item].holder != holder:
        camp_state.session.play(cmd.Give(item, holder))
