# SPDX-License-Identifier: LGPL-2.1-or-later
"""Every error, their order, and that a refused call changes nothing."""

import unicodedata

import pytest
from gi.repository import GLib

from checks import raises, refused
from harness import BusError, options
from puppet import WIN_500, play

AT_REVISION = [("PlayAt", "b2"), ("ResignAt",), ("UndoAt",), ("RedoAt",)]


def test_stale_comes_first(solo):
    play(solo, WIN_500)
    for revision in (0, solo["Revision"] - 1, solo["Revision"] + 1, 2**64 - 1):
        for method, *args in [*AT_REVISION, ("PlayAt", "nonsense")]:
            with refused("Stale", solo):
                getattr(solo, method)(revision, *args)
    for moves in ("", "nonsense"):
        with refused("Stale", solo):
            solo.SetUp(options(revision=0, moves=moves))


def test_a_repeated_play_at_plays_once(duo):
    duo.PlayAt(0, "a1")
    with refused("Stale", duo):
        duo.PlayAt(0, "a2")


def test_game_over(solo):
    play(solo, WIN_500)
    for method, *args in [("Play", "b2"), ("Play", "a3"), ("Play", "nonsense"), ("Resign",),
                          ("Redo",), ("Hint",), ("Analyze", {})]:
        with refused("GameOver", solo):
            getattr(solo, method)(*args)


def test_not_your_turn(puppet, solo):
    puppet.begin_held("choose", solo, "Play", "b2")
    for method, *args in [("Play", "c3"), ("Play", "b2"), ("Play", "nonsense"), ("Hint",),
                          ("PlayAt", 1, "c3"), ("Redo",)]:
        with refused("NotYourTurn", solo):
            getattr(solo, method)(*args)
    with refused("Stale", solo):
        solo.PlayAt(0, "c3")


def test_invalid_move(client, duo):
    for text in ("", " ", "d1", "a4", "a0", "a", "1", "a1 a2", "a1a2", "a10", "%s%n", "가"):
        with refused("InvalidMove", duo):
            duo.Play(text)
    four = client.table("four-in-a-row/two-player")
    for text in ("0", "8", "h", "44", "-4", "d7"):
        with refused("InvalidMove", four) as caught:
            four.Play(text)
        assert "7" in caught.value.message


def test_illegal_move_says_what_would_be_right(client, duo):
    four = client.table("four-in-a-row/two-player")
    play(four, "4 4 4 4 4 4")
    with refused("IllegalMove", four) as caught:
        four.Play("4")
    assert caught.value.message == "IllegalMove: column 4 is full; play 1, 2, 3, 5, 6 or 7"
    with refused("IllegalMove", four):
        four.Play("a2")

    duo.Play("b2")
    with refused("IllegalMove", duo) as caught:
        duo.Play("b2")
    assert "c3" in caught.value.message

    ultimate = client.table("ultimate/two-player")
    ultimate.Play("e5")
    with refused("IllegalMove", ultimate) as caught:
        ultimate.Play("a1")
    assert "d4" in caught.value.message


def test_nothing_to_undo_or_redo(solo):
    with refused("NothingToUndo", solo):
        solo.Undo()
    with refused("NothingToRedo", solo):
        solo.Redo()
    solo.Play("b2")
    solo.Undo()
    solo.NewRound()
    with refused("NothingToRedo", solo):
        solo.Redo()


def test_a_refused_set_up_costs_no_round(solo):
    solo.Play("b2")
    for error, values in [("InvalidMove", dict(moves="a1 z9")), ("IllegalMove", dict(moves="a1a1")),
                          ("GameOver", dict(moves="a1 b1 a2 b2 a3")),
                          ("InvalidArgs", dict(starter=3)), ("InvalidArgs", dict(starter=0)),
                          ("InvalidArgs", dict(starter="1")), ("InvalidArgs", dict(moves=4)),
                          ("InvalidArgs", dict(revision=-1)),
                          ("InvalidArgs", dict(colour="red", revision=0))]:
        with refused(error, solo):
            solo.SetUp(options(**values))


def test_invalid_args(client, solo):
    game = client.game("puppet")
    for level in ("perfect", "two-player", ""):
        with raises("InvalidArgs") as caught:
            game.Choose(level, "nonsense", {})
        assert "normal" in caught.value.message
    for values in [dict(depth=1), dict(time_limit="5"), dict(time_limit=-1), dict(threads=True),
                   dict(time_limit=GLib.Variant("d", 1)), dict(book=1),
                   dict(best_only="yes"), dict(token=GLib.Variant("as", []))]:
        with raises("InvalidArgs"):
            game.Analyze("nonsense", options(**values))
        with raises("InvalidArgs"):
            game.Choose("easy", "", options(**values))
        with refused("InvalidArgs", solo):
            solo.Analyze(options(**values))


def test_a_string_may_have_4096_bytes(client, duo):
    game = client.game("tic-tac-toe")
    fits, too_long = "b2".ljust(4096), "가" * 1366
    assert game.Describe(fits)["Moves"] == ["b2"]
    duo.Play(fits)
    for call in [lambda: duo.Play(fits + " "), lambda: duo.PlayAt(0, too_long),
                 lambda: duo.SetUp(options(moves=too_long)), lambda: game.Describe(too_long),
                 lambda: game.Choose(too_long, "", {}), lambda: game.Analyze(too_long, {}),
                 lambda: game.Analyze("", options(**{too_long: 1})),
                 lambda: game.Explain(1, "", too_long), lambda: game.Describe("a" * 2**22)]:
        with refused("LimitsExceeded", duo):
            call()


def test_echoed_text_is_whole_and_cannot_drive_a_terminal(client, duo):
    game = client.game("tic-tac-toe")
    texts = ["\x1b[2J", "\x9b31m", "a\rb\x07", "\u202eabc"]
    texts += ["x" * offset + "가" * 900 for offset in range(3)]
    for text in texts:
        for call in [duo.Play, game.Describe, lambda text: game.Choose(text, "", {}),
                     lambda text: game.Analyze("", options(**{text: 1}))]:
            with pytest.raises(BusError) as caught:
                call(text)
            assert caught.value.short_name in ("InvalidMove", "InvalidArgs")
            assert not {"Cc", "Cf"} & set(map(unicodedata.category, caught.value.message))


def test_a_noncharacter_is_answered(duo):
    for text in ("\ufffe", "\ufdd0"):
        with pytest.raises(BusError) as caught:
            duo.Play(text)
        assert caught.value.short_name in ("InvalidMove", "InvalidArgs")
    assert duo.Play("a1") == ("playing", 1, "")
