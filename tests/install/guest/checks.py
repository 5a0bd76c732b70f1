# SPDX-License-Identifier: LGPL-2.1-or-later
"""Parlor under a real user manager. check-systemd runs this in its guest, and nowhere else."""

import hashlib
import re
import socket
import ssl
from pathlib import Path

import pytest

from harness import BusError, Display, options, wait_for
from harness.friends import LINK, LINK_PATH
from harness.processes import is_running
from login import PREFIXES, UNIT, Login, run

APP, SEARCH = "org.parlor.Parlor", "org.parlor.Search"

# Seconds. Emulation is slow, and only a failing check waits this long.
PATIENCE = 300

# Twice the time after which systemd kills a service that is leaving.
LONG_SEARCH_MS = 20000

# How the service tells of a search process that made a forbidden call.
KILLED_BY_FILTER = "Bad system call"


@pytest.fixture(scope="session")
def display():
    server = Display()
    yield server.name
    server.close()


@pytest.fixture(params=["dbus-daemon", "dbus-broker"])
def bus(request):
    return request.param


@pytest.fixture
def tree():
    return "usr"


@pytest.fixture
def login(bus, tree, display):
    login = Login(bus, tree, display)
    yield login
    login.close()


def program_of(pid):
    return Path(f"/proc/{pid}/exe")


def unit_of(pid):
    return Path(f"/proc/{pid}/cgroup").read_text().strip().rpartition("/")[2]


def is_filtered(pid):
    status = Path(f"/proc/{pid}/status").read_text().splitlines()
    return {"Seccomp:\t2", "NoNewPrivs:\t1"} <= set(status)


def assert_ended_well(login):
    assert not re.search(rf"{UNIT}: (Failed|Killing|State .* timed out)", login.journal())


@pytest.mark.parametrize("tree", PREFIXES)
def test_an_install_in_a_running_session_can_be_activated(login, tree):
    login.begin()
    login.install()
    login.update_session()
    client = login.connect()
    if tree == "opt-linked":
        # This is why the unit is not named under such a prefix, unless that is asked for.
        with pytest.raises(BusError, match="(?i)not found|unknown unit"):
            client.manager["Version"]
        login.systemctl("link", login.prefix / "share/systemd/user" / UNIT)

    assert client.table("tic-tac-toe/perfect").Play("a1") == ("playing", 2, "b2")
    pid = login.pid()
    assert program_of(pid).samefile(login.daemon)
    assert (unit_of(pid) == UNIT) == is_filtered(pid) == (tree != "opt")
    assert "b2" in run(login.prefix / "bin/parlor", "show", "--json", "-t", "tic-tac-toe/perfect")

    for name, program in ((SEARCH, "libexec/parlor-search"), (APP, "bin/parlor-app")):
        client.call_bus("StartServiceByName", "su", name, 0)
        assert program_of(login.pid(name)).samefile(login.prefix / program)


def test_the_link_listens_within_its_unit(login):
    login.begin()
    login.install()
    login.update_session()
    client = login.connect()
    invitation = client.call(LINK_PATH, LINK, "Invite", "ss", "qubic", "localhost", name=LINK)

    pid = login.pid(LINK)
    assert unit_of(pid) == "parlor-link.service" and is_filtered(pid)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    with context.wrap_socket(socket.create_connection(("localhost", 7465))) as stream:
        assert hashlib.sha256(stream.getpeercert(True)).hexdigest() in invitation

    client.table("qubic/remote").Leave()
    wait_for(lambda: not is_running(pid), "parlor-link to leave", PATIENCE)
    assert "parlor-link.service: Failed" not in login.journal()


def search_every_game(client):
    games = [client.game(path.rpartition("/")[2]) for path in client.manager["Games"]]
    assert {game["Id"] for game in games} >= {"four-in-a-row", "tic-tac-toe", "ultimate", "qubic"}

    for game in games:
        table = client.table(f"{game['Id']}/easy")
        first_moves = table["LegalMoves"]
        for level in game["Levels"][:-1]:
            assert game.Choose(level, "", options(time_limit=500)) in first_moves
        assert game.Analyze("", options(time_limit=500, threads=2, book=False))
        answer = table.Play(first_moves[0])[2]
        assert table.Hint() in table["LegalMoves"]
        assert len(game.Review(1, f"{first_moves[0]} {answer}", options(time_limit=1000))) == 2
        table.Resign()
        assert len(table.History(0, 10)) == 1


