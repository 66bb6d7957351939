"""Handling kit with the mouse: an item's menu, and dragging one to a friend."""

from functools import partial

from pygame import FRect

from sim.battle.state import Figure
from sim.narration.names import kind_name, sentence
from sim.ui.orders import kit_choices
from sim.ui.orders.commander import Commander
from sim.ui.orders.kit_choices import Choice
from sim.ui.playback.session import Session
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.widgets import Scroll, beside, menu_row, tag

#: An item's control is this and its id.
ITEM_KEY = "item:"
_ROW = 26
_TITLE = 28
_MOST_ROWS = 14


class KitInput:
    def __init__(self, session: Session, commander: Commander) -> None:
        self._session = session
        self._commander = commander
        self._title = ""
        self._box: FRect | None = None
        self._scroll = Scroll("kit_menu")
        self._opened_at: object = None
        self._dragging: object = None
        #: Those of the open menu.
        self.choices: list[Choice] = []
        #: While an item is dragged, what dropping it on each friend would do, by the friend's id.
        self.drops: dict[str, Choice] = {}

    @property
    def actor(self) -> Figure | None:
        """The figure that a person may now give an order to."""
        state, session = self._session.state, self._session
        acting = session.awaits_person and state.phase == "action"
        return state.figures.get(self._commander.selected or "") if acting else None

    def refresh(self, canvas: Canvas) -> None:
        moment = self._moment()
        if moment != self._opened_at:
            self.close()
        if (moment, canvas.held) == self._dragging:
            return
        self._dragging, self.drops = (moment, canvas.held), {}
        state, item_id = self._session.state, _dragged(canvas)
        if (actor := self.actor) and (holder := state.holder(item_id)):
            friends = [f for f in state.members(actor.gang) if f.alive and f.id != holder.id]
            onto = friends if holder.id == actor.id else [actor]
            self.drops = {f.id: self._drop_on(f.id, item_id) for f in onto}

    def open(self, title: str, choices: list[Choice]) -> None:
        self._title, self.choices, self._opened_at = title, choices, self._moment()
        self._box, self._scroll = None, Scroll("kit_menu")

    def open_item(self, item_id: str) -> None:
        if actor := self.actor:
            choices = kit_choices.choices_for(self._session.state, actor, item_id)
            self.open(self._name(item_id), choices)

    def close(self) -> bool:
        """False if no menu was open."""
        was_open, self.choices = bool(self.choices), []
        return was_open

    def drop(self, item_id: str, figure_id: str | None) -> None:
        """A drop that is refused opens a menu of that one choice, which says why."""
        if not self.actor or figure_id not in self.drops:
            return
        choice = self._drop_on(figure_id, item_id)
        if choice.refusal:
            self.open(self._name(item_id), [choice])
        else:
            self._take(choice)

    def draw(self, canvas: Canvas, card: FRect, over: str | None) -> None:
        """Over everything else, given the figure that the pointer is on."""
        if self.choices:
            self._draw_menu(canvas, card)
        elif self.drops and canvas.hovered != canvas.held:
            text, ink = self._name(_dragged(canvas)), theme.TEXT
            if choice := self.drops.get(over or ""):
                text = f"{choice.label} · {choice.note}"
                ink = theme.DANGER if choice.refusal else theme.RADIATION
            x, y = canvas.point(canvas.pointer_px)
            at = x + canvas.width(text, theme.STRONG) / 2 + 22, y + 28
            tag(canvas, text, at, ink, canvas.box, theme.STRONG)

    def _drop_on(self, figure_id: str, item_id: str) -> Choice:
        assert self._commander.previewer is not None
        return kit_choices.drop(self._commander.previewer.walker(), item_id, figure_id)

    def _moment(self) -> object:
        return self._session.revision, self._session.awaits_person, self._commander.selected

    def _name(self, item_id: str) -> str:
        state = self._session.state
        kinds = (i.kind for f in state.figures.values() for i in f.items if i.id == item_id)
        return sentence(kind_name(state, next(kinds)))

    def _take(self, choice: Choice) -> None:
        self.close()
        self._commander.give(*choice.walk, choice.command)

    def _draw_menu(self, canvas: Canvas, card: FRect) -> None:
        widest = max(
            canvas.width(choice.label + choice.note, theme.BODY) for choice in self.choices
        )
        size = min(widest + 52, 520), _TITLE + _ROW * min(len(self.choices), _MOST_ROWS) + 6
        # Placed once, by the pointer, and then it keeps still.
        self._box = (self._box or beside(canvas, card, size, sideways=True)).clamp(canvas.box)
        box = self._box
        canvas.control("outside_kit_menu", Control(canvas.box, self.close))
        canvas.control("inside_kit_menu", Control(box))
        canvas.panel(box, theme.BACKGROUND, theme.EDGE)
        at = box.left + 12, box.top + 6
        canvas.text(self._title, at, theme.STRONG, theme.ACCENT, room=box.width - 24)
        view = FRect(box.left + 4, box.top + _TITLE, box.width - 13, box.height - _TITLE - 6)
        for choice, row in self._scroll.rows(canvas, view, self.choices, _ROW):
            take = None if choice.refusal else partial(self._take, choice)
            menu_row(canvas, f"kit:{choice.key}", Control(row, take), choice.label, choice.note)


def _dragged(canvas: Canvas) -> str:
    """The id of the item that is held, or nothing."""
    held = canvas.held or ""
    return held.removeprefix(ITEM_KEY) if held.startswith(ITEM_KEY) else ""
