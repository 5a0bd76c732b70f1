# SPDX-License-Identifier: LGPL-2.1-or-later
"""The game line by line."""

import subprocess

import pytest

from cli_helpers import DUO, SOLO, Lines, table_with
from harness import object_path
from pty_terminal import Terminal


def test_without_a_terminal_a_round_is_played_in_words(session):
    result = session.parlor("play", DUO, input="1\nb\n\n9\n1\n2\nundo\nredo\n1\n2\nboard\nA\n")
    assert "Player 2 played column 2, row 1.\nPlayer 1’s turn.\n" in result.stdout
    assert "Column 2, from the bottom: player 2’s, player 2’s, player 2’s.\n" in result.stdout
    assert "column 1, row 4.\nPlayer 1 won.\nType “new”" in result.stdout
    assert result.stderr == "parlor: “9” is not a move. Play 1, 2, 3, 4, 5, 6 or 7.\n"
    assert session.connect().manager["Current"] == object_path(DUO)


def test_a_loss_is_asked_about_and_assistance_is_told(session):
    result = session.parlor(input="4\nnew\nno\nu\n4\nu\n4\nn\nyes\nquit\n4\n")
    assert result.stdout.count("counts as a loss") == 2
    assert result.stdout.count("marked as assisted") == 1
    assert result.stdout.count("The computer played") == 3
    table = table_with(session, SOLO)
    assert (table["Statistics"]["losses"], table["Moves"]) == (1, [])


def test_every_order_in_the_help_does_something(session):
    table_with(session, "tic-tac-toe/two-player", "a1 b1 a2 b2")
    text = session.parlor("play", "tic-tac-toe", input="?\nl\nm\nр\ne\ns\nrules\n]\n[\nx\n"
                          "game\ngame ultimate two players\ne5\n").stdout
    for part in ("hint or h: ", "Player 2 played b2", "Play c1, c2, a3, b3 or c3.", "Hint: a3.",
                 "a3: win in 1.", "No results yet", "Toe, Puzzles\n",
                 "Player 1 resigned.", "qubic/hard\n",
                 "Player 1 played e5.\nNext board: middle.\nPlayer 2’s turn.\n"):
        assert part in text


def test_a_finished_round_is_reviewed_in_words(session):
    table = table_with(session, "tic-tac-toe/two-player", "a1 b1 a2 a3 b2 c2 c3")
    result = session.parlor("play", "tic-tac-toe/two-player",
                            input="review\nfind\na2\nb2\nround\nbest\nstart\nc3\nboard\ndone\n"
                                  "study\nb2\nback\ndone\nnew\nclue\n")
    text = result.stdout
    for part in ("Lesson 1 of 1: move 2", "What can follow. Player 2: b1", "Not this one",
                 "Well found!", "Best was b2", "Player 1 played c3", "Best is b2", "Ask again"):
        assert part in text
        text = text.partition(part)[2]
    assert result.stderr == "" and table["Moves"] == []


def test_no_word_in_a_study_reaches_the_round(session):
    table = table_with(session, "tic-tac-toe/easy", "b2")
    before = table["Revision"]
    words = "study a1 c1 undo u redo hint clue resign t c3 board "
    result = session.parlor("play", "tic-tac-toe/easy", input=words.replace(" ", "\n"))
    assert (table["Revision"], table["Standing"]) == (before, "counted")
    assert result.stderr.count("That works only at the table.") == 3
    assert "Player 2 played c3" in result.stdout


def test_an_order_with_a_stray_word_does_nothing(session):
    result = session.parlor("play", "ultimate/easy", input="h 5\nE 5\nnew 3\n")
    assert [line[:28] for line in result.stderr.splitlines()] == [
        "parlor: “h 5” is not a move.", "parlor: “E 5” is not a move.",
        "parlor: Type “new 1” or “new"]
    table = table_with(session, "ultimate/easy")
    assert (table["Standing"], table["Revision"]) == ("counted", 0)


def test_a_move_from_elsewhere_is_told_at_once(session):
    game = Lines(session.spawn(["parlor", "play", DUO], stdin=subprocess.PIPE))
    game.until("Player 1’s turn")
    table_with(session, DUO, "3")
    assert game.next() == "Player 1 played column 3, row 1."
    game.send("3")
    game.until("Player 2 played column 3, row 2.")


@pytest.mark.parametrize("words, kind", [([], "dumb"), ([], "unheard-of"), (["--plain"], "xterm")])
def test_a_terminal_gets_words_where_it_must_or_is_asked_to(session, words, kind):
    terminal = Terminal(session, ["parlor", *words], env={"TERM": kind})
    terminal.wait("Your turn.")
    terminal.type("hint\n")
    terminal.wait("[y/N]")
    terminal.type("n\n\x04")
    assert terminal.finish() == 0 and b"\033" not in terminal.output
    assert table_with(session, SOLO)["Standing"] == "counted"


def test_the_size_is_changed_in_words(session):
    result = session.parlor("play", "tic-tac-toe/two-player", input="size\nd4\ngame 5x5\ngame\n")
    assert "Tic-Tac-Toe 4×4, Two players" in result.stdout and "played d4" in result.stdout
    assert "Tic-Tac-Toe 5×5, Two players" in result.stdout
    assert "Also: tic-tac-toe, tic-tac-toe-5x5\n" in result.stdout
