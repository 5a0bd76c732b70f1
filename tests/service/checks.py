# SPDX-License-Identifier: LGPL-2.1-or-later
"""Assertions that the tests of the service share."""

import contextlib

import pytest

from harness import NAME, BusError
from harness.waiting import dispatch_pending

STATISTICS = ("played", "wins", "losses", "draws", "assisted", "streak", "best-streak",
              "best-score", "total-score")


def statistics(**counts):
    return {key: counts.get(key.replace("-", "_"), 0) for key in STATISTICS}


def notices(client):
    """The kind and the detail of each."""
    return [each[1:] for each in client.manager["Notices"]]


def is_waiting(call):
    """A reply that has come counts only once it is dispatched, which no plain call does."""
    dispatch_pending()
    return not call.done


def assert_has(table, **expected):
    properties = table.properties()
    assert {name: properties[name] for name in expected} == expected


@contextlib.contextmanager
def raises(short_name):
    """The block ends in this error, whose message is its name and then a reason."""
    with pytest.raises(BusError) as caught:
        yield caught
    is_standard = short_name in ("InvalidArgs", "LimitsExceeded")
    domain = "org.freedesktop.DBus" if is_standard else NAME
    assert caught.value.name == f"{domain}.Error.{short_name}", caught.value.message
    name, _, reason = caught.value.message.partition(": ")
    assert name == short_name and reason


@contextlib.contextmanager
def refused(short_name, table):
    """Like raises(), and the table neither changes nor signals."""
    before = table.properties()
    watcher = table.watch()
    with raises(short_name) as caught:
        yield caught
    assert watcher.take() == []
    assert table.properties() == before
