# SPDX-License-Identifier: LGPL-2.1-or-later
"""parlor engine --protocol gomocup."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

from cli_helpers import Lines, refusal
from harness import DEADLINE, processes, wait_for

CORNERS = ["0,0", "14,0", "0,14", "14,14", "0,3", "14,3"]


def start(session, game, size=15):
    command = ["parlor", "engine", game, "--protocol", "gomocup"]
    engine = Lines(session.spawn(command, stdin=subprocess.PIPE))
    assert ask(engine, f"START {size}", "INFO max_node 2000") == "OK"
    return engine


def ask(engine, *lines):
    engine.send(*(line + "\r" for line in lines))
    return engine.next()


def board(own, other):
    stones = [f"{point},1" for point in own] + [f"{point},2" for point in other]
    return ["BOARD", *stones, "DONE"]


def test_it_plays_takes_back_and_starts_again(session):
    engine = start(session, "gomoku")
    assert ask(engine, "about").startswith('name="Parlor", version="')
    assert ask(engine, "", "INFO folder C:\\brains", "INFO timeout_turn x", "begin") == "7,7"
    assert ask(engine, "TURN 7,7") == "ERROR '7,7' is taken"
    assert ask(engine, "RESTART") == "OK"

    assert ask(engine, *board(CORNERS[:3], ["2,9", "3,9", "4,9", "6,9"])) == "5,9"
    assert ask(engine, "TAKEBACK 5,9") == ask(engine, "takeback 3, 9") == "OK"
    assert ask(engine, "TURN 5,9") == "3,9"

    engine.send("END", "ABOUT")
    assert engine.process.wait(DEADLINE) == 0
    assert engine.process.stdout.read() == ""


def test_a_refusal_names_its_cause_and_leaves_the_board(session):
    engine = start(session, "gomoku")
    assert ask(engine, *board(CORNERS[:3], ["2,9", "3,9", "4,9", "6,9"])) == "5,9"
    for lines, answer in [
        (["START 20"], "ERROR the board of gomoku is 15 by 15, not 20 by 20"),
        (["RECTSTART 15,20"], "ERROR the board of gomoku is 15 by 15, not 15 by 20"),
        (["START"], "ERROR '' is not a size"),
        (["BEGIN"], "ERROR the board is not empty"),
        (["TURN 15,0"], "ERROR '15,0' is off the board"),
        (["TURN h8"], "ERROR 'h8' is not x,y"),
        (["TAKEBACK 1,1"], "ERROR '1,1' has no stone"),
        (["BOARD", "1,1,3", "2,2,1", "DONE"], "ERROR '1,1,3' is neither"),
        (board(["1,1"], ["1,1"]), "ERROR '1,1,2' is taken"),
        (board(["1,1"], []), "ERROR it can't be the engine's turn with 1 stones against 0"),
        (board(CORNERS[:4], [f"{x},5" for x in range(5)]), "ERROR the round is over"),
        (["INFO rule 8", "TURN 1,1", "INFO rule 0"], "ERROR gomoku has no rule 8"),
        (["INFO max_memory 1000", "TURN 1,1", "INFO max_memory 0"], "ERROR max_memory is too"),
        (["SWAP2BOARD"], "UNKNOWN 'SWAP2BOARD'"),
        (["x" * 20000], "ERROR a line is longer"),
    ]:
        assert ask(engine, *lines).startswith(answer)
    assert ask(engine, "TAKEBACK 5,9") == ask(engine, "TAKEBACK 6,9") == "OK"
    assert ask(engine, "TURN 6,9") == "5,9"
    assert "without gravity" in refusal(session, "engine", "four-in-a-row", "--protocol=gomocup")


def test_the_manager_chooses_the_rule(session):
    # Black's 5,7 makes a line of six, which wins in freestyle and is forbidden in renju.
    six = board(["2,7", "3,7", "4,7", "6,7", "7,7"], CORNERS[:5])
    engine = start(session, "renju")
    assert ask(engine, *six) != "5,7"
    assert ask(engine, "INFO rule 0", *six) == "5,7"
    assert ask(engine, "INFO rule 4", *six) != "5,7"


def test_stones_may_come_in_an_order_that_the_game_forbids(session):
    double_three = ["5,7", "6,7", "7,5", "7,6", "7,7"]
    engine = start(session, "omok")
    assert ask(engine, *board(double_three, ["1,1", "2,1", "3,1", "5,1", "14,14"])) == "4,1"


def test_any_plain_board_can_be_played(session):
    engine = start(session, "tic-tac-toe", 3)
    assert ask(engine, "INFO rule 0", *board(["1,1"], ["0,0", "1,0"])) == "2,0"


def test_the_engine_is_kept_while_the_opponent_thinks(session):
    engine = start(session, "gomoku")
    hosts = processes.children(session.daemon_pid())
    time.sleep(2.5)  # longer than the service keeps a host that nobody asks
    assert hosts and all(map(processes.is_running, hosts))
    assert ask(engine, "INFO timeout_turn 0", "BEGIN") == "7,7"


def processor_time(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def test_a_search_that_is_held_up_does_not_hold_up_the_move(session):
    engine = start(session, "gomoku")
    [host] = processes.children(session.daemon_pid())
    before = processor_time(host)
    engine.send("INFO max_node 0", "INFO timeout_turn 1500", *board(["8,8"], ["7,7", "7,9"]))
    wait_for(lambda: engine.has_line() or processor_time(host) > before + 0.3, "the long search")

    processes.send(host, signal.SIGSTOP)
    assert re.fullmatch(r"\d+,\d+", engine.next())
    assert processes.is_running(host)  # the service has not yet given up on it
    processes.send(host, signal.SIGCONT)
    assert re.fullmatch(r"\d+,\d+", ask(engine, "INFO timeout_turn 0", "TURN 0,0"))
