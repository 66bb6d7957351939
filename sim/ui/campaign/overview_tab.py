"""Draw the camp's first tab: what has happened or is waiting, and what needs seeing to."""

from functools import partial

from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign import words
from sim.campaign.happenings import passing_chance, within_means
from sim.campaign.state import Member
from sim.content.fields import parse_dice
from sim.content.happenings import Happening
from sim.narration.lines import Line, summed
from sim.narration.names import sentence
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.campfire_art import draw_campfire
from sim.ui.campaign.column import GAP, Column, right_end
from sim.ui.campaign.ending import draw_ending
from sim.ui.campaign.labels import condition, member_tip
from sim.ui.campaign.portraits import draw_member
from sim.ui.campaign.sites_tab import draw_plan, matchup
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.layout import columns, split_box
from sim.ui.toolkit.widgets import button

_PROSE = theme.Font(16)
_LINE_UP = 166


def draw_overview(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    state = camp_state.state
    if state.phase == "ended":
        draw_ending(canvas, box, camp_state)
        return
    main, side = split_box(box, 2, 1)
    gang, renown = foot(main, _LINE_UP), foot(side, _LINE_UP)
    main.height = side.height = box.height - _LINE_UP - GAP
    title = "Under way" if state.engagements else "At the fire"
    with camp_state.card(canvas, main, title) as column:
        if state.engagements:
            _battle(column, camp_state)
        else:
            _campfire(column, camp_state, min(main.height - 56, main.width * 0.36))
    with camp_state.card(canvas, gang, "Your gang") as column:
        _line_up(column, camp_state)
    with camp_state.card(canvas, side, "To see to") as column:
        _concerns(column, camp_state)
    with camp_state.card(canvas, renown, "Renown") as column:
        _renown_bars(column, camp_state)


def _campfire(column: Column, camp_state: CampState, picture: float) -> None:
    column.width -= picture + GAP
    box = FRect(column.left + column.width + GAP, column.y, picture, picture)
    draw_campfire(column.canvas, box, camp_state.session)
    if waiting := camp_state.camp.happening:
        _happening(column, camp_state, waiting[0], camp_state.state.members[waiting[1]])
    else:
        _news(column, camp_state)


def _battle(column: Column, camp_state: CampState) -> None:
    site = camp_state.state.engagements[0].site
    text, plan = split_box(column.row(270), 1, 1)
    draw_plan(column.canvas, plan, camp_state.session, site)
    column = Column(column.canvas, text)
    column.write(site.map.name, theme.LARGE)
    column.write(f"{site.scenario.name}: {matchup(camp_state.state, site)}.", _PROSE, gap=GAP)
    column.note(site.scenario.description)


def _happening(column: Column, camp_state: CampState, happening: Happening, member: Member) -> None:
    canvas, state = column.canvas, camp_state.state
    _heading(column, camp_state, happening.name, member)
    column.write(words.about(happening.text, member), _PROSE, gap=GAP)
    for number, choice in enumerate(happening.choices):
        box, label = column.row(32, 4), words.about(choice.label, member)
        camp_state.button(canvas, f"choose:{number}", box, label, cmd.Choose(number))
        # A choice that is beyond the gang shows its whole price.
        refused = camp_state.session.refusal(cmd.Choose(number))
        outcome = choice.outcome if refused else within_means(camp_state.camp, choice.outcome)
        gain = status_text.effects(state, outcome, member)
        if choice.failure:
            chance = passing_chance(state, camp_state.camp)
            loss = status_text.effects(state, within_means(camp_state.camp, choice.failure), member)
            column.write(f"{chance:.0%} that {member.name} passes: {gain}.", gap=0)
            column.write(f"If not: {loss}.", colour=theme.DANGER, gap=0)
        else:
            column.write(f"{sentence(gain)}.", gap=0)
        column.skip()


def _heading(column: Column, camp_state: CampState, text: str, member: Member) -> None:
    rest = draw_member(column.canvas, column.row(48, 4), camp_state.session, member)
    column.canvas.text(text, rest.midleft, theme.LARGE, anchor="midleft", room=rest.width)


def _news(column: Column, camp_state: CampState) -> None:
    """Write what came of this round's event, and who has joined or been made leader."""
    state, events = camp_state.state, camp_state.session.campaign.events
    began = max(n for n, event in enumerate(events) if isinstance(event, ev.RoundStarted))
    settled = (e for e in events[began:] if isinstance(e, ev.HappeningSettled))
    if event := next((e for e in settled if e.gang == camp_state.camp.id), None):
        _outcome(column, camp_state, event)
    else:
        _heading(column, camp_state, "The road ahead", state.by_rank(camp_state.camp.id)[0])
        for text in status_text.how_it_is_won(state.terms):
            column.write(text, _PROSE, gap=GAP)
    for news in events[began:]:
        line = words.describe(state, news) if isinstance(news, ev.Joined | ev.Appointed) else None
        if line and line.gang == camp_state.camp.id:
            column.log_line(line, camp_state.session.colours[camp_state.camp.id])


def _outcome(column: Column, camp_state: CampState, event: ev.HappeningSettled) -> None:
    state, member = camp_state.state, camp_state.state.members[event.figure]
    _heading(column, camp_state, event.name, member)
    if event.dice:
        verdict = f"{member.name} {'passes' if event.passed else 'fails'}"
        check = Line(None, verdict, event.dice, summed(event.dice, event.modifiers))
        ink = theme.RADIATION if event.passed else theme.DANGER
        column.log_line(check, ink, parse_dice(state.rules.ability.dice).sides)
    column.write(words.about(event.outcome.text, member), _PROSE, gap=GAP)
    effects = sentence(status_text.effects(state, event.outcome, member))
    column.write(f"{effects}.", theme.STRONG, theme.ACCENT, 16)


def _line_up(column: Column, camp_state: CampState) -> None:
    canvas, members = column.canvas, camp_state.state.by_rank(camp_state.camp.id)
    cells = columns(column.row(_LINE_UP - 58), max(len(members), 7), 4)
    for member, cell in zip(members, cells, strict=False):
        text, ink = condition(camp_state.state, member)
        tip = member_tip(camp_state.state, member)
        show = partial(camp_state.open_tab, "gang", member.id)
        button(canvas, f"meet:{member.id}", cell, "", show, tip=tip)
        face = FRect(0, cell.top + 5, 54, 54).move_to(centerx=cell.centerx)
        draw_member(canvas, face, camp_state.session, member)
        room = cell.width - 4
        canvas.text(member.name, (cell.centerx, cell.y + 62), theme.TAG, anchor="midtop", room=room)
        canvas.text(text, (cell.centerx, cell.top + 79), theme.SMALL, ink, "midtop", room=room)


def _concerns(column: Column, camp_state: CampState) -> None:
    canvas = column.canvas
    if camp_state.state.engagements:
        column.note("The camp must wait until the fighting is over.")
        return
    concerns = list(status_text.concerns(camp_state.session))
    for number, concern in enumerate(concerns):
        lines = canvas.wrap(concern.text, theme.BODY, column.width - 98)
        row = column.row(max(30, len(lines) * theme.BODY.line), GAP)
        at = row.left, row.centery - len(lines) * theme.BODY.line / 2
        canvas.lines(lines, at, theme.BODY, theme.DANGER if concern.urgent else theme.TEXT)
        go = partial(camp_state.open_tab, concern.tab, concern.member)
        button(canvas, f"see_to:{number}", right_end(row, 88), concern.tab.title(), go)
    if not concerns:
        column.note("Nothing. The gang is ready to march.")


def _renown_bars(column: Column, camp_state: CampState) -> None:
    canvas, camps = column.canvas, camp_state.state.standings()
    for camp in camps:
        row, colour = column.row(24, 4), camp_state.session.colours[camp.id]
        name, bar = split_box(row, 1, 1)
        font = theme.STRONG if camp is camp_state.camp else theme.BODY
        canvas.text(camp.gang.name, name.midleft, font, colour, "midleft", room=name.width)
        length = 3 + (bar.width - 36) * camp.renown / max(1, camps[0].renown)
        canvas.panel(FRect(bar.left, bar.centery - 5, length, 10), colour, corner=3)
        canvas.text(str(camp.renown), bar.midright, theme.STRONG, anchor="midright")
