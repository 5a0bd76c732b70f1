#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Measures the daemon of a build directory, each figure beside its floor from the same run.

Usage: benchmark.py NAME BUILD-DIRECTORY

The build is installed to its prefix, as for the tests, since only installed games count as shipped.

This only conducts: stopwatch.c makes the calls and times them. Figures are medians of samples that
take turns with their floor's.
"""

import contextlib
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from harness import Build, Session, object_path, options
from harness.processes import children
from saves import grow_history

DUO = "four-in-a-row/two-player"
NORMAL = "four-in-a-row/normal"
# Both sides fill the board's left half without a line.
ROUND = "1 2 1 2 1 2 2 1 2 1 2 1 3 3 3 3 3 3".split()


class Bench:
    """A session whose home is on the build's disk, since a temporary folder may be in memory."""

    def __init__(self, stack, directory):
        self.build = Build(directory)
        home = stack.enter_context(tempfile.TemporaryDirectory(dir=self.build.directory))
        self.session = stack.enter_context(Session(self.build, Path(home)))
        self.client = self.session.connect()
        self.stopwatch = self.session.spawn([self.program("stopwatch"), f"{home}/commits.db"],
                                            stdin=subprocess.PIPE)

    def program(self, name):
        return self.build.directory / "tests/service" / name

    def time(self, *order):
        """Milliseconds."""
        print(*order, file=self.stopwatch.stdin, flush=True)
        return int(self.stopwatch.stdout.readline()) / 1e6

    def add_floor(self, program):
        name = f"org.parlor.{program.replace('-', '_')}"
        self.session.add_service(name, self.program(program), name, self.session.home / name)
        self.session.start_daemon(name)
        return name

    def time_moves(self, rounds):
        """Yields the time of each two-player move."""
        for _ in range(rounds):
            self.time("call", object_path(DUO), "NewRound")
            for move in ROUND:
                yield self.time("call", object_path(DUO), "Play", move)

    def time_answers(self, rounds):
        """Yields the time of each opening move, with the computer's answer."""
        for _ in range(rounds):
            self.time("call", object_path(NORMAL), "NewRound")
            yield self.time("call", object_path(NORMAL), "Play", "4")

    def time_start(self):
        self.session.stop_daemon()
        return self.time("get", object_path(NORMAL), "Board")


def compare(what, samples, floor, floor_samples, goal=None):
    ratio = median(samples) / median(floor_samples)
    verdict = f" (goal {goal}: {'met' if ratio <= goal else 'MISSED'})" if goal else ""
    print(f"{what}: {median(samples):.3f} ms; {floor}: {median(floor_samples):.3f} ms; "
          f"ratio {ratio:.2f}{verdict}")


def measure_move(bench):
    floor = bench.add_floor("floor-service")
    # Long enough for both logs to stop growing, when a sync is at its cheapest.
    moves, pings, commits = zip(*((move, bench.time("ping", floor), bench.time("commit"))
                                  for move in bench.time_moves(300)))
    print(f"round trip: {median(pings):.3f} ms; commit: {median(commits):.3f} ms")
    compare("two-player move", moves, "round trip and commit",
            [median(pings) + median(commits)], goal=2)


def measure_hosted(shipped, outside):
    outside.session.add_plugins(outside.build.plugindir / "four-in-a-row.so")
    near, far = zip(*zip(shipped.time_moves(100), outside.time_moves(100)))
    compare("two-player move of an outside plugin", far, "of a shipped one", near)
    near, far = zip(*((shipped.time_start(), outside.time_start()) for _ in range(50)))
    compare("activation with an outside plugin", far, "without", near)


def measure_activation(bench):
    floors = {bench.add_floor("floor-service"): [], bench.add_floor("floor-service-glib"): []}
    for path in bench.client.manager["Games"]:
        game = bench.client.game(path.rpartition("/")[2])
        for level in game["Levels"]:
            table = bench.client.table(f"{game['Id']}/{level}")
            table.Play(table["LegalMoves"][0])

    starts = []
    for _ in range(100):
        starts.append(bench.time_start())
        for name, samples in floors.items():
            bench.session.stop_daemon(name)
            samples.append(bench.time("ping", name))
    bare, with_glib = floors.values()
    compare("activation", starts, "empty sd-bus and SQLite service", bare, goal=2)
    compare("activation", starts, "the same with GLib", with_glib, goal=2)


def read_numbers(path, pattern):
    return sum(map(int, re.findall(pattern, path.read_text(), re.MULTILINE)))


def describe_memory(pid):
    rollup = Path(f"/proc/{pid}/smaps_rollup")
    pss, private = (read_numbers(rollup, rf"^{key}: +(\d+)") / 1024 for key in ("Pss", "Pss_Anon"))
    return f"{pss:.2f} MiB PSS, {private:.2f} of it anonymous"


