"""The kinds of value that a campaign's log is made of, each with limits that play never nears."""

from typing import Annotated

from msgspec import Meta

#: The id of a gang, a figure or an item; or the name of a weapon or a bot.
Key = Annotated[str, Meta(min_length=1, max_length=1000)]
Keys = Annotated[tuple[Key, ...], Meta(max_length=1000)]
Round = Annotated[int, Meta(ge=1, le=100_000)]
Seed = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Amount = Annotated[int, Meta(ge=0, le=10**9)]
Change = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Rolls = Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=12)]
Modifiers = Annotated[dict[Key, Change], Meta(max_length=12)]
