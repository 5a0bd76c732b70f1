# SPDX-License-Identifier: LGPL-2.1-or-later
"""The window while the service, or the bus itself, does not answer."""

import contextlib
import os
import signal

import pytest

from app.hands import Hands
from app.rounds import FOUR, play, wait_for_moves
from harness import wait_for

WAITING = "Waiting for the game service"


@contextlib.contextmanager
def stopped(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_it_says_that_it_waits_and_then_carries_on(app, client, session):
    app.start(FOUR)
    with stopped(session.daemon_pid()):
        app.press("4")
        app.wait_for_speech(WAITING)
        assert app.find(WAITING, "label") and not app.find("Retry")
        app.press("h", "s", "Escape", "question", "Escape", "Left")
        app.wait_for_focus("Column 3")

    app.wait_for_name("Column 4, row 1: player 1")
    app.wait_until_gone(WAITING)
    app.press("5")
    wait_for_moves(client.table(FOUR), "4 5")


def test_it_opens_while_the_service_is_stopped(app, client, session, full):
    play(client.table(FOUR), "4")
    with stopped(session.daemon_pid()):
        app.launch(FOUR)
        app.wait_for_name("Waiting for the Games")
        if full:
            # The first call gives up after 25 seconds.
            app.wait_for_name("The game service can.t be reached")
    app.wait_for_name("Column 4, row 1: player 1")
    app.wait_until_gone("The game service")


def take_back(app):
    """Keys that are sent to a question as it closes are lost with it, so this waits it out."""
    app.press("u")
    app.wait_for_title("Take Back")
    app.press("Return")
    app.wait_for_title("Four in a Row")


@pytest.mark.parametrize("key, title", [("u", "Take Back"), ("ctrl+comma", "Preferences"),
                                        ("ctrl+question", ".*Shortcuts")])
def test_it_quits_from_a_window_over_the_board(app, client, key, title):
    table = play(client.table(FOUR), "1 2 1 2 1 2 1")
    app.start(FOUR).press(key)
    app.wait_for_title(title)
    app.quit()
    assert table["State"] == "player1-won"


def test_it_quits_while_calls_are_open(any_app, client, session):
    play(client.table(FOUR), "1 2 1 2 1 2 1")
    any_app.start(FOUR)
    with stopped(session.daemon_pid()):
        take_back(any_app)
        any_app.press("v", "Escape", "bracketleft", "4", "s")
        any_app.quit()


def test_it_answers_and_closes_while_the_bus_is_stopped(any_app, client, session):
    play(client.table(FOUR), "1 2 1 2 1 2 1")
    any_app.start(FOUR)
    hands = Hands(session)
    with stopped(session.bus.pid):
        take_back(any_app)
        hands.press("v", "Escape", "s", "Escape", "g", "Escape", "F1", "Escape", "l",
                    "bracketleft", "4", "Control_L+comma")
        wait_for(lambda: len(hands.windows()) == 2, "the preferences")
        hands.wait_until_handled()
        hands.press("Escape")
        wait_for(lambda: len(hands.windows()) == 1, "the preferences to close")
        any_app.wait_for_title("Four in a Row")
        hands.press("q")
        wait_for(lambda: not hands.windows(), "the window to close")
    assert any_app.process.wait() == 0


def test_it_links_to_no_call_that_waits(session, build):
    symbols = session.run(["nm", "--dynamic", "--undefined-only", "--just-symbols",
                           build.bindir / "parlor-app"]).stdout.split()
    assert any(name.startswith("parlor_table_play") for name in symbols)
    assert [name for name in symbols if "_sync" in name] == []
