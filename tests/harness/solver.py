# SPDX-License-Identifier: LGPL-2.1-or-later
"""A puzzle whose right and wrong moves are known from the game's analysis."""

from . import options


class Puzzle:
    def __init__(self, client, game, theme):
        self.table, self._game = client.table(f"{game}/puzzle"), client.game(game)
        self.table.SetUp(options(theme=theme))

    def _rank(self):
        return [value[0] for value in self._game.Analyze(" ".join(self.table["Moves"]), {})]

    def right(self):
        return self._rank()[0]

    def wrong(self):
        return self._rank()[-1]

    def __getitem__(self, key):
        return self.table["Puzzle"][key]
