# SPDX-License-Identifier: LGPL-2.1-or-later
"""Puzzle tables, with a small collection beside an outside plugin."""

import contextlib
import datetime
import os
import random
import signal
import threading

import pytest

from checks import assert_has, raises, refused, statistics
from harness import BusError, options, wait_for
from harness.processes import is_running
from puppet import play
from saves import run_sql

# After FORK, c1 alone wins, and then b1 or c2. After a1 only b2 holds.
FORK = "a1 b2 c3 a3"
LADDER = [f"r{rating} win 2 {rating} win-in-2,fork {FORK}" for rating in range(400, 2600, 50)]
COLLECTION = [*LADDER, "corner hold 2 3000 hold a1", "illegal win 1 1100 win-in-1 a1 a1"]


def lay_collection(puppet, lines):
    puppet.path.with_suffix(".puzzles").write_text("".join(f"{line}\n" for line in lines))


@pytest.fixture
def table(client, puppet):
    lay_collection(puppet, COLLECTION)
    return client.table("puppet/puzzle")


def assert_puzzle(table, **expected):
    puzzle = table["Puzzle"]
    assert {key: puzzle[key] for key in expected} == expected


def solve(table):
    table.Play("c1")
    table.Play("b1" if "b1" in table["LegalMoves"] else "c2")


def test_it_holds_a_puzzle_before_anything_is_saved(session, client, table):
    for each in (table, client.table("four-in-a-row/puzzle")):
        first = each.properties()
        assert (first["Kind"], first["ToMove"], first["CanUndo"]) == ("puzzle", 1, False)
        assert len(first["Moves"]) == first["Start"] == first["Puzzle"]["Start"] > 0
        session.stop_daemon()
        assert each.properties() == first
    session.stop_daemon()
    assert run_sql(session.saves, "SELECT * FROM tables") == []


def test_a_solved_puzzle_is_rated_once(table):
    table.SetUp(options(puzzle="r1500"))
    table.Play("c1")
    table.Undo()
    assert_puzzle(table, Result="open", Rated=True, MovesLeft=2, Goal="win", Source="collection")
    solve(table)
    assert_puzzle(table, Result="solved", Course="reached", MovesLeft=0)
    rating = table["Rating"]
    assert rating[0] > 1500 and table["RatingChange"] == round(rating[0]) - 1500

    table.Undo()
    table.Undo()
    table.Play("b1")
    assert_puzzle(table, Result="solved", Course="wrong")
    table.SetUp(options(puzzle="r1500"))
    table.Resign()
    assert_puzzle(table, Result="failed", Rated=False)
    assert_has(table, Rating=rating, RatingChange=0,
               Statistics=statistics(played=1, wins=1, streak=1, best_streak=1))


def test_a_wrong_move_is_refuted_and_can_be_tried_again(session, table):
    table.SetUp(options(puzzle="corner"))
    assert_has(table, Starter=2, ToMove=1)
    state, _, answer = table.Play("b1")
    assert_has(table, State=state, Moves=["a1", "b1", answer], ToMove=0, LegalMoves=[])
    rating = table["Rating"]
    session.stop_daemon()
    assert_puzzle(table, Result="failed", Course="wrong")
    with refused("GameOver", table):
        table.Play("c3")

    table.Undo()
    assert_has(table, Moves=["a1"], CanUndo=False, CanRedo=False)
    with refused("NothingToUndo", table):
        table.Undo()
    table.Play("b2")
    assert table.Play(table.Hint())[2] == ""
    assert_puzzle(table, Result="failed", Course="reached")
    assert_has(table, ToMove=0, Rating=rating, Statistics=statistics(played=1, losses=1))


def test_costs_tell_what_fails_a_puzzle(client, table):
    def leave():
        table.Play("c1")
        assert_has(table, AtStake=True)
        assert table["Costs"]["new-round"] == "failed"
        table.NewRound()

    table.SetUp(options(theme="fork"))
    for played, act in enumerate([table.Hint, lambda: table.Analyze({}), table.Resign, leave]):
        table.NewRound()
        assert table["Statistics"]["played"] == played
        assert table["Costs"] == {"advice": "failed", "resign": "failed", "undo": "none",
                                  "new-round": "none", "second-starts": "forbidden"}
        act()
    assert table["Statistics"] == statistics(played=4, losses=4)

    progress = client.game("puppet").ReadProgress()
    assert [(each["Id"], each["Missed"], each["Tried"], each["Count"])
            for each in progress["Themes"]] == [("win-in-2", 4, 4, len(LADDER)),
                                                ("fork", 4, 4, len(LADDER))]
    ratings = [point[1] for point in progress["PuzzleRatings"]]
    assert ratings == sorted(ratings, reverse=True) and ratings[3] == table["Rating"][0]


