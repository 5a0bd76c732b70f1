# SPDX-License-Identifier: LGPL-2.1-or-later
"""Many clients at once, and one that never reads."""

import random
import re
import signal
from pathlib import Path

import pytest
from gi.repository import Gio

from harness import NAME, TABLE, object_path, options, wait_for
from harness.bus import PROPERTIES
from harness.waiting import dispatch_pending
from model import CELLS, Model, read_history
from players import error_of, run_together

TABLES = ["puppet/easy", "puppet/normal", "puppet/hard", "puppet/two-player",
          "tic-tac-toe/two-player"]
REFUSALS = {"Stale", "GameOver", "NotYourTurn", "IllegalMove", "NothingToUndo", "NothingToRedo"}


def race(client, chance, count, accepted):
    """Reads a table's revision and acts on it, as every other client does meanwhile."""
    for _ in range(count // 2):
        name = chance.choice(TABLES)
        table = client.table(name)
        reading = client.begin(table.path, PROPERTIES, "Get", "ss", TABLE, "Revision")
        yield reading
        revision = reading.result()

        method, = chance.choices(["Play", "Undo", "Redo", "Resign", "NewRound"], [24, 3, 3, 1, 2])
        args = [chance.choice(CELLS)] if method == "Play" else []
        if method == "NewRound":
            call = table.begin("SetUp", options(revision=revision))
        else:
            call = table.begin(f"{method}At", revision, *args)
        yield call
        if error_of(call):
            assert error_of(call) in REFUSALS
        else:
            assert revision not in accepted[name], "two calls were accepted at one revision"
            accepted[name][revision] = (method, *args)


def listen(client):
    """The events of every table. Unpacking the properties too would slow the clients down."""
    events = []
    client.connection.signal_subscribe(
        NAME, TABLE, None, None, None, Gio.DBusSignalFlags.NONE,
        lambda connection, sender, path, interface, name, args: events.append((path, name, *args)))
    client.call_bus("GetId")
    return events


def replay(name, calls, events):
    """The model after the accepted calls. The events tell where the computer got its move in."""
    model = Model(name)
    for method, *args in calls:
        getattr(model, method)(*args)
        upcoming = events[len(model.events):len(model.events) + 1]
        if model.is_thinking and upcoming and upcoming[0][0] == "Moved":
            model.answer()
    return model


def private_kibibytes(pid):
    return int(re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


@pytest.mark.threads
def test_fifty_clients_see_one_order_of_events(build, session, client, full):
    pid = session.start_daemon()
    clients = [session.connect() for _ in range(50)]
    listeners = {each: listen(each) for each in (client, *clients[:2])}
    accepted = {name: {} for name in TABLES}
    chance = random.Random(1)
    calls = 100_000 if full else 3000

    memory = []
    for _ in range(5):
        run_together([race(each, chance, calls // 5 // len(clients), accepted) for each in clients])
        memory.append(private_kibibytes(pid))

    for each in listeners:
        each.manager["Version"]
    dispatch_pending()
    first, second, third = listeners.values()
    assert first == second == third

    for name, by_revision in accepted.items():
        events = [event[1:] for event in first if event[0] == object_path(name)]
        model = replay(name, [by_revision[key] for key in sorted(by_revision)], events)
        assert events and model.events == events
        assert model.matches(client.table(name).properties())
        assert read_history(client.table(name)) == model.history
    assert session.daemon_pid() == pid

    print(f"{calls} calls, {sum(map(len, accepted.values()))} changes, {len(first)} events; "
          f"private memory after each fifth: {memory} KiB")
    # A sanitizer holds on to freed memory, and looks for leaks itself.
    assert build.sanitizers or memory[-1] - memory[0] < 512


def test_a_watcher_that_never_reads_blocks_nobody(session, duo, full):
    stuck = session.spawn(["gdbus", "monitor", "--session", "--dest", NAME])
    session.start_daemon()
    while "is owned by" not in stuck.stdout.readline():
        assert stuck.poll() is None
    stuck.send_signal(signal.SIGSTOP)

    # Several times what the stuck watcher's socket can hold.
    count = 5000 if full else 300
    watcher = listen(duo.client)
    for _ in range(count):
        duo.Play("a1")
        duo.Undo()
        dispatch_pending()
    wait_for(lambda: len(watcher) == 2 * count, "every signal")
