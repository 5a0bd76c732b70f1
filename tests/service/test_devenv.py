# SPDX-License-Identifier: LGPL-2.1-or-later
"""`meson devenv` runs Parlor from the build directory, with nothing installed."""

import json
import os
import shutil

SCRIPT = """
parlor move 4 --json
pid=$(busctl --user call org.freedesktop.DBus / org.freedesktop.DBus \\
  GetConnectionUnixProcessID s org.parlor.Games1)
readlink "/proc/${pid#u }/exe"
"""


def test_a_bus_started_there_runs_the_built_service(session, build):
    meson = shutil.which("meson")
    bare = {"PATH": os.defpath, "XDG_DATA_DIRS": None, "DBUS_SESSION_BUS_ADDRESS": None}
    move, program = session.run(
        [meson, "devenv", "-C", build.directory, "dbus-run-session", "--", "sh", "-ec", SCRIPT],
        env=bare).stdout.splitlines()

    assert json.loads(move)["revision"] == 2
    assert program == str(build.directory / "daemon/parlord")
