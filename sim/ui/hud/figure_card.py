"""All that there is to know about one figure."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from sim.battle.apply import apply
from sim.battle.commands import Deploy
from sim.battle.rules import scoring, set_up
from sim.battle.state import Figure, Item, State
from sim.narration import figures, kinds, names, wilds
from sim.narration.glossary import Glossary
from sim.ui.art.looks import look_of
from sim.ui.art.portraits import portrait
from sim.ui.art.prizes import OBJECTIVE
from sim.ui.hud.ap_dots import draw_ap_dots
from sim.ui.hud.kit_input import ITEM_KEY, KitInput
from sim.ui.hud.terms import Terms
from sim.ui.orders.kit_choices import within_reach
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.widgets import Scroll, button

_MARGIN = 10
_PORTRAIT = 58
_ROW = 20
# Room is kept for this many items, so that the log seldom jumps as the pointer moves.
_USUAL_ROWS = 3
_MOST_ROWS = 6
_BUTTON = 26
_STATES = {"panicked": theme.DANGER, "pinned": theme.DANGER, "overwatch": theme.CHOSEN}


def as_deployed(state: State, figure_id: str) -> Figure:
    """One that has yet to deploy is shown as it will be, and all begin with their full AP."""
    if figure_id not in state.figures:
        state = state.copy()
        gang = next(side.id for side in state.setup.all_sides if figure_id in side.profiles)
        apply(state, set_up.deployment(state, gang, Deploy(figure_id, (0, 0))))
    figure = state.figures[figure_id]
    return figure if state.turn else replace(figure, ap=figure.allowance)


def _wrapped(canvas: Canvas, phrases: Iterable[str], room: float) -> list[str]:
    """Between phrases, and within one only if it is longer than a line."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and canvas.width(f"{lines[-1]} · {phrase}", theme.SMALL) <= room:
            lines[-1] += f" · {phrase}"
        else:
            lines += canvas.wrap(phrase, theme.SMALL, room)
    return lines


