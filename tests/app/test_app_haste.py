# SPDX-License-Identifier: LGPL-2.1-or-later
"""Hands that are quicker than the window, on desktops with and without an accessibility bus."""

import pytest

from app.driver import App
from app.rounds import TIC, play, wait_for_moves
from harness import wait_for


@pytest.fixture(autouse=True)
def poisons_freed_memory(session):
    session.setenv(MALLOC_PERTURB_=165)


def play_by_key(app, table, key, moves):
    app.press(key)
    wait_for_moves(table, moves)


def test_whatever_speaks_can_be_used(any_app, client, session):
    table = client.table(TIC)
    any_app.start(TIC)
    for key, moves in ("5", "b2"), ("1", "b2 a1"), ("8", "b2 a1 b3"), ("3", "b2 a1 b3 c1"):
        play_by_key(any_app, table, key, moves)
    any_app.press("b", "l", "5", "h", "e", "t")
    session.run(["parlor-app", "chess"])
    play_by_key(any_app, table, "2", "b2 a1 b3 c1 b1")
    any_app.press("v", "Home", "s", "g", "question")
    any_app.quit()


@pytest.mark.parametrize("key", ["5", "l"])
def test_toasts_may_come_faster_than_they_appear(any_app, client, key):
    table = play(client.table(TIC), "b2")
    any_app.start(TIC)
    for delay in 300, 20:
        any_app.xdotool("key", "--delay", delay, *key * 10)
    play_by_key(any_app, table, "1", "b2 a1")
    any_app.quit()


def test_a_refusal_is_shown_once_and_then_goes(session, client):
    play(client.table(TIC), "b2")
    app = App(session, animations=True).start(TIC)
    app.xdotool("key", "--delay", 300, *"555555")
    wait_for(lambda: sum("b2 is taken" in name for name in app.names()) == 1, "one refusal")
    app.wait_until_gone(".*b2 is taken")
