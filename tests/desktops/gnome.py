# SPDX-License-Identifier: LGPL-2.1-or-later
"""GNOME Shell, and so Mutter, read through the shell's own JavaScript."""

import json

from desktops.desktop import (HEIGHT, WAYLAND_SOCKET, WIDTH, Desktop, Label, OnWayland, OnX11,
                              Window)
from desktops.emulated_input import EmulatedInput
from harness import Session, wait_for

SHELL = "org.gnome.Shell"
REMOTE_DESKTOP = "org.gnome.Mutter.RemoteDesktop"

FRAMES = """
global.get_window_actors().map(actor => actor.meta_window).map(window => {
    const {x, y, width, height} = window.get_frame_rect();
    return [window.title ?? '', x, y, width, height, window.has_focus(),
        window.maximized_horizontally && window.maximized_vertically, window.demands_attention];
})"""

LABELS = """
const labels = actor => {
    if (!actor.mapped)
        return [];
    if (!actor.get_layout || !actor.text)
        return actor.get_children().flatMap(labels);
    const {x, y} = actor.get_transformed_extents().get_center();
    return Number.isNaN(x) ? [] : [[actor.text, Math.round(x), Math.round(y)]];
};
[Main.overview.searchEntry, Main.overview._overview.controls._searchController, Main.messageTray]
    .flatMap(labels)"""


class Gnome(Desktop):
    rows_in_sight = 5

    def start_shell(self, *options):
        session = self.session
        system = Session(session.build)
        session.on_close(system.close)
        session.setenv(DBUS_SYSTEM_BUS_ADDRESS=system.address, XDG_CURRENT_DESKTOP="GNOME")
        self._write_keys("glib-2.0/settings/keyfile", "org/gnome/shell", "",
                         {"welcome_dialog_last_shown_version": "'999'"})
        (session.data_home / "gnome-shell").mkdir(parents=True)
        (session.data_home / "gnome-shell/lock-warning-shown").touch()

        # The mode lets this private bus have Eval and Screenshot.
        session.spawn(["gnome-shell", "--unsafe-mode", *options], stdout=None)
        wait_for(lambda: "GNOME Shell started" in session.log(), "GNOME Shell", timeout=180)
        self.evaluate("Main.overview.hide()")
        self._wait_for_overview("HIDDEN")

    def evaluate(self, code):
        succeeded, result = self.client.call("/org/gnome/Shell", SHELL, "Eval", "s", code,
                                             name=SHELL)
        assert succeeded, result
        return json.loads(result or "null")

    def _wait_for_overview(self, state):
        wait_for(lambda: self.evaluate("Main.overview._shownState") == state,
                 f"the overview to be {state.lower()}")

    def frames(self):
        return [Window(*each) for each in self.evaluate(FRAMES)]

    def labels(self):
        return [Label(*each) for each in self.evaluate(LABELS)]

    def _settle(self):
        """Some seconds after its start the shell reads the installed apps again, and drops the rows
        that it shows. It has done so once it knows of a new app."""
        entry = self.session.data_home / "applications/marker.desktop"
        if not entry.exists():
            entry.parent.mkdir(exist_ok=True)
            entry.write_text("[Desktop Entry]\nType=Application\nName=Marker\nExec=true\n")
        wait_for(lambda: self.evaluate("imports.gi.Shell.AppSystem.get_default()"
                                       f".lookup_app('{entry.name}') !== null"), "the new app")

    def open_search(self):
        self._settle()
        self._wait_for_overview("HIDDEN")
        self.press("super")
        self._wait_for_overview("SHOWN")

    def says_ready(self):
        return any(label.text.endswith("is ready") for label in self.labels())

    def screenshot(self, path):
        succeeded, _ = self.client.call("/org/gnome/Shell/Screenshot", f"{SHELL}.Screenshot",
                                        "Screenshot", "bbs", False, False, str(path), name=SHELL)
        assert succeeded


class GnomeOnX11(OnX11, Gnome):
    name = "gnome-x11"

    def _start_window_manager(self, margin):
        self.start_shell("--x11", "--sm-disable")


class GnomeOnWayland(OnWayland, Gnome):
    name = "gnome-wayland"

    def _start_window_manager(self, margin):
        self.start_shell("--headless", "--no-x11", f"--virtual-monitor={WIDTH}x{HEIGHT}",
                         f"--wayland-display={WAYLAND_SOCKET}")
        path = self.client.call("/org/gnome/Mutter/RemoteDesktop", REMOTE_DESKTOP, "CreateSession",
                                name=REMOTE_DESKTOP)
        interface = f"{REMOTE_DESKTOP}.Session"
        self.client.call(path, interface, "Start", name=REMOTE_DESKTOP)
        self.use_compositor(EmulatedInput(self.client, REMOTE_DESKTOP, path, interface,
                                          "ConnectToEIS", "a{sv}", {}))
