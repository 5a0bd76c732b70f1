# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor engine: the Universal Game Interface."""

import subprocess

import pytest

from cli_helpers import Lines
from harness import DEADLINE


def start(session, game):
    engine = Lines(session.spawn(["parlor", "engine", game], stdin=subprocess.PIPE))
    engine.send("ugi")
    engine.name = engine.next()
    engine.until("ugiok")
    return engine


def ask(engine, question):
    engine.send(f"query {question}")
    return engine.next().removeprefix("response ")


def best_move(engine, *lines):
    engine.send(*lines)
    return engine.until("bestmove").split()[1]


def test_it_plays_a_whole_round_at_the_strongest_level_and_touches_no_table(session):
    before = session.parlor_json("list")
    engine = start(session, "tic-tac-toe")
    assert engine.name.endswith("(tic-tac-toe/perfect)")
    moves = []
    engine.send("uginewgame")
    while ask(engine, "gameover") == "false":
        assert ask(engine, "p1turn") == ("true", "false")[len(moves) % 2]
        moves.append(best_move(engine, "go p1time 5000 p2time 5000 p1inc 10 p2inc 10"))
        engine.send("position startpos moves " + " ".join(moves))
    assert (len(moves), ask(engine, "result")) == (9, "draw")

    engine.send("position startpos moves a1 b1 a2 b2 c3 b3")
    assert ask(engine, "result") == "p2win"
    engine.send("quit")
    assert engine.process.wait(DEADLINE) == 0
    assert session.parlor_json("list") == before


def test_a_search_can_be_stopped(session):
    engine = start(session, "ultimate")
    legal = session.connect().game("ultimate").Describe("e5")["LegalMoves"]
    for go in ("go infinite", "go movetime 99999999999"):
        engine.send("position startpos moves e5", go, "isready")
        assert engine.next() == "readyok"
        assert best_move(engine, "stop") in legal
    assert best_move(engine, "go p2time -5") in legal

    engine.send("go infinite")
    engine.process.stdin.close()
    assert engine.until("bestmove").split()[1] in legal
    assert engine.process.wait(DEADLINE) == 0


def test_a_seed_gives_one_answer_and_a_level_can_be_named(session):
    engine = start(session, "ultimate/easy")
    assert engine.name.endswith("(ultimate/easy)")
    engine.send("setoption name Seed value 7")
    assert len({best_move(engine, "go") for _ in range(4)}) == 1


def answers(session, game, *lines):
    return session.parlor("engine", game, input="\n".join(lines)).stdout.splitlines()


@pytest.mark.parametrize("game, position, move", [
    ("tic-tac-toe", "3/xo1/xo1", "a3"),
    ("tic-tac-toe", "3/X2/XO1 O moves b2", "a3"),
    ("tic-tac-toe", "2x/xo1/xo1 o 0 3", "b3"),
    ("four-in-a-row", "7/7/7/5ox/5ox/5ox x - -", "7"),
    ("four-in-a-row", "7676 moves 7 6 1", "6"),
    ("four-in-a-row", "startpos moves 7 6 7 6 7 6", "7"),
    ("qubic", "4/4/2oo/xo2/4/4/4/x3/4/4/4/x3/4/4/4/4 x", "4a1"),
])
def test_a_fen_is_a_board_or_a_move_list(session, game, position, move):
    assert answers(session, game, f"position fen {position}", "go")[1:] == [f"bestmove {move}"]


def test_the_last_move_of_a_fen_decides_the_next_board(session):
    engine = start(session, "ultimate/easy")
    for rows, moves in (("9/9/9/9/4x4/3o5/9/9/9 X 1 d4", "e5 d4"),
                        ("9/9/9/9/4x4/3o5/9/1x7/9 o b2", "e5 d4 b2")):
        legal = session.connect().game("ultimate").Describe(moves)["LegalMoves"]
        assert best_move(engine, f"position fen {rows}", "go") in legal
    assert best_move(engine, "position fen 9/9/9/9/9/9/9/9/9 X 0 0000", "go") != "0000"
    engine.send("position fen 9/9/9/9/4x4/9/9/9/9 o")
    assert engine.next().endswith("name the last move")


