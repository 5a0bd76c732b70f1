# SPDX-License-Identifier: LGPL-2.1-or-later
"""Rounds played in the real window, by keys and by pointer."""

import time

import pytest

from app.driver import App
from app.rounds import EASY, FOUR, TIC, come_to_a_win, play, wait_for_moves
from harness import options, wait_for


def test_each_key_that_drops_a_disc(app, client):
    table = client.table(FOUR)
    app.start(FOUR).wait_for_focus("Column 4")
    moves = ""
    for keys, move in [("Left Return", 3), ("Right Right space", 5), ("a Down", 4),
                       ("d d d d d KP_Enter", 7), ("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5),
                       ("6", 6), ("9 8 7", 7)]:
        app.press(*keys.split())
        moves += f" {move}"
        wait_for_moves(table, moves)
        app.wait_for_speech(f"played column {move}")
    app.wait_for_name("Column 3, from the bottom: player 1.s, player 1.s")
    assert app.find("0 wins\n15 discs left") and app.find("0 wins\n16 discs left")
    assert app.find(r"Move 11: Player 1 played column 7")


def test_a_round_is_played_to_its_end_and_enter_starts_the_next(app, client):
    table = client.table(FOUR)
    app.start(FOUR)
    for count, key in enumerate("1212121", 1):
        app.press(key)
        app.wait_for_name(f"Move {count}:")
    app.wait_for_speech("played column 1, row 4.*Player 1 won")
    assert app.find("Player 1 won", "label") and app.find("1 win") and app.find("0 wins")
    assert app.find("Column 1, row 4: .*winning")

    wait_for(lambda: app.press("Return") or table["State"] == "playing", "the next round")
    app.wait_for_name("Player 2.s turn")


def test_a_win_shows_its_score_and_what_it_set_anew(app, client):
    table = client.table(EASY)
    move = come_to_a_win(client, table)
    points = sum(points for _, points in table["ScoreParts"])
    app.start(EASY).wait_for_name(f"A win can still earn {points} points\n"
                                  "Win with 900 points to become Expert")
    app.press(move)
    app.wait_for_speech(f"You won. That earns {points} points")
    names = app.names()
    assert {"Score", str(points), "New best score", "New Round", "Review"} <= set(names)
    assert all(str(part) in names for _, part in table["ScoreParts"])


def test_a_held_key_plays_once_and_never_skips_the_result(app, client):
    table = play(client.table(FOUR), "4 1 4 1")
    app.start(FOUR)

    def hold(key):
        # The server repeats a key after two thirds of a second.
        app.xdotool("keydown", key, "sleep", 1.6, "keyup", key, "key", "l")
        app.wait_for_speech("played column 4")

    hold("4")
    play(table, "2")
    app.wait_for_name("Move 6:")
    assert table["Moves"] == list("414142")
    hold("Return")
    assert (table["Moves"], table["State"]) == (list("4141424"), "player1-won")


def test_the_first_focus_is_told_again_for_a_screen_reader_that_missed_it(app):
    if not app.has_gtk("4.18"):
        pytest.skip("this GTK has no way to repeat it")
    app.listen_for_focus()
    column = app.start(FOUR).wait_for_focus("Column 4")
    wait_for(lambda: app.told_focused.count(column.path) > 1, "the focus to be told again")


def test_a_click_drops_and_a_double_click_drops_once(app, client):
    table = client.table(FOUR)
    app.set_gtk_settings(double_click_time=5000)
    app.start(FOUR)
    app.click(app.wait_for_name("Column 2"), times=2)
    app.wait_for_name("Move 1:")
    app.click(app.find("Column 6, row 5"))
    wait_for_moves(table, "2 6")

    app.point_at(app.find("Column 7"))
    app.press("Return")
    wait_for_moves(table, "2 6 7")


def test_a_window_that_opens_under_the_pointer_keeps_its_cursor(app, client):
    app.start(FOUR).point_at(app.wait_for_name("Column 7"))
    app.quit()
    app.start(FOUR).wait_for_name("Column 7")
    app.press("Left", "Return")
    wait_for_moves(client.table(FOUR), "3")


def test_a_pointer_that_is_put_where_it_rests_leaves_the_cursor_to_the_keys(app, client):
    column = app.start(FOUR).wait_for_name("Column 7")
    app.point_at(column)
    app.press("Left", "Return")
    wait_for_moves(client.table(FOUR), "6")
    app.point_at(column)
    app.press("Left", "Return")
    wait_for_moves(client.table(FOUR), "6 5")


def open_the_title_bars_menu(app):
    games = app.wait_for_name("Games$", "button")
    app.point_at(games, "mousemove_relative", app.locate(games)[2] // 2 + 12, 0, "click", 3)


@pytest.mark.parametrize("opens", [lambda app: app.press("F10"),
                                   lambda app: app.click(app.wait_for_name("Coach$")),
                                   open_the_title_bars_menu],
                         ids=["main", "coach", "title bar"])
def test_the_keys_go_back_to_the_board_when_a_menu_closes(app, client, opens):
    app.start(FOUR).press("Left")
    app.wait_for_focus("Column 3")
    opens(app)
    app.wait_for_menu()
    app.press("Escape")
    app.wait_for_focus("Column 3")
    app.press("Left", "Return")
    wait_for_moves(client.table(FOUR), "2")


def test_a_full_column_refuses(app, client):
    table = play(client.table(FOUR), "4 4 4 4 4 4")
    revision = table["Revision"]
    app.start(FOUR).press("4")
    app.wait_for_speech("Column 4 is full")
    assert table["Revision"] == revision


def test_a_new_round_against_the_computer_asks_first(app, client):
    table = play(client.table(EASY), "4")
    app.start(EASY).press("n")
    assert any("counts as a loss" in text for text in app.answer("Start a New Round?", "Cancel"))
    assert len(table["Moves"]) == 2

    app.press("n")
    app.answer("Start a New Round?", "Resign")
    wait_for_moves(table, "")
    assert table["Statistics"]["losses"] == 1


@pytest.mark.parametrize("name, key, heading, verb", [
    (FOUR, "n", "Start a New Round?", "Discard"),
    (EASY, "n", "Start a New Round?", "Discard"),
    ("tic-tac-toe/easy", "c", "Let the Computer Start?", "Discard"),
])
def test_a_round_that_counts_for_nothing_is_not_discarded_unasked(app, client, name, key, heading,
                                                                  verb):
    table = client.table(name)
    table.SetUp(options(moves=" ".join(table["LegalMoves"][:2])))
    app.start(name).press(key)
    app.answer(heading, "Cancel")
    assert len(table["Moves"]) == 2

    app.press(key)
    app.answer(heading, verb)
    wait_for(lambda: len(table["Moves"]) < 2, "the new round")


def test_the_button_and_a_practice_round_ask_before_they_discard_a_round(app, client):
    table = play(client.table(TIC), "b2 a1")
    table.Resign()
    table.NewRound()
    app.start(TIC)
    app.press("9")
    app.wait_for_name("Move 1:")
    app.click(app.find("New Round", "button"))
    app.answer("Start a New Round?", "Cancel")

    app.press("s")
    app.click(app.wait_for_name(".*resigned, .*2 moves"))
    app.wait_for_speech("No lesson was found")
    app.press("t")
    assert any("discards" in text for text in app.answer("Start a Practice Round?", "Cancel"))
    assert table["Moves"] == ["c3"]


def test_a_question_is_about_the_position_that_it_was_asked_on(app, client):
    table = play(client.table(EASY), "4")
    app.start(EASY).press("n")
    wait_for(lambda: len(app.windows()) == 2, "the dialog")
    table.Play("4")
    app.answer("Start a New Round?", "Resign")
    app.wait_for_speech("The table has changed")
    assert (len(table["Moves"]), table["Statistics"]["played"]) == (4, 0)


def test_undo_tells_its_cost_once_and_redo_reverses_it(app, client):
    table = play(client.table(EASY), "4 4")
    moves = table["Moves"]
    app.start(EASY).press("u")
    assert any("assisted" in text for text in app.answer("Take Back the Move?", "Undo"))
    app.wait_until_gone("Move 3:")
    app.press("u")
    app.wait_for_name("Column 4: empty")
    assert app.find("Assisted")

    app.press("r")
    app.wait_for_name("Move 2:")
    app.press("r")
    app.wait_for_name("Move 4:")
    assert table["Moves"] == moves


def test_the_computer_may_start_and_the_person_resign(app, client):
    table = client.table(EASY)
    app.start(EASY).click(app.wait_for_name("Opponent: Easy", "button"))
    app.wait_for_name("Let the _?Computer Start · as practice", "menu item").activate()
    assert any("practice" in text for text in app.answer("Let the Computer Start?", "Start"))
    app.wait_for_speech("The computer played")
    assert (table["Starter"], table["Standing"]) == (2, "practice")
    app.wait_for_name("Practice, since the computer started")

    table.NewRound()
    table.Play("4")
    app.wait_for_name("Move 2:")
    app.choose_from_menu("r")
    app.answer("Resign This Round?", "Resign")
    app.wait_for_name("You resigned", "label")


def test_the_answer_appears_after_the_disc_has_landed(session, client):
    app = App(session, animations=True).start(EASY)
    start = time.monotonic()
    app.press("4")
    app.wait_for_speech("The computer played")

    # Two falls of at least five cells, and the pause between them.
    assert time.monotonic() - start > 0.9
    assert len(client.table(EASY)["Moves"]) == 2


def test_keys_on_a_board_without_gravity(app, client):
    table = client.table(TIC)
    app.start(TIC).wait_for_focus("b2")
    moves = ""
    for keys, move in [("Up Return", "b3"), ("Down Down Left space", "a1"), ("9", "c3"),
                       ("KP_5", "b2")]:
        app.press(*keys.split())
        moves += f" {move}"
        app.wait_for_speech(f"played {move}")
    app.press("5")
    app.wait_for_speech("b2 is taken")
    wait_for_moves(table, moves)


def test_letters_work_under_a_cyrillic_layout(app, client, session):
    table = play(client.table(FOUR), "4")
    app.start(FOUR)
    session.run(["setxkbmap", "ru,us"])
    wait_for(lambda: app.press("Cyrillic_ghe") or table["Moves"] == [], "the key of U to undo")


def test_sounds_can_be_turned_off(app, client, session):
    table = client.table(FOUR)
    app.start(FOUR, env={"G_MESSAGES_DEBUG": "parlor-app", "G_MESSAGES_PREFIXED": ""},
              stdout=open(session.directory / "heard", "w"))
    heard = (session.directory / "heard").read_text
    table.Play("4")
    wait_for(lambda: "drop.wav" in heard(), "a sound")
    assert (session.build.datadir / "parlor/sounds/drop.wav").read_bytes().startswith(b"RIFF")

    app.press("ctrl+comma")
    app.wait_for_focus("Board Theme")
    app.press("Tab", "Tab")
    app.wait_for_focus("Sounds")
    app.press("space")
    settings = session.home / ".config/glib-2.0/settings/keyfile"
    wait_for(lambda: settings.exists() and "sound=false" in settings.read_text(), "the setting")
    play(table, "4 4")
    app.wait_for_name("Move 3:")
    assert heard().count(".wav") == 1
