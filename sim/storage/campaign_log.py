"""Reading a campaign's log, which may have been damaged or edited."""

from pathlib import Path

import msgspec
from shapely.errors import ShapelyError

from sim.campaign import fielding, muster, words
from sim.campaign.engine import Campaign
from sim.campaign.events import CAMPAIGN_FORMAT, Event
from sim.content.reader import read_at_most
from sim.storage.log import MOST_LOG_BYTES, damaged, decode_lines

_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def read_campaign(path: Path) -> Campaign:
    """Nothing that the file names is ever run."""
    events = decode_lines(read_at_most(path, MOST_LOG_BYTES), _DECODER, CAMPAIGN_FORMAT, str(path))
    try:
        campaign = Campaign(events)
        _look_over(campaign)
    except (LookupError, ValueError, AssertionError, ShapelyError):
        raise damaged(str(path), "", "its events do not fit together") from None
    return campaign


def _look_over(campaign: Campaign) -> None:
    """Follow the ids that applying events does not, so that a bad one fails now and not in play."""
    state = campaign.state
    if not campaign.at_rest:
        raise ValueError("it stops in the middle of a step")
    for event in campaign.events:
        words.describe(state, event)
    for gang in state.camps:
        muster.strength(state, gang)
    for item in state.items.values():
        state.rules.items[item.kind]
    for engagement in state.engagements:
        fielding.setup_of(state, engagement)
