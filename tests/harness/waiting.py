# SPDX-License-Identifier: LGPL-2.1-or-later
"""Waits for conditions, so that no test has to guess how fast the machine is."""

import time

from gi.repository import GLib

# Seconds. Only a failing test ever waits this long.
DEADLINE = 60


def dispatch_pending():
    while GLib.MainContext.default().iteration(False):
        pass


def wait_for(condition, what="the condition", timeout=DEADLINE):
    """Returns condition()'s first true value. D-Bus signals and replies arrive meanwhile."""
    deadline = time.monotonic() + timeout
    pause = 0.0005
    while True:
        dispatch_pending()
        value = condition()
        if value:
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s in vain for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.05)
