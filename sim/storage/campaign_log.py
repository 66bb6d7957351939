"""Reading a campaign's log, which may have been damaged or edited."""

from pathlib import Path

import msgspec

from sim.campaign.audit import Unsound, audit
from sim.campaign.engine import Campaign
from sim.campaign.events import CAMPAIGN_FORMAT, Event
from sim.content.reader import read_at_most
from sim.storage.log import MOST_LOG_BYTES, damaged, decode_lines

_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def read_campaign(path: Path) -> Campaign:
    """Nothing that the file names is ever run."""
    events = decode_lines(read_at_most(path, MOST_LOG_BYTES), _DECODER, CAMPAIGN_FORMAT, str(path))
    try:
        audit(events)
    except Unsound as fault:
        raise damaged(str(path), f"line {fault.index + 1}", fault.cause) from None
    return Campaign(events)
