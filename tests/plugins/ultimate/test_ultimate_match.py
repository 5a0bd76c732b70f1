# SPDX-License-Identifier: LGPL-2.1-or-later
"""The match benchmark: its referee, its arithmetic, and what it does about a broken engine."""

import copy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import match

# Plays the first legal move, and answers "go" with whatever its argument says instead, if any.
STAND_IN = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parent)!r})
from match import Referee
for line in sys.stdin:
    command, *words = line.split()
    if command == "position":
        referee = Referee()
        for move in words[2:]:
            referee.play(move)
    elif command == "quit" or command == "go" and sys.argv[1:] == ["exit"]:
        break
    elif command == "go":
        print(*sys.argv[1:] or ["bestmove", referee.legal_moves()[0]], flush=True)
    else:
        print({{"ugi": "ugiok", "isready": "readyok"}}.get(command, "info"), flush=True)
"""


def stand_in(*answer):
    return shlex.join([sys.executable, "-B", "-c", STAND_IN, *answer])


def run_match(*arguments):
    return subprocess.run([sys.executable, match.__file__, *arguments],
                          capture_output=True, text=True, timeout=300)


def count_sequences(referee, plies):
    if plies == 1:
        return len(referee.legal_moves())
    total = 0
    for move in referee.legal_moves():
        after = copy.deepcopy(referee)
        after.play(move)
        total += count_sequences(after, plies - 1)
    return total


def test_referee_counts_moves():
    assert [count_sequences(match.Referee(), plies) for plies in (1, 2, 3)] == [81, 720, 6336]


def test_referee_sees_a_win():
    referee = match.Referee()
    for move in "b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2 b2 i9 g9 b8 h8".split():
        assert move in referee.legal_moves()
        referee.play(move)
    assert (referee.winner, referee.legal_moves()) == (0, [])


def test_error_is_taken_over_pairs():
    # The pairs score 1, 0.5, 0.75 and 0.75, whose standard deviation is 0.204.
    points = [1, 1, 1, 0, 0.5, 1, 1, 0.5]
    assert match.summary(points) == "8 rounds: +5 =2 -1, score 75.0% ± 20.0% (95%), +191 Elo"


def test_sequential_test_follows_the_score():
    assert match.log_likelihood_ratio([1, 1, 1, 0] * 50, 0, 20) > match.SPRT_BOUND
    assert match.log_likelihood_ratio([0, 0, 1, 0] * 50, 0, 20) < -match.SPRT_BOUND
    assert abs(match.log_likelihood_ratio([1, 1, 0, 0] * 5, 0, 20)) < match.SPRT_BOUND


def test_twins_share_every_opening():
    result = run_match(stand_in(), stand_in(), "--rounds", "10")
    assert result.returncode == 0
    assert "10 rounds" in result.stdout and "score 50.0% ± 0.0%" in result.stdout


@pytest.mark.parametrize("answer, complaint", [
    (["bestmove", "z0"], "made the illegal move 'z0'"),
    (["bestmove"], "made the illegal move ''"),
    (["exit"], "exited before it said bestmove"),
])
def test_broken_engine_ends_the_match(answer, complaint):
    result = run_match(stand_in(), stand_in(*answer))
    assert (result.returncode, result.stdout) == (1, "")
    assert complaint in result.stderr


def test_silent_engine_is_not_waited_for():
    engine = match.Engine(stand_in("info"), patience=0.2)
    with pytest.raises(match.MatchError, match="did not say bestmove"):
        engine.choose(match.Referee(), "movetime 1")
    engine.close()


def test_missing_engine_is_named(tmp_path):
    result = run_match(str(tmp_path / "absent"), stand_in())
    assert result.returncode == 1
    assert "cannot start" in result.stderr and "absent" in result.stderr


def test_parlor_plays_whole_rounds(session, build):
    engine = shlex.join([str(build.bindir / "parlor"), "engine", "ultimate/normal"])
    result = session.run([sys.executable, match.__file__, engine, stand_in(), "--rounds", "2"])
    assert "2 rounds" in result.stdout
