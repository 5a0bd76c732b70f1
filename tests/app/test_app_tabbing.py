# SPDX-License-Identifier: LGPL-2.1-or-later
"""The way round each page by Tab and Shift+Tab."""

import pytest

from app.rounds import FOUR, play
from harness import wait_for


def move_focus(app, key, start):
    def find_another():
        focus = app.wait_for_focus()
        return focus if focus.path != start.path else None

    app.press(key)
    return wait_for(find_another, f"{key} to leave {start.name!r}")


def go_round(app, key):
    """The names of the stops by their paths, from the next stop until that comes again."""
    stops, focus = {}, app.wait_for_focus()
    while (focus := move_focus(app, key, focus)).path not in stops:
        stops[focus.path] = focus.name
    return stops


@pytest.mark.parametrize("key, last_to_come", [
    ("Escape", "Move 2:"), ("f", "Play a Friend"), ("y", "Column 4: empty.+"),
    ("v", ".*numbered 2"), ("g", "Gomoku"), ("question", "Column 1"), ("s", "Played: 1"),
    ("p", "My own mistakes"),
], ids=["table", "lobby", "study", "review", "games", "help", "record", "progress"])
def test_shift_tab_goes_back_through_the_stops_of_tab(app, client, key, last_to_come):
    table = play(client.table(FOUR), "1 2 1 2 1 2 1")
    table.NewRound()
    play(table, "4 4")
    app.start(FOUR).press(key)
    app.wait_for_name(last_to_come)

    forward, backward = go_round(app, "Tab"), go_round(app, "shift+Tab")
    assert len(forward) > 3 and all(forward.values())
    assert [*backward] == [*forward][::-1]


@pytest.mark.parametrize("key", ["Down", "Page_Down"])
def test_down_leads_from_the_tabs_of_the_help_into_its_text(app, key):
    app.start(FOUR).press("question")
    app.wait_for_focus("Rules")
    app.press(key)
    app.wait_for_focus("The board stands upright")


def test_a_move_list_is_one_stop_and_has_the_arrows(app, client):
    play(client.table(FOUR), "1 2 3")
    app.start(FOUR).press("Tab", "Tab", "Tab")
    app.wait_for_focus("Move 3:")
    app.press("Left")
    app.wait_for_focus("Move 2:")
    app.press("Tab")
    app.wait_for_focus("Undo")
    app.press("shift+Tab", "Left", "Left", "Return")
    app.wait_for_focus("Column 4")
    app.wait_for_name("Column 2: empty")
