# SPDX-License-Identifier: LGPL-2.1-or-later
"""The stateless methods of a game."""

import pytest
from gi.repository import GLib

from checks import raises
from harness import options
from puppet import play

POSITION_KEYS = {"Moves", "MoveCells", "LegalMoves", "LegalCells", "Board", "Blocks", "NextBlocks",
                 "Starter", "ToMove", "State", "WinningCells", "WinningLines", "Forbidden"}


@pytest.fixture
def four(client):
    return client.game("four-in-a-row")


@pytest.fixture
def tic(client):
    return client.game("tic-tac-toe")


def test_describe_agrees_with_a_table(client):
    for name, moves in [("four-in-a-row", "4 4 5 5 6 6 7"), ("tic-tac-toe", "b2 a1"),
                        ("ultimate", "e5 d4 b2"), ("qubic", "2b3 1a1")]:
        table = client.table(f"{name}/two-player")
        play(table, moves)
        described = client.game(name).Describe(moves)
        assert described.keys() == POSITION_KEYS
        assert described.items() <= table.properties().items()
        assert described["Moves"] == moves.split()


def test_boards_run_from_the_top_row_and_the_first_layer(client, four, tic):
    assert four.Describe("4453")["Board"] == ["......."] * 4 + ["...2...", "..211.."]
    assert four.Describe("4453")["MoveCells"] == ["d1", "d2", "e1", "c1"]
    assert tic.Describe("a1 c3")["Board"] == ["..2", "...", "1.."]
    board = client.game("qubic").Describe("2b3 1a1")["Board"]
    assert board == ["...."] * 3 + ["2...", "....", ".1.."] + ["...."] * 10


def test_describe_round_takes_the_starter(tic):
    position = tic.DescribeRound(2, "a1")
    assert (position["Board"][2], position["Starter"], position["ToMove"]) == ("2..", 2, 1)
    for starter in (0, 3):
        with raises("InvalidArgs"):
            tic.DescribeRound(starter, "")


def test_winning_cells_hold_every_line_of_the_last_move(four, tic):
    position = tic.Describe("a1 b1 c3 a2 a3 c2 c1 b3 b2")
    assert sorted(position["WinningCells"]) == ["a1", "a3", "b2", "c1", "c3"]
    assert sorted(map(sorted, position["WinningLines"])) == [["a1", "b2", "c3"], ["a3", "b2", "c1"]]
    assert (position["State"], position["ToMove"], position["LegalMoves"]) == ("player1-won", 0, [])
    assert sorted(four.Describe("112244553")["WinningCells"]) == ["a1", "b1", "c1", "d1", "e1"]


def test_move_lists_are_read_as_people_type_them(client, four, tic):
    for text in ("4453", "4 4 5 3", "4,4,5,3", " 4, 4\t5\n3 ", "d d e c", "DDEC", "d1 d2 e1 c1",
                 "d1d2e1c1", "４４５３", "Ｄ１ ｄ２ 5 c", "4\u30004 53"):
        assert four.Describe(text)["Moves"] == ["4", "4", "5", "3"], text
    for text in ("b2,a1", "b2a1", "B2 A1", "ｂ２ Ａ１"):
        assert tic.Describe(text)["Moves"] == ["b2", "a1"], text
    assert client.game("qubic").Describe("2B31a1")["Moves"] == ["2b3", "1a1"]
    assert four.Describe("")["Moves"] == []
    assert four.Describe("d1 d2")["Moves"] == ["4", "4"]
    with raises("IllegalMove"):
        four.Describe("d1 d3")


def test_a_bad_move_list_is_refused_by_every_method(four):
    calls = [four.Describe, lambda moves: four.Choose("easy", moves, {}),
             lambda moves: four.Analyze(moves, {}), lambda moves: four.Review(1, moves, {}),
             lambda moves: four.Explain(1, moves, "1"), lambda moves: four.Overlay(1, moves)]
    for call in calls:
        for error, moves in [("InvalidMove", "448"), ("InvalidMove", "4 0"),
                             ("IllegalMove", "4444444"), ("GameOver", "12121212")]:
            with raises(error):
                call(moves)


def test_searches_refuse_a_finished_position(four):
    with raises("GameOver"):
        four.Choose("easy", "1212121", {})
    with raises("GameOver"):
        four.Analyze("1212121", {})


def test_a_bot_plays_a_round_without_touching_a_table(client, tic):
    watcher = client.watch()
    moves = ""
    while tic.Describe(moves)["State"] == "playing":
        moves += tic.Choose("perfect", moves, {})
    tic.Analyze("a1", {})
    assert tic.Describe(moves)["State"] == "drawn"
    assert watcher.take() == []


def test_one_seed_gives_one_answer_and_no_seed_many(four):
    seeded = [four.Choose("easy", "44", options(seed=seed)) for seed in range(30)]
    assert seeded == [four.Choose("easy", "44", options(seed=seed)) for seed in range(30)]
    assert len(set(seeded)) > 1
    assert len({four.Choose("easy", "44", {}) for _ in range(80)}) > 1


