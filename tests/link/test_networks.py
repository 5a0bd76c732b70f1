# SPDX-License-Identifier: LGPL-2.1-or-later
"""Between two hosts, on a network that fails."""

import collections
import contextlib
import os
import random
import shutil
import signal
import time

import pytest

from harness import NAME, BusError, options, wait_for
from harness.friends import LINK, befriend
from link_checks import assert_mirrored

GAME = "four-in-a-row"

SYSTEM_BUS = """<busconfig>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>
"""
AVAHI = """[server]
host-name={name}
use-ipv6=no
"""


def test_a_new_address_is_followed_or_can_be_typed(neighbours):
    inviter, joiner = neighbours
    invitation = inviter.invite(GAME)
    assert invitation.split("/")[2] == "192.0.2.1:7465"
    joiner.join(invitation)
    befriend(joiner, inviter, "qubic")

    def move(*changes):
        for person, address in changes:
            person.host.move_to(address)
        # Rather than wait for the kernel to find the old connection dead.
        for person in neighbours:
            person.session.restart_daemon(name=LINK)

    inviter.table(GAME).Play("4")
    joiner.wait(GAME, Moves=["4"])
    move((inviter, "192.0.2.11"))
    joiner.table(GAME).Play("4")
    inviter.wait(GAME, Moves=["4", "4"])

    move((inviter, "192.0.2.21"), (joiner, "192.0.2.22"))
    inviter.table(GAME).Play("4")
    assert joiner.table(GAME)["Friend"]["Link"] == "away"
    wait_for(inviter.listening, "the inviter to listen")
    joiner.link("Reach", GAME, "192.0.2.21")
    assert joiner.table(GAME)["Moves"] == ["4", "4", "4"]
    joiner.wait("qubic", Link="connected")


def test_a_silent_partition_is_noticed(neighbours, full):
    if not full:
        pytest.skip("waits for the kernel's probes; run with --full")
    inviter, joiner = neighbours
    befriend(inviter, joiner, GAME)
    for percent, link in (100, "away"), (0, "connected"):
        for person in neighbours:
            person.host.drop(percent)
        for person in neighbours:
            person.wait(GAME, Link=link)


def start_avahi(person):
    session = person.session
    socket = session.directory / "system-bus"
    (session.directory / "system.conf").write_text(SYSTEM_BUS.format(socket=socket))
    (session.directory / "avahi.conf").write_text(AVAHI.format(name=f"host{person.host.pid}"))
    session.spawn(["dbus-daemon", "--nofork", "--nosyslog",
                   f"--config-file={session.directory}/system.conf"])
    wait_for(socket.exists, "the system bus")
    session.setenv(DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={socket}")
    session.spawn([*person.host.enter, "unshare", "--mount", "sh", "-c",
                   f"mount -t tmpfs none /run && exec {find_avahi()} --no-drop-root --no-chroot"
                   f" --no-rlimits --file {session.directory}/avahi.conf"])


def find_avahi():
    return shutil.which("avahi-daemon", path="/usr/sbin:/usr/bin")


def test_avahi_finds_a_friend_when_both_have_moved(neighbours):
    if not find_avahi():
        pytest.skip("avahi-daemon is not installed")
    inviter, joiner = neighbours
    for person in neighbours:
        start_avahi(person)
    first, _ = befriend(inviter, joiner, GAME)

    for number, person in enumerate(neighbours, 31):
        person.host.move_to(f"192.0.2.{number}")
    for person in neighbours:
        person.session.restart_daemon(name=LINK)
    first.Play("4")
    joiner.wait(GAME, Moves=["4"], Link="connected")


class Storm:
    """Kills programs and loses packets at random, and mends the network a moment later."""

    def __init__(self, people, chance):
        self.people = people
        self.chance = chance
        self.counts = collections.Counter()
        self.calm_at = None

    def strike(self):
        person = self.chance.choice(self.people)
        fault = self.chance.choice([NAME, LINK, NAME, LINK, "partition", "loss"])
        if fault in (NAME, LINK):
            if not (pid := person.session.daemon_pid(fault)):
                return
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        else:
            person.host.drop(100 if fault == "partition" else 25)
            self.calm_at = time.monotonic() + self.chance.uniform(0.1, 1.5)
        self.counts[fault] += 1

    def mend(self, now=False):
        if self.calm_at and (now or time.monotonic() > self.calm_at):
            self.calm_at = None
            for person in self.people:
                person.host.drop(0)


def test_no_move_is_lost_or_doubled_in_a_storm(neighbours, full):
    chance = random.Random(19)
    tables = befriend(*neighbours, GAME)
    storm = Storm(neighbours, chance)
    acknowledged, unanswered = {}, collections.defaultdict(set)

    def act(table):
        now = table.properties()
        place = now["Statistics"]["played"], len(now["Moves"])
        if now["State"] != "playing" and not now["Friend"]["NextRound"]:
            table.SetUp(options(revision=now["Revision"]))
        elif now["State"] == "playing" and now["Moves"] and chance.random() < 0.01:
            table.ResignAt(now["Revision"])
            return True
        elif now["ToMove"] == 1:
            move = chance.choice(now["LegalMoves"])
            call = table.begin("PlayAt", now["Revision"], move)
            if chance.random() < 0.15:
                time.sleep(chance.uniform(0, 0.004))
                storm.strike()
            unanswered[place].add(move)
            call.result()
            assert place not in acknowledged, "the same turn came twice"
            acknowledged[place] = move
            return True

    def step():
        storm.mend()
        try:
            return act(chance.choice(tables))
        except BusError as error:
            assert error.short_name in ("NoReply", "Stale", "ChildSignaled"), error

    # How often the dice are thrown depends on timing, so the seed alone promises no fault.
    while len(acknowledged) < (1000 if full else 50) or storm.counts.total() < 4:
        wait_for(step, "the next move")

    storm.mend(now=True)
    for person in neighbours * 2:
        person.wait(GAME, Link="connected", Trouble="", Delivered=True, NextRound=False)
    wait_for(lambda: tables[0]["Moves"] == tables[1]["Moves"], "the last round to be the same")
    assert_mirrored(*tables)

    rounds = [each["Moves"] for each in reversed(tables[0].History(0, 1000))]
    if tables[0]["State"] == "playing":
        rounds.append(tables[0]["Moves"])
    played = {(number, ply): move for number, moves in enumerate(rounds)
              for ply, move in enumerate(moves)}
    assert acknowledged.items() <= played.items()
    assert all(move in unanswered[place] for place, move in played.items())
    print(f"\n{len(acknowledged)} moves acknowledged, {len(played)} played in {len(rounds)} rounds;"
          f" faults: {dict(storm.counts)}")
