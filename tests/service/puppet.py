# SPDX-License-Identifier: LGPL-2.1-or-later
"""Pulls the strings of puppet.c, a game whose computer takes the first empty cell."""

from harness import wait_for

# The person's moves in whole rounds against it.
WIN_500 = "a3 b3 c3"
WIN_300 = "c2 c1 a2 c3"
WIN_100 = "b1 a2 b2 c3 b3"
LOSS = "a3 b3 a2"
DRAW = "b1 a2 c2 a3 c3"


def play(table, moves):
    """Plays each move, and returns the last reply."""
    return [table.Play(move) for move in moves.split()][-1]


class Puppet:
    def __init__(self, session):
        self.directory = session.directory / "puppet"
        self.directory.mkdir()
        (self.directory / "log").touch()
        session.setenv(PUPPET_DIR=self.directory)
        session.add_plugins(session.build.file("tests/service/puppet.so"))
        self.path = session.directory / "plugins/puppet.so"

    def pull(self, *strings):
        for string in strings:
            (self.directory / string).touch()

    def release(self, *strings):
        for string in strings:
            (self.directory / string).unlink(missing_ok=True)

    def count(self, event):
        return (self.directory / "log").read_text().splitlines().count(event)

    def wait(self, event, times=1):
        wait_for(lambda: self.count(event) >= times, f"the puppet's log to say {event!r}")

    def begin_held(self, search, remote, method, *args):
        """Makes a call, and returns it while the search that it causes is held."""
        times = self.count(f"{search} began") + 1
        self.pull(f"hold-{search}")
        call = remote.begin(method, *args)
        self.wait(f"{search} began", times)
        return call
