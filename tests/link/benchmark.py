#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Times a move from Play at one table to the signal Moved at the friend's, over loopback.

Usage: benchmark.py BUILD-DIRECTORY

Its floor is two moves at a two-player table and one bare TLS round trip. Figures are medians of
samples that take turns.
"""

import contextlib
import os
import socket
import ssl
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from gi.repository import GLib

from harness import TABLE, Build, Session, wait_for
from harness.friends import LINK, LOOPBACK, Person, befriend

GAME = "four-in-a-row"
# Both sides fill the board's left half without a line.
ROUND = "1 2 1 2 1 2 2 1 2 1 2 1 3 3 3 3 3 3".split()
ROUNDS = 50
GOAL = 3


def open_echo(key):
    """A TLS connection to a process that sends back what it gets."""
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(key)
    client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    client.check_hostname = False
    client.verify_mode = ssl.CERT_NONE

    with socket.create_server((LOOPBACK, 0)) as listener:
        if os.fork() == 0:
            with contextlib.suppress(OSError):
                stream = server.wrap_socket(listener.accept()[0], server_side=True)
                while data := stream.recv(4096):
                    stream.sendall(data)
            os._exit(0)
        return client.wrap_socket(socket.create_connection(listener.getsockname()))


def time_echo(stream):
    start = time.perf_counter()
    stream.sendall(bytes(200))
    stream.recv(4096)
    return time.perf_counter() - start


def time_move(table, move, watched):
    """Until the watched table signals it. Python would be slow to unpack any other signal."""
    arrivals = []
    connection = watched.client.connection
    subscription = connection.signal_subscribe(None, TABLE, "Moved", watched.path, None, 0,
                                               lambda *_: arrivals.append(time.perf_counter()))
    watched.client.call_bus("GetId")

    start = time.perf_counter()
    call = table.begin("Play", move)
    while not arrivals:
        GLib.MainContext.default().iteration(True)
    call.result()
    connection.signal_unsubscribe(subscription)
    return arrivals[0] - start


def add_person(stack, build):
    # On the build's disk, since a temporary folder may be in memory.
    home = stack.enter_context(tempfile.TemporaryDirectory(dir=build.directory))
    return Person(stack.enter_context(Session(build, Path(home))))


def main(directory):
    build = Build(Path(directory))
    build.install()
    with contextlib.ExitStack() as stack:
        people = add_person(stack, build), add_person(stack, build)
        tables = befriend(*people, GAME)
        local = people[0].client.table(f"{GAME}/two-player")
        echo = stack.enter_context(open_echo(people[0].session.saves.parent / "link-key.pem"))

        samples = []
        for _ in range(ROUNDS):
            for move in ROUND:
                mover = tables[0]["ToMove"] - 1
                remote = time_move(tables[mover], move, tables[1 - mover])
                wait_for(lambda: tables[mover]["Friend"]["Delivered"])
                samples.append((remote, time_move(local, move, local), time_echo(echo)))
            local.NewRound()
            tables[0].NewRound()
            people[1].wait(GAME, Moves=[])
        status = Path(f"/proc/{people[0].session.daemon_pid(LINK)}/smaps_rollup").read_text()

    remote, move, trip = (1000 * median(column) for column in zip(*samples))
    ratio = remote / (2 * move + trip)
    print(f"to the friend's table: {remote:.3f} ms; a local move: {move:.3f} ms; "
          f"a TLS round trip: {trip:.3f} ms; "
          f"ratio {ratio:.2f} (goal {GOAL}: {'met' if ratio <= GOAL else 'MISSED'})")
    print(f"parlor-link's share of memory: {int(status.split('Pss:')[1].split()[0]) >> 10} MiB")


if __name__ == "__main__":
    main(*sys.argv[1:])
