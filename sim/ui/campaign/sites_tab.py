"""Draw the tab of the battles on offer."""

from functools import partial

from pygame import FRect

from sim.battle.setup import WILDS_NAME
from sim.campaign import words
from sim.campaign.muster import strength, war_party
from sim.campaign.state import Site, State
from sim.narration.names import listed, plural
from sim.narration.wilds import behaviour, effects
from sim.ui.art.map_sketch import sketch
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.column import GAP, Column
from sim.ui.campaign.labels import member_tip
from sim.ui.campaign.portraits import draw_line_up, member_look
from sim.ui.campaign.session import CampaignSession
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import tag

_BELOW_PLAN = 344
_MOST_NAMED = 3


def draw_sites(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    sites = camp_state.state.sites
    cells = columns(FRect(box.topleft, (box.width, box.height - 22)), max(len(sites), 2), GAP)
    for number, (site, cell) in enumerate(zip(sites, cells, strict=False)):
        chosen, choose = number == camp_state.site, partial(setattr, camp_state, "site", number)
        fill = mix(theme.PANEL, theme.CHOSEN, 0.08 * chosen + 0.04 * canvas.points_at(cell))
        canvas.panel(cell, fill, theme.CHOSEN if chosen else None, 8)
        with camp_state.scrolls.column(canvas, f"site {number}", cell.inflate(-28, -24)) as column:
            canvas.control(f"site:{number}", Control(cell, choose))
            plan = column.row(cell.height - _BELOW_PLAN, 8)
            draw_plan(canvas, plan, camp_state.session, site)
            if chosen:
                tag(canvas, "CHOSEN", plan.topleft, theme.CHOSEN, plan.inflate(-8, -8))
            _describe(column, camp_state, site)
    at, text = (box.left, box.bottom - 16), status_text.mercy(camp_state.state.terms)
    canvas.text(text, at, theme.SMALL, theme.MUTED, room=box.width)


def draw_plan(canvas: Canvas, box: FRect, session: CampaignSession, site: Site) -> None:
    canvas.panel(box, theme.BACKGROUND)
    room_px = round(box.width * canvas.scale), round(box.height * canvas.scale)
    plan = sketch(site.map, room_px, tuple(session.colours[gang] for gang in site.gangs))
    canvas.surface.blit(plan, plan.get_rect(center=canvas.px(box).center))


def matchup(state: State, site: Site) -> str:
    first, *rest = (state.camps[gang].gang.name for gang in site.gangs)
    against = "defend against" if site.scenario.defender else "against"
    return f"{first} {against} {listed(rest or [WILDS_NAME])}"


def _describe(column: Column, camp_state: CampState, site: Site) -> None:
    state, reward = camp_state.state, site.reward
    column.write(site.map.name, theme.HEADING, gap=2)
    part = ": you defend" if site.gangs[0] == state.player else ": you attack"
    column.write(site.scenario.name + part * site.scenario.defender, theme.STRONG, theme.ACCENT, 6)
    _strengths(column, camp_state, site)
    if site.scenario.mission:
        column.write("No rival: you fight the table", theme.STRONG, theme.MUTED, 10)
    column.skip(4)
    tip = f"A loser gets {state.terms.sites.losers_share:.0%} of the water and scrap."
    won = words.amounts(reward.water, reward.scrap, reward.renown)
    column.pair(reward.name, won, theme.RADIATION, tip)
    risk = f"{plural(site.risk, 'more hotspot')}" if site.risk else "The usual fallout"
    risk = "No discs" if site.map.rolling else risk
    column.pair("Risk", risk, theme.DANGER if site.risk else theme.TEXT)
    _wilds(column, site)
    column.write(status_text.quarry(state, site), theme.STRONG, theme.ACCENT)
    column.skip(4)
    column.note(site.scenario.description, 12)
    if len(rivals := [gang for gang in site.gangs if gang != state.player]) == 1:
        party = war_party(state, rivals[0])
        faces = [(member_look(camp_state.session, m), member_tip(state, m)) for m in party]
        draw_line_up(column, faces, 54)


def _wilds(column: Column, site: Site) -> None:
    if creatures := site.creatures.values():
        names = [creature.name for creature in creatures]
        cards = (f"{creature.name}: {behaviour(creature)[0]}" for creature in creatures)
        told = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} kinds"
        column.pair("Creatures", told, theme.DANGER, "\n".join(["Creatures", *cards]))
    if site.condition:
        column.pair("Condition", site.condition.name, theme.ACCENT, effects(site.condition))


def _strengths(column: Column, camp_state: CampState, site: Site) -> None:
    canvas, state = column.canvas, camp_state.state
    points = {gang: strength(state, gang) for gang in state.camps}
    for gang in (gang for gang in state.camps if gang in site.gangs):
        row = column.row(26, 4)
        colour = camp_state.session.colours[gang]
        party = war_party(state, gang)
        numbers = f"{plural(len(party), 'figure')}, {points[gang]} points"
        taken = canvas.text(numbers, row.topright, theme.BODY, anchor="topright")
        camp = state.camps[gang]
        name = "You" if camp is camp_state.camp else f"{camp.gang.name} ({camp.renown} renown)"
        canvas.text(name, row.topleft, theme.STRONG, colour, room=row.width - taken.width - GAP)
        length = row.width * points[gang] / max(1, *points.values())
        canvas.panel(FRect(row.left, row.bottom - 5, length, 4), colour, corner=2)
        canvas.hint(row, f"{camp.gang.name}\n{listed(member.name for member in party)}")
