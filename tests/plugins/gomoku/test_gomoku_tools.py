# SPDX-License-Identifier: LGPL-2.1-or-later
"""The trainer on a small scale, and the program that speaks the Gomocup protocol."""

import re
import subprocess

import pytest

TOOLS = "plugins/games/gomoku/tools/"


@pytest.fixture
def trainer(build, tmp_path):
    program = build.file(TOOLS + "gomoku-trainer")

    def run(arguments, output="output"):
        with open(tmp_path / output, "wb") as stdout:
            return subprocess.run([program, *arguments.split()], cwd=tmp_path, stdout=stdout,
                                  stderr=subprocess.PIPE, text=True, timeout=300)

    return run


@pytest.fixture
def brain(build):
    def converse(*lines):
        text = "".join(line + "\r\n" for line in lines)
        result = subprocess.run([build.file(TOOLS + "gomoku-gomocup")], input=text, check=True,
                                stdout=subprocess.PIPE, text=True, timeout=300)
        return [line for line in result.stdout.splitlines() if not line.startswith("MESSAGE")]

    return converse


def test_it_learns_from_its_own_play(trainer, tmp_path):
    assert trainer("play --work 20 --count 1500", "samples").returncode == 0

    fitted = trainer("fit --epochs 6 --rate 0.1 samples", "weights")
    losses = [float(loss) for loss in re.findall(r"moves ([\d.]+)", fitted.stderr)]
    assert fitted.returncode == 0
    assert losses[-1] < 0.9 * losses[0]

    for name in ("one", "other"):
        played = trainer("play --rules renju --weights weights --work 20 --count 50", name)
        assert played.returncode == 0
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes() != b""


def test_openings_are_move_lists(trainer, tmp_path):
    assert trainer("openings --work 20 --count 3").returncode == 0
    assert re.fullmatch(r"(([a-o]\d+){3,7}\n){3}", (tmp_path / "output").read_text())


@pytest.mark.parametrize("arguments, complaint", [
    ("", "usage"),
    ("fit", "usage"),
    ("play --work 0", "at least 1"),
    ("play --hindsight 2", "from 0 to 1"),
    ("play --rules go", "go: the rules are"),
    ("fit absent", "absent"),
    ("fit text", "text: not a file of samples"),
    ("play --weights text", "text: not a file of weights"),
])
def test_bad_input_is_refused(trainer, tmp_path, arguments, complaint):
    (tmp_path / "text").write_text("x" * 104)
    result = trainer(arguments)
    assert result.returncode == 1
    assert complaint in result.stderr


def test_a_round_by_the_protocol(brain):
    assert brain("START 15", "INFO timeout_turn 0",
                 "BOARD", "7,7,2", "6,7,1", "8,7,2", "0,0,1", "9,7,2", "0,14,1", "10,7,2", "DONE",
                 "TAKEBACK 11,7", "TAKEBACK 10,7", "turn 10,7",
                 "END", "ABOUT") == ["OK", "11,7", "OK", "OK", "11,7"]


def test_the_rule_decides_what_wins(brain):
    six = [f"{x},7,1" for x in (4, 5, 6, 8, 9)] + [f"{x},0,2" for x in (0, 3, 6, 9, 12)]
    start = ["START 15", "INFO max_node 500"]

    assert brain(*start, "INFO rule 0", "BOARD", *six, "DONE") == ["OK", "7,7"]
    answer = brain(*start, "INFO rule 4", "BOARD", *six, "DONE")[1]
    assert re.fullmatch(r"\d+,\d+", answer) and answer != "7,7"


@pytest.mark.parametrize("lines, complaint", [
    (["START 20"], "ERROR the board must be 15 by 15"),
    (["TURN 15,0"], "ERROR that is no empty point"),
    (["TURN 1"], "ERROR that is no empty point"),
    (["BOARD", "1,1,1", "1,1,2"], "ERROR that is no empty point"),
    (["BOARD", "1,1,1", "DONE"], "ERROR the sides have not moved in turn"),
    (["INFO rule 1", "BEGIN"], "ERROR the rule must be"),
    (["TAKEBACK 1,1"], "ERROR there is no such stone"),
    (["RECTSTART 15,15"], "UNKNOWN"),
])
def test_bad_commands_are_refused(brain, lines, complaint):
    assert brain(*lines)[-1].startswith(complaint)
