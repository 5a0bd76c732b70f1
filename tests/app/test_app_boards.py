# SPDX-License-Identifier: LGPL-2.1-or-later
"""Every style of board, for every kind of person and screen."""

import pytest

from app.driver import NO_GL, App
from app.rounds import FOUR, TIC, play, wait_for_moves
from harness import wait_for

ODD_GAMES = ("vast", "well", "wall", "pond", "tower")


@pytest.fixture
def odd_games(session, build):
    session.add_plugins(*(build.file(f"tests/app/{name}.so") for name in ODD_GAMES))


def test_the_painter_keeps_its_laws_on_every_board(session, build, odd_games):
    report = session.run([build.file("tests/app/check-painter")]).stdout
    assert all(f"/painter/{name}/" in report for name in (*ODD_GAMES, "qubic"))


def test_games_that_nobody_has_seen_can_be_played(app, client, session, odd_games):
    app.start()
    for game, cell, move in [("vast", "s19", "s19"), ("well", "Column 2, row 9", "2"),
                             ("wall", "e2", "e2"), ("tower", "5c1", "5c1")]:
        session.run(["parlor-app", f"{game}/two-player"])
        app.wait_for_name(f"<b>Odd</b> & {game}", "label")
        app.click(app.wait_for_name(f"{cell}: empty"))
        wait_for_moves(client.table(f"{game}/two-player"), move)


def test_the_board_can_be_read_without_playing(app, client):
    table = play(client.table(FOUR), "4 4 5")
    app.start(FOUR).wait_for_focus("Column 4, from the bottom: player 1.s, player 2.s")
    for key, name in [("Up", "Column 4, row 1: player 1"), ("Up", "Column 4, row 2: player 2"),
                      ("Right", "Column 5, row 2: empty"),
                      ("Down", "Column 5, row 1: player 1.s, last move"),
                      ("Left", "Column 4, row 1")]:
        app.press(f"shift+{key}")
        app.wait_for_focus(name)

    for _ in range(2):
        app.press("b")
        app.wait_for_speech("Column 4, from the bottom: player 1.s, player 2.s")
    app.press("l")
    app.wait_for_speech("Player 1 played column 5, row 1")
    assert len(table["Moves"]) == 3

    app.find("Column 1").activate()
    wait_for_moves(table, "4 4 5 1")


def test_blocks_tell_which_is_next(app, client):
    table = client.table("ultimate/two-player")
    app.start("ultimate/two-player").wait_for_name("f6.*Sends the opponent to: top right")
    app.press("5", "9")
    app.wait_for_speech("played f6.*Next board: top right")
    app.wait_for_focus("h8")
    assert not app.find("a1").has_state("sensitive")

    app.press("1")
    app.wait_for_speech("played g7.*Next board: bottom left")
    app.click(app.find("e5"))
    app.wait_for_speech("bottom left")
    wait_for_moves(table, "f6 g7")


def test_page_keys_change_the_layer(app, client):
    app.start("qubic/two-player").wait_for_focus("1c2")
    app.press("Page_Down", "Page_Down", "Page_Down", "Page_Down", "Page_Up", "Up", "Return")
    app.wait_for_speech("played 3c3")
    app.click(app.find("4a4"))
    wait_for_moves(client.table("qubic/two-player"), "3c3 4a4")


@pytest.mark.parametrize("points", [10, 20])
def test_every_page_fits_a_phone(session, client, points):
    play(client.table(FOUR), "1 2 1 2 1 2 1")
    app = App(session)
    app.set_gtk_settings(font_name=f"Sans {points}", decoration_layout=":close")
    app.set_preferences(window_size="(360, 640)")
    app.start(FOUR)

    def check_size(*names):
        assert app.xdotool("getactivewindow", "getwindowgeometry").endswith("360x640")
        for name in names:
            x, y, width, height = app.locate(app.wait_for_name(name))
            assert 0 <= x <= 360 - width and 0 <= y <= 640 - height, name

    check_size("Column 1, row 1", "Column 7, row 6", "New Round", "Player 1 won", "Games$",
               "Play$", "Puzzles$", "Study$", "Friend$", "Opponent")
    assert app.find("Player 1 won").extents[3] > 2 * points
    for key, name in [("v", "Lesson"), ("s", "Played"), ("g", "Qubic"), ("question", "Rules"),
                      ("p", "Against the Rival")]:
        app.press(key)
        app.wait_for_name(name)
        check_size()
        app.press("Escape")
        app.wait_until_gone(name)
    session.run(["parlor-app", "qubic/hard"])
    app.wait_for_name("4d1")
    check_size("1a4", "4d1", "Hint", "New Round")
    session.run(["parlor-app", "qubic/puzzle"])
    check_size("Next Puzzle", "Choose")


def test_large_text_on_a_phone_cuts_no_name_short(app, client):
    play(client.table(TIC), "b2").Resign()
    app.set_gtk_settings(font_name="Sans 20", decoration_layout=":close")
    app.set_preferences(window_size="(360, 640)")
    app.start(TIC)

    def measure():
        return [app.find(f"{name}$", "label").extents[2] for name in ("Player 1", "Player 2")]

    widths = wait_for(lambda: all(measure()) and measure(), "the layout")
    # A button's label fills the button, so it is held against a name that is a little longer.
    assert app.find("Review$", "label").extents[2] > 0.7 * widths[0]
    app.xdotool("getactivewindow", "windowsize", 1200, 900)
    wait_for(lambda: app.find("Review", "button").extents[0] > 360, "the panel beside the board")
    assert widths == measure()


def test_a_toast_covers_no_button_and_a_long_name_is_whole(app, client):
    name = "Wolfgang Amadeus Mozart"
    play(client.table(TIC), "b2").SetNames(name, "")
    app.set_preferences(window_size="(360, 640)")
    app.start(TIC).press("ctrl+c")
    _, top, _, height = wait_for(
        lambda: (toast := app.wait_for_name(".*copied", "label").extents)[3] and toast, "a size")
    _, tab_top, _, tab_height = app.find("Study", "button").extents
    assert tab_top + tab_height <= top and top + height <= app.find("Opponent").extents[1]
    assert app.find(f"{name}$", "label").extents[2] > 150


def test_the_board_does_not_mirror_from_right_to_left(app):
    app.start(FOUR, env={"GTK_DEBUG": "invert-text-dir"})
    assert app.find("New Round", "button").extents[0] < app.find("Column 1, row 1").extents[0] \
        < app.find("Column 7, row 1").extents[0]
    app.press("Right")
    app.wait_for_focus("Column 5")


def test_no_korean_line_ends_inside_a_word(session, build, display):
    report = session.run([build.file("tests/app/check-hangul")],
                         env={"GTK_A11Y": "none", **NO_GL}).stdout
    assert "ok 1 /hangul/words-stay-whole" in report
