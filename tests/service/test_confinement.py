# SPDX-License-Identifier: LGPL-2.1-or-later
"""The systemd units, and the watch for races."""

import re
import shlex

import pytest

from harness import NAME, Session, options, wait_for
from harness.friends import LINK, Person, befriend


def read_settings(path):
    """Each key's words. A key may be given several times."""
    settings = {}
    for key, value in re.findall(r"^(\w+)=(.*)$", path.read_text(), re.MULTILINE):
        settings.setdefault(key, []).append(value)
    return settings


@pytest.fixture
def unit_path(build):
    return build.datadir / "systemd/user/parlord.service"


def test_the_unit_is_valid_and_confined(build, session, unit_path):
    result = session.run(["systemd-analyze", "verify", "--user", "--recursive-errors=no",
                          "--man=no", unit_path])
    assert unit_path.name not in result.stderr

    unit = read_settings(unit_path)
    assert shlex.split(unit["ExecStart"][0]) == [str(build.daemon)]
    assert unit.items() >= {
        "Type": ["dbus"], "BusName": [NAME], "NotifyAccess": ["main"], "NoNewPrivileges": ["yes"],
        "RestrictAddressFamilies": ["AF_UNIX"]}.items()
    # These need a namespace, which a user's service manager may not be able to make.
    assert not [key for key in unit if re.match("Private|Protect|ReadOnly|ReadWrite", key)]


def expand_system_calls(session, names):
    listing = session.run(["systemd-analyze", "syscall-filter", "--no-pager"]).stdout
    groups = {name: re.findall(r"^ +([@\w-]+)$", body, re.MULTILINE)
              for name, body in re.findall(r"^(@[\w-]+)\n((?: .*\n)+)", listing, re.MULTILINE)}

    def expand(name):
        return set().union(*map(expand, groups[name])) if name.startswith("@") else {name}

    return set().union(*map(expand, names))


def allowed_system_calls(session, unit):
    first, *others = unit["SystemCallFilter"]
    allowed = expand_system_calls(session, ["@default", *first.split()])
    for line in others:
        named = expand_system_calls(session, line.removeprefix("~").split())
        allowed = allowed - named if line.startswith("~") else allowed | named
    return allowed


def use_everything(client):
    for path in client.manager["Games"]:
        game = client.game(path.rpartition("/")[2])
        game.Analyze("", options(time_limit=30, threads=2, book=False))
        game.Analyze("", options(time_limit=30))
        table = client.table(f"{game['Id']}/easy")
        table.Play(table["LegalMoves"][0])
        table.Resign()
        table.History(0, 1)
        table.ClearRecord()
        client.manager.Select(table.path)


def trace_service(session, name, program):
    # LeakSanitizer needs ptrace for itself.
    session.add_service(name, "/usr/bin/env", "ASAN_OPTIONS=detect_leaks=0",
                        f"NOTIFY_SOCKET={session.directory}/absent", "strace", "--follow-forks",
                        "--output-append-mode", "--output", session.directory / "trace", program)


def check_trace(session, name, unit_path):
    """Stops the service, holds all that it did against its unit, and returns what it called."""
    trace = session.directory / "trace"
    last = session.stop_daemon(name)
    wait_for(lambda: re.search(rf"^{last} +exit_group", trace.read_text(), re.MULTILINE),
             "the whole trace")

    text = trace.read_text()
    unit = read_settings(unit_path)
    called = set(re.findall(r"^\d+ +(\w+)\(", text, re.MULTILINE))
    allowed = allowed_system_calls(session, unit)
    assert called - allowed == set()
    assert not allowed & {"mount", "ptrace", "reboot", "init_module"}
    assert set(re.findall(r" socket(?:pair)?\((\w+)", text)) <= \
        set(unit["RestrictAddressFamilies"][0].split())
    assert "PROT_WRITE|PROT_EXEC" not in text
    return called


def test_the_filter_allows_all_that_the_daemon_calls(build, session, unit_path):
    trace_service(session, NAME, build.daemon)
    client = session.connect()
    use_everything(client)
    session.stop_daemon()
    session.saves.write_bytes(session.saves.read_bytes()[:5000])
    assert client.manager["Notices"]
    called = check_trace(session, NAME, unit_path)
    assert called > {"socket", "recvmsg", "socketpair", "setpriority"}


def test_the_filter_allows_all_that_the_link_calls(build, session, unit_path):
    program = build.libexecdir / "parlor-link"
    if not program.exists():
        pytest.skip("built without parlor-link")
    person = Person(session)
    trace_service(session, LINK, program)
    with Session(build) as other:
        friend = Person(other)
        befriend(person, friend, "qubic")
        person.join(friend.invite("ultimate"), "localhost")
    unit_path = unit_path.with_name("parlor-link.service")
    assert check_trace(session, LINK, unit_path) > {"bind", "connect", "getrandom"}


@pytest.mark.threads
def test_thread_sanitizer_catches_a_planted_race(build, session, client, puppet, solo):
    if "thread" not in build.sanitizers:
        pytest.skip("needs ThreadSanitizer")
    puppet.pull("race")
    solo.Play("c3")
    session.stop_daemon()

    report, = session.faults()
    assert "data race" in report and "unguarded_counter" in report
    session.forget_faults()
