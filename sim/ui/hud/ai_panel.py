"""Under the log: the AI's reason or its hint, its options, and the buttons that ask for help."""

from functools import partial

from pygame import FRect

from sim.ui.board.ai_options import draw_badge, draw_options, option_colour
from sim.ui.board.board import Board
from sim.ui.board.brush import Brush
from sim.ui.orders.commander import Commander
from sim.ui.orders.hints import Hint, Hints
from sim.ui.playback.explanations import Explanation, Option
from sim.ui.playback.session import Session
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import GAP, columns
from sim.ui.toolkit.widgets import button

_HEADING = 29
_OPTION = 20
_BUTTONS = 26
_MOST_OPTIONS = 5
# So that the log does not jump with every sentence.
_LEAST_LINES = 2
# Options give way before the log shrinks below this.
_LEAST_LOG = 70
_WHY_TIP = f"List the plans that the AI weighed, and draw them on the table. Key: {Key.WHY.cap}."
_HINT_TIP = f"See what the AI would do in your place. Nothing is played. Key: {Key.HINT.cap}."
_FIGURE_TIP = f"Let the AI play out the selected figure's activation. Key: {Key.PLAY_OUT.cap}."
_BATTLE_TIP = "Let the AI play the rest of the battle for you, until you take command back."


class AiPanel:
    def __init__(self, session: Session, commander: Commander, hints: Hints, board: Board) -> None:
        self._session = session
        self._commander = commander
        self._hints = hints
        self._board = board
        #: Whether the options are shown.
        self.why = not session.people
        # How many of them the list last had room for.
        self._listed = 0

    @property
    def explanation(self) -> Explanation | None:
        """That of the hint on show, or else of the AI's last decision."""
        hint = self._hints.shown
        return hint.explanation if hint else self._session.story.explanation

    def press(self, key: Key | None) -> bool:
        """True if the key was used."""
        if key in (Key.BACK, Key.PLAY_OUT) and self._session.handed_over:
            self._session.take_back()
        elif key is Key.PLAY_OUT:
            self._play_figure()
        elif key is Key.HINT:
            self._hints.ask()
        elif key is Key.WHY:
            self._toggle_why()
        else:
            return key is Key.BACK and not self._commander.menu and self._hints.dismiss()
        return True

    def draw_on_table(self, brush: Brush) -> None:
        if (explanation := self.explanation) and (self.why or self._hints.shown):
            numbers = range(1, self._listed + 1)
            pointed = next((n for n in numbers if brush.canvas.hovered == f"option:{n}"), None)
            colour = self._board.colours[explanation.gang]
            draw_options(brush, explanation, colour, self._listed, pointed)

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """At the foot of the room. Gives what is left of it."""
        room = room.copy()
        if self._session.offers_help:
            room.height -= _BUTTONS + GAP
            self._draw_buttons(canvas, FRect(room.left, room.bottom + GAP, room.width, _BUTTONS))
        if explanation := self.explanation:
            room.height -= (
                self._draw_explanation(canvas, room, explanation, self._hints.shown) + GAP
            )
        return room

    def _toggle_why(self) -> None:
        self.why = not self.why

    def _play_figure(self) -> None:
        if self._commander.previewer:
            self._session.hand_over(self._commander.previewer.figure.id)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        session = self._session
        if session.handed_over:
            label = f"Take command back ({Key.BACK.cap})"
            button(canvas, "take_back", box, label, session.take_back, primary=True)
            return
        wanted, acting = session.awaits_person, self._commander.previewer is not None
        hint = "Thinking…" if self._hints.thinking else "Hint"
        buttons = (
            ("ask_hint", hint, self._hints.ask if wanted else None, _HINT_TIP),
            ("play_figure", "AI: figure", self._play_figure if acting else None, _FIGURE_TIP),
            ("play_battle", "AI: battle", session.hand_over if wanted else None, _BATTLE_TIP),
        )
        for (key, label, on_click, tip), cell in zip(buttons, columns(box, 3, 4), strict=True):
            # A tip would lie over the hint that has just been asked for.
            shown_tip = None if self._hints.shown else tip
            button(canvas, key, cell, label, on_click, tip=shown_tip, font=theme.BODY)

    def _draw_explanation(
        self, canvas: Canvas, room: FRect, explanation: Explanation, hint: Hint | None
    ) -> float:
        """Gives its height."""
        lines = canvas.wrap(explanation.text, theme.SMALL, room.width - 24)
        said = _HEADING + theme.SMALL.line * max(_LEAST_LINES, len(lines)) + 4
        height = said + 4 + (_BUTTONS + 4) * bool(hint)
        fitting = max(0, int((room.height - _LEAST_LOG - height) / _OPTION))
        options = explanation.options[: min(_MOST_OPTIONS, fitting) * self.why]
        self._listed = len(options)
        box = room.move_to(height=height + _OPTION * len(options)).move_to(bottom=room.bottom)
        colour = self._board.colours[explanation.gang]
        canvas.panel(box, mix(theme.PANEL, colour, 0.12), colour if hint else None)

        why = FRect(box.right - 56, box.top + 5, 50, 20)
        font = theme.TAG if self.why else theme.SMALL
        button(
            canvas, "why", why, "Why", self._toggle_why, tip=_WHY_TIP, chosen=self.why, font=font
        )
        at, title = (box.left + 12, why.centery), self._title(explanation, hint).upper()
        canvas.text(title, at, theme.CAPTION, colour, "midleft", room=why.left - at[0] - 4)
        canvas.lines(lines, (box.left + 12, box.top + _HEADING), theme.SMALL, theme.TEXT)
        row = FRect(box.left + 6, box.top + said, box.width - 12, _OPTION)
        for index, option in enumerate(options):
            _draw_option(canvas, row.move(0, index * _OPTION), index + 1, option, box, colour)
        if hint:
            self._draw_answers(canvas, row.move_to(top=box.bottom - _BUTTONS - 4, h=28), hint)
        return box.height

    def _title(self, explanation: Explanation, hint: Hint | None) -> str:
        if hint:
            return f"Hint for {explanation.who}"
        return "Earlier: " * self._session.awaits_person + f"{explanation.who}'s reason"

    def _draw_answers(self, canvas: Canvas, box: FRect, hint: Hint) -> None:
        first, *_, last, close = columns(box, 5, 4)
        small, label = partial(button, canvas, font=theme.TAG), f"Do it: {hint.label}"
        small("follow_hint", first.union(last), label, self._hints.follow, primary=True)
        small("dismiss_hint", close, "Close", self._hints.dismiss)


def _draw_option(
    canvas: Canvas, box: FRect, number: int, option: Option, panel: FRect, gang: Rgb
) -> None:
    score = f"{option.points:+.1f}"
    if lit := canvas.control(f"option:{number}", Control(box)):
        canvas.panel(box, theme.RAISED, corner=4)
        terms = (f"{name}\t{points:+.1f}" for name, points in option.terms)
        tip = "\n".join([f"{option.name}\t{score}", *terms, "In victory points"])
        # Above the panel, where it hides neither the other options nor the table.
        canvas.hint(box, tip, panel.inflate(2 * canvas.box.width, 0))
    colour = option_colour(gang, number, number if lit else None)
    draw_badge(canvas, (box.left + 13, box.centery), number, colour)
    font, ink = (theme.TAG, theme.TEXT) if number == 1 else (theme.SMALL, theme.MUTED)
    note = "chosen  " * (number == 1) + score
    right = canvas.text(note, (box.right - 6, box.centery), font, ink, "midright")
    at = box.left + 27, box.centery
    canvas.text(option.name, at, font, ink, "midleft", room=right.left - at[0] - 6)
