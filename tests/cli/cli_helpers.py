# SPDX-License-Identifier: LGPL-2.1-or-later
"""What the tests of the command line share."""

import json
import os
import select

from harness import options, wait_for

DUO = "four-in-a-row/two-player"
SOLO = "four-in-a-row/normal"
SMALL_DUO = "tic-tac-toe/two-player"


def table_with(session, name, moves="", starter=None):
    """A table at which the moves have been played one by one."""
    table = session.connect().table(name)
    if starter:
        table.SetUp(options(starter=starter))
    for move in moves.split():
        table.Play(move)
    return table


def wait_for_moves(terminal, table, moves):
    terminal.until(lambda: table["Moves"] == moves.split(), f"the moves {moves}")


def refusal(session, *args, status=1, **run_options):
    """The message of a command that must fail, and print no result."""
    result = session.parlor(*args, check=False, **run_options)
    assert (result.returncode, result.stdout) == (status, "")
    return result.stderr


class Lines:
    """The lines of a running program, as they arrive in its pipe."""

    def __init__(self, process):
        self.process = process
        self._pending = b""

    def send(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines))
        self.process.stdin.flush()

    def next(self):
        wait_for(self.has_line, "a line")
        line, self._pending = self._pending.split(b"\n", 1)
        return line.decode()

    def until(self, part):
        """Skips to the next line with this in it."""
        while part not in (line := self.next()):
            pass
        return line

    def next_event(self):
        """The next event of `watch --json`, other than a change of properties."""
        while (event := json.loads(self.next()))["event"] == "changed":
            pass
        return event

    def has_line(self):
        fd = self.process.stdout.fileno()
        if b"\n" not in self._pending and select.select([fd], [], [], 0)[0]:
            data = os.read(fd, 65536)
            assert data, "the program has ended"
            self._pending += data
        return b"\n" in self._pending