def test_the_next_puzzle_suits_the_rating_and_does_not_repeat(table):
    seen = []
    for step in range(len(LADDER) + 1):
        puzzle = table["Puzzle"]
        seen.append(puzzle["Id"])
        if step < 5:
            rating, deviation = table["Rating"]
            assert abs(puzzle["Rating"] - (rating - (deviation - 110))) < 300
            solve(table)
        table.NewRound()

    assert sorted(seen) == sorted(line.split()[0] for line in COLLECTION[:-1])
    assert int(seen[4][1:]) > int(seen[0][1:])
    # Those that were only skipped come back first, and are still rated.
    assert_puzzle(table, Id=seen[5], Rated=True)


def test_the_puzzle_of_the_day_goes_by_the_date_alone(session, client, puppet):
    lay_collection(puppet, LADDER)
    table = client.table("puppet/puzzle")
    for zone, hours in [("AAA+12", -12), ("AAA-12", 12)]:
        def get_due():
            today = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=hours)))
            return LADDER[today.toordinal() % len(LADDER)].split()[0]

        session.setenv(TZ=zone)
        session.start_daemon()
        before = get_due()
        table.SetUp(options(source="daily"))
        assert table["Puzzle"]["Id"] in (before, get_due())

        table.Play("c1")
        begun = table.properties()
        table.SetUp(options(source="daily"))
        assert table.properties() == begun or get_due() != before
        session.stop_daemon()
    table.NewRound()
    assert_puzzle(table, Source="collection")


def test_refusals_name_their_cause(table):
    table.Play("c1")
    for error, cause, given in [
            ("InvalidArgs", "win-in-2", dict(theme="forks")),
            ("InvalidArgs", "r99", dict(puzzle="r99")),
            ("InvalidArgs", "illegal", dict(puzzle="illegal")),
            ("InvalidArgs", "daily", dict(source="weekly")),
            ("InvalidArgs", "theme", dict(source="daily", theme="fork")),
            ("InvalidArgs", "rating", dict(rating=1200)),
            ("NoPuzzle", "no mistakes are due", dict(source="mistake")),
            ("NoPuzzle", "chain", dict(theme="chain")),
            ("NotAllowed", "moves", dict(moves="a1")),
            ("NotAllowed", "starter", dict(starter=1, theme="fork"))]:
        with refused(error, table) as caught:
            table.SetUp(options(**given))
        assert cause in caught.value.message


def test_a_saved_puzzle_outlives_its_collection(session, puppet, table):
    table.SetUp(options(theme="fork"))
    table.Play("c1")
    before = table.properties()
    session.stop_daemon()
    lay_collection(puppet, ["corner hold 2 3000 hold a1"])

    assert table.properties() == before
    table.Play(table.Hint())
    assert_puzzle(table, Course="reached")
    table.NewRound()
    assert_puzzle(table, Id="corner")


def test_an_unsound_collection_stops_only_its_own_table(client, puppet):
    lay_collection(puppet, ["first win many 1000 - a1"])
    table = client.table("puppet/puzzle")
    assert "puppet.puzzles, line 1" in table["Fault"]
    with raises("Plugin"):
        table.NewRound()
    play(client.table("puppet/easy"), "b2")


def test_an_attempt_is_rated_exactly_once_despite_kills(session, client, table, full):
    rival = client.table("puppet/rival")
    chance = random.Random(1)
    # Results that a reply has told of.
    acknowledged, losses = {}, 0

    def take_a_turn():
        nonlocal losses
        name = chance.choice(LADDER).split()[0]
        table.SetUp(options(puzzle=name))
        if table["Puzzle"]["MovesLeft"] == 2:
            chance.choice([lambda: solve(table), lambda: table.Play("b1"), table.Hint])()
            puzzle = table["Puzzle"]
            if puzzle["Rated"]:
                assert name not in acknowledged
                acknowledged[name] = puzzle["Result"]
        rival.SetUp(options(starter=1))
        rival.Play("b2")
        rival.Resign()
        losses += 1

    for _ in range(500 if full else 12):
        pid = session.start_daemon()
        wait_for(lambda: table["ToMove"] != 2, "the verdict")
        killer = threading.Timer(chance.uniform(0, 0.15), os.kill, (pid, signal.SIGKILL))
        killer.start()
        with contextlib.suppress(BusError):
            while killer.is_alive():
                take_a_turn()
        killer.join()
        wait_for(lambda: not is_running(pid) and session.daemon_pid() != pid, "the daemon to end")

    take_a_turn()
    progress = client.game("puppet").ReadProgress()
    for each, key in [(table, "PuzzleRatings"), (rival, "RivalRatings")]:
        assert min(each["Statistics"]["played"], 1000) == len(progress[key])
        assert (*each["Rating"], each["Provisional"]) == \
            (progress[key][-1][1:] if progress[key] else (1500, 500, True))
    assert rival["Statistics"]["losses"] >= losses

    session.stop_daemon()
    rated = run_sql(session.saves, "SELECT puzzle, result FROM attempts WHERE rating > 0")
    assert len(dict(rated)) == len(rated)
    assert acknowledged.items() <= dict(rated).items()
