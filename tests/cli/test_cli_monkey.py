# SPDX-License-Identifier: LGPL-2.1-or-later
"""The terminal game under a seeded monkey. It knows no view, and so reaches whichever there are."""

import collections
import os
import select
import string
import termios
import time

from cli_helpers import SMALL_DUO, table_with
from harness import DEADLINE
from harness.monkey import Monkey
from pty_terminal import Terminal

POISON = {"MALLOC_PERTURB_": "165", "G_SLICE": "always-malloc"}
TAKES_SCREEN, CLEARS_SCREEN, REDRAW = b"\033[?1049h", b"\033[2J", "\f"

# Q leaves, which a click on its label does often enough.
LETTERS = string.ascii_lowercase.replace("q", "") + "[]?#"
NAMED_KEYS = ["\r", "\r", " ", "\t", "\033", "\x7f", "\033[3~", "\033[5~", "\033[6~", "\033[Z",
              *(start + end for start in ("\033O", "\033[1;2") for end in "ABCDHF")]
ODD_KEYS = ["\0", "\x01", "\033[", "\033[99;99", "\033[200~4\033[201~", "ㅜ", "ы", "４", "😀",
            *string.punctuation]

# A word that only that view or dialog shows, and that it shows without waiting for a search.
PLACES = [b"Undo", b"Scroll", b"Clear record", b"Step", b"rounds are waiting", b"Go ahead"]


class Game:
    def __init__(self, session):
        self.places = collections.Counter()
        self._session = session
        self._start()

    def _start(self):
        self._terminal = Terminal(self._session, ["parlor"], env=POISON)
        self._size = 80, 24
        self._has_screen = False
        self._output = b""

    def _read(self, patience=0):
        while select.select([self._terminal.master], [], [], patience)[0]:
            self._output += os.read(self._terminal.master, 65536)
            patience = 0
        self._has_screen |= TAKES_SCREEN in self._output

    def _type(self, keys):
        # A program blocks if nobody reads what it draws.
        self._read()
        if self._has_screen and self._terminal.process.poll() is None:
            self._terminal.type(keys)
        return f"type {keys!r}"

    def letter(self, dice):
        return self._type(dice.choice(LETTERS))

    def digit(self, dice):
        return self._type(dice.choice(string.digits))

    def named_key(self, dice):
        return self._type(dice.choice(NAMED_KEYS))

    def odd_key(self, dice):
        return self._type(dice.choice(ODD_KEYS))

    def click(self, dice):
        button = dice.choice([0, 0, 0, 2, 64, 65])
        place = f"\033[<{button};{dice.randint(1, self._size[0])};{dice.randint(1, self._size[1])}"
        return self._type(f"{place}M{place}m")

    def resize(self, dice):
        self._size = dice.choice([(80, 24), (dice.randint(1, 30), dice.randint(1, 12)),
                                  (dice.randint(30, 160), dice.randint(12, 50))])
        termios.tcsetwinsize(self._terminal.master, self._size[::-1])
        return f"resize to {self._size}"

    def check(self, needs_screen=False):
        """Waits for the game to redraw. Until it has the screen, it may wait for the service."""
        deadline = time.monotonic() + DEADLINE
        self._read()
        self._output = b""
        while CLEARS_SCREEN not in self._output and (self._has_screen or needs_screen):
            assert time.monotonic() < deadline, "the main loop does not answer"
            if self._terminal.process.poll() is not None:
                break
            self._type(REDRAW)
            self._read(0.1)

        self._read()
        self.places.update(word for word in PLACES if word in self._output)
        status = self._terminal.process.poll()
        assert not status, f"the game ended with {status}: {self._output[-2000:]!r}"
        if status == 0:
            self._start()

    def review_mistake(self):
        self._terminal.wait("V Review")
        self._terminal.type("v")
        self._terminal.wait("Find better")
        self._has_screen = True

    def play(self, monkey, count):
        monkey.run(count, {self.letter: 30, self.digit: 15, self.named_key: 30, self.odd_key: 3,
                           self.click: 18, self.resize: 4}, self.check)

    def quit(self):
        """Returns how often it has seen each place."""
        self.check(needs_screen=True)
        self._terminal.process.terminate()
        self._terminal.finish()
        return self.places


def test_the_terminal_game_outlasts_a_monkey(session, full):
    monkey = Monkey(session)
    places = collections.Counter()
    for table in "four-in-a-row/normal", "omok/two-player":
        monkey.lead_to(table)
        game = Game(session)
        game.check(needs_screen=True)
        game.play(monkey, 50_000 if full else 750)
        places += game.quit()
    print(f"\n{monkey.summary()}; reached {dict(places)}")
    assert not full or set(places) == set(PLACES)


def test_the_review_of_a_mistake_outlasts_a_monkey(session, full):
    """Chance seldom stays in a review until it has found a mistake, so these runs start at one."""
    monkey = Monkey(session)
    for _ in range(50 if full else 3):
        monkey.lead_to(SMALL_DUO)
        table_with(session, SMALL_DUO, "a1 b1 a2 a3 b2 c2 c3", starter=1)
        game = Game(session)
        game.review_mistake()
        game.play(monkey, 40)
        game.quit()
