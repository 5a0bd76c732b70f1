# SPDX-License-Identifier: LGPL-2.1-or-later
"""Types into the real GNOME Shell and KRunner. It is slow, so pytest runs it only when named.

With SCREENSHOTS set to a folder, it also saves the pictures of the manual there.
"""

import os
import time
from pathlib import Path

import pytest

from app.driver import App
from protocols import APP, SEARCH
from harness import Session, options, wait_for

# Seconds that a desktop gets to draw the rows that it has been given.
DRAWING_TIME = 3
# For some seconds after its start, GNOME Shell asks for rows but does not keep them.
SETTLING_TIME = 15


class AppUnderShell(App):
    def _start_window_manager(self):
        self.session.spawn(["gnome-shell", "--x11", "--sm-disable"])
        wait_for(lambda: "GNOME Shell started" in self.session.log(), "GNOME Shell", timeout=180)
        time.sleep(SETTLING_TIME)


class RealDesktop:
    def __init__(self, session):
        self.session = session
        self._calls = session.directory / "calls"
        with open(self._calls, "w") as calls:
            session.spawn(["dbus-monitor", f"type=method_call,destination={SEARCH}"], stdout=calls)
        wait_for(lambda: self._calls.read_text(), "the monitor")

    def search(self, query):
        """Types a query until the desktop has taken it up, as it does not while it starts."""
        def attempt():
            seen = len(self._calls.read_text())
            self.open_search()
            self.app.xdotool("type", "--delay", 60, query)
            time.sleep(DRAWING_TIME)
            return self.was_asked(self._calls.read_text()[seen:], query)

        wait_for(attempt, f"a search for {query!r}", timeout=180)
        time.sleep(DRAWING_TIME)

    def screenshot(self, name, crop):
        if "SCREENSHOTS" in os.environ:
            path = Path(os.environ["SCREENSHOTS"]).resolve() / f"search-{name}.png"
            self.session.run(["import", "-window", "root", "-crop", crop, "-strip", path])


class GnomeShell(RealDesktop):
    name = "gnome"
    results_area = "1280x560+0+0"

    def __init__(self, session, system):
        super().__init__(session)
        session.setenv(DBUS_SYSTEM_BUS_ADDRESS=system.address, XDG_CURRENT_DESKTOP="GNOME")
        settings = session.home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text("[org/gnome/shell]\nwelcome-dialog-last-shown-version='999'\n")
        (session.data_home / "gnome-shell").mkdir(parents=True)
        (session.data_home / "gnome-shell/lock-warning-shown").touch()
        self.app = AppUnderShell(session, screen="1280x800")
        self.client = session.connect()

    def open_search(self):
        self.client.call("/org/gnome/Shell", "org.freedesktop.DBus.Properties", "Set", "ssv",
                         "org.gnome.Shell", "OverviewActive", options(it=True)["it"],
                         name="org.gnome.Shell")
        time.sleep(1)
        self.app.press("ctrl+a", "BackSpace")

    def was_asked(self, calls, query):
        terms = "".join(f'string"{term}"' for term in query.split())
        return f"[{terms}]" in "".join(calls.split()) and "GetResultMetas" in calls


class KRunner(RealDesktop):
    name = "krunner"
    results_area = "566x292+358+0"

    def __init__(self, session):
        super().__init__(session)
        self.app = App(session, screen="1280x800")
        session.spawn(["krunner", "--daemon"], env={"QT_QUICK_BACKEND": "software"})
        wait_for(lambda: session.daemon_pid("org.kde.krunner"), "KRunner")
        self.client = session.connect()

    def open_search(self):
        self.client.call("/App", "org.kde.krunner.App", "query", "s", "", name="org.kde.krunner")
        time.sleep(1)

    def was_asked(self, calls, query):
        return f'string "{query}"' in calls


@pytest.fixture(params=["gnome", "krunner"])
def desktop(request, session, build):
    # The desktops log criticals of their own about the services that a bare session lacks.
    session.setenv(G_DEBUG="")
    session.on_close(lambda: forget_foreign_faults(session))
    if request.param == "krunner":
        yield KRunner(session)
    else:
        with Session(build) as system:
            yield GnomeShell(session, system)


def forget_foreign_faults(session):
    ours = [line for line in session.log().splitlines()
            if line.startswith(("(parlor", "** (parlor")) and "CRITICAL" in line]
    if not ours:
        session.forget_faults()


def test_round_goes_through_every_front_end(desktop, session):
    table = session.connect().table("four-in-a-row/two-player")
    session.busctl("call", "org.parlor.Games1", table.path, table.interface, "Play", "s", "4")
    session.parlor("-t", "four-in-a-row/two-player", "move", "3")

    desktop.search("four 5")
    desktop.app.press("Return")
    wait_for(lambda: table["Moves"] == ["4", "3", "5"], "the move from the search")
    assert session.daemon_pid(APP) is None

    session.parlor("select", "tic-tac-toe/easy")
    desktop.search("connect 4 two")
    desktop.app.press("Return")
    desktop.app.wait_for_window().wait_for_name("e1: player 1’s, last move")
    desktop.app.press("4")
    wait_for(lambda: table["Moves"] == ["4", "3", "5", "4"], "the move in the app")


@pytest.mark.parametrize("desktop", ["gnome"], indirect=True)
def test_notification_opens_the_board(desktop, session):
    desktop.search("noughts perfect a1")
    desktop.app.press("Return")
    table = session.connect().table("tic-tac-toe/perfect")
    wait_for(lambda: table["Moves"] == ["a1", "b2"], "the computer's answer")
    time.sleep(2)
    desktop.app.xdotool("mousemove", 640, 80)
    time.sleep(2)
    desktop.screenshot("gnome-notification", "540x170+370+0")
    desktop.app.xdotool("mousemove", 640, 135, "click", 1)
    desktop.app.wait_for_window().wait_for_name("b2.*: computer’s")


@pytest.mark.parametrize("desktop", ["krunner"], indirect=True)
def test_action_starts_the_next_round(desktop, session):
    table = session.connect().table("tic-tac-toe/perfect")
    table.Play("b2")
    table.Resign()
    desktop.search("noughts perfect")
    desktop.app.press("shift+Return")
    wait_for(lambda: table["State"] == "playing", "the next round")


@pytest.mark.skipif("SCREENSHOTS" not in os.environ, reason="SCREENSHOTS names no folder")
def test_screenshots(desktop, session):
    service = session.connect()
    service.table("tic-tac-toe/normal").SetUp(options(moves="a1 b2 c3 c1 a3 b3"))
    service.table("tic-tac-toe/normal").Play("a2")
    for table, moves in [("qubic/easy", "1a1 2b2 4d4 3c2 1d4 2c3"),
                         ("ultimate/hard", "e5 d4 b2 e6 e8 f5 h5 e4"),
                         ("tic-tac-toe/two-player", "b2 a1 c3"),
                         ("four-in-a-row/normal", "443554326543")]:
        service.table(table).SetUp(options(moves=moves))
    desktop.search("parlor")
    desktop.screenshot(desktop.name, desktop.results_area)
