# SPDX-License-Identifier: LGPL-2.1-or-later
"""The scripted front ends that run in a terminal."""

import signal

import pytest

from harness import SOURCE_DIR

EXAMPLES = SOURCE_DIR / "frontends/examples"


def play_sh(session, *args, **options):
    """Runs it with no program but busctl in reach."""
    tools = session.directory / "only-busctl"
    if not tools.exists():
        tools.mkdir()
        (tools / "busctl").symlink_to("/usr/bin/busctl")
    return session.run([EXAMPLES / "play.sh", *args], env={"PATH": tools}, **options)


def test_the_shell_script_plays_a_round_and_then_the_next(session):
    table = session.connect().table("tic-tac-toe/two-player")
    result = play_sh(session, "tic-tac-toe/two-player", input="a1\nb1\na1\n--x\na2\nb2\n A3")
    assert table["Moves"] == ["a1", "b1", "a2", "b2", "a3"]
    assert result.stdout.endswith("1..\n12.\n12.\nplayer1-won\n")
    assert "IllegalMove" in result.stderr and "InvalidMove" in result.stderr

    result = play_sh(session, "tic-tac-toe/two-player", input="b2\n")
    assert result.stdout.startswith("...\n...\n...\nPlayer 2, your move:")
    assert table["Moves"] == ["b2"]


def test_the_shell_script_opens_on_the_current_table(session):
    play_sh(session, input="4\n")
    moves = session.connect().table("four-in-a-row/normal")["Moves"]
    assert len(moves) == 2 and moves[0] == "4"


def test_the_shell_script_fails_for_an_unknown_table(session):
    result = play_sh(session, "chess/easy", check=False)
    assert result.returncode != 0 and "chess" in result.stderr


def test_the_follower_tells_every_event_and_outlives_the_service(session):
    follower = session.spawn(["python3", EXAMPLES / "follow.py", "tic-tac-toe/two-player"])
    table = session.connect().table("tic-tac-toe/two-player")

    def expect(*lines):
        assert [follower.stdout.readline().rstrip() for _ in lines] == list(lines)

    expect("Following tic-tac-toe/two-player")
    table.Play("a1")
    table.Play("c3")
    table.Undo()
    expect("1. Player 1 plays a1", "2. Player 2 plays c3", "Taken back to ply 1")

    session.restart_daemon()
    table.Resign()
    expect("...", "...", "1..", "Result: player1-won, score 0")
    table.NewRound()
    expect("New round: player 2 starts")

    follower.send_signal(signal.SIGINT)
    assert follower.wait() == 0


def bot(session, *args, **options):
    return session.run(["python3", EXAMPLES / "bot.py", *args], **options)


@pytest.mark.parametrize("name, level", [("tic-tac-toe", "perfect"), ("four-in-a-row", "easy")])
def test_the_bot_plays_whole_rounds_and_touches_no_table(session, name, level):
    client = session.connect()
    before = client.table(f"{name}/{level}").properties()
    watcher = client.watch()

    *rounds, total = bot(session, name, level, "--rounds=2", "--seed=1").stdout.splitlines()

    results = []
    for player, line in zip((1, 2), rounds, strict=True):
        heading, moves = line.split(": ")
        state = client.game(name).Describe(moves)["State"]
        results.append({"drawn": "drawn", f"player{player}-won": "won",
                        f"player{3 - player}-won": "lost"}[state])
        assert heading.split() == [results[-1], "as", "player", str(player)]
    assert total == ", ".join(f"{results.count(each)} {each}" for each in ("won", "drawn", "lost"))

    assert watcher.take() == []
    assert client.table(f"{name}/{level}").properties() == before


def test_the_bot_repeats_its_rounds_for_a_seed(session):
    first, second = (bot(session, "tic-tac-toe", "easy", "--rounds=3", "--seed=7").stdout
                     for _ in range(2))
    assert first == second


@pytest.mark.parametrize("args, words", [
    (["bot.py", "chess", "easy"], "four-in-a-row-8x7, tic-tac-toe"),
    (["bot.py", "tic-tac-toe", "hard"], "perfect"),
    (["follow.py", "chess"], "tic-tac-toe/easy"),
])
def test_a_wrong_name_gets_the_right_ones(session, args, words):
    result = session.run(["python3", EXAMPLES / args[0], *args[1:]], check=False)
    assert result.returncode != 0 and words in result.stderr and "Traceback" not in result.stderr
