# SPDX-License-Identifier: LGPL-2.1-or-later
"""Plugins that crash, hang or lie."""

import signal

import pytest

from app.outside import forgive_crashes
from checks import assert_has, is_waiting, notices, raises, statistics
from harness import object_path, options, wait_for
from harness.processes import children, is_running, send
from puppet import WIN_500, play


@pytest.fixture(autouse=True)
def crashes_are_meant(session):
    yield
    forgive_crashes(session)


def entry(client, puppet):
    found, = (each for each in client.manager["Plugins"] if each["Path"] == str(puppet.path))
    return found


def assert_blamed(client, puppet, state, reason):
    plugin = entry(client, puppet)
    assert plugin["State"] == state and reason in plugin["Reason"]
    assert notices(client) == [("plugin", f"{puppet.path}: {plugin['Reason']}")]


@pytest.mark.parametrize("string, state, reason", [
    ("crash-load", "faulted", "as it was loaded"),
    ("pass", "refused", "the sides move in turn"),
    ("capture", "refused", "moves or takes none"),
    ("pop", "refused", "no more moves than cells"),
])
def test_a_plugin_that_fails_to_load_is_told_once(session, client, puppet, duo, string, state,
                                                  reason):
    client.table("puppet/easy").Play("b2")
    session.stop_daemon()

    puppet.pull(string)
    duo.Play("b2")
    client.manager.Reload()
    assert_blamed(client, puppet, state, reason)
    assert entry(client, puppet)["Ids"] == []
    assert object_path("puppet") not in client.manager["Games"]

    client.manager.Dismiss(client.manager["Notices"][0][0])
    session.stop_daemon()
    client.manager.Reload()
    assert entry(client, puppet)["State"] == state and notices(client) == []

    puppet.release(string)
    client.manager.Reload()
    assert entry(client, puppet) == {"Path": str(puppet.path), "State": "loaded",
                                     "Ids": ["puppet"], "Reason": ""}
    assert client.table("puppet/easy")["Moves"] == ["b2", "a1"]


def test_a_notice_about_a_file_goes_when_the_file_changes(client, puppet):
    sound = puppet.path.read_bytes()
    for text in ("not a library", "nor is this one"):
        puppet.path.write_text(text)
        client.manager.Reload()
        assert_blamed(client, puppet, "refused", "can't be loaded")
    puppet.path.write_bytes(sound)
    client.manager.Reload()
    assert notices(client) == []


def test_the_other_games_go_on_while_a_plugin_hangs_as_it_loads(session, client, puppet, duo):
    puppet.pull("stall-load")
    reload = client.manager.begin("Reload")
    play(duo, "a1 a2")
    assert client.table("tic-tac-toe/easy").Play("b2")[2]
    assert is_waiting(reload)
    reload.result()
    assert_blamed(client, puppet, "faulted", "it hung as it was loaded")
    cache = (session.home / ".cache/parlor/games.ini").read_text()
    assert f"Hung={puppet.path.stat().st_ino}-" in cache


@pytest.mark.parametrize("string", ["crash", "abort", "quit", "scribble"])
def test_a_fault_in_the_rules_fails_that_call_alone(session, client, puppet, solo, duo, string):
    solo.Play("c3")
    pid, before = session.daemon_pid(), solo.properties()
    puppet.pull(string)
    for call in (lambda: solo.Play("b2"), lambda: client.game("puppet").DescribeLine(1, "b2")):
        with raises("Plugin") as caught:
            call()
        assert str(puppet.path) in caught.value.message
    assert_blamed(client, puppet, "faulted", "in its rules")
    assert solo.properties() == before

    duo.Play("b2")
    assert solo.Play("c2")[2] == "b1" and session.daemon_pid() == pid


def test_rules_that_hang_hold_up_only_their_own_game(client, puppet, solo, duo):
    solo.NewRound()
    puppet.pull("stall")
    calls = [solo.begin("Play", "b2") for _ in range(20)]
    puppet.wait("play stalled")
    duo.Play("b2")
    assert duo.Hint() and client.manager["Games"] and is_waiting(calls[0])
    for call in calls:
        with raises("Plugin"):
            call.result()
    assert puppet.count("play stalled") == 1
    assert_blamed(client, puppet, "faulted", "it hung in its rules")
    assert solo["Moves"] == []