def test_a_numeric_option_may_be_of_any_integer_type(client, four):
    for seed in range(5):
        assert len({four.Choose("easy", "", options(seed=GLib.Variant(kind, seed)))
                    for kind in "ynqiuxt"}) == 1
    for kind in "ynqiuxt":
        one = GLib.Variant(kind, 1)
        assert client.game("puppet").Analyze("", options(threads=one, time_limit=one))
        client.table("puppet/two-player").SetUp(options(starter=one))


def test_analyze_gives_exact_values_in_order(tic):
    rows = tic.Analyze("a1", {})
    assert rows[0] == ("b2", "draw", 0, 0)
    assert {row[1:] for row in rows[1:]} == {("loss", 6, -1000)}
    assert len(rows) == 8

    rows = tic.Analyze("a1 b1 a2 c2", {})
    assert rows[0] == ("a3", "win", 1, 1000)
    assert ("b2", "win", 3, 1000) in rows

    rows = tic.Analyze("a1 b1 a2", {})
    assert [row[1:] for row in rows] == [("loss", 4, -1000)] + [("loss", 2, -1000)] * 5
    assert rows[0][0] == "a3"


def test_analyze_keeps_its_form_when_time_runs_out(client):
    for name, moves in [("four-in-a-row", "44"), ("ultimate", "e5"), ("qubic", "1a2 1b1")]:
        game = client.game(name)
        rows = game.Analyze(moves, options(time_limit=20, book=False))
        assert sorted(row[0] for row in rows) == sorted(game.Describe(moves)["LegalMoves"])
        assert [row[3] for row in rows] == sorted((row[3] for row in rows), reverse=True)
        for _, outcome, plies, estimate in rows:
            assert (plies > 0) == (outcome in ("win", "loss"))
            assert estimate == {"win": 1000, "loss": -1000, "draw": 0}.get(outcome, estimate)
            assert -1000 <= estimate <= 1000


def test_best_only_starts_with_a_best_move(four):
    assert four.Analyze("121212", options(best_only=True))[0] == ("1", "win", 1, 1000)


def test_a_time_limit_ends_a_search_with_a_result(client, puppet):
    puppet.pull("hold-analyze", "hold-choose")
    game = client.game("puppet")
    assert game.Analyze("", options(time_limit=10))[0] == ("a1", "unknown", 0, 0)
    assert game.Choose("easy", "a1", options(time_limit=10)) == "b1"
    assert game.Analyze("a1", {})[0][0] == "b1"


def test_review_judges_each_move(tic):
    steps = tic.Review(2, "a1 b1 a2 a3 b2", {})
    assert [step["Player"] for step in steps] == [2, 1, 2, 1, 2]
    assert [step["Played"][0] for step in steps] == ["a1", "b1", "a2", "a3", "b2"]
    assert [step["Verdict"] for step in steps] == ["best", "mistake", "best", "best", "best"]
    assert steps[1]["Best"] == [("b2", "draw", 0, 0)]
    assert tic.Review(1, "a1 b1 a2 c2 b2", {})[-1]["Verdict"] == "slower"
    assert tic.Review(1, "", {}) == []


def test_a_poor_move_comes_with_its_lines_and_one_reason(tic, four):
    step, = tic.Review(1, "c3 b2 a1 c1", options(first=3))
    assert step["Lesson"] and step["Accepted"] == ["b1", "a2", "c2", "b3"]
    assert (step["Proof"], step["Line"]) == (["c1", "a3"], ["a3", "a2", "b3"])
    assert step["BestLine"][0] == "b1" and len(step["BestLine"]) == 6
    fork, *lines = step["Reasons"]
    assert (fork["Reason"], fork["Cells"], fork["TextDomain"]) == (
        "allows-fork", ["a2", "b3"], "parlor")
    assert [line["Shape"] for line in lines] == ["line", "line"]

    block = four.Review(1, "17171 2", options(first=5))[0]
    assert block["Reasons"][0]["Text"][4] == ["1", "4"]
    assert "Clue" in block["BestReasons"][0]


def test_marks_name_cells_and_players(client, four):
    assert client.game("puppet").Overlay(1, "")[0].items() >= {
        "Reason": "centre", "Shape": "target", "Player": 0, "Warning": False, "Cells": ["b2"],
        "Text": ("", "The centre", "", 0, [])}.items()
    for starter in (1, 2):
        mark = four.Explain(starter, "121212", "1")[0]
        assert "a4" in mark["Cells"] and mark["Player"] == starter and mark["Text"][1]
    with raises("IllegalMove"):
        four.Explain(1, "444444", "4")


@pytest.mark.parametrize("name, moves", [("four-in-a-row", "4 4 5 5 6 6 7"), ("qubic", ""),
                                         ("ultimate", "e5 e4 e2"), ("tic-tac-toe", "b2")])
def test_a_line_is_each_of_its_positions(client, name, moves):
    game, played = client.game(name), moves.split()
    assert game.DescribeLine(2, moves) == [game.DescribeRound(2, " ".join(played[:count]))
                                           for count in range(len(played) + 1)]
    with raises("InvalidMove"):
        game.DescribeLine(1, f"? {moves}")
    with raises("InvalidArgs"):
        game.DescribeLine(3, moves)
