# SPDX-License-Identifier: LGPL-2.1-or-later
"""The board with stones, in the terminal game, the plain game and the commands."""

import re

from cli_helpers import refusal, table_with, wait_for_moves
from pty_terminal import BACK, ENTER, SHIFT_UP, Terminal

RENJU = "renju/two-player"
DOUBLE_THREE = "f8 i9 g8 j10 h7 k11 h6 e3"
WHY = "h8 is forbidden: it would make two open threes."


def play(session, table, **terminal_options):
    terminal = Terminal(session, ["parlor", "play", table], **terminal_options)
    terminal.wait("Q Quit")
    return terminal


def test_a_typed_cell_sets_off_no_shortcut(session):
    table = table_with(session, RENJU, "h8")
    terminal = play(session, RENJU)

    # These are the keys for a new round, the games, resigning and quitting, among others.
    terminal.type(f"n11{ENTER}G7 cxq1{BACK}3{ENTER}h 10{ENTER}")
    wait_for_moves(terminal, table, "h8 n11 g7 c3 h10")
    terminal.type(f"h16{ENTER}")
    terminal.wait("“h16” is not a move")

    terminal.type("l")
    terminal.wait("Enter for the shortcut L")
    terminal.type(f"{BACK}u")
    wait_for_moves(terminal, table, "h8 n11 g7 c3")
    terminal.type(f"n{ENTER}")
    terminal.wait("Go ahead")
    terminal.type("n")
    terminal.click("G↵ Game")
    terminal.wait("Omok [Renju•]")


def test_the_whole_board_fits_and_reads_in_ascii(session):
    table = table_with(session, RENJU, DOUBLE_THREE, starter=2)
    terminal = play(session, RENJU, env={"LC_ALL": "C", "NO_COLOR": "1"})
    for text in ("15 .  .  .", " 8 .  .  .  .  .  @  @ [x] .", " 3 .  .  .  . (O) .", " 1 .  .  .",
                 "O Player 1  White", "@ Player 2  Black <", "Forbidden: h8."):
        terminal.wait(text)

    terminal.type(ENTER)
    terminal.wait(WHY)
    terminal.type("t")
    terminal.wait(" . =O= .")
    terminal.type("t")
    terminal.click("15 .", right=3 + 14 * 3, down=14)
    wait_for_moves(terminal, table, DOUBLE_THREE + " o1")
    terminal.type(f"#h5{SHIFT_UP}")
    terminal.wait(" 8 .  .  .  .  .  1  3  +")
    terminal.wait("h6: player 2's, black")


def test_forbidden_points_are_told_in_words(session):
    table_with(session, RENJU, DOUBLE_THREE)
    assert WHY in refusal(session, "move", "H8", "-t", RENJU)
    assert [mark["cells"] for mark in session.parlor_json("show", RENJU)["forbidden"]] == [["h8"]]

    told = session.parlor("play", RENJU, input="h8\nquit\n")
    for text in ("White stones (Player 2): k11, j10, i9, e3.", "Forbidden: h8.", WHY):
        assert text in told.stdout + told.stderr


def test_no_list_of_all_the_points_buries_what_matters(session):
    values = session.parlor("analyze", "-t", "renju", "h8", "--plain", "--time-limit=50").stdout
    assert len(re.findall(r"^[a-o]\d+ ", values, re.MULTILINE)) == 10
    assert "Play a free cell, such as" in session.parlor("play", "renju", input="help\n").stdout
