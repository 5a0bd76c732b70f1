# SPDX-License-Identifier: LGPL-2.1-or-later
"""Types into the real GNOME Shell and KRunner, reads their rows and chooses one."""

import pytest

from app.driver import APP_ID
from app.rounds import FOUR, TIC, wait_for_moves
from harness import options, wait_for

PERFECT = "tic-tac-toe/perfect"
FOUR_TITLE = "Four in a Row, Two players"


def hide_the_app(app):
    app.start(TIC).press("Left")
    app.work_in_another_window()


def press_open_board(app):
    # GNOME shows a notification's buttons only under the pointer.
    app.point_at_label("Tic-Tac-Toe, Perfect")
    app.point_at_label("Open Board")
    app.take_picture("notification")
    app.click_pointer()


def test_round_goes_through_every_front_end(app, client, session):
    table = client.table(FOUR)
    session.busctl("call", "org.parlor.Games1", table.path, table.interface, "Play", "s", "4")
    session.parlor("-t", FOUR, "move", "3")

    app.search("four 5", "Two players · player 1’s move · 2 discs played")
    app.wait_for_label("Four in a Row: play column 5")
    app.press("Return")
    wait_for_moves(table, "4 3 5")
    app.wait_for_label("Player 1 played column 5, row 1")
    assert session.daemon_pid(APP_ID) is None

    session.parlor("select", "tic-tac-toe/easy")
    app.search("connect 4 two", "Two players · player 2’s move · 3 discs played")
    app.press("Return")
    app.wait_for_window().wait_for_name("Column 5, row 1: player 1’s, last move")
    app.press("4")
    wait_for_moves(table, "4 3 5 4")


def test_window_behind_another_comes_forward_or_is_said_to_be_ready(app):
    hide_the_app(app)
    assert not app.says_ready()

    app.search("four two", "Two players · player 1’s move · empty board")
    app.press("Return")
    wait_for(lambda: app.frame(FOUR_TITLE), "the table")
    wait_for(lambda: app.frame().is_active or app.says_ready(), "the window, or word of it")
    app.take_picture("behind")


@pytest.mark.desktops("gnome-x11")
def test_window_is_raised_without_a_timestamp(app):
    hide_the_app(app)
    app.search("four two", "Two players · player 1’s move · empty board")
    app.press("Return")
    app.wait_for_title(FOUR_TITLE)


@pytest.mark.desktops("gnome-wayland", "gnome-x11")
def test_providers_button_brings_the_games(app):
    hide_the_app(app)
    app.search("four two", "Two players · player 1’s move · empty board")
    app.point_at_label("^Parlor$")
    app.click_pointer()
    app.wait_for_name("Qubic")
    wait_for(lambda: app.frame("(?!Notes).").is_active or app.says_ready(),
             "the window, or word of it")


@pytest.mark.parametrize("is_running", [False, True], ids=["closed", "behind"])
def test_notification_brings_the_board_forward(app, client, is_running):
    if is_running:
        hide_the_app(app)

    app.search("noughts perfect a1", "Perfect · your move · empty board")
    app.press("Return")
    wait_for_moves(client.table(PERFECT), "a1 b2")
    press_open_board(app)
    app.wait_for_title("Tic-Tac-Toe, Perfect")
    app.wait_for_name("b2.*: computer’s")


@pytest.mark.desktops("plasma-wayland", "plasma-x11")
def test_action_starts_the_next_round(app, client):
    table = client.table(PERFECT)
    table.Play("b2")
    table.Resign()
    app.search("noughts perfect", "Perfect · you resigned · 2 moves played")
    app.press("shift+Return")
    wait_for(lambda: table["State"] == "playing", "the next round")


def test_rows_of_every_game(app, client):
    for table, moves in [("gomoku/normal", "h8 h9 i9 g7 j10 k11 i8 g8 g9 i7"),
                         ("qubic/easy", "1a1 2b2 4d4 3c2 1d4 2c3"),
                         ("ultimate/hard", "e5 d4 b2 e6 e8 f5 h5 e4"),
                         (TIC, "b2 a1 c3"),
                         ("four-in-a-row/normal", "443554326543")]:
        client.table(table).SetUp(options(moves=moves))

    app.open_search()
    app.type("parlor")
    latest = ["Normal · your move · 12 discs played",
              "Two players · player 2’s move · 3 moves played",
              "Hard · your move · 8 moves played",
              "Easy · your move · 6 moves played",
              "Normal · your move · 10 stones played"][:app.rows_in_sight]
    wait_for(lambda: app.rows()[:len(latest)] == latest, "the latest rounds")
    app.take_picture("rows")


def test_rows_of_one_game_can_be_told_apart(app, client):
    client.table(FOUR).Play("4")
    app.open_search()
    app.type("four")
    wait_for(lambda: app.rows()[:2] == ["Two players · player 2’s move · 1 disc played",
                                        "Normal · your move · empty board"], "the levels")
    app.take_picture("levels")
