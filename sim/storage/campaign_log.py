"""Reading a campaign's log, which may have been damaged or edited."""

from pathlib import Path

from sim.campaign.audit import Unsound, audit
from sim.campaign.engine import Campaign
from sim.campaign.events import CAMPAIGN_FORMAT, Event
from sim.content.reader import read_text
from sim.storage.lines import MOST_LOG_BYTES, EventReader, damaged
from sim.storage.upgrade import CAMPAIGN_STEPS


def read_campaign(path: Path) -> Campaign:
    """Nothing that the file names is ever run."""
    text = read_text(path, MOST_LOG_BYTES)
    reader: EventReader[Event] = EventReader(
        text, str(path), Event, CAMPAIGN_FORMAT, CAMPAIGN_STEPS
    )
    numbered = [(reader.line_number, event) for event in reader]
    events = [event for _, event in numbered]
    try:
        audit(events)
    except Unsound as fault:
        raise damaged(str(path), f"line {numbered[fault.index][0]}", fault.cause) from None
    return Campaign(events)
