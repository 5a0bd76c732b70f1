# SPDX-License-Identifier: LGPL-2.1-or-later
"""The daemon's coming and going."""

import os
import random
import signal
import socket
import time

import pytest

from checks import assert_has, raises
from harness import DEADLINE, NAME, options, wait_for
from harness.processes import is_running
from puppet import WIN_500, play

SHORT_IDLE = 0.02


def assert_stays(session, pid):
    """A daemon that wrongly left would do so well within this pause; a right one never fails."""
    time.sleep(15 * SHORT_IDLE)
    assert session.daemon_pid() == pid


def test_a_kill_after_a_move_loses_nothing(session, client, solo):
    four = client.table("four-in-a-row/normal")
    play(solo, WIN_500)
    four.Play("4")
    before = [solo.properties(), solo.History(0, 10), four.properties()]
    session.kill_daemon()
    assert [solo.properties(), solo.History(0, 10), four.properties()] == before


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM], ids=["KILL", "TERM"])
def test_a_kill_in_mid_thought_loses_nothing(session, puppet, solo, number):
    watcher = solo.watch()
    puppet.begin_held("choose", solo, "Play", "b2")
    watcher.wait("Moved", 1, 1, "b2")
    session.kill_daemon(number)
    puppet.release("hold-choose")
    session.start_daemon()
    watcher.wait("Moved", 2, 2, "a1")
    assert_has(solo, Moves=["b2", "a1"], Revision=2)


@pytest.mark.threads
def test_sigterm_answers_the_calls_that_wait(session, client, puppet, solo):
    move = puppet.begin_held("choose", solo, "Play", "b2")
    analysis = puppet.begin_held("analyze", client.game("puppet"), "Analyze", "",
                                 options(time_limit=0))
    session.stop_daemon()
    assert move.result()[0] == "playing"
    with pytest.raises(Exception, match="Cancelled"):
        analysis.result()


def test_it_stays_for_a_client_that_only_read_a_property(session):
    session.set_daemon_args("--idle-timeout", SHORT_IDLE)
    bystander, reader = session.connect(), session.connect()
    bystander.watch()
    reader.manager["Version"]
    pid = session.daemon_pid()
    assert_stays(session, pid)
    reader.close()
    wait_for(lambda: not is_running(pid), "the idle exit")


def test_a_review_in_spare_time_holds_up_neither_a_move_nor_the_exit(session, puppet):
    session.set_daemon_args("--idle-timeout", SHORT_IDLE)
    puppet.pull("hold-analyze", "deaf")
    caller = session.connect()
    table = caller.table("puppet/easy")
    play(table, WIN_500)
    puppet.wait("analyze began")
    table.NewRound()
    assert table.Play("b2")[2] == "a1"

    pid = session.daemon_pid()
    caller.close()
    wait_for(lambda: not is_running(pid), "the idle exit")
    puppet.release("hold-analyze", "deaf")
    successor = session.connect()
    assert successor.game("puppet").ReadProgress()["Unreviewed"] == 1
    wait_for(lambda: successor.game("puppet").ReadProgress()["Rounds"], "the review")
    assert successor.manager["Notices"] == []


def test_it_stays_until_the_computer_has_moved(session, puppet):
    session.set_daemon_args("--idle-timeout", SHORT_IDLE)
    caller = session.connect()
    puppet.begin_held("choose", caller.table("puppet/easy"), "Play", "b2")
    pid = session.daemon_pid()
    caller.close()
    assert_stays(session, pid)
    puppet.release("hold-choose")
    wait_for(lambda: not is_running(pid), "the idle exit")
    assert puppet.count("choose finished") == 1


def test_it_leaves_when_the_bus_closes(session, puppet, solo):
    puppet.begin_held("choose", solo, "Play", "b2")
    pid = session.daemon_pid()
    session.bus.terminate()
    wait_for(lambda: not is_running(pid), "the daemon to follow the bus")


def test_a_second_daemon_on_the_same_bus_gives_way(build, session, duo):
    duo.Play("a1")
    pid = session.daemon_pid()
    assert NAME in session.run([build.daemon], check=False).stderr
    assert duo.Play("a2") == ("playing", 2, "") and session.daemon_pid() == pid


def test_wrong_usage_and_a_missing_bus_are_explained(build, session):
    for args in (["--idle-timeout", "soon"], ["--idle-timeout", "-1"], ["--fast"]):
        result = session.run([build.daemon, *args], check=False)
        assert result.returncode > 0 and result.stderr
    absent = f"unix:path={session.directory}/absent"
    result = session.run([build.daemon], env={"DBUS_SESSION_BUS_ADDRESS": absent}, check=False)
    assert result.returncode > 0 and "bus" in result.stderr


def counted_call(table, number):
    """Begins a call that is accepted, and grows the revision, however often it is carried out."""
    return table.begin("SetUp", options(moves=("a1", "b2", "c3")[number % 3]))


def test_calls_against_the_idle_exit_are_done_once(session, full):
    session.set_daemon_args("--idle-timeout", SHORT_IDLE)
    chance = random.Random(1)
    count = 1000 if full else 40
    daemons = set()
    pause = SHORT_IDLE
    for number in range(count):
        client = session.connect()
        time.sleep(max(0, pause + chance.uniform(-0.001, 0.001)))
        counted_call(client.table("tic-tac-toe/two-player"), number).result()
        pid = session.daemon_pid()
        # The pause homes in on the moment at which the daemon decides to leave.
        pause += 0.0005 if pid in daemons else -0.0005
        daemons.add(pid)
        client.close()
    assert session.connect().table("tic-tac-toe/two-player")["Revision"] == count
    print(f"{count} calls reached {len(daemons)} daemons")
    assert not full or len(daemons) > count / 10


def test_calls_against_sigterm_are_done_once(session, duo, full):
    chance = random.Random(1)
    count, burst = 1000 if full else 40, 4
    for _ in range(count // burst):
        duo["Revision"]
        pid = session.daemon_pid()
        moment = chance.randrange(burst)
        calls = []
        for number in range(burst):
            if number == moment:
                os.kill(pid, signal.SIGTERM)
            time.sleep(chance.uniform(0, 0.001))
            calls.append(counted_call(duo, number))
        for call in calls:
            call.result()
        wait_for(lambda: not is_running(pid), "the daemon to end")
    assert duo["Revision"] == count


def test_under_systemd_a_late_search_does_not_hold_up_the_next_service(session, puppet):
    """The service manager's socket is full, which holds the service just as it begins to leave."""
    path = str(session.directory / "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager, \
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as filler:
        manager.bind(path)
        manager.settimeout(DEADLINE)
        filler.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        with pytest.raises(BlockingIOError):
            while True:
                filler.sendto(b"x", socket.MSG_DONTWAIT, path)
        session.setenv(NOTIFY_SOCKET=path, G_MESSAGES_DEBUG="parlord")
        session.set_daemon_args("--idle-timeout", 0)
        pid = session.start_daemon()
        wait_for(lambda: "Leaving" in session.log(), "the idle timeout")

        client = session.connect()
        puppet.pull("hold-analyze")
        search = client.game("puppet").begin("Analyze", "", options(time_limit=0))
        client.call_bus("GetId")
        while manager.recv(100) != b"STOPPING=1":
            pass

        with raises("Cancelled"):
            search.result()
        wait_for(lambda: not is_running(pid), "the daemon to end")
