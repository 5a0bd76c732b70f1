# SPDX-License-Identifier: LGPL-2.1-or-later
"""Brings tables into the states that the app's tests start from."""

from harness import options, wait_for

FOUR = "four-in-a-row/two-player"
EASY = "four-in-a-row/easy"
TIC = "tic-tac-toe/two-player"


def play(table, moves):
    for move in moves.split():
        table.Play(move)
    return table


def wait_for_moves(table, moves):
    try:
        wait_for(lambda: table["Moves"] == moves.split(), f"the moves {moves!r}")
    except AssertionError as error:
        raise AssertionError(f"{error}; they are {table['Moves']}") from None


def choose(client, table):
    """A good move for the person, which does not count as help."""
    return client.game(table["Game"]).Choose("normal", " ".join(table["Moves"]), options())


def come_to_a_win(client, table):
    """Plays a counted round up to the person's winning move, which it returns."""
    game = client.game(table["Game"])
    while True:
        if table["State"] != "playing":
            table.NewRound()
            table.ClearRecord()
        move = choose(client, table)
        if game.Describe(" ".join([*table["Moves"], move]))["State"] == "player1-won":
            return move
        table.Play(move)
