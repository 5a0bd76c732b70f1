# SPDX-License-Identifier: LGPL-2.1-or-later
"""Saves that are damaged, newer, older, shared between two buses, long, or carried elsewhere."""

import contextlib
import json
import os
import random
import re
import shutil
import sqlite3
import stat
import time
from pathlib import Path

import pytest

from checks import assert_has, raises, refused
from harness import BusError, Session, object_path
from harness.friends import forbid_link
from make_fixture import read_progress
from model import read_history
from puppet import WIN_500, Puppet, play
from saves import grow_history, run_sql

FIXTURES = Path(__file__).parent / "fixtures"
PAGE = 4096


def only_notice(client):
    (notice, kind, detail), = client.manager["Notices"]
    return notice, kind, detail


def test_the_saves_are_private(session, duo):
    def modes():
        return {stat.S_IMODE(path.stat().st_mode) & 0o077
                for path in [session.saves.parent, *session.saves.parent.iterdir()]}

    duo.Play("a1")
    assert modes() == {0}
    session.stop_daemon()
    session.saves.parent.chmod(0o755)
    session.saves.chmod(0o644)
    duo.Play("a2")
    assert modes() == {0}


def test_one_file_is_a_whole_backup(build, session, client, solo):
    play(solo, WIN_500)
    client.manager.Select(solo.path)
    before = solo.properties(), solo.History(0, 10)
    session.stop_daemon()
    assert os.listdir(session.saves.parent) == ["saves.db"]

    with Session(build) as elsewhere:
        Puppet(elsewhere)
        elsewhere.saves.parent.mkdir(parents=True)
        shutil.copy(session.saves, elsewhere.saves)
        table = elsewhere.connect().table("puppet/easy")
        assert (table.properties(), table.History(0, 10)) == before
        assert table.client.manager["Current"] == solo.path


def holds(value, saved):
    """Whether the two are equal, but for the keys that a later release has added."""
    if isinstance(saved, dict):
        return all(holds(value[key], part) for key, part in saved.items())
    if isinstance(saved, list):
        return len(value) == len(saved) and all(map(holds, value, saved))
    return value == saved


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_saves_of_every_release_open(session, release):
    fixture = FIXTURES / f"saves-{release}.db"
    session.saves.parent.mkdir(parents=True)
    shutil.copy(fixture, session.saves)
    expected = json.loads(fixture.with_suffix(".json").read_text())
    forbid_link(session)
    client = session.connect()

    assert client.manager["Current"] == object_path(expected["current"])
    assert client.manager["Notices"] == []
    for game, saved in expected.get("progress", {}).items():
        assert holds(read_progress(client.game(game)), saved)
    for name, saved in expected["tables"].items():
        table = client.table(name)
        assert holds(table.properties(), saved["properties"])
        assert holds(table.History(0, 1000), saved["history"])
        table.Redo() if table["CanRedo"] else table.NewRound()


def test_newer_saves_are_left_untouched(session, client, duo):
    duo.Play("a1")
    session.stop_daemon()
    (version,), = run_sql(session.saves, "PRAGMA user_version")
    run_sql(session.saves, f"PRAGMA user_version = {version + 1}")
    contents = session.saves.read_bytes()

    with refused("Storage", duo) as caught:
        duo.Play("b2")
    assert "newer" in caught.value.message and client.manager["Saves"] == "newer"
    assert client.game("tic-tac-toe").Choose("perfect", "a1", {}) == "b2"
    session.stop_daemon()
    assert session.saves.read_bytes() == contents
    assert os.listdir(session.saves.parent) == ["saves.db"]


def test_saves_that_cannot_be_opened_are_tried_again(session, client, duo):
    session.data_home.mkdir(parents=True)
    session.saves.parent.write_text("a file where the folder belongs")
    for call in (lambda: duo.Play("a1"), duo.NewRound, duo.Resign, duo.ClearRecord,
                 lambda: client.manager.Select(duo.path), client.table("puppet/easy").Hint):
        with refused("Storage", duo):
            call()
    with raises("InvalidMove"):
        duo.Play("z9")
    assert client.manager["Saves"] == "unavailable"

    session.saves.parent.unlink()
    assert duo.Play("a1") == ("playing", 1, "") and client.manager["Saves"] == "open"


