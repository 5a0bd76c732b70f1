# SPDX-License-Identifier: LGPL-2.1-or-later
"""KWin, Plasma's shell and KRunner. KWin is read through a script, the others through AT-SPI."""

import json

from desktops.desktop import (HEIGHT, WAYLAND_SOCKET, WIDTH, Desktop, Label, OnWayland, OnX11,
                              Window)
from desktops.emulated_input import EmulatedInput
from harness import Display, wait_for
from search.protocols import StandIn

KWIN = "org.kde.KWin"
LISTENER = "org.parlor.KWinListener"
KEYBOARD_AND_POINTER = 3

REPORT_FRAMES = f"""
const frames = workspace.windowList().map(window => {{
    const {{x, y, width, height}} = window.frameGeometry;
    const room = workspace.clientArea(KWin.MaximizeArea, window);
    return [window.caption, ...[x, y, width, height].map(Math.round), window.active,
        width === room.width && height === room.height, window.demandsAttention];
}});
callDBus('{LISTENER}', '/{LISTENER.replace(".", "/")}', '{LISTENER}', 'Report',
    JSON.stringify(frames));
"""


def extents_of(node):
    return node.extents or (0, 0, 0, 0)


def text_of(node):
    """A notification's body has no name."""
    return node.name or node.text


def labels_in(window, frame):
    for node in window.walk():
        x, y, width, height = extents_of(node)
        if width and node.role in ("heading", "label", "text"):
            yield Label(text_of(node), frame.x + x + width // 2, frame.y + y + height // 2)


class Plasma(Desktop):
    rows_in_sight = 4

    def __init__(self, session):
        session.setenv(XDG_CURRENT_DESKTOP="KDE", KDE_SESSION_VERSION=6, XDG_MENU_PREFIX="plasma-",
                       QT_QUICK_BACKEND="software", QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1)
        session.add_service("org.kde.ActivityManager")
        self._window_reports = StandIn(session, LISTENER, LISTENER, {"Report": ("s", "", ())})
        self._script = session.directory / "frames.js"
        self._script.write_text(REPORT_FRAMES)
        super().__init__(session)

        self.start_service("org.freedesktop.Notifications", "plasmashell", "--no-respawn")
        self.start_service("org.kde.krunner", "krunner", "--daemon")

    def start_service(self, name, *argv, env=None):
        self.session.spawn(argv, env, stdout=None)
        wait_for(lambda: self.session.daemon_pid(name), argv[0], timeout=180)

    def _call_scripting(self, method, signature="", *args):
        return self.client.call("/Scripting", "org.kde.kwin.Scripting", method, signature, *args,
                                name=KWIN)

    def frames(self):
        self._call_scripting("loadScript", "s", str(self._script))
        self._call_scripting("start")
        report, = self._window_reports.take("Report")
        self._call_scripting("unloadScript", "s", str(self._script))
        wait_for(lambda: not self._call_scripting("isScriptLoaded", "s", str(self._script)))
        return [Window(*each) for each in json.loads(report)]

    def labels(self):
        """On Wayland only KWin knows where a window is, and a size is all that the two share."""
        frames = {(each.width, each.height): each for each in self.frames()
                  if each.width < WIDTH}
        return [label for program in self.programs("krunner", "plasmashell")
                for window in program.children
                if (frame := frames.get(extents_of(window)[2:]))
                for label in labels_in(window, frame)]

    def open_search(self):
        self.client.call("/App", "org.kde.krunner.App", "display", name="org.kde.krunner")
        wait_for(lambda: any(window.has_state("active") for program in self.programs("krunner")
                             for window in program.children), "KRunner to have the keys")

    def says_ready(self):
        return self.frame().wants_attention

    def screenshot(self, path):
        self.session.run(["import", "-display", self.x_server, "-window", "root", path])


class PlasmaOnX11(OnX11, Plasma):
    name = "plasma-x11"

    def _start_window_manager(self, margin):
        self.x_server = self.session.env["DISPLAY"]
        self.start_service(KWIN, "kwin_x11")


class PlasmaOnWayland(OnWayland, Plasma):
    name = "plasma-wayland"

    def _start_window_manager(self, margin):
        self.start_kwin("--virtual")

    def start_kwin(self, backend):
        self.start_service(KWIN, "kwin_wayland", backend, f"--width={WIDTH}", f"--height={HEIGHT}",
                           f"--socket={WAYLAND_SOCKET}", "--no-lockscreen",
                           env={"KWIN_COMPOSE": "Q"})
        self.use_compositor(EmulatedInput(self.client, KWIN, "/org/kde/KWin/EIS/RemoteDesktop",
                                          f"{KWIN}.EIS.RemoteDesktop", "connectToEIS", "i",
                                          KEYBOARD_AND_POINTER))

    def take_picture(self, subject):
        """Without a graphics card, the virtual KWin has no way to give one."""


class NestedPlasma(PlasmaOnWayland):
    """The same Wayland desktop, drawn in a window of an X server, where it can be looked at."""

    name = "plasma-nested"
    take_picture = Desktop.take_picture

    def _start_window_manager(self, margin):
        display = Display(f"{WIDTH}x{HEIGHT}")
        self.session.on_close(display.close)
        self.x_server = display.name
        self.start_kwin(f"--x11-display={display.name}")
