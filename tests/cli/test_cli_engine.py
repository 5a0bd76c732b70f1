# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor engine: the Universal Game Interface."""

import subprocess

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


def test_a_malformed_line_is_answered(session):
    bad = [b"xyzzy", b"position", b"position fen 9/9 X", b"position startpos e5", b"query",
           b"position startpos moves e5 e5", b"position startpos moves z0", b"setoption",
           b"setoption name Threads value -1", b"setoption name Hash value 1", b"\xff\x00\x1b[2J",
           b"position startpos moves " + b"e5" * 500, b"x" * 100000]
    script = b"".join(b"uginewgame\n" + line + b"\r\nisready\n" for line in bad)
    script += b"position fen x\ngo\nuginewgame\ngo movetime soon p1time 50\nstop\nstop\n"
    lines = session.parlor("engine", "ultimate", input=script).stdout.decode().splitlines()

    assert all(line.startswith("info string error: ") for line in lines[:2 * len(bad):2])
    assert lines[1:2 * len(bad):2] == ["readyok"] * len(bad)
    answers = [line for line in lines if line.startswith("bestmove")]
    assert len(answers) == 2 and answers[0] == "bestmove 0000" != answers[1]
    assert all(line.isprintable() for line in lines)
