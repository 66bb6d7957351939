from itertools import count, islice

from msgspec.structs import replace

from sim.ui.campaign.camp import CampScene
from sim.ui.campaign.report import ReportScene
from tests.campaign.camps import started
from tests.campaign.mutating import opening_mutants
from tests.ui.campaign.camp_helpers import campaign_session, let_the_ai_fight, opened


def test_an_edited_campaign_that_opens_can_be_shown_on_every_page(tmp_path):
    mutants = opening_mutants(tmp_path / "edited.jsonl", count(1000))
    for number, campaign in enumerate(islice(mutants, 3)):
        window = opened(campaign, tmp_path / str(number))
        while isinstance(window.scene, ReportScene):
            window.click("next")
        assert isinstance(window.scene, CampScene)
        window.click(*(k for k in window.controls if k.startswith("tab:") and window.enabled(k)))
        assert window.scene.camp_state.tab == "annals"


def test_a_stand_in_plays_for_the_bot_that_a_save_names_and_the_player_is_told(tmp_path):
    campaign = started(changes={"campaign.most_fielded": 1})
    campaign.events[0] = replace(campaign.events[0], level="no.such.module:Bot")
    window = opened(campaign, tmp_path)
    assert "normal plays for no.such.module:Bot" in window.app.stage.notice.text
    window.click("next", "site:0", "auto")
    let_the_ai_fight(window)
    assert (campaign_session(window).state.round, campaign_session(window).state.level) == (
        2,
        "no.such.module:Bot",
    )