def test_a_daemon_on_another_bus_waits_for_its_turn(build, session, duo):
    duo.Play("a1")
    with Session(build, session.home) as other:
        second = other.connect().table("tic-tac-toe/two-player")
        with refused("Storage", second) as caught:
            second.Play("c3")
        assert "another bus" in caught.value.message and second.client.manager["Saves"] == "busy"

        duo.Play("a2")
        watcher = second.watch()
        session.kill_daemon()
        assert second.Play("c3") == ("playing", 3, "")
        assert ["a1", "a2"] in [each.args[1].get("Moves") for each in watcher.take()
                                if each.name == "PropertiesChanged"]
        with refused("Storage", duo):
            duo.Play("b2")
    assert duo["Moves"] == ["a1", "a2", "c3"]


def test_saves_removed_under_the_daemon_are_not_written_to_in_vain(session, duo):
    duo.Play("a1")
    shutil.rmtree(session.saves.parent)
    duo.Play("b2")
    moves = duo["Moves"]
    session.kill_daemon()
    assert duo["Moves"] == moves


def overwrite(contents, offset, replacement):
    return contents[:offset] + replacement + contents[offset + len(replacement):]


def read_history_patiently(table):
    """The call that comes upon damage may be refused, but not the next."""
    try:
        return read_history(table)
    except BusError as error:
        assert error.short_name == "Storage"
        return read_history(table)


