# SPDX-License-Identifier: LGPL-2.1-or-later
"""Assertions that the tests of the link share."""

import pytest

from harness import BusError

SWAPPED = {"player1-won": "player2-won", "player2-won": "player1-won"}


def refusal(call, *args):
    with pytest.raises(BusError) as raised:
        call(*args)
    return raised.value.short_name


def tally(table):
    return [table["Statistics"][key] for key in ("wins", "losses", "draws")]


def assert_mirrored(first, second):
    def mirror(round):
        return (round["Moves"], SWAPPED.get(round["State"], round["State"]), round["Resigned"],
                3 - round["Starter"])

    def plain(round):
        return round["Moves"], round["State"], round["Resigned"], round["Starter"]

    assert plain(first.properties()) == mirror(second.properties())
    assert [*map(plain, first.History(0, 1000))] == [*map(mirror, second.History(0, 1000))]
    wins, losses, draws = tally(second)
    assert tally(first) == [losses, wins, draws]
