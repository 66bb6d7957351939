from sim.campaign import events as ev
from sim.content.happenings import Outcome
from sim.ui.campaign import status_text
from sim.ui.toolkit.canvas import Canvas
from tests.campaign.camps import started
from tests.ui.campaign.camp_helpers import opened


def test_three_doses_are_named_once():
    state, doses = started().state, Outcome("", items=("anti_rad",) * 3)
    assert status_text.effects(state, doses, state.members["red.1"]) == "gain Anti-Rad x3"


def test_nothing_is_said_to_have_felled_none(tmp_path, monkeypatch):
    campaign = started()
    campaign._record([ev.WeaponNamed(campaign.state.goods("red")[0].id, "Old Faithful")])
    window, shown, text = opened(campaign, tmp_path), [], Canvas.text

    def noted(canvas, words, *rest, **options):
        shown.append(words)
        return text(canvas, words, *rest, **options)

    monkeypatch.setattr(Canvas, "text", noted)
    window.click("tab:annals", "tab:gang")
    assert {"Old Faithful", "0 battles"} <= set(shown)
    assert not [words for words in shown if "felled 0" in words]
