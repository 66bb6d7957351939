"""Show after-battle rolls one by one: dice tumble in, modifiers follow, and a row lights up."""

import math

import pygame
from pygame import FRect

from sim.narration.names import calling, modifier_name, sentence
from sim.ui.art.dice import die_face
from sim.ui.campaign.column import Column
from sim.ui.campaign.portraits import draw_member
from sim.ui.campaign.rolls import Roll
from sim.ui.campaign.session import CampaignSession
from sim.ui.shell.stage import Dialog
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns, split_box
from sim.ui.toolkit.widgets import button

_TUMBLE_S = 0.6
_MODIFIER_S = 0.35
_DIE = 76
_FACES_SHOWN = 7
_SIZE = 820, 500


class RollsScene(Dialog):
    """It only reads the log, and rolls nothing."""

    def __init__(self, session: CampaignSession, rolls: list[Roll]) -> None:
        super().__init__(session.stage)
        self.roll, *self._to_come = rolls
        self._session = session
        self._elapsed_s = 0.0

    @property
    def animating(self) -> bool:
        return self._elapsed_s < _duration_s(self.roll)

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) in (Key.END, Key.SKIP):
            self._go_on()
        else:
            super().handle(event)

    def update(self, dt_s: float) -> None:
        settings = self.stage.settings
        self._advance(math.inf if settings.reduced_motion else dt_s * settings.animation_speed)

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, self.roll.title, _SIZE)
        tray = FRect(box.topleft, (box.width, box.height - 44))
        canvas.control("tray", Control(tray, self._go_on))
        _draw_roll(canvas, tray, self._session, self.roll, self._elapsed_s)
        *_, close, on = columns(foot(box), 4)
        if self._to_come:
            button(canvas, "close", close, "Close", self.stage.pop)
        button(canvas, "next", on, "Next" if self._to_come else "Close", self._next, primary=True)

    def _advance(self, time_s: float) -> None:
        if not self.animating:
            return
        thrown = _dice_thrown(self.roll, self._elapsed_s)
        self._elapsed_s += time_s
        if not self.animating:
            self.stage.speaker.play(self.roll.sound)
        elif _dice_thrown(self.roll, self._elapsed_s) > thrown:
            self.stage.speaker.play("dice")

    def _go_on(self) -> None:
        if self.animating:
            self._advance(math.inf)
        else:
            self._next()

    def _next(self) -> None:
        if self._to_come:
            self.roll, self._elapsed_s = self._to_come.pop(0), 0.0
        else:
            self.stage.pop()


def _duration_s(roll: Roll) -> float:
    return len(roll.dice) * _TUMBLE_S + (len(roll.modifiers) + 1) * _MODIFIER_S


def _dice_thrown(roll: Roll, elapsed_s: float) -> int:
    return math.ceil(min(len(roll.dice), elapsed_s / _TUMBLE_S))


def _draw_roll(
    canvas: Canvas, box: FRect, session: CampaignSession, roll: Roll, elapsed_s: float
) -> None:
    member, read = session.state.members[roll.figure], elapsed_s >= _duration_s(roll)
    column = Column(canvas, box)
    head = draw_member(canvas, column.row(88, 12), session, member)
    canvas.text(member.name, (head.left, head.top + 10), theme.LARGE, room=head.width)
    about = calling(session.state.rules, member.profile)
    canvas.text(about, (head.left, head.top + 50), theme.BODY, theme.MUTED, room=head.width)
    left, right = split_box(column.row(box.bottom - column.y - 64, 12), 1, 1)
    canvas.panel(left, theme.BACKGROUND)
    with canvas.clipped(left):
        _draw_dice(canvas, FRect(left.left, left.top + 24, left.width, _DIE), roll, elapsed_s)
        below = FRect(left.left + 28, left.top + _DIE + 48, left.width - 56, 0)
        _write_sum(Column(canvas, below), roll, elapsed_s)
    with canvas.clipped(right):
        _draw_table(Column(canvas, right), roll, read=read)
    if read and not roll.labels:
        verdict, ink = column.row(52), theme.RADIATION if roll.good else theme.DANGER
        font = theme.LARGE if canvas.width(roll.results[0], theme.LARGE) < box.w else theme.HEADING
        canvas.text(roll.results[0], verdict.center, font, ink, "center", room=box.width)


def _draw_dice(canvas: Canvas, box: FRect, roll: Roll, elapsed_s: float) -> None:
    step = min(_DIE + 14, (box.width - 20) / len(roll.dice))
    size_px = max(4, round(step * _DIE / (_DIE + 14) * canvas.scale))
    for number, value in enumerate(roll.dice[: _dice_thrown(roll, elapsed_s)]):
        left = max(0.0, 1 - (elapsed_s / _TUMBLE_S - number)) ** 2
        x = box.centerx + (number - (len(roll.dice) - 1) / 2) * step + left * box.width * 0.6
        y = box.centery - 36 * left * abs(math.sin(left * 7))
        # It shows other faces until it comes to rest.
        face = (value - 1 + 5 * int(left * _FACES_SHOWN)) % roll.sides + 1
        die = die_face(face, size_px, roll.sides)
        die = pygame.transform.rotozoom(die, -540 * left, 1) if left else die
        canvas.surface.blit(die, die.get_rect(center=(x * canvas.scale, y * canvas.scale)))


def _write_sum(column: Column, roll: Roll, elapsed_s: float) -> None:
    landed = int(min(len(roll.dice), elapsed_s / _TUMBLE_S))
    if roll.labels:
        dice = [*zip(roll.labels, roll.dice, roll.results, strict=True)]
        for label, value, result in dice[:landed]:
            column.pair(label, f"{value}: {result}")
        return
    rows = [("Rolled", str(sum(roll.dice)))]
    rows += [(sentence(modifier_name(name)), f"{by:+}") for name, by in roll.modifiers.items()]
    for number, (label, text) in enumerate(rows):
        if elapsed_s >= len(roll.dice) * _TUMBLE_S + number * _MODIFIER_S:
            column.pair(label, text)
    if elapsed_s >= _duration_s(roll):
        column.canvas.panel(column.row(1, 6), theme.EDGE, corner=0)
        row, total = column.row(36), sum(roll.dice) + sum(roll.modifiers.values())
        column.canvas.text("Total", row.midleft, theme.STRONG, anchor="midleft")
        column.canvas.text(str(total), row.midright, theme.LARGE, theme.ACCENT, "midright")


def _draw_table(column: Column, roll: Roll, *, read: bool) -> None:
    canvas = column.canvas
    for totals, result in roll.table:
        row, lit = column.row(50), read and result in roll.results
        fill = mix(theme.RAISED, theme.ACCENT, 0.25 * lit)
        canvas.panel(row, fill, theme.ACCENT if lit else None)
        ink = theme.MUTED if read and not lit else theme.TEXT
        font = theme.STRONG if lit else theme.BODY
        canvas.text(totals, (row.left + 12, row.centery), theme.STRONG, ink, "midleft")
        lines = canvas.wrap(result, font, row.width - 108)
        canvas.lines(lines, (row.left + 100, row.centery - len(lines) * font.line / 2), font, ink)
