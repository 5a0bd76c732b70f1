# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs many callers at once. Each is a generator that yields a call and is resumed when it ends."""

from gi.repository import GLib

from harness import BusError


def error_of(call):
    """The short name of a finished call's error, or None."""
    try:
        call.result()
    except BusError as error:
        return error.short_name
    return None


def run_together(players):
    running = set(players)
    failures = []

    def resume(player):
        try:
            next(player).on_done = lambda: resume(player)
        except StopIteration:
            running.remove(player)
        except Exception as failure:
            failures.append(failure)

    for player in list(running):
        resume(player)
    # Every call has a deadline, so this never blocks for good.
    while running and not failures:
        GLib.MainContext.default().iteration(True)
    if failures:
        raise failures[0]