def count_wake_ups(pid):
    return sum(read_numbers(status, r"ctxt_switches:\s+(\d+)")
               for status in Path(f"/proc/{pid}/task").glob("*/status"))


def measure_idle(bench):
    print("empty service:", describe_memory(
        bench.session.daemon_pid(bench.add_floor("floor-service-glib"))))
    games = [bench.client.game(path.rpartition("/")[2]) for path in bench.client.manager["Games"]]
    pid = bench.session.daemon_pid()
    print("daemon, started:", describe_memory(pid), "(goal 6)")

    for game in games:
        game.Analyze("", options(time_limit=1000, book=False))
        for level in game["Levels"]:
            table = bench.client.table(f"{game['Id']}/{level}")
            for _ in range(2):
                table.Play(table["LegalMoves"][-1])
    print("daemon, searching:", describe_memory(pid))
    time.sleep(20)
    print("daemon, 20 s later:", describe_memory(pid), "(goal 6)")
    print("hosts left:", len(children(pid)), "(goal 0)")

    before = count_wake_ups(pid)
    time.sleep(40)
    print("wake-ups in the next 40 s, with a client connected:", count_wake_ups(pid) - before,
          "(goal 0)")


@contextlib.contextmanager
def endless_searches(session):
    flooder = session.connect()
    for _ in range(64):
        flooder.game("four-in-a-row").begin("Analyze", "", options(time_limit=0, book=False))
    flooder.manager["Version"]
    yield
    flooder.close()


@contextlib.contextmanager
def stream_of_searches(session):
    flooder = session.spawn([session.build.directory / "tests/service/flooder"])
    flooder.stdout.readline()
    yield
    assert flooder.poll() is None
    flooder.terminate()
    flooder.wait()


def measure_flood(bench):
    floods = {"no flood": lambda session: contextlib.nullcontext(),
              "64 endless searches": endless_searches, "a stream of searches": stream_of_searches}
    moves, answers = ({name: [] for name in floods} for _ in range(2))
    for _ in range(5):
        for name, flood in floods.items():
            with flood(bench.session):
                moves[name] += bench.time_moves(10)
                answers[name] += bench.time_answers(40)
            time.sleep(0.1)
    for what, samples in [("two-player move", moves), ("move and answer", answers)]:
        for name in list(floods)[1:]:
            compare(f"{what} beside {name}", samples[name], "alone", samples["no flood"], goal=2)


def measure_history(short, long):
    for bench, count in [(short, 100), (long, 100_000)]:
        grow_history(bench.session, bench.client.table(DUO), count)
        bench.session.start_daemon()
    measures = {
        "activation": lambda bench: bench.time_start(),
        "move": lambda bench: median(bench.time_moves(1)),
        "statistics": lambda bench: bench.time("get", object_path(DUO), "Statistics"),
        "a page of history": lambda bench: bench.time("history", object_path(DUO)),
    }
    for what, measure in measures.items():
        few, many = zip(*((measure(short), measure(long)) for _ in range(100)))
        compare(f"{what} with 100,000 rounds", many, "with 100", few)


def measure_puzzles(bench):
    name = "four-in-a-row/puzzle"
    path, table = object_path(name), bench.client.table(name)

    def time_next():
        table.Resign()
        return bench.time("call", path, "NewRound")

    def report(what, samples):
        print(f"{what}: {median(samples):.1f} ms, at most {max(samples):.1f} ms")

    def time_cold(*order):
        bench.session.stop_daemon()
        return bench.time(*order)

    bench.session.start_daemon()
    report("the first sight of a puzzle, from a cold start",
           [time_cold("get", path, "Puzzle") for _ in range(30)])
    samples = [time_next() for _ in range(3000)]
    report("the next puzzle, of the first 100 (goal 50)", samples[:100])
    report("the next puzzle, after 2,900 attempts (goal 50)", samples[-100:])
    report("the same from a cold start", [time_cold("call", path, "NewRound") for _ in range(30)])

    verdicts = []
    for _ in range(200):
        table.NewRound()
        verdicts.append(bench.time("call", path, "Play", table["LegalMoves"][0]))
    report("a move at a puzzle, with its verdict and answer", verdicts)


def main(name, directory):
    Build(directory).install()
    with contextlib.ExitStack() as stack:
        count = 2 if name in ("history", "hosted") else 1
        benches = [Bench(stack, directory) for _ in range(count)]
        globals()[f"measure_{name}"](*benches)


if __name__ == "__main__":
    main(*sys.argv[1:])
