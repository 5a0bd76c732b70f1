# SPDX-License-Identifier: LGPL-2.1-or-later
"""Under each prefix, the bus is told only of units that systemd finds. See also check-systemd."""

import json
import re
from pathlib import Path

import pytest

from harness import SOURCE_DIR

SERVICES = {"org.parlor.Games1", "org.parlor.Link1", "org.parlor.Parlor", "org.parlor.Search"}
UNITS = ["parlor-link.service", "parlord.service"]


def configure(session, prefix, *options, env):
    """Each file that would be installed, and where it is in the build."""
    directory = session.directory / "build"
    session.run(["meson", "setup", directory, SOURCE_DIR, f"--prefix={prefix}", "-Dtests=false",
                 "-Dintrospection=disabled", *options], env=env, timeout=240)
    installed = json.loads((directory / "meson-info/intro-installed.json").read_text())
    return {Path(target): Path(source) for source, target in installed.items()}


def named_units(files):
    services = {path.stem: source.read_text() for path, source in files.items()
                if path.match("dbus-1/services/*")}
    assert set(services) == SERVICES
    return sorted(re.findall(r"^SystemdService=(.*)$", "\n".join(services.values()), re.MULTILINE))


@pytest.mark.parametrize("prefix, data_home, is_found", [
    ("/usr", None, True),
    ("/usr/local", None, True),
    ("{home}/.local", None, True),
    ("{home}/.local", "/srv/share", False),
    ("{home}/games", None, False),
    ("/opt/parlor", None, False),
])
def test_the_unit_is_named_where_systemd_finds_it(session, prefix, data_home, is_found):
    env = {"XDG_DATA_HOME": data_home, "XDG_DATA_DIRS": None}
    files = configure(session, prefix.format(home=session.home), env=env)
    searched = session.run(["systemd-analyze", "--user", "unit-paths"], env=env).stdout.splitlines()

    found = sorted(path.name for path in files if str(path.parent) in searched)
    assert named_units(files) == found == (UNITS if is_found else [])


@pytest.mark.parametrize("prefix, value, units", [
    ("/opt/parlor", "true", UNITS),
    ("/usr", "false", []),
])
def test_an_option_overrules_the_prefix(session, prefix, value, units):
    files = configure(session, prefix, f"-Dsystemd_activation={value}", env={})
    assert named_units(files) == units