@pytest.mark.parametrize("damage, keeps_round, least_kept", [
    (lambda saves: saves[:len(saves) // 2], True, 400),
    (lambda saves: saves[:-PAGE - 100], True, 1800),
    (lambda saves: overwrite(saves, 0, b"x" * 100), True, 2000),
    (lambda saves: overwrite(saves, 0, bytes(PAGE)), True, 2000),
    (lambda saves: overwrite(saves, 20 * PAGE, b"\xff" * PAGE), True, 1800),
    (lambda saves: saves[:100], False, 0),
    (lambda saves: b"", False, 0),
    (lambda saves: b"Dear diary,\n" * 1000, False, 0),
], ids=["halved", "cut short", "header", "first page", "middle page", "stub", "empty", "text"])
def test_a_damaged_file_is_set_aside(session, client, duo, damage, keeps_round, least_kept):
    client.table("puppet/easy").Play("b2")
    grow_history(session, duo, 2000)
    damaged = damage(session.saves.read_bytes())
    session.saves.write_bytes(damaged)

    assert least_kept <= len(read_history_patiently(duo)) <= 2000
    assert client.table("puppet/easy")["Moves"] == (["b2", "a1"] if keeps_round else [])
    notice, kind, path = only_notice(client)
    assert kind == "saves-recovered" and Path(path).read_bytes() == damaged

    duo.Play("a1")
    session.kill_daemon()
    assert only_notice(client)[0] == notice
    client.manager.Dismiss(notice)
    session.stop_daemon()
    assert run_sql(session.saves, "PRAGMA integrity_check") == [("ok",)]
    assert client.manager["Notices"] == [] and duo["Moves"] == ["a1"]


def test_a_history_out_of_order_is_damage(session, client, duo):
    """Whoever turned its pages by their last round would never come to the end."""
    grow_history(session, duo, 5)
    with contextlib.closing(sqlite3.connect(session.saves)) as saves:
        saves.executescript("""
            DROP INDEX rounds_by_name;
            CREATE INDEX rounds_by_name ON rounds (name, id DESC);
            PRAGMA writable_schema = ON;
            UPDATE sqlite_schema SET sql = replace(sql, ', id DESC', '')
            WHERE name = 'rounds_by_name';""")

    with raises("Storage"):
        duo.History(0, 10)
    assert [each["Id"] for each in duo.History(0, 10)] == [5, 4, 3, 2, 1]
    assert only_notice(client)[1] == "saves-recovered"


def test_the_command_line_tells_of_damage_once(session, duo):
    duo.Play("a1")
    session.stop_daemon()
    session.saves.write_text("damaged")
    assert "saves.db.damaged" in session.parlor("show").stderr
    assert session.parlor("show").stderr == ""


def test_random_damage_never_stops_play(session, client, duo, full):
    play(client.table("puppet/easy"), WIN_500)
    client.manager.Select(duo.path)
    grow_history(session, duo, 200)
    sound = session.saves.read_bytes()
    used = [offset for offset, byte in enumerate(sound) if byte]
    chance = random.Random(1)

    for attempt in range(1000 if full else 15):
        damaged = sound
        # Every page is as likely as any other, however little it holds.
        for page in chance.choices(range(len(sound) // PAGE), k=chance.randint(1, 3)):
            offset = chance.choice([each for each in used if each // PAGE == page])
            damaged = overwrite(damaged, offset, chance.randbytes(chance.choice([1, 1, 4, 50])))
        shutil.rmtree(session.saves.parent)
        session.saves.parent.mkdir()
        session.saves.write_bytes(damaged)

        if client.manager["Saves"] == "newer":
            assert damaged[60:64] != sound[60:64], attempt
        else:
            read_history_patiently(duo)
            for call in (duo.NewRound, lambda: duo.Play("a1"), duo.Resign):
                try:
                    call()
                except BusError as error:
                    assert error.short_name == "Storage", attempt
                    duo.NewRound()
            duo.NewRound()
            duo.Play("b2")
            session.stop_daemon()
            assert duo["Moves"] == ["b2"], attempt
        session.stop_daemon()


@pytest.mark.parametrize("change", [
    "moves = 'b2 b2'", "moves = 'z9'", "moves = x'ff00fe'", "starter = 7", "standing = 'odd'",
    "moves = 'a1 b1 a2 b2 a3 b3'",
])
def test_an_unreadable_round_takes_no_other_with_it(session, client, solo, duo, change):
    play(solo, WIN_500)
    solo.NewRound()
    solo.Play("b2")
    duo.Play("c3")
    before = solo.properties()
    session.stop_daemon()
    run_sql(session.saves, f"UPDATE tables SET {change} WHERE name = 'puppet/easy'")

    assert only_notice(client)[1:] == ("round-set-aside", "puppet/easy")
    assert_has(solo, Moves=[], Statistics=before["Statistics"])
    assert solo["Revision"] > before["Revision"] and duo["Moves"] == ["c3"]
    solo.Play("a1")
    session.stop_daemon()
    assert len(run_sql(session.saves, "SELECT * FROM set_aside")) == 1


def test_an_unreadable_finished_round_takes_no_other_with_it(session, duo):
    grow_history(session, duo, 10)
    run_sql(session.saves, "UPDATE rounds SET state = 'odd', moves = x'ff' WHERE id IN (9, 10)")
    assert [each["Id"] for each in duo.History(0, 2)] == [8, 7]


def test_a_long_history_is_not_read(session, duo):
    """Bytes read stand in for time, which the benchmark measures."""
    def bytes_read_with(count):
        grow_history(session, duo, count)
        duo.Play("a1")
        duo.Resign()
        assert duo["Statistics"]["played"] == count + 1
        assert [each["Id"] for each in duo.History(51, 20)] == list(range(50, 30, -1))
        pid = session.daemon_pid()
        io = Path(f"/proc/{pid}/io").read_text()
        session.stop_daemon()
        session.saves.unlink()
        return int(re.search(r"rchar: (\d+)", io)[1])

    assert bytes_read_with(100_000) < bytes_read_with(100) + 32 * PAGE


def test_the_table_last_played_is_found_after_the_clock_was_fast(session, client):
    duo, normal, easy = (client.table(f"four-in-a-row/{level}")
                         for level in ("two-player", "normal", "easy"))
    duo.Play("4")
    normal.Play("4")
    session.stop_daemon()
    run_sql(session.saves, "UPDATE tables SET updated = updated + ?", 400 * 86400 * 10**6)

    easy.Play("4")
    session.kill_daemon()
    assert session.parlor_json("-t", "four-in-a-row", "move", "1")["level"] == "easy"
    assert duo["Updated"] < normal["Updated"] < easy["Updated"] <= time.time() * 10**6


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Adak"])
@pytest.mark.parametrize("ended", [253402300000 * 10**6, 2**63 - 1, -62135596800 * 10**6])
def test_any_time_in_the_history_is_shown_as_a_date(session, duo, zone, ended):
    grow_history(session, duo, 2)
    run_sql(session.saves, "UPDATE rounds SET ended = ?", ended)
    shown = session.parlor("history", "tic-tac-toe/two-player", env={"TZ": zone}).stdout
    assert len(re.findall(r"\d{4}-\d\d-\d\d \d\d:\d\d", shown)) == 2
