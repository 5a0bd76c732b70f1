# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor plugins, and the command line while outside plugins come, change, fail and go."""

import json

import pytest

from app.outside import ODD, build_odd, folder, forgive_crashes
from cli_helpers import SOLO, Lines, refusal, table_with
from harness import object_path
from pty_terminal import DOWN, ENTER, RIGHT, Terminal
from service.puppet import Puppet


@pytest.fixture
def puppet(session):
    yield Puppet(session)
    forgive_crashes(session)


def test_each_plugin_is_listed_with_what_came_of_it(session, build):
    odd = build_odd(session, 3, 2)
    broken = folder(session) / "broken\033[2J.so"
    broken.write_text("not a library")
    rows = {row.pop("path"): row for row in session.parlor_json("plugins")}
    assert rows[str(odd)] == {"state": "loaded", "ids": ["odd"], "reason": ""}
    assert rows[str(broken)]["state"] == "refused" and rows[str(broken)]["reason"]
    assert "tic-tac-toe-4x4" in rows[str(build.plugindir / "tic-tac-toe.so")]["ids"]

    first, second = session.parlor("plugins"), session.parlor("plugins")
    assert f"{odd}\n  Loaded: odd\n" in first.stdout
    assert "broken\\x1b[2J.so\n  Refused\n" in first.stdout
    assert "A plugin is faulty" in first.stderr and "broken\\x1b[2J.so: " in first.stderr
    assert "\033" not in first.stdout + first.stderr and second.stderr == ""


def test_a_reload_gives_a_faulty_plugin_a_new_chance(session, puppet):
    puppet.pull("cheat")
    assert str(puppet.path) in refusal(session, "move", "-t", "puppet/easy", "c3")
    shown = session.parlor("show", "-t", "puppet/easy")
    assert "Faulty plugin" in shown.stdout and "can’t go on" in shown.stderr
    assert "Faulty: puppet" in session.parlor("plugins").stdout
    assert str(puppet.path) in session.parlor_json("status", "-t", "puppet/easy")["fault"]
    assert session.parlor_json("status", "-t", "puppet/easy")["class"] == "unavailable"

    status = Lines(session.spawn(["parlor", "status", "--follow", "-t", "puppet/easy"]))
    assert status.next() == "Puppet, Easy: Faulty plugin"
    puppet.release("cheat")
    assert session.parlor_json("plugins", "--reload")[0]["state"] == "loaded"
    status.until("Your turn, move 3")


def test_watch_tells_only_of_the_tables_that_come_change_and_go(session):
    count = len(session.parlor_json("list"))
    watch = Lines(session.spawn(["parlor", "watch", "--json"]))
    for _ in range(count):
        watch.next()

    def take_all():
        events = [json.loads(watch.next()) for _ in session.connect().game("odd")["Levels"]]
        assert all(event["table"].startswith("odd/") for event in events)
        return events[-1]

    plugin = build_odd(session, 3, 2)
    assert take_all()["board"] == ["...", "..."]
    build_odd(session, 4, 1)
    assert take_all()["board"] == ["...."]
    table_with(session, ODD, "d1")
    assert watch.next_event() == {"table": ODD, "event": "moved", "ply": 1, "player": 1,
                                  "move": "d1"}
    plugin.unlink()
    assert json.loads(watch.until(f'"{ODD}"')) == {"table": ODD, "event": "removed"}
    build_odd(session, 4, 1)
    assert json.loads(watch.until(f'"{ODD}","event":"changed"'))["moves"] == ["d1"]


def test_a_status_bar_outlives_its_game(session):
    plugin = build_odd(session, 3, 2)
    session.parlor("select", ODD)
    current = Lines(session.spawn(["parlor", "status", "--follow"]))
    named = Lines(session.spawn(["parlor", "status", "--follow", "-t", ODD]))
    assert "Odd" in current.next() and named.next().endswith("Player 1’s turn")

    plugin.unlink()
    assert current.next().startswith("Four in a Row")
    assert named.next().endswith("Two players: Not installed")
    build_odd(session, 3, 2)
    assert named.next().endswith("Player 1’s turn")


def test_the_terminal_game_follows_its_plugin(session):
    terminal = Terminal(session, ["parlor", "play", SOLO])
    terminal.type("g")
    terminal.wait("Qubic")
    plugin = build_odd(session, 9, 5)
    terminal.click("<b>Odd</b>")
    terminal.wait("& odd ▾")
    terminal.click("Two players")
    table = session.connect().table(ODD)
    terminal.until(lambda: table.client.manager["Current"] == object_path(ODD))
    terminal.type(RIGHT * 4 + DOWN * 2)
    terminal.wait(" i ")

    build_odd(session, 2, 2)
    terminal.wait_gone(" i ")
    terminal.type(ENTER)
    terminal.until(lambda: table["Moves"] == ["a2"], "a move on the new board")

    plugin.unlink()
    terminal.wait("no longer installed")
    terminal.type("ns")
    terminal.type("g")
    terminal.wait("↑ ↓ Choose")
    terminal.type("g")
    build_odd(session, 2, 2)
    terminal.wait("Player 1 played a2")
    terminal.type(RIGHT + ENTER)
    terminal.until(lambda: table["Moves"] == ["a2", "b2"], "a move after its return")
    terminal.type("q")
    assert terminal.finish() == 0


def test_the_terminal_game_says_why_the_computer_does_not_move(session, puppet):
    terminal = Terminal(session, ["parlor", "play", "puppet/easy"], columns=200)
    terminal.wait("Q Quit")
    puppet.pull("crash-choose")
    terminal.type("9")
    terminal.wait("A plugin is faulty")
    terminal.type(ENTER)
    terminal.wait(f"plugin is mended ({puppet.path}")
    assert "thinking" not in terminal.text()

    puppet.release("crash-choose")
    terminal.type("n")
    terminal.repeat_until("y", lambda: terminal.find("Your turn"))
    terminal.wait("0 wins, 0 losses")


def test_a_saved_round_shows_again_once_it_can_be_replayed(session, puppet):
    table_with(session, "puppet/easy", "b2")
    session.stop_daemon()
    puppet.pull("crash")
    session.parlor("plugins")
    terminal = Terminal(session, ["parlor", "play", "puppet/easy"], columns=200)
    terminal.repeat_until(ENTER, lambda: terminal.find("can’t go on"))
    puppet.release("crash")
    session.parlor("plugins", "--reload")
    terminal.wait("The computer played a1")


def test_the_plain_game_does_not_wait_for_a_computer_that_failed(session, puppet):
    puppet.pull("cheat")
    result = session.parlor("play", "puppet/easy", input="c3\nb2\n", check=False)
    assert result.returncode == 1 and "You played c3" in result.stdout
    assert "can’t go on" in result.stdout and "can’t go on" in result.stderr
    assert (result.stdout + session.parlor("list").stderr).count("A plugin is faulty") == 1


def test_choosing_puzzles_that_have_gone_is_refused(session, puppet):
    puppet.path.with_suffix(".puzzles").write_text("fork win 2 1000 win-in-2 a1 b2 c3 a3\n")
    terminal = Terminal(session, ["parlor", "puzzle", "puppet"])
    terminal.wait("Win in 2 moves")
    terminal.type("o")
    terminal.wait("Puzzle of the day")

    puppet.path.unlink()
    terminal.wait("no longer installed")
    terminal.type(ENTER)
    terminal.wait_gone("Puzzle of the day")
    terminal.type("g")
    terminal.wait("Qubic")
