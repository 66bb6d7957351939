"""Show the after-battle phase roll by roll. It only reads the log, and rolls nothing."""

import math
from collections.abc import Iterable
from itertools import groupby

import pygame
from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign import words
from sim.ui.campaign.column import GAP, Column, Scrolls, page_of, right_end
from sim.ui.campaign.report_entries import Entry, Heading, killed_outright, report_entries
from sim.ui.campaign.roll_panel import dice_thrown, draw_roll, duration_s
from sim.ui.campaign.rolls import Roll
from sim.ui.campaign.session import CampaignSession
from sim.ui.dialogs.cards import card
from sim.ui.hud.verdict import verdict_for
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import split_box
from sim.ui.toolkit.widgets import button

_CARDS: tuple[dict[Heading, str], ...] = (
    {"Casualties": "Everyone came home unhurt.", "Water": "Nothing changed."},
    {"Spoils": "Nothing."},
    {"Experience": "None."},
    {"News of the rivals": "All is quiet."},
)


class ReportScene(Scene):
    help_page = help_topics.CAMPAIGN

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session.stage)
        events = words.last_report(session.campaign.events)
        self._session = session
        self._battle = next(event for event in events if isinstance(event, ev.BattleSettled))
        self._entries = report_entries(session.state, events)
        self._rolled = [e for e in self._entries if e.roll and e.heading != "News of the rivals"]
        self._killed = report_entries(session.state, killed_outright(session.state, events))
        self._scrolls = Scrolls()
        #: How many rolls have been left behind.
        self._passed = 0
        self._elapsed_s = 0.0

    @property
    def roll(self) -> Roll | None:
        """Return the roll on show, or None once the whole report is shown instead."""
        return self._rolled[self._passed].roll if self._passed < len(self._rolled) else None

    @property
    def animating(self) -> bool:
        return self.roll is not None and self._elapsed_s < duration_s(self.roll)

    def handle(self, event: pygame.Event) -> None:
        key = key_of(event)
        if key is Key.BACK and self.roll:
            self._show_all()
        elif key in (Key.BACK, Key.END, Key.SKIP):
            self._go_on()

    def update(self, dt_s: float) -> None:
        settings = self.stage.settings
        self._advance(math.inf if settings.reduced_motion else dt_s * settings.animation_speed)

    def draw(self, canvas: Canvas) -> None:
        page = page_of(canvas)
        self._draw_head(canvas, page)
        body, on = FRect(page.x, page.y + 68, page.w, page.h - 68 - 44 - GAP), foot(page, 44)
        if roll := self.roll:
            self._draw_roll(canvas, body, roll)
            button(canvas, "all", right_end(on, 176, 44).move(-182, 0), "Show all", self._show_all)
        else:
            self._draw_all(canvas, body)
        label = "Go on" if roll else "To the camp"
        button(canvas, "next", right_end(on, 176, 44), label, self._go_on, primary=True)

    def _draw_head(self, canvas: Canvas, page: FRect) -> None:
        state, battle = self._session.state, self._battle
        verdict, ink = verdict_for(state.player, battle.scores)
        taken = canvas.text(verdict, page.topleft, theme.TITLE, ink)
        line, left = words.describe(state, battle), taken.right + 24
        assert line is not None
        room = page.right - left
        canvas.text(line.headline, (left, page.top + 6), theme.HEADING, room=room)
        canvas.text(line.detail, (left, page.top + 32), theme.BODY, theme.MUTED, room=room)

    def _draw_roll(self, canvas: Canvas, box: FRect, roll: Roll) -> None:
        panel, side = split_box(box, 2, 1)
        canvas.control("tray", Control(panel, self._go_on))
        title = f"After the battle · {roll.title}"
        draw_roll(canvas, card(canvas, panel, title), self._session, roll, self._elapsed_s)
        with self._scrolls.column(canvas, "so far", card(canvas, side, "So far")) as column:
            self._write_entries(
                column, reversed(self._rolled[: self._passed + (not self.animating)])
            )
            self._write_entries(column, self._killed)

    def _draw_all(self, canvas: Canvas, box: FRect) -> None:
        for headings, cell in zip(_CARDS, split_box(box, 1, 1, 1, 1.2), strict=True):
            first = next(iter(headings))
            with self._scrolls.column(canvas, first, card(canvas, cell, first)) as column:
                for heading, if_none in headings.items():
                    if heading != first:
                        column.caption(heading)
                    if entries := [e for e in self._entries if e.heading == heading]:
                        self._write_entries(column, entries)
                    else:
                        column.note(if_none)

    def _write_entries(self, column: Column, entries: Iterable[Entry]) -> None:
        for (_, line, roll), same in groupby(entries):
            if (times := len([*same])) > 1:
                line = line._replace(headline=f"{line.headline} x{times}")
            colour = self._session.colours.get(line.gang or "", theme.TEXT)
            column.log_line(line, colour, roll.sides if roll else 6)

    def _advance(self, time_s: float) -> None:
        if not (self.animating and (roll := self.roll)):
            return
        thrown = dice_thrown(roll, self._elapsed_s)
        self._elapsed_s += time_s
        if not self.animating:
            self.stage.speaker.play(roll.sound)
        elif dice_thrown(roll, self._elapsed_s) > thrown:
            self.stage.speaker.play("dice")

    def _go_on(self) -> None:
        if self.animating:
            self._advance(math.inf)
        elif self.roll:
            self._passed, self._elapsed_s = self._passed + 1, 0.0
        else:
            self._close()

    def _show_all(self) -> None:
        self._passed = len(self._rolled)

    def _close(self) -> None:
        session = self._session
        session.play(cmd.ReadReport())
        if session.state.phase == "ended":
            won = session.state.standings()[0] is session.camp
            self.stage.speaker.play("victory" if won else "defeat")
        self.stage.pop()
