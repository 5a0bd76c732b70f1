# SPDX-License-Identifier: LGPL-2.1-or-later
"""The guest's one user: their systemd manager, their bus, and what is installed for them."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from harness import NAME, SOURCE_DIR, Client

HOME = Path.home()
UNIT = "parlord.service"
MANAGER_UNIT = f"user@{os.getuid()}.service"
USER_UNITS = HOME / ".config/systemd/user"

# The trees that the script "prepare" has staged.
PREFIXES = {
    "home": HOME / ".local",
    "usr": Path("/usr"),
    "opt": Path("/opt/parlor"),
    "opt-linked": Path("/opt/parlor"),
}


def run(*argv):
    return subprocess.run(argv, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def write(path, *lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines))


class Login:
    def __init__(self, bus, tree, display):
        self.prefix = PREFIXES[tree]
        self.daemon = self.prefix / "libexec/parlord"
        self._bus = bus
        self._tree = HOME / "trees" / tree
        self._sudo = [] if tree == "home" else ["sudo"]
        self._clients = []
        self._began = time.time()

        if bus == "dbus-broker":
            USER_UNITS.mkdir(parents=True)
            (USER_UNITS / "dbus.service").symlink_to("/usr/lib/systemd/user/dbus-broker.service")
        # A software OpenGL is too slow under emulation.
        write(HOME / ".config/environment.d/display.conf",
              f"DISPLAY={display}", "GSK_RENDERER=cairo")
        if self.prefix.is_relative_to("/opt"):
            write(HOME / ".config/environment.d/parlor.conf",
                  f"XDG_DATA_DIRS={self.prefix}/share:"
                  "${XDG_DATA_DIRS:-/usr/local/share:/usr/share}")

    def begin(self):
        run("sudo", "systemctl", "restart", MANAGER_UNIT)
        self._observer = self.connect()
        assert self.show("Id", "dbus.service") == {
            "dbus-daemon": "dbus.service", "dbus-broker": "dbus-broker.service"}[self._bus]

    def close(self):
        for client in self._clients:
            client.close()
        run("sudo", "systemctl", "stop", MANAGER_UNIT)
        print(self.journal())
        run("sudo", "rm", "-f", *(Path("/") / path.relative_to(self._tree)
                                  for path in self._tree.rglob("*") if not path.is_dir()))
        for name in (".local", ".config", ".cache"):
            shutil.rmtree(HOME / name, ignore_errors=True)

    def install(self):
        """As Meson and dpkg do, this puts new files in place of the old, and overwrites none."""
        run(*self._sudo, "mkdir", "-p", self.prefix)
        run(*self._sudo, "cp", "--recursive", "--remove-destination", "--no-target-directory",
            self._tree / self.prefix.relative_to("/"), self.prefix)
        run(*self._sudo, "glib-compile-schemas", self.prefix / "share/glib-2.0/schemas")

    def update_session(self):
        run(SOURCE_DIR / "build-aux/update-session", self.prefix)

    def amend_unit(self, *settings):
        write(USER_UNITS / f"{UNIT}.d/check.conf", "[Service]", *settings)

    def connect(self):
        self._clients.append(Client(f"unix:path={os.environ['XDG_RUNTIME_DIR']}/bus"))
        return self._clients[-1]

    def has_owner(self, name):
        return self._observer.call_bus("NameHasOwner", "s", name)

    def pid(self, name=NAME):
        return self._observer.owner_pid(name)

    def systemctl(self, *args):
        return run("systemctl", "--user", *args)

    def show(self, name, unit=UNIT):
        return self.systemctl("show", "--value", "--property", name, unit)

    def journal(self):
        """What the manager and its services have logged in this login."""
        run("sudo", "journalctl", "--sync")
        return run("journalctl", f"_UID={os.getuid()}", f"_SYSTEMD_UNIT={MANAGER_UNIT}",
                   f"--since=@{self._began:.6f}", "--output=short-monotonic")
