"""Saves: the same battle after loading, and never a lost or a broken one."""

import json
import multiprocessing
import os
import time
from collections import deque
from random import Random

import pytest

from sim.ai.bots.registry import make_bot
from sim.battle import events as ev
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.view import View
from sim.content.reader import ContentError
from sim.match import ask, play_out, run
from sim.storage.autosave import Autosaver
from sim.storage.headlines import headline
from sim.storage.log import decode_battle, encode_log, read_battle
from sim.storage.saves import Save, latest_autosave, lock_new_autosave, named_save, saves_in
from tests.samples import SAMPLE, SAMPLES
from tests.storage.saving_for_ever import save_for_ever


def test_saving_and_loading_after_every_command_gives_the_same_log(skirmish, tmp_path):
    _, map_name, _, rats, _, crows, _, scenario = skirmish
    setup = Pool.load(2, None, scenario, map_name, [rats, crows]).setup(4, ["normal", "random"])
    save, battle = named_save(tmp_path, "again and again"), Battle.start(setup, 4)
    while gang := battle.state.decider:
        battle.play(*ask(make_bot(setup.side(gang).player), View.of(battle)))
        save.write(battle.events)
        battle = save.read()
    assert any(isinstance(event, ev.Searched) for event in battle.events)
    assert save.path.read_bytes() == encode_log(play_out(setup, 4).events)


