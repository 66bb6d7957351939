"""A process that does nothing but autosave, for a test to kill."""

from itertools import cycle

from sim.battle.events import Awaited
from sim.storage.autosave import Autosaver
from sim.storage.saves import Save


def save_for_ever(events, path, under_way):
    stops = [n + 1 for n, event in enumerate(events) if isinstance(event, Awaited)]
    saver = Autosaver()
    for number, stop in enumerate(cycle(reversed(stops))):
        saver.save(Save(path), events[:stop])
        saver.finish()
        if number == 1:
            under_way.send(True)
