# SPDX-License-Identifier: LGPL-2.1-or-later
"""The rival, puzzles, progress and names."""

import pytest

from app.rounds import FOUR, play
from harness import wait_for
from harness.solver import Puzzle


def test_a_wrong_move_is_refuted_and_the_puzzle_tried_again(app, client):
    puzzle = Puzzle(client, "four-in-a-row", "win-in-2")
    first = puzzle["Id"]
    app.start(FOUR).press("z")
    app.wait_for_speech("Puzzles: Win in 2 moves")
    app.press(puzzle.wrong())
    app.wait_for_speech("Not this one.* (This move|The other side)")
    app.wait_for_name(".*numbered 2")
    app.click(app.find("Try Again", "button"))
    app.wait_for_speech("Taken back. Win in 2 moves")
    for words in "Win in 1 move", "Found in the end":
        app.press(puzzle.right())
        app.wait_for_speech(words)

    app.press("p")
    app.wait_for_speech("At Puzzles: About [0-9]+ so far")
    app.click(app.wait_for_name("Win in 2, Missed 1 of 1"))
    wait_for(lambda: puzzle["Id"] != first, "the next puzzle")
    wait_for(lambda: not app.find("To Practise"), "the table's page")
    assert puzzle.table["PuzzleTheme"] == "win-in-2"


@pytest.mark.parametrize("looks_back", [False, True])
def test_each_refutation_is_shown_on_the_board_of_its_own_game(app, client, session, looks_back):
    for game, theme in ("tic-tac-toe", "hold"), ("four-in-a-row", "win-in-2"):
        puzzle = Puzzle(client, game, theme)
        puzzle.table.Play(puzzle.wrong())
    app.start("tic-tac-toe/puzzle").wait_for_name(r"[a-c]\d.*numbered 2")
    for game, cell in ("four-in-a-row", r"Column \d"), ("tic-tac-toe", r"[a-c]\d"):
        if looks_back:
            app.press("comma")
            app.wait_for_name("Looking back")
            assert not app.find("Try Again", "button")
        session.run([session.build.bindir / "parlor-app", f"{game}/puzzle"])
        app.wait_for_name(cell + ".*numbered 2")


def test_a_draw_that_was_held_is_told_and_enter_sets_the_next(app, client):
    puzzle = Puzzle(client, "tic-tac-toe", "hold")
    first = puzzle["Id"]
    app.start("tic-tac-toe/puzzle").wait_for_name("Hold the draw")
    while puzzle["Course"] == "on-track":
        puzzle.table.Play(puzzle.right())
    assert "Taken back" not in app.wait_for_speech("Solved. Your rating")
    wait_for(lambda: app.press("Return") or puzzle["Id"] != first, "the next puzzle")


def test_progress_leads_to_the_rival(app):
    app.start(FOUR).press("p")
    app.click(app.wait_for_name("Play the Rival"))
    app.wait_for_title("Four in a Row, Rival")
    app.wait_for_name("Rival: Plays at your own strength")


def test_the_rival_is_held_from_its_menu(app, client):
    table = client.table("four-in-a-row/rival")
    weakest, _ = client.game("four-in-a-row")["RivalRange"]
    app.start("four-in-a-row/rival").press("o")
    app.wait_for_focus("Follow my rating")
    app.press("Down", "Return")
    app.wait_for_name(f"Held at {weakest}")
    app.wait_for_focus("Column")
    assert table["HeldStrength"] == weakest


def test_two_people_have_names_and_choose_who_starts(app, client):
    table = client.table(FOUR)
    app.start(FOUR).press("o")
    app.wait_for_focus("Player 1 starts")
    app.press("Up", "Return")
    app.wait_for_focus("Player 1$")
    # Slowly enough to be under way when the dialog greets the screen reader.
    app.xdotool("type", "--delay", 60, "R_ed <b>\tBlue")
    app.press("Return")
    wait_for(lambda: table["Names"] == ["R_ed <b>", "Blue"], "the names")

    app.wait_for_name("R_ed <b>’s turn")
    app.wait_for_title("Four in a Row")
    app.wait_for_focus("Column")
    app.press("o")
    app.wait_for_focus("R_ed <b> starts")
    app.press("Down", "Return")
    app.wait_for_name("Blue’s turn")
    play(table, "1 2 1 2 1 2 1")
    app.wait_for_speech("Blue won")
    assert app.find("1 win")
    table.NewRound()
    play(table, "1 2 1 2 1 2 1")
    app.press("s")
    app.wait_for_name("R_ed <b> won")
    assert "markup" not in app.session.log()
