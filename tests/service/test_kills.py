# SPDX-License-Identifier: LGPL-2.1-or-later
"""kill -9 at random moments, under play on several tables."""

import contextlib
import os
import random
import signal
import sqlite3
import threading

from harness import wait_for
from harness.processes import is_running
from model import Model, add_up, read_history
from players import error_of, run_together

TABLES = ["puppet/easy", "puppet/hard", "puppet/two-player", "tic-tac-toe/two-player"]


class Player:
    """Plays a table, and knows what the service has acknowledged."""

    def __init__(self, client, name):
        self.table = client.table(name)
        self.model = Model(name)
        self.chance = random.Random(name)
        self.unanswered = None
        self.acknowledged = self.cut_short = 0
        self.heard_revision = 0
        self.watcher = self.table.watch()

    def play_until(self, killed):
        while not killed.is_set():
            request = self.model.random_call(self.chance)
            call = self.table.begin(*request)
            yield call
            if error_of(call) in ("NoReply", "ServiceUnknown", "NameHasNoOwner"):
                self.unanswered = request
                self.cut_short += 1
                return
            assert error_of(call) == self.model.apply(*request)
            self.acknowledged += 1

    def check(self):
        """A call without a reply was done whole or not at all; one that was heard of, whole."""
        signals = self.watcher.take()
        wait_for(lambda: not self.model.is_solo or self.table["ToMove"] != 2, "the answer")
        properties = self.table.properties()

        for each in signals:
            if each.name == "PropertiesChanged":
                self.heard_revision = max(self.heard_revision, each.args[1].get("Revision", 0))
        assert properties["Revision"] >= self.heard_revision

        if self.unanswered and not self.model.matches(properties):
            self.model.apply(*self.unanswered)
        self.unanswered = None
        assert {key: properties[key] for key in self.model.properties()} == self.model.properties()


def test_no_acknowledged_move_is_lost(session, client, full):
    players = [Player(client, name) for name in TABLES]
    chance = random.Random(1)
    kills = 1000 if full else 30

    for _ in range(kills):
        pid = session.start_daemon()
        killed = threading.Event()

        def kill():
            killed.set()
            os.kill(pid, signal.SIGKILL)

        killer = threading.Timer(chance.uniform(0, 0.04), kill)
        killer.start()
        try:
            run_together([player.play_until(killed) for player in players])
        finally:
            killer.join()
        wait_for(lambda: not is_running(pid) and session.daemon_pid() != pid, "the daemon to end")
        for player in players:
            player.check()

    for player in players:
        history = read_history(player.table)
        assert history == player.model.history
        assert player.table["Statistics"] == add_up(history, player.model.is_solo)
    assert client.manager["Notices"] == []
    session.stop_daemon()
    with contextlib.closing(sqlite3.connect(session.saves)) as saves:
        assert saves.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    print(f"{kills} kills, {sum(player.acknowledged for player in players)} calls answered, "
          f"{sum(player.cut_short for player in players)} cut short, "
          f"{sum(len(player.model.history) for player in players)} rounds finished")
