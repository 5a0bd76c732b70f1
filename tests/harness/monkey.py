# SPDX-License-Identifier: LGPL-2.1-or-later
"""Throws seeded events at a front end, while another client plays and the service comes and goes.

    def press(dice):
        key = dice.choice("123nuq")
        terminal.send(key)
        return f"press {key}"

    Monkey(session).run(5000, {press: 9, resize: 1}, check=terminal.ping)

An event is a function that takes a random.Random, returns at once, and says what it did.
PARLOR_MONKEY_SEED chooses the seed. A seed fixes the events and the pauses, but not how they
interleave with the programs' own work.
"""

import collections
import os
import random
import signal
import time

from . import processes
from .bus import TABLE, Remote, options
from .friends import Person, befriend, forbid_link
from .session import Session
from .waiting import dispatch_pending

Pace = collections.namedtuple("Pace", "longest_burst longest_pause")

# With their weights. The pauses, in seconds, are none, about a frame, and about an animation.
PACES = {Pace(60, 0): 5, Pace(20, 0.015): 3, Pace(3, 0.5): 1}
OUTSIDE_SHARE = 0.04
REPORTED_EVENTS = 80

# In seconds. A front end says that it waits after about two.
LONGEST_STOP = 4


def pick(dice, weights):
    return dice.choices(list(weights), weights.values())[0]


def cut_off(session, more_games):
    """A monkey would invite on every network, so parlor-link must not start for it. It starts at
    a table whose friend has moved, and asks to take that back. So does one in each other game."""
    if (session.build.libexecdir / "parlor-link").exists():
        with Session(session.build) as other:
            friend, person = Person(other), Person(session)
            current = Remote(person.client, person.client.manager["Current"], TABLE)["Game"]
            for game in (*more_games, current):
                theirs, own = befriend(friend, person, game)
                person.client.manager.Select(own.path)
                theirs.Play(theirs["LegalMoves"][0])
                theirs.Undo()
                person.wait(game, Asker=2)
            forbid_link(session)
    forbid_link(session)


class Outsider:
    """Another client, which mostly meddles with the current table, and the service's keeper."""

    def __init__(self, session):
        self._session = session
        self._client = session.connect()
        self._pid = session.start_daemon()
        self._stopped_until = None
        self._tables = [self._client.table(f"{game['Id']}/{level}")
                        for game in self._games() for level in game["Levels"]]
        self._look()
        self.events = {self.play: 40, self.finish: 6, self.change: 20, self.set_up: 4,
                       self.play_elsewhere: 6, self.select: 4, self.restart: 1, self.stop: 1}

    def _games(self):
        return [self._client.game(path.rpartition("/")[2])
                for path in self._client.manager["Games"]]

    def _look(self):
        """A stopped service can't be asked, so then the last look has to do."""
        if self._stopped_until is None:
            self._table = Remote(self._client, self._client.manager["Current"], TABLE)
            self._seen = self._table.properties()

    def _send(self, table, method, *args):
        # Many of these are refused, as a second player's would be.
        table.begin(method, *args)
        return f"{method}{args} at {table.path}"

    def play(self, dice):
        self._look()
        if not self._seen["LegalMoves"]:
            return self._send(self._table, "NewRound")
        return self._send(self._table, "Play", dice.choice(self._seen["LegalMoves"]))

    def finish(self, dice):
        """Many moves at once, which is enough to end a round of a small game."""
        return "; ".join(self.play(dice) for _ in range(dice.randint(2, 12)))

    def change(self, dice):
        self._look()
        return self._send(self._table, pick(dice, {"Undo": 6, "Redo": 4, "Resign": 6, "Hint": 2,
                                                   "NewRound": 3, "ClearRecord": 1}))

    def set_up(self, dice):
        self._look()
        moves = self._seen["Moves"][:dice.randint(0, len(self._seen["Moves"]))]
        return self._send(self._table, "SetUp",
                          options(starter=dice.randint(1, 2), moves=" ".join(moves)))

    def play_elsewhere(self, dice):
        return self._send(dice.choice(self._tables), "SetUp", options(starter=2))

    def select(self, dice):
        return self._send(self._client.manager, "Select", dice.choice(self._tables).path)

    def restart(self, dice):
        number = dice.choice([signal.SIGKILL, signal.SIGTERM])
        if number == signal.SIGTERM:
            self.resume()
        self._stopped_until = None
        self._pid = self._session.restart_daemon(number)
        return f"restart the service with {number.name}"

    def stop(self, dice):
        seconds = dice.uniform(0, LONGEST_STOP)
        self._stopped_until = time.monotonic() + seconds
        processes.send(self._pid, signal.SIGSTOP)
        return f"stop the service for {seconds:.1f} s"

    def resume(self):
        if self._stopped_until is not None:
            processes.send(self._pid, signal.SIGCONT)
        self._stopped_until = None

    def tend(self):
        """Resumes a service whose time has come, and sees that it has not died by itself."""
        if self._stopped_until is not None and time.monotonic() > self._stopped_until:
            self.resume()
        dispatch_pending()
        assert processes.is_running(self._pid), "the service died"


class Monkey:
    def __init__(self, session, seed=1, friends_at=()):
        self.seed = int(os.environ.get("PARLOR_MONKEY_SEED", seed))
        self.counts = collections.Counter()
        self._session = session
        self._dice = random.Random(self.seed)
        cut_off(session, friends_at)
        self._outsider = Outsider(session)
        self._last = collections.deque(maxlen=REPORTED_EVENTS)
        self._start = time.monotonic()

    def run(self, count, events, check):
        """Throws so many events, chosen by their weights. After each burst it calls check, which
        waits until the front end has answered, and raises if that has died or hangs."""
        end = self.counts.total() + count
        try:
            while self.counts.total() < end:
                self._burst(events, end - self.counts.total())
                self._outsider.tend()
                check()
            faults = self._session.faults()
            assert not faults, faults[0]
        except Exception as error:
            raise AssertionError(self._report(error)) from error
        finally:
            self._outsider.resume()

    def lead_to(self, name):
        """Makes a table the current one, so that a short run does not leave that to chance."""
        client = self._session.connect()
        client.manager.Select(client.table(name).path)

    def summary(self):
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in self.counts.most_common())
        return (f"seed {self.seed}: {self.counts.total():,} events in "
                f"{time.monotonic() - self._start:.0f} s ({kinds})")

    def _burst(self, events, most):
        pace = pick(self._dice, PACES)
        for _ in range(min(self._dice.randint(1, pace.longest_burst), most)):
            is_outside = self._dice.random() < OUTSIDE_SHARE
            event = pick(self._dice, self._outsider.events if is_outside else events)
            self.counts[event.__name__] += 1

            # With dice of its own, what an event finds can't change the events after it.
            deed = event(random.Random(self._dice.getrandbits(64)))
            self._last.append(f"{self.counts.total():7} {time.monotonic() - self._start:9.3f} s  "
                              f"{deed}")
            if pace.longest_pause > 0:
                time.sleep(self._dice.uniform(0, pace.longest_pause))

    def _report(self, error):
        return "\n".join([f"{error}", self.summary(), "The last events:", *self._last,
                          f"To throw the same events again, set PARLOR_MONKEY_SEED={self.seed}"])