@pytest.mark.parametrize("game, causes", [
    ("tic-tac-toe", {"3/3": "needs 3 rows", "3/4/3": "needs 3 cells", "3/xoxo/3": "needs 3 cells",
                     "3/1z1/3": "needs 3 cells", f"3/x{2 ** 64 - 1}xox/3": "needs 3 cells",
                     "3/3/o2": "x moves first", "3/3/xx1": "x moves first",
                     "3/3/x2 x": "'x' is not to move", "3/3/x2 w": "'w' is neither",
                     "3/3/xo1 a1": "no piece on 'a1'", "3/ooo/xxx": "no round leads"}),
    ("four-in-a-row", {"7/7/7/7/x6/7": "no round leads", "7/7/7/7/x6/o6": "no round leads"}),
    ("qubic", {"xxxx/oooo/xxoo/ooxx/" * 2 + "4/" * 7 + "4": "give the moves"}),
])
def test_a_fen_that_cannot_be_set_up_says_why(session, game, causes):
    for fen, cause in causes.items():
        error, *rest = answers(session, game, f"position fen {fen}", "go")
        assert error.startswith("info string error: ") and cause in error
        assert rest[-1] == "bestmove 0000"


def test_nodes_are_an_exact_limit(session):
    engine = start(session, "ultimate")
    engine.send("position startpos moves e5 d4 b2 e6 e8 d5")
    for go in ("go nodes 30000", "go movetime 600000 nodes 30000"):
        engine.send(go)
        # The moves of the last position are still ranked.
        assert 30000 <= int(engine.next().split()[2]) < 30500
        assert engine.next().startswith("bestmove")
    assert best_move(engine, f"go nodes {10 ** 18}", "stop") != "0000"


def test_nodes_end_where_more_would_not_help(session):
    for game in ("tic-tac-toe", "ultimate/easy"):
        assert best_move(start(session, game), f"go nodes {10 ** 18}") != "0000"


def test_a_limit_that_does_not_count_is_named(session):
    notice, _, move = answers(session, "tic-tac-toe", "position fen 3/xo1/xo1", "go depth 3")
    assert notice.startswith("info string ignoring 'depth'") and move == "bestmove a3"


def test_a_first_line_that_looks_like_utf_16_is_answered_at_once(session):
    engine = Lines(session.spawn(["parlor", "engine", "tic-tac-toe"], stdin=subprocess.PIPE))
    engine.process.stdin.buffer.write(b"\xff\xfe\n")
    engine.send("isready")
    assert engine.next().startswith("info string error: ") and engine.next() == "readyok"


def test_a_malformed_line_is_answered(session):
    bad = [b"xyzzy", b"position", b"position fen 9/9 X", b"position startpos e5", b"query",
           b"position startpos moves e5 e5", b"position startpos moves z0", b"setoption",
           b"setoption name Threads value -1", b"setoption name Hash value 1", b"\xff\x00\x1b[2J",
           b"position fen", b"position fen moves", b"position moves e5", b"position fen / moves",
           b"position startpos moves " + b"e5" * 500, b"x" * 100000]
    script = b"".join(b"uginewgame\n" + line + b"\r\nisready\n" for line in bad)
    script += b"position fen x\ngo\nuginewgame\ngo movetime soon p1time 50\nstop\nstop\n"
    lines = session.parlor("engine", "ultimate", input=script).stdout.decode().splitlines()

    assert all(line.startswith("info string error: ") for line in lines[:2 * len(bad):2])
    assert lines[1:2 * len(bad):2] == ["readyok"] * len(bad)
    moves = [line for line in lines if line.startswith("bestmove")]
    assert len(moves) == 2 and moves[0] == "bestmove 0000" != moves[1]
    assert all(line.isprintable() for line in lines)
