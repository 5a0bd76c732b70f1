# SPDX-License-Identifier: LGPL-2.1-or-later
"""hint, threats, analyze, review and solve."""

import itertools
import json
import re
import subprocess

import pytest

from cli_helpers import DUO, SMALL_DUO, SOLO, refusal, table_with
from harness import SOURCE_DIR
from pty_terminal import Terminal


def test_a_hint_comes_with_its_reason(session):
    table_with(session, DUO, "1 2 1 2 1 2")
    hint = session.parlor_json("hint", "-t", DUO)
    assert hint["move"] == "1"
    reason = hint["reasons"][0]
    assert ["a1", "a2", "a3", "a4"] in [sorted(mark["cells"]) for mark in hint["reasons"]]
    assert " ".join(session.parlor("hint", "--plain", "-t", DUO).stdout.split()).startswith(
        f"Hint: column 1. {reason['text']}")


def test_threats_show_for_both_sides(session):
    table_with(session, DUO, "1 2 1 2 1 2")
    marks = session.parlor_json("threats", "-t", DUO)
    assert {(mark["player"], *mark["cells"]) for mark in marks} >= {(1, "a4"), (2, "b4")}
    text = session.parlor("threats", "-t", DUO).stdout
    assert "4 │●4 ◍4" in text and re.search(
        r"Player 1: .*column 1, row 4.*\nPlayer 2: .*column 2, row 4", text)


def test_analysis_counts_in_the_movers_own_moves(session):
    words = ("analyze", "-t", SMALL_DUO, "A1,", "b1")
    assert session.parlor_json(*words)[0] | {"move": ""} == \
        {"move": "", "outcome": "win", "plies": 5, "estimate": 1000}
    text = session.parlor(*words).stdout
    assert "b2  win in 3" in text and "W3" in text
    assert "c1  loss in 1" in session.parlor("analyze", "-t", SMALL_DUO, "a1 b1 a2").stdout
    assert "Move 2: Cell a1 is taken" in refusal(session, "analyze", "-t", SMALL_DUO, "a1a1")


def test_only_analysis_of_the_table_is_assistance(session):
    table = table_with(session, SOLO, "4")
    assert len(session.parlor_json("analyze", "-", "--time-limit", "1")) == 7
    assert table["Standing"] == "counted"
    assert "assisted" in session.parlor("analyze", "--time-limit", "1").stderr
    assert table["Standing"] == "assisted"


def test_review_finds_the_mistake_and_offers_to_try_again(session):
    assert "No round has been finished" in refusal(session, "review", "-t", SMALL_DUO)
    table = table_with(session, SMALL_DUO, "a1 b1 a2 a3 b2 c2 c3")
    steps = session.parlor_json("review", "-t", SMALL_DUO)
    assert [step["ply"] for step in steps if step["verdict"] == "mistake"] == [2]
    assert [each["move"] for each in steps[1]["best"]] == ["b2"]
    assert steps[1]["lesson"] and steps[1]["accepted"] == steps[1]["best-line"][:1] == ["b2"]
    assert steps[1]["proof"] == ["b1", *steps[1]["line"]][:len(steps[1]["proof"])]

    text = session.parlor("review", "-t", SMALL_DUO).stdout
    assert "Lesson 1 of 1: move 2 (Player 2, b1" in text and "What can follow. Player 2: b1" in text
    assert "Best was b2: draw." in text and "│══×─" in text and "████" in text
    command = text.splitlines()[-1].partition(": ")[2]
    session.run(command.split())
    assert (table["Moves"], table["Standing"]) == (["a1"], "practice")


def test_a_mistake_has_one_reason_and_no_praise(session):
    table_with(session, DUO, " ".join("444444355633553536366157171771171722"))
    steps = session.parlor_json("review", "-t", DUO)
    text = " ".join(session.parlor("review", "-t", DUO, "--plain").stdout.split())
    reasons = [mark for mark in steps[18]["reasons"] if mark["text"]]
    assert steps[18]["verdict"] == "mistake" and [mark["warning"] for mark in reasons] == [True]
    assert reasons[0]["text"] in text


def test_solve_reports_a_bad_line_and_goes_on(session):
    lines = "\ufeff121212 ignored\r\n\r\n4444444\r\n 44556\t\r\n1212121\r\n" \
        + "4" * 40000 + "\r\n\033x\r\n27374"
    result = session.parlor("solve", "four-in-a-row", "--threads", "1", check=False,
                            input=lines)
    assert (result.returncode, result.stdout) == (1, "121212 18\n44556 -18\n27374 -18\n")
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == [
        "Line 3", "Line 5", "Line 6", "Line 7"]
    assert "Move 7: Column 4 is full" in result.stderr and "\033" not in result.stderr


def test_solve_works_for_any_game_and_reads_utf_16(session):
    result = session.parlor("solve", "tic-tac-toe", "--json", input="-\na1b1\n".encode("utf-16"))
    assert [(each["moves"], each["score"]) for each in map(json.loads, result.stdout.splitlines())
            ] == [("-", 0), ("a1b1", 2)]


def test_solve_agrees_with_the_published_scores(session):
    path = SOURCE_DIR / "../shared/data/four-in-a-row/end-easy.txt"
    if not path.exists():
        pytest.skip("the published scores are not here")
    with open(path) as file:
        expected = "".join(itertools.islice(file, 100))
    assert session.parlor("solve", "four-in-a-row", "--no-book", input=expected).stdout == expected


def test_a_long_solve_shows_its_progress_on_a_terminal(session):
    terminal = Terminal(
        session, ["bash", "-c", "exec parlor solve four-in-a-row --no-book --threads 1 <<< -"])
    terminal.wait(" positions, ")
    assert terminal.find("Line 1 ") == (0, 0) and terminal.find("░")
    terminal.type("\x03")
    assert terminal.finish() != 0


def test_solve_answers_each_line_as_it_comes(session):
    solver = session.spawn(["parlor", "solve", "tic-tac-toe"], stdin=subprocess.PIPE)
    print("b2", file=solver.stdin, flush=True)
    assert solver.stdout.readline() == "b2 0\n"
    solver.stdin.close()
    assert solver.wait() == 0
