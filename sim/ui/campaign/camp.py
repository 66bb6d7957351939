"""Show the camp, which every part of a campaign leads back to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.campaign import commands as cmd
from sim.campaign import fielding, muster
from sim.content.reader import ContentError
from sim.narration.names import stand_in_notice
from sim.ui.campaign import status_text
from sim.ui.campaign.auto_battle import AutoBattleScene
from sim.ui.campaign.banner import draw_banner
from sim.ui.campaign.battle import campaign_battle_scene
from sim.ui.campaign.camp_state import CampState, Tab
from sim.ui.campaign.column import GAP, page_of
from sim.ui.campaign.gang_tab import draw_gang
from sim.ui.campaign.history_tab import draw_history
from sim.ui.campaign.kit_tab import draw_kit
from sim.ui.campaign.market_tab import draw_market
from sim.ui.campaign.overview_tab import draw_overview
from sim.ui.campaign.report import ReportScene
from sim.ui.campaign.session import CampaignSession
from sim.ui.campaign.sites_tab import draw_sites
from sim.ui.campaign.standings_tab import draw_standings
from sim.ui.dialogs.rules import RulesScene
from sim.ui.dialogs.save_elsewhere import once_saved
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_TAB_PAINTERS: dict[Tab, Callable[[Canvas, FRect, CampState], None]] = {
    "camp": draw_overview,
    "gang": draw_gang,
    "kit": draw_kit,
    "market": draw_market,
    "sites": draw_sites,
    "standings": draw_standings,
    "annals": draw_history,
}
_HEAD = 52
_TABS = 32
_FOOT = 44
_STEP = 176

#: By its key, each button's label and what it does. The last is the likeliest.
_Steps = dict[str, tuple[str, Callback]]
_Fight = Callable[[Battle], None]


class CampScene(Scene):
    home = "the camp"
    help_page = help_topics.CAMPAIGN

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session.stage)
        self.session = session
        self.camp_state = CampState(session)
        named = session.state.level
        if (playing := session.campaign.playing_for(named)) != named:
            self.stage.notice.say(stand_in_notice(playing, named))

    def go_on(self) -> None:
        """Go on to what needs no decision: the rivals' battle, and then the report."""
        self.stage.go_home()
        if self.session.state.engagements and not self.session.in_battle:
            self._resume_battle(self._resolve)

    def on_uncovered(self) -> None:
        if self.session.offer(cmd.ReadReport()):
            self.stage.push(ReportScene(self.session))

    def handle(self, event: pygame.Event) -> None:
        key, camp_state = key_of(event), self.camp_state
        if key is Key.RULES:
            self._open_rules()
        elif key is Key.BACK and camp_state.item:
            camp_state.item = None
        elif key is Key.BACK and camp_state.tab != "camp":
            camp_state.open_tab("camp")
        elif key is Key.BACK:
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        page = page_of(canvas)
        draw_banner(canvas, FRect(page.topleft, (page.width, _HEAD)), self.session)
        tabs = FRect(page.left, page.top + _HEAD + 8, page.width, _TABS)
        for tab, cell in zip(_TAB_PAINTERS, columns(tabs, len(_TAB_PAINTERS)), strict=True):
            shut = tab in ("market", "sites") and self.session.state.phase != "camp"
            turn = None if shut else partial(self.camp_state.open_tab, tab)
            button(canvas, f"tab:{tab}", cell, tab.title(), turn, chosen=tab == self.camp_state.tab)
        height = page.bottom - tabs.bottom - _FOOT - 8 - GAP
        body = FRect(page.left, tabs.bottom + 8, page.w, height)
        _TAB_PAINTERS[self.camp_state.tab](canvas, body, self.camp_state)
        self._draw_foot(canvas, foot(page, _FOOT))

    def _draw_foot(self, canvas: Canvas, box: FRect) -> None:
        menu, rules = columns(FRect(box.topleft, (210, box.height)), 2)
        tip = "The campaign is saved after everything that you do."
        button(canvas, "leave", menu, "Main menu", self._leave, tip=tip)
        button(canvas, "rules", rules, "Rules", self._open_rules)
        advice, steps = self._next()
        cell = FRect(box.right + 6, box.top, _STEP, box.height)
        for number, (key, (label, take)) in enumerate(reversed(steps.items())):
            cell = cell.move_to(right=cell.left - 6)
            button(canvas, key, cell, label, take, primary=not number)
        at, room = (cell.left - 14, box.centery), cell.left - rules.right - 28
        canvas.text(advice, at, theme.BODY, theme.ACCENT, "midright", room=room)

    def _next(self) -> tuple[str, _Steps]:
        """Return a line of advice, and the buttons that lead on."""
        session, state, camp_state = self.session, self.session.state, self.camp_state
        if state.phase == "ended":
            tab: Tab = "annals" if camp_state.tab == "camp" else "camp"
            label = "Read the annals" if tab == "annals" else "Back to the ending"
            return "The campaign is over.", {"next": (label, partial(camp_state.open_tab, tab))}
        if session.in_battle:
            return "Your battle is saved where you left it.", {
                "auto": ("Auto-resolve", partial(self._resume_battle, self._resolve)),
                "next": ("Back to the battle", partial(self._resume_battle, self._show)),
            }
        if state.engagements:
            return "Your rivals have yet to settle their own fight.", {
                "next": ("Go on", self.go_on)
            }
        if session.camp.happening:
            answer: _Steps = {"next": ("Make your choice", partial(camp_state.open_tab, "camp"))}
            return "A choice is waiting at the fire.", {} if camp_state.tab == "camp" else answer
        if camp_state.tab != "sites":
            concern = next(status_text.concerns(session), None)
            choose: _Steps = {"next": ("Choose a site", partial(camp_state.open_tab, "sites"))}
            return concern.text if concern else "The gang is ready.", choose
        if (site := camp_state.site) is None:
            return "Click the site that you will fight for.", {}
        return f"March on {state.sites[site].map.name}:", {
            "auto": ("Auto-resolve", self._march_callback(site, state.level, self._resolve)),
            "watch": ("Watch", self._march_callback(site, state.level, self._show)),
            "play": ("Play", self._march_callback(site, HUMAN, self._show)),
        }

    def _march_callback(self, site: int, player: str, fight: _Fight) -> Callback:
        march = partial(self._march, cmd.March(site, player), fight)
        if bare := muster.unarmed(self.session.state, self.session.camp.id):
            detail = f"{status_text.names(bare)} would fight with bare hands. See the Kit page."
            return self.camp_state.confirming("March unarmed?", detail, "March anyway", march)
        return march

    def _march(self, order: cmd.March, fight: _Fight) -> None:
        if self.session.play(order):
            self.camp_state.site = None
            self.camp_state.open_tab("camp")
            fight(self.session.campaign.next_battle())

    def _resume_battle(self, fight: _Fight) -> None:
        try:
            battle = self.session.current_battle()
        except ContentError as error:
            session = self.session
            if earlier := session.save.earlier_battle(session.campaign):
                advice, label = "The save before it is sound.", "Open the one before"
            else:
                advice = "The campaign is sound, and the battle can be fought afresh."
                label = "Begin it again"
            instead = partial(fight, earlier or session.campaign.next_battle())
            title = "This battle cannot be opened"
            self.camp_state.confirming(title, f"{error}\n\n{advice}", label, instead)()
        else:
            fight(battle)

    def _show(self, battle: Battle) -> None:
        self.stage.push(campaign_battle_scene(self.session, battle, self.go_on))

    def _resolve(self, battle: Battle) -> None:
        self.stage.push(AutoBattleScene(self.session, battle, self.go_on))

    def _leave(self) -> None:
        once_saved(self.stage, self.stage.pop)

    def _open_rules(self) -> None:
        self.stage.push(RulesScene(self.stage, fielding.battle_rules(self.session.state.rules)))
