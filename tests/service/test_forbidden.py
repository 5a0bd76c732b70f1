# SPDX-License-Identifier: LGPL-2.1-or-later
"""Empty cells that a game's rules forbid."""

import pytest

from checks import refused
from puppet import play

DOUBLE_THREE = "f8 i9 g8 j10 h7 k11 h6 e3"


def reasons(position):
    return {tuple(mark["Cells"]): mark["Reason"] for mark in position["Forbidden"]}


@pytest.mark.parametrize("is_hosted", [False, True])
def test_they_are_named_for_the_side_to_move_and_refused_with_the_reason(session, build, is_hosted):
    if is_hosted:
        session.add_plugins(build.plugindir / "gomoku.so")
    table = session.connect().table("renju/two-player")
    play(table, DOUBLE_THREE)
    assert reasons(table) == {("h8",): "forbidden-double-three"}
    assert "h8" not in table["LegalMoves"]
    with refused("IllegalMove", table) as caught:
        table.Play("H8")
    assert caught.value.message.startswith(
        "IllegalMove: h8 is forbidden: it would make two open threes; play a free cell, such as")

    table.Play("a1")
    assert reasons(table) == {}
    table.Undo()
    table.Resign()
    assert reasons(table) == {}


def test_they_are_part_of_any_position(session):
    client = session.connect()
    assert list(reasons(client.game("omok").Describe(DOUBLE_THREE))) == [("h8",)]
    assert reasons(client.game("gomoku").Describe(DOUBLE_THREE)) == {}
