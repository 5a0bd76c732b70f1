# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs each test of real_*.py on each desktop. They are slow, so pytest takes them only by name."""

import pytest

from desktops.gnome import GnomeOnWayland, GnomeOnX11
from desktops.plasma import NestedPlasma, PlasmaOnWayland, PlasmaOnX11

DESKTOPS = {each.name: each for each in
            (GnomeOnWayland, GnomeOnX11, PlasmaOnWayland, NestedPlasma, PlasmaOnX11)}


def forget_foreign_faults(session):
    ours = [line for line in session.log().splitlines()
            if line.startswith(("(parlor", "** (parlor")) and "CRITICAL" in line]
    if not ours:
        session.forget_faults()


def pytest_generate_tests(metafunc):
    if "app" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("desktops")
        metafunc.parametrize("app", only.args if only else DESKTOPS, indirect=True)


def pytest_configure(config):
    config.addinivalue_line("markers", "desktops(*names): run on these desktops alone")


@pytest.fixture
def app(request, session):
    """The app on a real desktop, not yet started."""
    # The desktops log criticals of their own about the services that a bare session lacks.
    session.setenv(G_DEBUG="")
    session.on_close(lambda: forget_foreign_faults(session))
    return DESKTOPS[request.param](session)


@pytest.fixture
def client(session):
    return session.connect()
