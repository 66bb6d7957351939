"""Draw the camp's banner: the round, and the gang's water, scrap and renown."""

from pygame import FRect

from sim.campaign import upkeep
from sim.campaign.state import State
from sim.ui.campaign import status_text
from sim.ui.campaign.column import GAP
from sim.ui.campaign.session import CampaignSession
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.layout import columns

_STORES = 630
_PIP = 14


def draw_banner(canvas: Canvas, box: FRect, session: CampaignSession) -> None:
    state, camp = session.state, session.camp
    water, scrap, renown = columns(FRect(box.right - _STORES, box.top, _STORES, box.height), 3)
    short = upkeep.shortfall(state, camp)
    label = f"Water: {short} short" if short > 0 else "Water: enough"
    note = f"well gives {state.terms.upkeep.well}, drinks {upkeep.rations(state, camp)}"
    _draw_store(canvas, water, camp.water, theme.DANGER if short > 0 else theme.CHOSEN, label, note)
    canvas.hint(water, f"Water\n{status_text.thirst(state)}")
    _draw_store(canvas, scrap, camp.scrap, theme.ACCENT, "Scrap", "buys kit, water, recruits")
    note = f"{status_text.place(state, camp)} of {len(state.camps)} gangs"
    _draw_store(canvas, renown, camp.renown, theme.RADIATION, "Renown", note)
    canvas.hint(renown, f"The gang with the most after round {state.last_round} wins.")
    colour, room = session.colours[camp.id], water.left - box.left - GAP
    canvas.text(camp.gang.name, (box.left, box.top - 4), theme.LARGE, colour, room=room)
    _draw_rounds(canvas, FRect(box.left, box.top + 34, room, 0), state)


def _draw_store(canvas: Canvas, box: FRect, count: int, ink: Rgb, label: str, note: str) -> None:
    canvas.panel(box)
    font = theme.LARGE if canvas.width(str(count), theme.LARGE) < 44 else theme.HEADING
    canvas.text(str(count), (box.left + 32, box.centery), font, ink, "center")
    canvas.text(label, (box.left + 62, box.top + 7), theme.STRONG)
    canvas.text(note, (box.left + 62, box.top + 27), theme.SMALL, theme.MUTED)


def _draw_rounds(canvas: Canvas, box: FRect, state: State) -> None:
    taken = canvas.text(status_text.progress(state), box.topleft, theme.STRONG)
    for round_ in range(1, min(state.last_round, int((box.width - taken.width) / _PIP) - 1) + 1):
        fought = round_ < state.round or state.phase == "ended"
        ink = theme.ACCENT if round_ <= state.round else theme.EDGE
        canvas.dot((taken.right + 4 + _PIP * round_, taken.centery), 4.5, ink, hollow=not fought)
