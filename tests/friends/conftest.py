# SPDX-License-Identifier: LGPL-2.1-or-later
"""The fixtures of the tests in which front ends play a friend."""

import socket

import pytest

from app.driver import App
from harness import Session
from harness.friends import LOOPBACK


@pytest.fixture
def other(build):
    """The friend's session."""
    if not (build.libexecdir / "parlor-link").exists():
        pytest.skip("built without parlor-link")
    with Session(build) as session:
        yield session


@pytest.fixture
def nowhere():
    """An address that is the test's own, and at which nobody listens."""
    with socket.socket() as held:
        held.bind((LOOPBACK, 0))
        yield f"{LOOPBACK}:{held.getsockname()[1]}"


@pytest.fixture
def app(session):
    if not (session.build.bindir / "parlor-app").exists():
        pytest.skip("this build has no app")
    return App(session)


@pytest.fixture
def provider(build):
    if not (build.libexecdir / "parlor-search").exists():
        pytest.skip("built without the search provider")
