# SPDX-License-Identifier: LGPL-2.1-or-later
"""Measures launch time, memory and rest: `bench_app.py BUILD_DIR [PEER_COMMAND...]`.

Each program is launched in turn, with no daemon running. It has arrived when the screen shows, in
a few rows through the board, exactly what it shows once the program has long been at rest.
"""

import mmap
import re
import signal
import statistics
import sys
import time
from pathlib import Path

from app.driver import NO_GL
from harness import Build, Session, wait_for

LAUNCHES = 15
SETTLING_SECONDS = 2
RESTING_SECONDS = 10
WIDTH, HEIGHT = 1280, 1024
WATCHED_ROWS = (250, 350, 450, 520)


class Screen:
    """An X server whose pixels can be read without asking it."""

    def __init__(self, session):
        server = session.spawn(["Xvfb", "-displayfd", 1, "-screen", 0, f"{WIDTH}x{HEIGHT}x24",
                                "-nolisten", "tcp", "-noreset", "-fbdir", session.directory])
        session.setenv(DISPLAY=f":{server.stdout.readline().strip()}")
        with open(session.directory / "Xvfb_screen0", "rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def rows(self):
        starts = (len(self._pixels) - (HEIGHT - row) * WIDTH * 4 for row in WATCHED_ROWS)
        return [self._pixels[start:start + WIDTH * 4] for start in starts]


def total(pids, files, field):
    texts = (path.read_text() for pid in pids for path in Path(f"/proc/{pid}").glob(files))
    return sum(int(value) for text in texts for value in re.findall(field, text, re.MULTILINE))


class Contender:
    def __init__(self, session, screen, argv):
        self.session, self.screen, self.argv = session, screen, argv
        self.times, self.cpu_times, self.memory = [], [], []
        self._blank = screen.rows()
        self._process = session.spawn(argv)
        wait_for(lambda: screen.rows() != self._blank, "a window")
        time.sleep(SETTLING_SECONDS)
        self._at_rest = screen.rows()
        before = self._count_wakeups()
        time.sleep(RESTING_SECONDS)
        self.wakeups = self._count_wakeups() - before
        self._end()

    def _pids(self):
        return [pid for pid in (self._process.pid, self.session.daemon_pid()) if pid]

    def _count_wakeups(self):
        return total(self._pids(), "task/*/status", r"ctxt_switches:\s+(\d+)")

    def _end(self):
        self._process.send_signal(signal.SIGTERM)
        self._process.wait()
        if self.session.daemon_pid():
            self.session.stop_daemon()
        wait_for(lambda: self.screen.rows() == self._blank, "the window to go")

    def launch(self):
        start = time.monotonic()
        self._process = self.session.spawn(self.argv)
        while self.screen.rows() != self._at_rest:
            assert time.monotonic() - start < 30, f"{self.argv[0]} never looked the same again"
            time.sleep(0.002)
        self.times.append((time.monotonic() - start) * 1000)
        time.sleep(SETTLING_SECONDS / 2)
        self.cpu_times.append(total(self._pids(), "task/*/schedstat", r"^(\d+)") / 1e6)
        self.memory.append(total(self._pids(), "smaps_rollup", r"^Pss:\s+(\d+)") / 1024)
        self._end()

    def report(self):
        print(f"{Path(self.argv[0]).name:16}{statistics.median(self.times):10.0f}"
              f"{min(self.times):12.0f}{statistics.median(self.cpu_times):8.0f}"
              f"{statistics.median(self.memory):9.1f}{self.wakeups:10}")


def main(build, peer):
    build.install()
    with Session(build) as session:
        # The tests' checked allocator is not what people run.
        session.setenv(G_SLICE="", G_DEBUG="", GDK_BACKEND="x11", GSK_RENDERER="cairo",
                       CANBERRA_DRIVER="null", **NO_GL)
        session.add_service("org.a11y.Bus")
        screen = Screen(session)
        table = session.connect().table("four-in-a-row/normal")
        for move in "435":
            table.Play(move)
        session.stop_daemon()

        contenders = [Contender(session, screen, argv)
                      for argv in ([build.bindir / "parlor-app"], peer) if argv]
        for _ in range(LAUNCHES):
            for contender in contenders:
                contender.launch()

    print(f"{'':16}{'median ms':>10}{'fastest ms':>12}{'CPU ms':>8}{'PSS MiB':>9}{'wake-ups':>10}")
    for contender in contenders:
        contender.report()


if __name__ == "__main__":
    main(Build(sys.argv[1]), sys.argv[2:])
