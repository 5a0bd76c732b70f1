# SPDX-License-Identifier: LGPL-2.1-or-later
"""The fixtures of the app's tests."""

import pytest

from app.driver import App


@pytest.fixture(autouse=True)
def needs_the_app(build):
    if not (build.bindir / "parlor-app").exists():
        pytest.skip("this build has no app")


@pytest.fixture
def app(session):
    """The app on its desktop, not yet started."""
    return App(session)


@pytest.fixture
def client(session):
    return session.connect()


@pytest.fixture(params=[True, False], ids=["with-a11y-bus", "without-a11y-bus"])
def any_app(session, request):
    """The app, with animations, both on a desktop with an accessibility bus and on one without."""
    return App(session, animations=True, accessible=request.param)
