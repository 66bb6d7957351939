"""The base of commands and events: frozen records, tagged with their name in snake case."""

import re

from msgspec import Struct


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Message(Struct, frozen=True, tag_field="type", tag=_tag):
    pass
