#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""A bot that plays whole rounds of any game against one of its levels.

It uses only a game's stateless calls, so no table and no record changes.
"""

import argparse
import random
import sys
from collections import Counter

import gi

gi.require_version("Parlor", "1.0")
from gi.repository import GLib, Parlor  # noqa: E402

WON_BY = {1: Parlor.State.PLAYER1_WON, 2: Parlor.State.PLAYER2_WON}


def describe(game: Parlor.Game, moves: list[str]) -> Parlor.Position:
    return game.describe_sync(1, " ".join(moves), None)


def wins_at_once(game: Parlor.Game, moves: list[str]) -> list[str]:
    position = describe(game, moves)
    return [move for move in position.get_legal_moves()
            if describe(game, [*moves, move]).get_state() == WON_BY[position.get_to_move()]]


def think(game: Parlor.Game, moves: list[str], chance: random.Random) -> str:
    """Wins if it can, and otherwise tries not to lose at once. Put your own idea here."""
    if wins := wins_at_once(game, moves):
        return chance.choice(wins)

    legal: list[str] = describe(game, moves).get_legal_moves()
    chance.shuffle(legal)
    return next((move for move in legal if not wins_at_once(game, [*moves, move])), legal[0])


def play_round(game: Parlor.Game, level: str, bot: int, chance: random.Random) -> str:
    moves: list[str] = []
    while (position := describe(game, moves)).get_state() == Parlor.State.PLAYING:
        if position.get_to_move() == bot:
            moves.append(think(game, moves, chance))
        else:
            search = Parlor.Search(seed=chance.getrandbits(32))
            moves.append(game.choose_sync(level, " ".join(moves), search, None))

    state = position.get_state()
    result = "drawn" if state == Parlor.State.DRAWN else "won" if state == WON_BY[bot] else "lost"
    print(f"{result:5} as player {bot}:", *moves, flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="such as four-in-a-row")
    parser.add_argument("level", help="such as easy")
    parser.add_argument("--rounds", type=int, default=10, help="the start alternates (default: 10)")
    parser.add_argument("--seed", type=int, help="the same seed gives the same rounds")
    args = parser.parse_args()

    client = Parlor.Client.new_sync(None)
    game = client.get_game(args.game)
    if game is None:
        parser.error("choose a game: " + ", ".join(each.get_id() for each in client.get_games()))

    chance = random.Random(args.seed)
    results = Counter(play_round(game, args.level, 1 + number % 2, chance)
                      for number in range(args.rounds))
    print(f"{results['won']} won, {results['drawn']} drawn, {results['lost']} lost")


if __name__ == "__main__":
    try:
        main()
    except GLib.Error as error:
        sys.exit(error.message)
