# SPDX-License-Identifier: LGPL-2.1-or-later
"""The options and fixtures that every test of the installed programs shares."""

import os
import signal
from pathlib import Path

import pytest

from harness import SOURCE_DIR, Build, BuildError, Display, Session


def pytest_addoption(parser):
    group = parser.getgroup("parlor")
    group.addoption("--build-dir", type=Path,
                    default=os.environ.get("PARLOR_BUILD_DIR", SOURCE_DIR / "_build"),
                    help="the build to test; its prefix must lie inside it (default: _build)")
    group.addoption("--no-install", action="store_true",
                    help="test what is installed, without building first")
    group.addoption("--full", action="store_true",
                    help="run the fault and load tests at full length")


def pytest_sessionstart(session):
    # A shell's background job ignores these, and so would every program that the tests start.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGQUIT, signal.SIG_DFL)

    config = session.config
    is_worker = hasattr(config, "workerinput")
    try:
        config.build = Build(config.getoption("build_dir"))
        if not is_worker and not config.getoption("no_install"):
            config.build.install()
    except BuildError as error:
        raise pytest.UsageError(str(error)) from None


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    session = getattr(item, "funcargs", {}).get("session")
    if report.failed and call.when == "call" and session:
        report.sections.append(("Standard error of the session", session.log()[-8000:]))


@pytest.fixture(scope="session")
def build(pytestconfig):
    return pytestconfig.build


@pytest.fixture(scope="session")
def full(pytestconfig):
    """Whether long tests should run at full length."""
    return pytestconfig.getoption("full")


@pytest.fixture
def session(build):
    """A private login session. A sanitizer's report or a GLib critical in it fails the test."""
    with Session(build) as session:
        yield session


@pytest.fixture
def display(session):
    """An X server, which the session's programs use."""
    server = Display()
    session.on_close(server.close)
    session.setenv(DISPLAY=server.name, GDK_BACKEND="x11", GSK_RENDERER="cairo")
    return server
