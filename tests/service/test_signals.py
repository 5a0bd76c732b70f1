# SPDX-License-Identifier: LGPL-2.1-or-later
"""The order of signals and replies on the wire."""

from gi.repository import Gio

from harness import NAME, TABLE, options, wait_for
from puppet import play


def record_wire(client):
    """Every table's signal and every reply that the service sends a client, as it arrives."""
    wire = []

    def record(connection, message, is_incoming):
        if is_incoming and message.get_sender().startswith(":"):
            is_signal = message.get_message_type() == Gio.DBusMessageType.SIGNAL
            body = message.get_body()
            wire.append((message.get_member() if is_signal else "reply",
                         body.unpack() if body else ()))
        return message

    client.call_bus("AddMatch", "s", f"type='signal',sender='{NAME}'")
    client.connection.add_filter(record)
    return wire


def test_properties_come_first_then_signals_then_the_reply(session, client, solo):
    session.start_daemon()
    wire = record_wire(client)

    def assert_sends(call, *expected):
        """Each of expected is a signal's name and the properties known when it arrives."""
        wire.clear()
        call()
        assert wire[-1][0] == "reply"
        known, seen = {}, []
        for name, args in wire[:-1]:
            if name == "PropertiesChanged":
                assert (args[0], args[2]) == (TABLE, [])
                known.update(args[1])
            else:
                seen.append((name, dict(known)))
        assert [name for name, _ in seen] == [name for name, _ in expected]
        for (_, known), (_, properties) in zip(seen, expected):
            assert properties.items() <= known.items()

    assert_sends(lambda: solo.Play("a3"),
                 ("Moved", {"Moves": ["a3"], "ToMove": 2, "Revision": 1}),
                 ("Moved", {"Moves": ["a3", "a1"], "ToMove": 1, "Revision": 2}))
    solo.Play("b3")
    assert_sends(lambda: solo.Play("c3"),
                 ("Moved", {"Revision": 5}), ("Ended", {"State": "player1-won", "Score": 500}))
    assert_sends(solo.Undo, ("Undone", {"State": "playing", "Standing": "practice"}))
    assert_sends(solo.Redo, ("Moved", {"ToMove": 0}), ("Ended", {"State": "player1-won"}))
    assert_sends(lambda: solo.SetUp(options(starter=2)),
                 ("Started", {"Moves": [], "Starter": 2}), ("Moved", {"Moves": ["a1"]}))
    assert_sends(solo.Resign, ("Ended", {"Resigned": True}))


def test_two_clients_and_a_watcher_see_the_same(session, puppet):
    clients = [session.connect() for _ in range(3)]
    session.start_daemon()
    watchers = [client.watch() for client in clients]

    # Nobody waits for a reply, so the calls race.
    calls = [client.table(name).begin(method, *args)
             for method, *args in [("Play", "a1"), ("Play", "b2"), ("Undo",), ("Play", "c3"),
                                   ("Resign",), ("NewRound",)] * 3
             for name in ("puppet/easy", "puppet/two-player")
             for client in clients[:2]]
    wait_for(lambda: all(call.done for call in calls), "every reply")

    first, second, third = (watcher.take() for watcher in watchers)
    assert first == second == third
    assert {each.name for each in first} == {"PropertiesChanged", "Moved", "Undone", "Started",
                                             "Ended"}


def test_the_signals_of_a_round(solo):
    watcher = solo.watch()
    play(solo, "a3 b3 c3")
    solo.NewRound()
    assert watcher.take_events() == [
        ("Moved", 1, 1, "a3"), ("Moved", 2, 2, "a1"), ("Moved", 3, 1, "b3"), ("Moved", 4, 2, "b1"),
        ("Moved", 5, 1, "c3"), ("Ended", "player1-won", 500), ("Started", 1)]
