#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Follows a table, and tells what happens at it, whoever plays."""

import argparse
import signal
import sys

import gi

gi.require_version("Parlor", "1.0")
from gi.repository import GLib, Parlor  # noqa: E402


def say(text: str) -> None:
    print(text, flush=True)


def on_moved(table: Parlor.Table, ply: int, player: int, move: str) -> None:
    say(f"{ply}. Player {player} plays {move}")


def on_undone(table: Parlor.Table, plies: int) -> None:
    say(f"Taken back to ply {plies}")


def on_started(table: Parlor.Table, starter: int) -> None:
    say(f"New round: player {starter} starts")


def on_ended(table: Parlor.Table, state: Parlor.State, score: int) -> None:
    # By the time of a signal, the table's properties already show its change.
    say("\n".join(table.get_board()))
    say(f"Result: {Parlor.state_to_string(state)}, score {score}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", help="such as tic-tac-toe/easy (default: the current)")
    name = parser.parse_args().table

    client = Parlor.Client.new_sync(None)
    table = client.get_table(name) if name else client.get_current()
    if table is None:
        parser.error("choose a table: " + ", ".join(each.get_id() for each in client.get_tables()))

    # The table and these handlers outlive a restart of the service.
    table.connect("moved", on_moved)
    table.connect("undone", on_undone)
    table.connect("started", on_started)
    table.connect("ended", on_ended)
    say(f"Following {table.get_id()}")

    loop = GLib.MainLoop()
    GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGINT, loop.quit)
    loop.run()


if __name__ == "__main__":
    try:
        main()
    except GLib.Error as error:
        sys.exit(error.message)
