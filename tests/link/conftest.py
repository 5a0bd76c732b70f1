# SPDX-License-Identifier: LGPL-2.1-or-later
"""Two people, on loopback or at two hosts."""

import pytest

from harness import Session
from harness.friends import Network, Person


@pytest.fixture(scope="session", autouse=True)
def needs_link(build):
    if not (build.libexecdir / "parlor-link").exists():
        pytest.skip("built without parlor-link")


@pytest.fixture
def inviter(session):
    return Person(session)


@pytest.fixture
def joiner(build):
    with Session(build) as session:
        yield Person(session)


@pytest.fixture
def neighbours(build):
    if not Network.is_possible():
        pytest.skip("this user may not make network namespaces")
    with Network() as network, Session(build) as first, Session(build) as second:
        yield Person(first, network.hosts[0]), Person(second, network.hosts[1])
