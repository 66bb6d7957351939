"""Show the aftermath as a page: who came home, who did not, and what was won."""

from functools import partial

import pygame
from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign import words
from sim.campaign.report import Outcome, last_round, report_of
from sim.ui.campaign import status_text
from sim.ui.campaign.column import GAP, Column, Scrolls, page_of, right_end
from sim.ui.campaign.portraits import draw_member
from sim.ui.campaign.roll_panel import RollsScene
from sim.ui.campaign.rolls import Roll, players_rolls
from sim.ui.campaign.session import CampaignSession
from sim.ui.dialogs.cards import card
from sim.ui.hud.verdict import verdict_for
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns, split_box
from sim.ui.toolkit.widgets import button

_INKS = {"unhurt": theme.RADIATION, "hurt": theme.ACCENT, "lost": theme.DANGER}
_ROLLS_BUTTON = 64


class ReportScene(Scene):
    help_page = help_topics.CAMPAIGN

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session.stage)
        events = last_round(session.campaign.events)
        self.report = report_of(session.state, events)
        self._session = session
        self._rolls = players_rolls(session.state, events)
        self._scrolls = Scrolls()

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) in (Key.BACK, Key.END, Key.SKIP):
            self._close()

    def draw(self, canvas: Canvas) -> None:
        page = page_of(canvas)
        self._draw_head(canvas, page)
        body, on = FRect(page.x, page.y + 68, page.w, page.h - 68 - 44 - GAP), foot(page, 44)
        left, right = split_box(body, 1.25, 1)
        with self._scrolls.column(canvas, "gang", card(canvas, left, "Came home")) as column:
            self._write_gang(column)
        with self._scrolls.column(canvas, "won", card(canvas, right, "What was won")) as column:
            self._write_spoils(column)
            self._write_news(column)
        if self._rolls:
            box, show = right_end(on, 176, 44).move(-182, 0), partial(self._show, self._rolls)
            button(canvas, "rolls", box, "See the rolls", show)
        button(canvas, "next", right_end(on, 176, 44), "To the camp", self._close, primary=True)

    def _draw_head(self, canvas: Canvas, page: FRect) -> None:
        state, battle = self._session.state, self.report.battle
        verdict, ink = verdict_for(state.player, battle.scores)
        taken = canvas.text(verdict, page.topleft, theme.TITLE, ink)
        line, left = words.describe(state, battle), taken.right + 24
        assert line is not None
        room = page.right - left
        canvas.text(line.headline, (left, page.top + 6), theme.HEADING, room=room)
        canvas.text(line.detail, (left, page.top + 32), theme.BODY, theme.MUTED, room=room)

    def _write_gang(self, column: Column) -> None:
        home = [outcome for outcome in self.report.outcomes if outcome.ending != "lost"]
        lost = [outcome for outcome in self.report.outcomes if outcome.ending == "lost"]
        for outcome in home:
            self._write_member(column, outcome)
        if not home:
            column.note("Nobody.")
        if lost:
            column.caption("Did not come home")
        for outcome in lost:
            self._write_member(column, outcome)

    def _write_member(self, column: Column, outcome: Outcome) -> None:
        canvas, member = column.canvas, outcome.member
        text = draw_member(canvas, column.row(50, 6), self._session, member)
        if rolls := [roll for roll in self._rolls if roll.figure == member.id]:
            box, show = right_end(text, _ROLLS_BUTTON, 26), partial(self._show, rolls)
            button(canvas, f"rolls:{member.id}", box, "Rolls", show, font=theme.SMALL)
        text.width -= _ROLLS_BUTTON + GAP
        name = canvas.text(member.name, (text.left, text.top + 6), theme.STRONG, room=text.w / 2)
        at, room = (name.right + GAP, name.top), text.right - name.right - GAP
        canvas.text(outcome.health, at, theme.BODY, _INKS[outcome.ending], room=room)
        canvas.text(
            outcome.deeds, (text.left, text.top + 28), theme.SMALL, theme.MUTED, room=text.w
        )

    def _write_spoils(self, column: Column) -> None:
        canvas, won = column.canvas, self.report.won
        for (what, gain), cell in zip(won.items(), columns(column.row(62, 8), 3), strict=True):
            canvas.panel(cell, theme.BACKGROUND)
            ink = theme.RADIATION if gain else theme.FAINT
            canvas.text(f"{gain:+}", (cell.centerx, cell.top + 23), theme.LARGE, ink, "center")
            canvas.text(what, (cell.centerx, cell.top + 49), theme.SMALL, theme.MUTED, "center")
        for line in self.report.payments:
            column.pair(line.headline, line.detail)
        column.skip(6)
        for text in self.report.kit:
            column.write(text)
        column.caption("Water")
        column.write(self.report.water)

    def _write_news(self, column: Column) -> None:
        session = self._session
        column.caption("The rivals")
        for line in self.report.news:
            column.write(line.headline, gap=0)
            column.note(line.detail, 8)
        for camp in session.state.standings():
            place = f"{status_text.place(session.state, camp).title()}: {camp.gang.name}"
            column.pair(place, f"{camp.renown} renown", session.colours[camp.id])

    def _show(self, rolls: list[Roll]) -> None:
        self.stage.push(RollsScene(self._session, rolls))

    def _close(self) -> None:
        session = self._session
        session.play(cmd.ReadReport())
        if session.state.phase == "ended":
            won = session.state.standings()[0] is session.camp
            self.stage.speaker.play("victory" if won else "defeat")
        self.stage.pop()
