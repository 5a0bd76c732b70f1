# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor watch and parlor status --follow, through pipes and across restarts."""

import json
import signal

from cli_helpers import DUO, SMALL_DUO, Lines, table_with
from harness import DEADLINE, object_path, options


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


def test_status_has_a_class_and_a_tooltip_for_a_bar(session):
    def status(name):
        return session.parlor_json("status", "-t", name)

    table_with(session, DUO, "4")
    assert status(DUO)["class"] == "your-turn"
    assert status(DUO)["tooltip"].splitlines()[:2] == [
        "Four in a Row, Two players", "Player 1 played column 4, row 1."]

    table_with(session, SMALL_DUO, "a1 b1 c1 b2 a2 a3 b3 c3 c2")
    assert status(SMALL_DUO)["class"] == "drawn"

    solo = table_with(session, "tic-tac-toe/easy", "b2")
    solo.Resign()
    assert status("tic-tac-toe/easy")["class"] == "lost"
    assert "1 loss" in status("tic-tac-toe/easy")["tooltip"]
    solo.SetUp(options(moves="a1 b1 a2 b2"))
    solo.Play("a3")
    assert status("tic-tac-toe/easy")["class"] == "won"


def test_following_ends_with_its_reader(session):
    result = session.run(["bash", "-c", "parlor status --follow --json | head -n 1"])
    assert json.loads(result.stdout)["state"] == "playing" and result.stderr == ""


def test_following_fails_when_the_bus_closes(session):
    status = start(session, "status", "--follow")
    status.next()
    session.bus.terminate()
    assert status.process.wait(DEADLINE) == 1
    assert "The session bus has closed" in session.log()
