# SPDX-License-Identifier: LGPL-2.1-or-later
"""What the players at a table are called."""

import pytest

from checks import assert_has, refused
from puppet import play


def test_names_are_saved_and_a_round_keeps_those_it_was_played_under(session, duo):
    hostile = "<b>'); DROP TABLE rounds;--"
    revision = duo["Revision"]
    duo.SetNames("지우", hostile)
    assert_has(duo, Names=["지우", hostile], Revision=revision)

    play(duo, "a1 b1 a2 b2 a3")
    duo.SetNames("", "Bo")
    session.stop_daemon()
    assert duo.History(0, 1)[0]["Names"] == ["지우", hostile]
    duo.ClearRecord()
    duo.NewRound()
    assert duo["Names"] == ["", "Bo"]


def test_names_are_cleaned(duo):
    family = "\U0001f468\u200d\U0001f467"
    for typed, kept in [("  Ann \t\n Lee\u00a0", "Ann Lee"), ("\ufeff\u202eBo\x1b\x07", "Bo"),
                        ("\u200b\u200d ", ""), ("e\u0301" * 32, "é" * 32), (family, family),
                        ("\U0001f600" * 32 + "  ", "\U0001f600" * 32)]:
        duo.SetNames(typed, typed)
        assert duo["Names"] == [kept, kept]


@pytest.mark.parametrize("length, limit", [(33, "32 characters"), (5000, "4096 bytes")])
def test_a_long_name_is_refused(duo, length, limit):
    with refused("LimitsExceeded", duo) as caught:
        duo.SetNames("Ann", "x" * length)
    assert limit in caught.value.message
