# SPDX-License-Identifier: LGPL-2.1-or-later
"""Scores, ranks, statistics, standing and history."""

import time

import pytest

from checks import assert_has, raises, statistics
from harness import options
from puppet import DRAW, LOSS, WIN_100, WIN_300, WIN_500, play


def play_rounds(table, *rounds):
    for moves in rounds:
        table.NewRound()
        play(table, moves)


def test_statistics_streaks_and_ranks(session, solo):
    play_rounds(solo, WIN_100)
    assert_has(solo, Rank="", Score=100)
    play_rounds(solo, WIN_300)
    assert_has(solo, Rank="expert", Score=300)
    assert sorted(solo["Achievements"]) == ["best-score", "best-streak", "rank"]
    play_rounds(solo, DRAW)
    assert_has(solo, Rank="expert", Score=0, Achievements=[], State="drawn")
    assert solo["Statistics"]["streak"] == 0
    play_rounds(solo, WIN_500, LOSS, WIN_100)
    session.kill_daemon()
    assert_has(solo, Rank="pro", Score=100, Achievements=[], Statistics=statistics(
        played=6, wins=4, losses=1, draws=1, streak=1, best_streak=2, best_score=500,
        total_score=1000))


def test_the_score_of_four_in_a_row(client):
    """A game's own search is no help, so a bot's win counts."""
    game, table = client.game("four-in-a-row"), client.table("four-in-a-row/easy")
    assert sum(points for _, points in table["ScoreParts"]) == 1800
    while table["State"] != "player1-won":
        table.NewRound()
        while table["State"] == "playing":
            table.Play(game.Choose("normal", " ".join(table["Moves"]), {}))
    score = 100 + 100 * (21 - (len(table["Moves"]) + 1) // 2)
    assert_has(table, Score=score, Rank="pro" if score >= 1400 else "expert" * (score >= 900))
    assert sum(points for _, points in table["ScoreParts"]) == score
    assert table["Statistics"]["best-score"] == score

    assert [client.table(f"four-in-a-row/{level}")["RankScores"] for level in game["Levels"]] == [
        [], [("expert", 900), ("pro", 1400)], [("expert", 300), ("pro", 900)],
        [("expert", 100), ("pro", 500)], [("pro", 100)], []]


def test_leaving_a_round_is_a_loss_once_the_person_has_moved(session, solo):
    solo.NewRound()
    solo.Resign()
    solo.NewRound()
    assert_has(solo, Statistics=statistics(), AtStake=False)
    assert solo.History(0, 10) == []

    solo.Play("b2")
    solo.Undo()
    session.kill_daemon()
    assert solo["AtStake"]
    solo.NewRound()
    solo.Play("b2")
    solo.SetUp(options(moves="a1 a2"))
    assert_has(solo, Statistics=statistics(played=2, losses=2), AtStake=False)
    assert [(each["State"], each["Resigned"]) for each in solo.History(0, 10)] == \
        [("player2-won", True)] * 2


def test_two_players_keep_only_the_tally(client):
    table = client.table("puppet/two-player")
    play(table, "a1 b1")
    table.Undo()
    table.Hint()
    play(table, "b1 a2 b2 a3")
    assert_has(table, Score=0, ScoreParts=[], Standing="counted", Rank="", Achievements=[])
    play_rounds(table, "a1 b1 a2 b2 a3", "b1 a1 a2 c1 c2 b2 a3 b3 c3", "a1")
    table.NewRound()
    assert table["Statistics"] == statistics(played=3, wins=1, losses=1, draws=1)


@pytest.mark.parametrize("help", ["Hint", "Analyze", "Overlay", "Undo"])
def test_help_never_improves_a_record(session, solo, help):
    def play_with_help(moves):
        solo.NewRound()
        assert solo["Standing"] == "counted"
        if help == "Undo":
            solo.Play("b2")
        getattr(solo, help)(*[{}] * (help == "Analyze"))
        assert solo["Standing"] == "assisted"
        play(solo, moves)

    play(solo, WIN_100)
    play_with_help(WIN_500)
    assert_has(solo, State="player1-won", Score=0, Rank="")
    play_with_help(DRAW)
    play_with_help(LOSS)
    session.kill_daemon()
    assert_has(solo, Standing="assisted", Statistics=statistics(
        played=4, wins=1, assisted=2, losses=1, best_streak=1, best_score=100, total_score=100))


def test_help_is_on_disk_before_it_is_given(session, solo):
    solo.Hint()
    session.kill_daemon()
    assert solo["Standing"] == "assisted"


def test_the_same_win_after_an_undo_is_recorded_once(session, solo):
    play(solo, WIN_500)
    record = solo["Statistics"], solo.History(0, 10)
    solo.Undo()
    session.kill_daemon()
    solo.Hint()
    solo.Play("c3")
    assert_has(solo, State="player1-won", Standing="practice", Score=0)
    solo.Undo()
    solo.NewRound()
    assert (solo["Statistics"], solo.History(0, 10)) == record


def test_practice_changes_no_statistics(client, solo):
    solo.SetUp(options(moves="a3 a1 b3 b1"))
    solo.Play("c3")
    assert_has(solo, State="player1-won", Standing="practice", Score=0, Rank="")
    solo.SetUp(options(starter=2))
    solo.Play("b2")
    assert_has(solo, Standing="practice", AtStake=False)
    solo.NewRound()
    assert solo["Statistics"] == statistics()
    # A practice round that was left was not lost, so only the first is in the history.
    assert [each["Standing"] for each in solo.History(0, 10)] == ["practice"]

    without_score = client.table("tic-tac-toe/easy")
    without_score.SetUp(options(starter=2))
    assert without_score["Standing"] == "counted"
    without_score.Resign()
    assert without_score["Statistics"] == statistics()


def test_history_is_paged_newest_first(solo):
    earliest = time.time_ns() // 1000
    play_rounds(solo, WIN_500, LOSS, DRAW)
    rounds = solo.History(0, 1000)
    assert [each["State"] for each in rounds] == ["drawn", "player2-won", "player1-won"]
    assert all(earliest <= each["Ended"] <= time.time_ns() // 1000 for each in rounds)
    assert rounds[2].items() >= {"Moves": ["a3", "a1", "b3", "b1", "c3"], "Starter": 1,
                                 "Resigned": False, "Standing": "counted", "Score": 500}.items()
    assert solo.History(0, 2) + solo.History(rounds[1]["Id"], 2) == rounds
    assert solo.History(rounds[2]["Id"], 1) == []
    assert solo.History(2**64 - 1, 1000) == rounds
    for limit in (0, 1001):
        with raises("InvalidArgs"):
            solo.History(0, limit)


def test_clear_record_forgets_one_tables_record_and_not_its_round(session, client, solo):
    other = client.table("puppet/hard")
    play(other, WIN_500)
    play_rounds(solo, WIN_500, "b2")
    solo.ClearRecord()
    session.kill_daemon()
    assert_has(solo, Statistics=statistics(), Rank="", Moves=["b2", "a1"])
    assert solo.History(0, 10) == []
    assert len(other.History(0, 10)) == other["Statistics"]["wins"] == 1