def test_creatures_and_the_wind_go_on_from_a_save_as_they_would_have(skirmish):
    _, map_name, _, rats, _, crows, _, scenario = skirmish
    pool = Pool.load(2, None, scenario, map_name, [rats, crows])
    setup = pool._replace(wilds="swarming", condition="wind").setup(4, ["rusher", "looter"])
    whole = play_out(setup, 4).events
    assert {ev.CreatureTurned, ev.DiscDrifted, ev.NoiseMade} <= set(map(type, whole))
    waits = [index for index, event in enumerate(whole) if isinstance(event, ev.Awaited)]
    battle = Battle.resume(whole[: waits[len(waits) // 2] + 1])
    deque(run(battle), maxlen=0)
    assert battle.events == whole


def test_a_sample_save_opens_whole_and_plays_on():
    battle, lines = read_battle(SAMPLE), list(map(json.loads, SAMPLE.read_bytes().splitlines()))
    assert sum(not isinstance(event, ev.Scored) for event in battle.events) == len(lines)
    assert battle.state.turn == sum(line["type"] == "turn_started" for line in lines) == 5
    places = {line["figure"]: line["path"][-1] for line in lines if line["type"] == "moved"}
    assert {key: list(battle.state.figures[key].at) for key in places} == places
    bots = dict.fromkeys(battle.state.gangs, make_bot("normal"))
    while battle.state.turn == 5:
        next(run(battle, bots))


def test_the_previous_save_is_kept(tmp_path):
    save, battle = named_save(tmp_path, "x"), read_battle(SAMPLE)
    save.write(before := list(battle.events))
    battle.play(*ask(make_bot("random"), View.of(battle)))
    save.write(battle.events)
    assert (save.previous.read().events, save.read().events) == (before, battle.events)
    assert saves_in(tmp_path) == [save]


@pytest.mark.parametrize("name", ["Zoë's 戦い", "../../up", "a/b\\c:d?", "CON", "50%3A", "dot."])
def test_any_name_is_kept_as_it_was_typed_and_inside_the_folder(tmp_path, name):
    named_save(tmp_path, name).write(read_battle(SAMPLE).events)
    (save,) = saves_in(tmp_path)
    assert (save.name, save.path.parent, save.automatic) == (name, tmp_path, False)
    assert not set(save.path.name) & set('<>:"/\\|?*')


def test_each_battle_has_its_own_autosave_and_the_latest_is_continued(tmp_path):
    events = read_battle(SAMPLE).events
    (first := Save(lock_new_autosave(tmp_path, 7).path)).write(events)
    (second := Save(lock_new_autosave(tmp_path, 7).path)).write(events)
    named_save(tmp_path, "later still").write(events)
    os.utime(first.path, (1e9, 1e9))
    assert first != second == latest_autosave(tmp_path)


def test_a_save_that_cannot_be_written_is_reported_once(tmp_path):
    (tmp_path / "file").touch()
    saver = Autosaver()
    saver.save(Save(tmp_path / "file" / "auto-1.jsonl"), read_battle(SAMPLE).events)
    saver.finish()
    assert "cannot be written" in str(saver.failure())
    assert saver.failure() is None


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data.replace(b'"format":1', b'"format":99,"new":[]', 1), "newer Glowlands"),
        (lambda data: data[:-9], r"line \d+: is damaged"),
        (lambda data: data[: data.rindex(b"\n{") + 1], "middle of a command"),
        (lambda data: data[data.index(b"\n") + 1 :], "line 1: is damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"\0" * len(data), "line 1: is damaged"),
        (
            lambda data: data.replace(b'_rolled","figure":"', b'_rolled","figure":"x', 1),
            r"line \d+: is damaged .figure names 'x",
        ),
        (lambda data: data.replace(b'"normal"', b'"nobody"', 1), "not one of our bots"),
    ],
)
def test_a_newer_or_damaged_file_gets_a_message_and_is_left_alone(tmp_path, spoil, message):
    path = tmp_path / "bad.jsonl"
    path.write_bytes(spoilt := spoil(SAMPLE.read_bytes()))
    with pytest.raises(ContentError, match=message) as error:
        read_battle(path)
    assert str(path) in str(error.value)
    assert path.read_bytes() == spoilt


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_went_through_a_windows_editor_still_opens(tmp_path, encoding):
    path = tmp_path / "edited.jsonl"
    path.write_text(SAMPLE.read_text("utf-8") + "\n", encoding, newline="\r\n")
    assert read_battle(path).events == read_battle(SAMPLE).events
    assert headline(path) == headline(SAMPLE) is not None


def test_any_small_damage_opens_or_gets_a_message():
    random, sound, refused = Random(1), SAMPLE.read_bytes(), 0
    for _ in range(120):
        data, lines = bytearray(sound), sound.splitlines(keepends=True)
        data[random.randrange(len(data))] = random.choice(b'019az"-.')
        del lines[random.randrange(len(lines))]
        try:
            decode_battle(random.choice([bytes(data), b"".join(lines)]).decode(), "x")
        except ContentError:
            refused += 1
    assert refused > 20


def test_killing_the_process_at_fifty_random_moments_never_breaks_continue(tmp_path):
    # Where there is a fork server, it spares each process the second that imports take.
    served = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if served else "spawn")
    context.set_forkserver_preload([save_for_ever.__module__, "pytest"])
    # With a short log, more of the kills fall in the writing and fewer in the encoding.
    random, events = Random(2), read_battle(SAMPLE).events[:120]
    for _ in range(50):
        under_way, far_end = context.Pipe()
        arguments = events, tmp_path / "auto-1.jsonl", far_end
        (process := context.Process(target=save_for_ever, args=arguments)).start()
        try:
            assert under_way.poll(60)
            time.sleep(random.uniform(0, 0.02))
        finally:
            process.kill()
            process.join()
        save = latest_autosave(tmp_path)
        for opened in (save.read(), save.previous.read()):
            assert opened.events == events[: len(opened.events)]


def test_a_finished_sample_keeps_its_personalities_and_reasons():
    battle = read_battle(SAMPLES / "format-1-finished.jsonl")
    sides = battle.state.setup.sides
    assert [(side.player, side.gang.personality) for side in sides] == [
        ("hard:zealot", "raider"),
        ("easy", "scavenger"),
    ]
    reasons = [event.reason for event in battle.events if isinstance(event, ev.Commanded)]
    assert any(reason.facts and reason.runners_up and reason.ends_at for reason in reasons)
    assert battle.result.turns == 4
