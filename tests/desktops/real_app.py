# SPDX-License-Identifier: LGPL-2.1-or-later
"""The app under the real window managers, and heard through Orca there."""

from app.rounds import EASY, FOUR, wait_for_moves
from app.test_app_orca import play_a_whole_round_by_ear
from app.test_app_wayland import play_after_a_dialog, play_by_click_key_and_held_key
from desktops.desktop import WIDTH
from harness import wait_for


def toggle_maximized(app):
    """By a double click on the title, which the app hands to the window manager."""
    was_maximized = app.frame().is_maximized
    app.move_pointer(app.frame().x + app.frame().width // 3, app.frame().y + 20)
    app.click_pointer()
    app.click_pointer()
    wait_for(lambda: app.frame().is_maximized != was_maximized, "the window to change")
    app.wait_for_layout()


def test_plays_in_a_window(app, client):
    play_by_click_key_and_held_key(app.start(FOUR), client.table(FOUR), app.hold)
    app.take_picture("window")
    app.quit()


def test_plays_maximized_and_starts_so_again(app, client):
    table = client.table(FOUR)
    size = app.start(FOUR).frame()[3:5]
    toggle_maximized(app)
    wait_for(lambda: app.frame().width == WIDTH, "the whole width")
    app.wait_for_layout()
    play_by_click_key_and_held_key(app, table, app.hold)
    app.take_picture("maximized")
    app.quit()

    assert app.start().frame().is_maximized
    app.click(app.wait_for_name("Column 7"))
    wait_for_moves(table, "2 3 5 6 7")
    toggle_maximized(app)
    wait_for(lambda: app.frame()[3:5] == size, "the window's old size")
    app.click(app.wait_for_name("Column 1"))
    wait_for_moves(table, "2 3 5 6 7 1")
    app.quit()


def test_a_dialog_gives_the_keys_back(app):
    play_after_a_dialog(app.start(EASY))
    app.quit()


def test_orca_speaks_a_whole_round(app, client):
    play_a_whole_round_by_ear(app, client)
    app.take_picture("round")
