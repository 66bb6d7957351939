from sim.campaign import events as ev
from sim.ui.campaign.report_entries import report_entries
from tests.campaign.camps import started


def test_all_that_a_figure_found_is_told_in_one_line():
    finds = [("red.1", "knife"), ("red.2", "axe"), ("red.1", "shotgun"), ("red.1", "knife")]
    events = [
        ev.ItemGained(f"i{n}", kind, "red", by, "found") for n, (by, kind) in enumerate(finds)
    ]
    assert [entry.line.headline for entry in report_entries(started().state, events)] == [
        "Boss red came home with the knife x2 and shotgun",
        "Doc red came home with the axe",
    ]
