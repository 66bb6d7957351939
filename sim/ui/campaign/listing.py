"""List the campaigns that can be continued."""

from functools import partial

from pygame import FRect

from sim.storage.campaigns import CampaignSave
from sim.ui.campaign.column import Scrolls, right_end
from sim.ui.campaign.new_campaign import NewCampaignScene
from sim.ui.campaign.opening import campaign_summary, last_played, open_campaign, saved_campaigns
from sim.ui.campaign.portraits import two_lines
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.dialogs.in_use import delete_unless_open
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_ROW = 58
_MOST_ROWS = 7


def show_campaigns(stage: Stage) -> None:
    """Show the saved campaigns, or go straight to a new one if there are none."""
    stage.push(CampaignsScene(stage) if saved_campaigns(stage) else NewCampaignScene(stage))


class CampaignsScene(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._saves = saved_campaigns(stage)
        # Each is read when it first comes into view.
        self._about: dict[CampaignSave, tuple[str, str]] = {}
        self._scrolls = Scrolls()

    def draw(self, canvas: Canvas) -> None:
        stage, height = self.stage, _ROW * min(_MOST_ROWS, max(2, len(self._saves)))
        box = sheet(canvas, "Campaigns", (680, height + 52))
        view = FRect(box.topleft, (box.width, height))
        with self._scrolls.column(canvas, "campaigns", view) as column:
            for number, save in enumerate(self._saves):
                if (row := column.row(_ROW - 6, 6)).colliderect(view):
                    self._draw_row(canvas, row, number, save)
        close, _, new = columns(foot(box), 3, 10)
        button(canvas, "close", close, "Close", stage.pop)
        button(canvas, "new", new, "New campaign", self._start_new, look="primary")

    def _start_new(self) -> None:
        self.stage.push(NewCampaignScene(self.stage))

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, save: CampaignSave) -> None:
        if save not in self._about:
            self._about[save] = campaign_summary(save)
        main = FRect(row.topleft, (row.width - 76, row.height))
        button(canvas, f"open:{number}", main, "", partial(open_campaign, self.stage, save))
        inner, when = main.inflate(-24, 0), f"{last_played(save):%d %b %Y, %H:%M}"
        inner.width -= canvas.text(when, inner.midright, theme.SMALL, theme.MUTED, "midright").width
        two_lines(canvas, inner, *self._about[save])
        delete, ask = right_end(row, 70, row.height), partial(self._ask_to_delete, save)
        button(canvas, f"delete:{number}", delete, "Delete", ask, font=theme.BODY)

    def _ask_to_delete(self, save: CampaignSave) -> None:
        detail = "\n".join([*self._about[save], "", "It cannot be brought back."])
        delete = partial(self._delete, save)
        self.stage.push(ConfirmScene(self.stage, "Delete this campaign?", detail, "Delete", delete))

    def _delete(self, save: CampaignSave) -> None:
        delete_unless_open(self.stage, save.path, save.delete)
        self._saves = saved_campaigns(self.stage)
