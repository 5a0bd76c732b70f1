# SPDX-License-Identifier: LGPL-2.1-or-later
"""Fixtures for the tests of the service."""

import pytest

from puppet import Puppet


@pytest.fixture
def puppet(session):
    puppet = Puppet(session)
    yield puppet
    puppet.release("deaf", "stall", "stall-load")


@pytest.fixture
def client(session, puppet):
    return session.connect()


@pytest.fixture
def solo(client):
    """A table against a computer that always takes the first empty cell."""
    return client.table("puppet/easy")


@pytest.fixture
def duo(client):
    """A table for two."""
    return client.table("tic-tac-toe/two-player")
