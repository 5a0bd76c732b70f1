# SPDX-License-Identifier: LGPL-2.1-or-later
"""Waits for conditions, so that no test has to guess how fast the machine is."""

import time

from gi.repository import GLib

# Seconds. Only a failing test ever waits this long.
DEADLINE = 60
LONGEST_PAUSE = 0.05
LONGEST_REST = 0.2


def dispatch_pending():
    while GLib.MainContext.default().iteration(False):
        pass


def wait_for(condition, what="the condition", timeout=DEADLINE):
    """Returns condition()'s first true value. D-Bus signals and replies arrive meanwhile."""
    deadline = time.monotonic() + timeout
    pause = 0.0005
    while True:
        dispatch_pending()
        start = time.monotonic()
        value = condition()
        if value:
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s in vain for {what}")
        # A costly look, such as a walk over a window, would take the processor from what it awaits.
        rest = min(time.monotonic() - start, LONGEST_REST)
        time.sleep(max(pause, rest))
        pause = min(pause * 1.5, LONGEST_PAUSE)
