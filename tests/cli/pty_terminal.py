# SPDX-License-Identifier: LGPL-2.1-or-later
"""A terminal to run a program in: a real pty, with pyte as its screen."""

import fcntl
import os
import select
import struct
import termios
import time

import pyte

from harness import DEADLINE, wait_for

UP, DOWN, RIGHT, LEFT = ("\033O" + letter for letter in "ABCD")
SHIFT_UP, SHIFT_DOWN, SHIFT_RIGHT, SHIFT_LEFT = ("\033[1;2" + letter for letter in "ABCD")
PAGE_UP, PAGE_DOWN, DELETE, HOME = "\033[5~", "\033[6~", "\033[3~", "\033OH"
ENTER, BACK = "\r", "\x7f"


class Screen(pyte.Screen):
    """With the sequences of xterm's description that pyte lacks."""

    last_character = " "

    def draw(self, data):
        super().draw(data)
        self.last_character = data[-1:]

    def repeat(self, count=1, **ignored):
        super().draw(self.last_character * count)

    def scroll_up(self, count=1, **ignored):
        self._scroll(count, self.index, -1)

    def scroll_down(self, count=1, **ignored):
        self._scroll(count, self.reverse_index, 0)

    def _scroll(self, count, step, edge):
        row = self.cursor.y
        self.cursor.y = (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = row


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal:
    def __init__(self, session, argv, columns=80, rows=24, env=None):
        self.master, self.slave = os.openpty()
        session.on_close(lambda: [os.close(fd) for fd in (self.master, self.slave)])
        self.screen = Screen(columns, rows)
        self.output = b""
        self._stream = Stream(self.screen)
        self.resize(columns, rows)
        self.first_modes = self.modes()
        self.process = session.spawn(
            argv, env={"TERM": "xterm-256color", **(env or {})},
            stdin=self.slave, stdout=self.slave, stderr=self.slave,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))

    def modes(self):
        return termios.tcgetattr(self.slave)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, text):
        os.write(self.master, text.encode())

    def click(self, text, times=1, right=0, down=0):
        x, y = self.wait(text)
        place = f"\033[<0;{x + right + 1};{y + down + 1}"
        self.type(f"{place}M{place}m" * times)

    def lines(self):
        """One string a row, in which a wide character is followed by an empty one."""
        while select.select([self.master], [], [], 0)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self._stream.feed(data)
        return [[self.screen.buffer[y][x].data for x in range(self.screen.columns)]
                for y in range(self.screen.lines)]

    def text(self):
        return "\n".join("".join(line) for line in self.lines())

    def find(self, text):
        """The column and the row at which the text first starts, or None."""
        for y, line in enumerate(self.lines()):
            if text in "".join(line):
                return next(x for x in range(len(line))
                            if line[x] and "".join(line[x:]).startswith(text)), y
        return None

    def until(self, condition, what="the condition"):
        # A program blocks if nobody reads what it draws.
        try:
            return wait_for(lambda: self.lines() and condition(), what)
        except AssertionError as error:
            raise AssertionError(f"{error}; the screen shows:\n{self.text()}") from None

    def wait(self, text):
        return self.until(lambda: self.find(text), repr(text))

    def wait_gone(self, text):
        self.until(lambda: not self.find(text), f"{text!r} to go")

    def repeat_until(self, keys, condition):
        """For a key that is ignored at first. The pauses are those of a person, not a held key."""
        deadline = time.monotonic() + DEADLINE
        while not condition():
            assert time.monotonic() < deadline, self.text()
            self.type(keys)
            time.sleep(0.3)
            self.lines()

    def finish(self):
        """The exit status."""
        self.until(lambda: self.process.poll() is not None, "the program to end")
        self.lines()
        return self.process.returncode