def test_every_game_searches_under_the_filter(login):
    # The unit only refuses a forbidden call, which could go unseen. Without that, it kills.
    login.amend_unit("SystemCallErrorNumber=kill")
    login.install()
    login.begin()
    search_every_game(login.connect())
    assert is_filtered(login.pid())
    login.systemctl("stop", UNIT)
    assert KILLED_BY_FILTER not in login.journal()
    assert_ended_well(login)


def test_a_narrower_filter_would_be_noticed(login):
    login.amend_unit("SystemCallErrorNumber=kill", "SystemCallFilter=~setpriority")
    login.install()
    login.begin()
    with pytest.raises(BusError, match=KILLED_BY_FILTER):
        search_every_game(login.connect())
    wait_for(lambda: KILLED_BY_FILTER in login.journal(), "the kill in the journal", PATIENCE)


def test_it_leaves_when_idle_and_comes_back(login):
    login.install()
    login.begin()
    client = login.connect()
    client.table("tic-tac-toe/perfect").Play("a1")
    pid = login.pid()
    client.close()
    wait_for(lambda: not is_running(pid), "the idle exit", PATIENCE)
    wait_for(lambda: login.show("ActiveState") == "inactive", "the unit to rest", PATIENCE)

    assert login.connect().table("tic-tac-toe/perfect")["Moves"] == ["a1", "b2"]
    assert unit_of(login.pid()) == UNIT
    assert_ended_well(login)


@pytest.mark.parametrize("tree", ["home", "usr", "opt"])
def test_an_upgrade_while_it_runs_keeps_the_round(login):
    login.install()
    login.begin()
    table = login.connect().table("four-in-a-row/easy")
    table.Play("4")
    old = login.pid()

    # A package's upgrade ends here, and the old program goes on without its files.
    login.install()
    assert not program_of(old).samefile(login.daemon)
    table.Play("4")
    assert login.pid() == old
    moves = table["Moves"]

    login.update_session()
    assert table["Moves"] == moves and len(moves) == 4
    assert table.Play("1")[1] == 6
    assert program_of(login.pid()).samefile(login.daemon)
    wait_for(lambda: not is_running(old), "the old service to end", PATIENCE)
    assert_ended_well(login)


def has_unread_output(pid):
    sockets = run("ss", "--unix", "--processes", "--no-header").splitlines()
    return any(int(line.split()[3]) for line in sockets if f"pid={pid}," in line)


def begin_long_search(client):
    search = client.game("qubic").begin(
        "Analyze", "", options(time_limit=LONG_SEARCH_MS, book=False))
    client.connection.flush_sync(None)
    return search


def outcome_of(search):
    try:
        return f"{len(search.result())} moves"
    except BusError as error:
        return error.short_name


def test_a_long_search_that_meets_the_idle_exit_holds_up_nobody(login):
    login.amend_unit("ExecStart=", f"ExecStart={login.daemon} --idle-timeout 10")
    login.install()
    login.begin()
    last, early, late, other = (login.connect() for _ in range(4))
    last.manager["Version"]
    pid = login.pid()
    name = last.connection.get_unique_name()
    last.close()
    wait_for(lambda: not login.has_owner(name), "the last client to leave", PATIENCE)

    # While the bus stands still, a search gets in line on each side of the service's release of its
    # name. Whichever end a bus starts at, one of them reaches the leaving service.
    login.systemctl("kill", "--signal=STOP", "dbus.service")
    try:
        searches = [begin_long_search(early)]
        wait_for(lambda: has_unread_output(pid), "the service to begin leaving", PATIENCE)
        searches.append(begin_long_search(late))
    finally:
        login.systemctl("kill", "--signal=CONT", "dbus.service")

    assert other.table("tic-tac-toe/perfect").Play("a1") == ("playing", 2, "b2")
    assert set(map(outcome_of, searches)) in ({"Cancelled"}, {"Cancelled", "64 moves"})
    # So the other call did not wait for systemd to lose patience.
    assert_ended_well(login)
