# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor watch and parlor status --follow, through pipes and across restarts."""

import json
import signal

from cli_helpers import DUO, SMALL_DUO, Lines, table_with
from harness import DEADLINE, object_path


def start(session, *args):
    return Lines(session.spawn(["parlor", *args]))


def test_watch_begins_with_every_table_and_then_tells_each_event(session):
    names = [row["table"] for row in session.parlor_json("list")]
    watch = start(session, "watch", "--json")
    first = [json.loads(watch.next()) for _ in names]
    assert [each["table"] for each in first] == names
    assert first[names.index(DUO)] == {"event": "changed", **session.parlor_json("show", "-t", DUO)}

    table = table_with(session, DUO, "4")
    change = json.loads(watch.next())
    assert (change["event"], change["moves"], change["to-move"]) == ("changed", ["4"], 2)
    table.Play("5")
    table.Undo()
    table.Resign()
    table.NewRound()
    table.client.manager.Select(object_path(DUO))

    for event in ({"event": "moved", "ply": 1, "player": 1, "move": "4"},
                  {"event": "moved", "ply": 2, "player": 2, "move": "5"},
                  {"event": "undone", "plies": 1},
                  {"event": "ended", "state": "player1-won", "score": 0},
                  {"event": "started", "starter": 2}, {"event": "selected"}):
        assert watch.next_event() == {"table": DUO, **event}

    watch.process.send_signal(signal.SIGINT)
    assert watch.process.wait(DEADLINE) == 0


def test_watch_keeps_to_its_table_and_outlives_the_daemon(session):
    table = table_with(session, DUO, "4")
    watch = start(session, "watch", "--json", "-t", DUO)
    words = start(session, "watch", "-t", DUO)
    before = json.loads(watch.next())
    words.next()

    session.kill_daemon()
    assert json.loads(watch.next()) == before
    words.next()
    table_with(session, SMALL_DUO, "b2")
    table.Play("5")
    assert watch.next_event()["move"] == "5"
    assert words.next() == f"{DUO}: Player 2 played column 5, row 1."


def test_status_follows_moves_the_selection_and_restarts(session):
    status = start(session, "status", "--follow")
    assert status.next().endswith("Normal: Your turn")

    table = table_with(session, DUO)
    table.client.manager.Select(object_path(DUO))
    assert status.next().endswith("Two players: Player 1’s turn")
    table.Play("4")
    assert status.next().endswith("Two players: Player 2’s turn, move 2")
    session.kill_daemon()
    table.Play("4")
    assert status.next().endswith("Two players: Player 1’s turn, move 3")


def test_following_ends_with_its_reader(session):
    result = session.run(["bash", "-c", "parlor status --follow --json | head -n 1"])
    assert json.loads(result.stdout)["state"] == "playing" and result.stderr == ""


def test_following_fails_when_the_bus_closes(session):
    status = start(session, "status", "--follow")
    status.next()
    session.bus.terminate()
    assert status.process.wait(DEADLINE) == 1
    assert "The session bus has closed" in session.log()
