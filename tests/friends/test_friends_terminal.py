# SPDX-License-Identifier: LGPL-2.1-or-later
"""Playing a friend in the two terminal games."""

import re
import subprocess

from cli.cli_helpers import Lines
from cli.pty_terminal import BACK, ENTER, Terminal
from friends.pair import MARKUP, invite, link, play, remote
from harness import NAME, object_path, wait_for
from harness.bus import TABLE
from harness.friends import find_free_address


def open_plain(session, table):
    return Lines(session.spawn(["parlor", "play", table], stdin=subprocess.PIPE,
                               stderr=subprocess.STDOUT))


def test_the_full_screen_game_invites_and_the_plain_one_joins(session, other):
    address = find_free_address()
    screen = Terminal(session, ["parlor", "play", "qubic"])
    screen.wait("Q Quit")
    screen.type("f")
    screen.wait("Nobody is invited")
    screen.type("i")
    screen.wait("Press Enter to invite")
    screen.type(f"{address}9{BACK}")
    screen.wait(f"{address}_")
    screen.type(ENTER)
    screen.wait("works once")
    invitation = re.search(r"parlor:.*?/[0-9a-f]{64}/[0-9a-f]{32}", "".join(screen.text().split()))

    remote(other, "qubic").SetNames(f"\033[2J{MARKUP}", "")
    plain = open_plain(other, "tic-tac-toe")
    plain.send(f"join {invitation[0]} at {address}")
    screen.wait(f"[2J{MARKUP} is connected")
    plain.until("is connected")

    # Enter plays where the cursor is, which starts on a free cell.
    screen.type(ENTER)
    plain.send("wait", "hint", "4d4", "undo")
    plain.until("are off in a round with a friend")
    screen.wait("Y Allow")
    screen.type("n")
    plain.until("declined, so your move stays")
    plain.send("undo")
    screen.wait("Y Allow")
    screen.type("y")
    plain.until("let you take back your move")

    plain.send("resign", "new")
    screen.wait(f"Last round: [2J{MARKUP} resigned.")
    screen.type("fx")
    screen.wait("you will need a new")
    screen.type("y")
    screen.wait("Nobody is invited")
    plain.until("has left")

    # No letter of what is pasted is taken for a key, and its line's end does not join.
    screen.type(f"\033[200~quick: {invite(other, 'tic-tac-toe')}\r\033[201~")
    screen.wait("parlor:1/tic-tac-toe")
    screen.type(ENTER)
    screen.wait("Guest’s turn")


def test_what_is_pasted_on_a_board_is_not_obeyed_as_keys(session, other):
    mine, theirs = link(session, other, "omok")
    play((mine, theirs), "h8 h9")
    screen = Terminal(session, ["parlor", "play", "omok/remote"])
    screen.wait("Your turn")

    def paste(text):
        screen.type(f"\033[200~{text}\r\033[201~")
        screen.wait("Press Enter to use what you have pasted")
        screen.type(ENTER)

    paste("next? yes, quick: parlor:1/qubic/cut-short")
    screen.wait("not a whole invitation")
    paste("i9")
    screen.wait("Guest’s turn")
    paste(f"next? yes {invite(other, 'qubic')}")
    screen.wait("Qubic")
    assert (mine["Moves"], mine["State"]) == (["h8", "h9", "i9"], "playing")


def test_a_round_between_the_plain_game_and_busctl(session, other):
    mine, theirs = link(session, other, "ultimate")
    plain = open_plain(session, "ultimate/remote")
    while mine["State"] == "playing":
        n_moves = len(mine["Moves"])
        if mine["ToMove"] == 1:
            plain.send(mine["LegalMoves"][0])
        else:
            other.busctl("call", NAME, object_path("ultimate/remote"), TABLE, "Play", "s",
                         theirs["LegalMoves"][0])
        wait_for(lambda: len(mine["Moves"]) == len(theirs["Moves"]) == n_moves + 1, "the move")
    plain.until({"player1-won": "You won.", "player2-won": "Guest won.",
                 "drawn": "Draw."}[mine["State"]])


def test_a_round_between_commands_and_the_bus(session, other):
    tables = link(session, other, "gomoku")
    play(tables, "a1 a3 b1 b3 c1 c3 d1 d3")
    assert "You won" in session.parlor("move", "e1", "-t", "gomoku/remote").stdout
    assert "Host won" in other.parlor("wait", "gomoku").stdout