class FigureCard:
    """Of one figure at one moment."""

    def __init__(
        self,
        state: State,
        figure_id: str,
        colours: Mapping[str, Rgb],
        glossary: Glossary,
        kit_input: KitInput,
    ) -> None:
        self._state, self._glossary, self._kit_input = state, glossary, kit_input
        self._figure = figure = as_deployed(state, figure_id)
        self._colour = colours[figure.gang]
        actor = kit_input.actor
        self._can_handle_kit = actor is not None and actor.gang == figure.gang and figure.alive
        self._to_take = within_reach(state, actor) if actor and actor.id == figure.id else []
        self._stacks: dict[tuple[str, str, int], list[Item]] = {}
        for item in figure.items:
            points = scoring.item_points(state, item, figure.gang)
            key = item.kind, figures.item_note(state, figure, item), points
            self._stacks.setdefault(key, []).append(item)
        word = figures.state_of(figure)
        self._notes = [(word, _STATES[word])] if word in _STATES else []
        self._notes += [(note, theme.DANGER) for note in figures.wounds(state, figure)]
        self._notes += [(note, OBJECTIVE) for note in figures.load(state, figure)]
        self._notes += [(note, theme.RADIATION) for note in figures.sickness(state, figure)]
        if figure.alive:
            self._notes += [(note, theme.CHOSEN) for note in figures.protection_left(state, figure)]

    def box(self, canvas: Canvas, side: FRect) -> FRect:
        """At the top of the side column."""
        lines = len(self._summary(canvas, side)) + len(self._notes)
        # What its kind and injuries add comes out of the room for kit, which can scroll.
        extra = len(self._trait_lines(canvas, side))
        rows = min(max(_USUAL_ROWS - extra, len(self._stacks), 1), max(2, _MOST_ROWS - extra))
        lines += extra
        height = 90 + lines * theme.SMALL.line + rows * _ROW + (_BUTTON + 4) * bool(self._to_take)
        return FRect(side.topleft, (side.width, height))

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        scroll: Scroll,
        spending_ap: int,
        on_drop: Callable[[str, str], object],
    ) -> None:
        """`on_drop` is given an item's id, and the key of the control that it was let go on."""
        canvas.control("card", Control(box))
        canvas.panel(box)
        inner = box.inflate(-2 * _MARGIN, -16)
        top = self._draw_head(canvas, box, inner, spending_ap) + 6
        canvas.panel(FRect(inner.left, top - 3, inner.width, 1), theme.RAISED, corner=0)
        bottom = box.bottom - 5
        if self._to_take:
            cell = FRect(inner.left, bottom - _BUTTON - 2, inner.width, _BUTTON)
            take = partial(self._kit_input.open, "Friends in contact", self._to_take)
            button(canvas, "take_kit", cell, "Take from a friend", take, font=theme.TAG)
            bottom = cell.top - 2
        view = FRect(box.left + 6, top, box.width - 15, bottom - top)
        y = scroll.place(canvas, view, _ROW * len(self._stacks))
        if not self._stacks:
            canvas.text("Carries nothing", (inner.left, y + 2), theme.BODY, theme.FAINT)
        with canvas.clipped(view):
            for number, ((_, note, points), stack) in enumerate(self._stacks.items()):
                row = FRect(view.left, y + number * _ROW, view.width, _ROW)
                # Of like items, the one that a click means is one that can still be passed.
                item = min(stack, key=lambda item: item.passes_this_turn)
                self._draw_item(canvas, row, item, len(stack), note, points, on_drop)
                canvas.hint(row, self._tip(item, points), box)

    def _summary(self, canvas: Canvas, box: FRect) -> list[str]:
        phrases = names.calling(self._state.rules, self._figure).split(" · ")
        return _wrapped(canvas, phrases, box.width - 2 * _MARGIN - _PORTRAIT - 6)

    def _trait_lines(self, canvas: Canvas, box: FRect) -> list[tuple[str, Rgb]]:
        """Lines about its kind, and then about its injuries."""
        state, figure = self._state, self._figure
        features = kinds.features(state.rules, state.kind(figure), figure.base_cm)
        features += figures.gun_traits(state, figure)
        injuries = figures.injuries(state, figure)
        if figure.wild:
            features = [*wilds.behaviour(state.setup.creature(figure.id)), *features]
            injuries = [wilds.intent(state, figure)] * figure.standing
        return [
            (line, ink)
            for phrases, ink in ((features, theme.TEXT), (injuries, theme.DANGER))
            for line in _wrapped(canvas, map(names.sentence, phrases), box.width - 2 * _MARGIN)
        ]

    def _draw_head(self, canvas: Canvas, box: FRect, inner: FRect, spending_ap: int) -> float:
        state, figure, terms = self._state, self._figure, Terms(canvas, self._glossary, box)
        frame_px = canvas.px(FRect(inner.right - _PORTRAIT, inner.top, _PORTRAIT, _PORTRAIT))
        canvas.surface.blit(
            portrait(look_of(state, figure, self._colour), frame_px.width), frame_px
        )
        room, quality = inner.width - _PORTRAIT - 8, state.quality(figure)
        font = canvas.fitted(figure.name, theme.HEADING, room)
        name = canvas.text(figure.name, inner.topleft, font, self._colour, room=room)
        if canvas.width(figure.name, font) > room:
            canvas.hint(name, figure.name, box)
        lines = self._summary(canvas, box)
        lines.append(f"Fight {quality.fight:+} · toughness {quality.toughness}")
        y = terms.lines(lines, (inner.left, inner.top + 25), theme.SMALL, theme.MUTED) + 14
        if figure.standing:
            draw_ap_dots(canvas, figure, (inner.left, y), 6, inner.width - 50, spending_ap)
            canvas.text(f"{figure.ap} AP", (inner.right, y), theme.STRONG, theme.ACCENT, "midright")
            canvas.hint(FRect(inner.left, y - 9, inner.width, 18), str(self._glossary["AP"]), box)
        else:
            ink = theme.DANGER if figure.status != "gone" else theme.MUTED
            terms.text(figure.status.upper(), (inner.left, y), theme.STRONG, ink, "midleft")
        y += 14
        notes = ((names.sentence(note), ink) for note, ink in self._notes)
        for note, ink in (*self._trait_lines(canvas, box), *notes):
            y = terms.lines([note], (inner.left, y), theme.SMALL, ink)
        return y

    def _draw_item(
        self,
        canvas: Canvas,
        row: FRect,
        item: Item,
        count: int,
        note: str,
        points: int,
        on_drop: Callable[[str, str], object],
    ) -> None:
        key = ITEM_KEY + item.id
        if self._can_handle_kit:
            menu, drop = partial(self._kit_input.open_item, item.id), partial(on_drop, item.id)
            hovered = canvas.control(key, Control(row, on_drop=drop, on_release=menu))
            if hovered or canvas.held == key:
                canvas.panel(row, theme.RAISED, theme.CHOSEN if canvas.held == key else None, 4)
        flawed, font = item.fault or item.damaged, theme.TAG if item.fault else theme.SMALL
        ink = theme.DANGER if flawed else theme.RADIATION if note == "pinging" else theme.MUTED
        right = canvas.text(note, (row.right - 3, row.centery), font, ink, "midright").left
        worth = f"+{points * count}" if points else ""
        room = right - row.left - 14 - canvas.width(worth, theme.CAPTION)
        name = names.sentence(names.kinds_listed(self._state, [item.kind] * count))
        taken = canvas.text(name, (row.left + 6, row.centery), anchor="midleft", fit=room)
        canvas.text(worth, (taken.right + 4, row.centery), theme.CAPTION, theme.ACCENT, "midleft")

    def _tip(self, item: Item, points: int) -> str:
        lines = [str(self._glossary[names.kind_name(self._state, item.kind)])]
        if flaw := item.fault or ("damaged" if item.damaged else None):
            lines.append(f"{names.sentence(flaw)}. {self._glossary[flaw].text}")
        if points:
            lines.append(f"Loot: each scores {points}.")
        if self._can_handle_kit:
            lines.append("Click for what can be done with it, or drag it on to a friend.")
        return "\n".join(lines)