def test_a_round_that_crashes_its_plugin_waits(session, client, puppet, solo):
    play(solo, WIN_500)
    solo.NewRound()
    solo.Play("b2")
    client.table("puppet/hard").Play("c3")
    before = solo.properties()
    session.stop_daemon()

    puppet.pull("crash")
    assert_has(solo, Moves=[], Statistics=before["Statistics"])
    assert str(puppet.path) in solo["Fault"]
    assert_has(client.table("puppet/hard"), Moves=["c3", "a1"], Fault="")
    assert_blamed(client, puppet, "faulted", "in its rules")
    for call in (lambda: solo.Play("a1"), solo.NewRound, solo.Undo, solo.Resign, solo.Hint,
                 solo.ClearRecord):
        with raises("Plugin"):
            call()

    puppet.release("crash")
    client.manager.Reload()
    assert solo.properties() == before


@pytest.mark.parametrize("string, reason", [("crash-choose", "choosing a move"),
                                            ("cheat", "choose() gives a legal move")])
def test_a_computer_that_fails_leaves_its_round_waiting(session, client, puppet, solo, string,
                                                        reason):
    puppet.pull(string)
    with raises("Plugin"):
        solo.Play("c3")
    assert_has(solo, Moves=["c3"], ToMove=2, AtStake=False)
    assert reason in solo["Fault"]
    with raises("Plugin"):
        solo.Play("b2")

    session.stop_daemon()
    wait_for(lambda: solo["Fault"])
    assert_blamed(client, puppet, "faulted", reason)

    solo.NewRound()
    assert_has(solo, Fault="", Statistics=statistics())
    with raises("Plugin"):
        solo.Play("c2")
    puppet.release(string)
    client.manager.Reload()
    wait_for(lambda: solo["Moves"] == ["c2", "a1"])
    assert solo["Fault"] == ""


def test_a_search_that_will_not_stop_is_ended(session, client, puppet, duo):
    puppet.pull("deaf")
    call = puppet.begin_held("choose", client.game("puppet"), "Choose", "easy", "",
                             options(time_limit=1))
    assert duo.Hint() and is_waiting(call)
    with raises("Plugin"):
        call.result()
    assert_blamed(client, puppet, "faulted", "it hung choosing a move")
    wait_for(lambda: not children(session.daemon_pid()), "the hosts to go")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL], ids=["TERM", "KILL"])
def test_a_search_that_will_not_stop_ends_with_the_service(session, client, puppet, solo, number):
    puppet.pull("deaf")
    puppet.begin_held("choose", solo, "Play", "b2")
    hosts = children(session.daemon_pid())
    session.kill_daemon(number)
    assert hosts
    wait_for(lambda: not any(map(is_running, hosts)), "the hosts to go")

    puppet.release("hold-choose")
    wait_for(lambda: solo["Moves"] == ["b2", "a1"])
    assert notices(client) == []


def test_a_shipped_search_that_dies_spoils_nothing(build, session):
    client = session.connect()
    game = client.game("four-in-a-row")
    progress = client.manager.watch()
    call = game.begin("Analyze", "", options(time_limit=0, book=False, token=1))
    progress.wait("Progress", 1)
    host, = children(session.daemon_pid())
    send(host, signal.SIGKILL)
    with raises("Plugin") as caught:
        call.result()
    assert str(build.plugindir / "four-in-a-row.so") in caught.value.message
    assert client.table("four-in-a-row/hard").Play("4")[2]
    assert [kind for kind, _ in notices(client)] == ["plugin"]


def test_a_lie_in_a_search_is_an_error(client, puppet, solo):
    puppet.pull("lie")
    game = client.game("puppet")
    for call in (solo.Hint, lambda: game.Analyze("", {}), lambda: game.Review(1, "b2", {}),
                 lambda: game.Review(1, "a1 a2", options(time_limit=0))):
        with raises("Plugin") as caught:
            call()
        assert str(puppet.path) in caught.value.message
    assert_blamed(client, puppet, "faulted", "analyze()")
    assert solo["Standing"] == "counted" and solo.Play("b2")[2] == "a1"
