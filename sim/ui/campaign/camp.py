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
from sim.ui.campaign.battle import CampaignBattleScene
from sim.ui.campaign.camp_state import CampState, Tab
from sim.ui.campaign.column import GAP, page_of
from sim.ui.campaign.gang_tab import draw_gang
from sim.ui.campaign.history_tab import draw_annals
from sim.ui.campaign.kit_tab import draw_kit
from sim.ui.campaign.market_tab import draw_market
from sim.ui.campaign.overview_tab import draw_fireside
from sim.ui.campaign.report import ReportScene
from sim.ui.campaign.session import CampaignSession
from sim.ui.campaign.sites_tab import draw_sites
from sim.ui.campaign.standings_tab import draw_standings
from sim.ui.dialogs.rules import RulesScene
from sim.ui.dialogs.save_elsewhere import once_saved
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Look, button

_PAGES: dict[Tab, Callable[[Canvas, FRect, CampState], None]] = {
    "camp": draw_fireside,
    "gang": draw_gang,
    "kit": draw_kit,
    "market": draw_market,
    "sites": draw_sites,
    "standings": draw_standings,
    "annals": draw_annals,
}
_HEAD = 52
_TABS = 32
_FOOT = 44
_STEP = 176

#: By its key, each button's label and what it does. The last is the likeliest.
_Steps = dict[str, tuple[str, Callable[[], object]]]
_Fight = Callable[[Battle], None]


class CampScene(Scene):
    home = "the camp"
    guide = help_topics.CAMPAIGN

    def __init__(self, campaign_session: CampaignSession) -> None:
        super().__init__(campaign_session.stage)
        self.campaign_session = campaign_session
        self.camp_state = CampState(campaign_session)
        named = campaign_session.state.level
        if (playing := campaign_session.campaign.playing_for(named)) != named:
            self.stage.notice.say(stand_in_notice(playing, named))

    def go_on(self) -> None:
        """Go on to what needs no decision: the rivals' battle, and then the report."""
        self.stage.go_home()
        if self.campaign_session.state.engagements and not self.campaign_session.in_battle:
            self._take_up(self._resolve)

    def come_back(self) -> None:
        if self.campaign_session.offer(cmd.ReadReport()):
            self.stage.push(ReportScene(self.campaign_session))

    def handle(self, event: pygame.Event) -> None:
        key, camp_state = key_of(event), self.camp_state
        if key is Key.RULES:
            self._open_rules()
        elif key is Key.BACK and camp_state.item:
            camp_state.item = None
        elif key is Key.BACK and camp_state.tab != "camp":
            camp_state.turn_to("camp")
        elif key is Key.BACK:
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        page = page_of(canvas)
        draw_banner(canvas, FRect(page.topleft, (page.width, _HEAD)), self.campaign_session)
        tabs = FRect(page.left, page.top + _HEAD + 8, page.width, _TABS)
        for tab, cell in zip(_PAGES, columns(tabs, len(_PAGES)), strict=True):
            look: Look = "chosen" if tab == self.camp_state.tab else "plain"
            shut = tab in ("market", "sites") and self.campaign_session.state.phase != "camp"
            turn = None if shut else partial(self.camp_state.turn_to, tab)
            button(canvas, f"tab:{tab}", cell, tab.title(), turn, look=look)
        height = page.bottom - tabs.bottom - _FOOT - 8 - GAP
        _PAGES[self.camp_state.tab](
            canvas, FRect(page.left, tabs.bottom + 8, page.w, height), self.camp_state
        )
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
            button(canvas, key, cell, label, take, look="plain" if number else "primary")
        at, room = (cell.left - 14, box.centery), cell.left - rules.right - 28
        canvas.text(advice, at, theme.BODY, theme.ACCENT, "midright", room=room)

    def _next(self) -> tuple[str, _Steps]:
        """Return a line of advice, and the buttons that lead on."""
        campaign_session, state, camp_state = (
            self.campaign_session,
            self.campaign_session.state,
            self.camp_state,
        )
        if state.phase == "ended":
            tab: Tab = "annals" if camp_state.tab == "camp" else "camp"
            label = "Read the annals" if tab == "annals" else "Back to the ending"
            return "The campaign is over.", {"next": (label, partial(camp_state.turn_to, tab))}
        if campaign_session.in_battle:
            return "Your battle is saved where you left it.", {
                "auto": ("Auto-resolve", partial(self._take_up, self._resolve)),
                "next": ("Back to the battle", partial(self._take_up, self._show)),
            }
        if state.engagements:
            return "Your rivals have yet to settle their own fight.", {
                "next": ("Go on", self.go_on)
            }
        if campaign_session.camp.happening:
            answer: _Steps = {"next": ("Make your choice", partial(camp_state.turn_to, "camp"))}
            return "A choice is waiting at the fire.", {} if camp_state.tab == "camp" else answer
        if camp_state.tab != "sites":
            concern = next(status_text.concerns(campaign_session), None)
            choose: _Steps = {"next": ("Choose a site", partial(camp_state.turn_to, "sites"))}
            return concern.text if concern else "The gang is ready.", choose
        if (site := camp_state.site) is None:
            return "Click the site that you will fight for.", {}
        return f"March on {state.sites[site].map.name}:", {
            "auto": ("Auto-resolve", self._marching(cmd.March(site, state.level), self._resolve)),
            "watch": ("Watch", self._marching(cmd.March(site, state.level), self._show)),
            "play": ("Play", self._marching(cmd.March(site, HUMAN), self._show)),
        }

    def _marching(self, order: cmd.March, fight: _Fight) -> Callable[[], object]:
        march = partial(self._march, order, fight)
        if bare := muster.unarmed(self.campaign_session.state, self.campaign_session.camp.id):
            detail = f"{status_text.names(bare)} would fight with bare hands. See the Kit page."
            return self.camp_state.asking("March unarmed?", detail, "March anyway", march)
        return march

    def _march(self, order: cmd.March, fight: _Fight) -> None:
        if self.campaign_session.play(order):
            self.camp_state.site = None
            self.camp_state.turn_to("camp")
            fight(self.campaign_session.campaign.next_battle())

    def _take_up(self, fight: _Fight) -> None:
        try:
            battle = self.campaign_session.battle_in_hand()
        except ContentError as error:
            campaign_session = self.campaign_session
            if earlier := campaign_session.save.earlier_battle(campaign_session.campaign):
                advice, label = "The save before it is sound.", "Open the one before"
            else:
                advice = "The campaign is sound, and the battle can be fought afresh."
                label = "Begin it again"
            instead = partial(fight, earlier or campaign_session.campaign.next_battle())
            title = "This battle cannot be opened"
            self.camp_state.asking(title, f"{error}\n\n{advice}", label, instead)()
        else:
            fight(battle)

    def _show(self, battle: Battle) -> None:
        self.stage.push(CampaignBattleScene(self.campaign_session, battle, self.go_on))

    def _resolve(self, battle: Battle) -> None:
        self.stage.push(AutoBattleScene(self.campaign_session, battle, self.go_on))

    def _leave(self) -> None:
        once_saved(self.stage, self.stage.pop)

    def _open_rules(self) -> None:
        self.stage.push(
            RulesScene(self.stage, fielding.battle_rules(self.campaign_session.state.rules))
        )
