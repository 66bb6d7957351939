"""List the campaigns that can be continued."""

from functools import cache, partial

from pygame import FRect

from sim.storage.campaigns import CampaignSave
from sim.ui.campaign.new_campaign import NewCampaignScene
from sim.ui.campaign.opening import campaign_summary, last_played, open_campaign, saved_campaigns
from sim.ui.dialogs.saved_files import ROW, ask_to_delete, delete_unless_open, draw_saved
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_MOST_ROWS = 7


def show_campaigns(stage: Stage) -> None:
    """Show the saved campaigns, or go straight to a new one if there are none."""
    stage.push(CampaignsScene(stage) if saved_campaigns(stage) else NewCampaignScene(stage))


class CampaignsScene(Dialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._saves = saved_campaigns(stage)
        # Each is read when it first comes into view.
        self._about = cache(campaign_summary)
        self._scroll = Scroll("scroll:campaigns")

    def draw(self, canvas: Canvas) -> None:
        stage, height = self.stage, ROW * min(_MOST_ROWS, max(2, len(self._saves)))
        box = sheet(canvas, "Campaigns", (680, height + 52))
        view = FRect(box.topleft, (box.width, height))
        rows = self._scroll.rows(canvas, view, [*enumerate(self._saves)], ROW, 6)
        for (number, save), row in rows:
            about, open_it = self._about(save), partial(open_campaign, stage, save)
            ask = partial(ask_to_delete, stage, "campaign", about, partial(self._delete, save))
            actions = {"delete": ("Delete", ask)}
            draw_saved(canvas, row, number, about, last_played(save), open_it, actions)
        close, _, new = columns(foot(box), 3, 10)
        button(canvas, "close", close, "Close", stage.pop)
        button(canvas, "new", new, "New campaign", self._start_new, primary=True)

    def _start_new(self) -> None:
        self.stage.push(NewCampaignScene(self.stage))

    def _delete(self, save: CampaignSave) -> None:
        delete_unless_open(self.stage, save.path, save.delete)
        self._saves = saved_campaigns(self.stage)
