# SPDX-License-Identifier: LGPL-2.1-or-later
"""The commands that look at a table or change it."""

import json
import re

import pytest

from cli_helpers import DUO, SMALL_DUO, SOLO, refusal, table_with
from harness import object_path
from pty_terminal import Terminal


def test_a_move_needs_nothing_before_it(session):
    report = session.parlor_json("move", "4")
    assert report["moves"] == ["4", report["answer"]] == table_with(session, SOLO)["Moves"]
    assert "The computer played column" in session.parlor("move", "Ｄ").stdout


def test_show_has_every_property_under_its_key(session):
    table = table_with(session, DUO, "4 4 5")
    expected = {re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower(): value
                for name, value in table.properties().items()}
    assert session.parlor_json("show", "-t", DUO) == \
        json.loads(json.dumps({"table": DUO, **expected}))


def test_the_table_comes_in_any_place_and_spelling(session):
    for words in (["-t", DUO, "move", "1"], ["move", "2", f"--table={DUO}"],
                  ["move", "-tFour_In_A_Row/Two_Player", "3"],
                  ["--table", "four in a row, two players", "move", " d "],
                  ["MOVE", "-t", "two-player", "--", "e1"],
                  ["move", "-t=two-player/four-in-a-row", "６"]):
        session.parlor(*words)
    client = session.connect()
    assert client.table(DUO)["Moves"] == list("123456")
    assert client.manager["Current"] == object_path(SOLO)
    assert session.parlor_json("status", "-t", "four-in-a-row")["table"] == DUO


def test_select_and_list(session):
    session.parlor("select", "Tic-Tac-Toe", "easy")
    rows = session.parlor_json("list")
    assert [row["table"] for row in rows if row["current"]] == ["tic-tac-toe/easy"]
    assert "* tic-tac-toe/easy" in session.parlor("list").stdout
    assert session.parlor_json("move", "b2")["table"] == "tic-tac-toe/easy"


def test_a_family_is_listed_once_with_the_size_last_played(session):
    def listed(*args):
        return re.findall(r"^. (four\S+/\S+)", session.parlor("list", *args).stdout, re.M)

    rows = [row for row in session.parlor_json("list") if row["family"] == "four-in-a-row"]
    assert {row["game"]: row["variant"] for row in rows} == {
        "four-in-a-row": "7 × 6", "four-in-a-row-5x4": "5 × 4", "four-in-a-row-6x5": "6 × 5",
        "four-in-a-row-8x7": "8 × 7"}
    assert listed("--all") == [row["table"] for row in rows]
    assert listed() == [row["table"] for row in rows if row["game"] == "four-in-a-row"]

    table_with(session, "four-in-a-row-5x4/two-player", "1")
    table_with(session, "four-in-a-row-8x7/two-player", "8")
    assert listed() == ["four-in-a-row-5x4/two-player", SOLO, *listed("-t", "four 8x7")]
    assert "Also: four-in-a-row-5x4, four-in-a-row-6x5, four-in-a-row\n" in \
        session.parlor("list").stdout


def test_a_size_is_named_with_its_family_or_alone(session):
    table_with(session, "four-in-a-row-8x7/two-player", "8")
    for typed, table in (("four-in-a-row", SOLO), ("connect four 7x6", SOLO),
                         ("Four in a Row 8×7", "four-in-a-row-8x7/two-player"),
                         ("connect 4 6 x 5 hard", "four-in-a-row-6x5/hard"),
                         ("8x7", "four-in-a-row-8x7/normal"),
                         ("8x7/hard", "four-in-a-row-8x7/hard"),
                         ("easy 5 x 4", "four-in-a-row-5x4/easy")):
        assert session.parlor_json("status", "-t", typed)["table"] == table, typed
    assert "There is no table" in refusal(session, "select", "four 9x9")
    rules = session.parlor_json("rules", "tic 4x4")
    assert (rules["family"], rules["variant"]) == ("tic-tac-toe", "4 × 4")


def test_a_size_alone_names_no_level(session):
    assert session.parlor_json("names", "-t", "8x7")["table"] == "four-in-a-row-8x7/two-player"
    assert "8x7/hard)" in session.parlor("engine", "8x7", input="ugi\n").stdout


def test_a_level_that_a_game_lacks_lists_those_it_has(session):
    session.parlor("select", "8x7")
    for typed in ("8x7/perfect", "four in a row 8x7 perfect", "perfect four-in-a-row-8x7",
                  "perfect"):
        assert "Choose four-in-a-row-8x7/rival, four-in-a-row-8x7/easy" in refusal(
            session, "select", typed), typed


def test_a_mistyped_table_or_move_lists_the_right_ones(session):
    assert "four-in-a-row/easy, four-in-a-row/normal" in refusal(
        session, "show", "-t", "four-in-a-row/nromal")
    assert "four-in-a-row, tic-tac-toe" in refusal(session, "select", "chess")

    table = table_with(session, DUO, "4 4 4 4 4 4")
    for move, cause in (("4", "Column 4 is full."), ("9", "“9” is not a move."),
                        ("0", "count from 1"), ("a2", "lands on a1, not on a2"),
                        ("\033[2J\udcff\ufffe", "“\\x1b[2J�\\ufffe”"), ("x" * 5000, "x…”")):
        message = refusal(session, "move", "-t", DUO, move)
        assert cause in message and "Play 1, 2, 3, 5, 6 or 7." in message
    assert len(table["Moves"]) == 6

    table_with(session, "ultimate/two-player", "e5")
    assert "Cell a1 is not in the board to play (middle). Play d4, e4," in refusal(
        session, "move", "-t", "ultimate/two-player", "A1")


def test_wrong_usage_exits_with_2_and_starts_nothing(session):
    for words, cause in ((["mvoe"], "Choose play, puzzle, list"), (["move"], "needs MOVE"),
                         (["move", "4", "5"], "one argument too many"),
                         (["show", "--colour"], "--colour"), (["solve"], "needs GAME"),
                         (["new", "--starter", "3"], "from 1 to 2"), (["show", "-t"], "-t")):
        assert cause in refusal(session, *words, status=2)
    assert "--starter" in session.parlor("help", "new").stdout
    pages = {session.parlor("move", flag).stdout for flag in ("-h", "--help", "-?", "--help-all")}
    assert len(pages) == 1
    assert re.fullmatch(r"Usage: parlor move MOVE .*\n\nPlay a move.*\n\nOptions:\n(  .*\n)+\n"
                        r"Exit status.*\n", pages.pop())
    assert re.fullmatch(r"parlor \d+\.\d+\.\d+\n", session.parlor("--version").stdout)
    assert session.daemon_pid() is None


def test_every_commands_help_looks_like_the_main_one(session):
    main = session.parlor("--help").stdout
    assert session.parlor("-?").stdout == main
    names = [line.split("\t")[0] for line in session.parlor("complete", "").stdout.splitlines()]
    assert re.findall(r"^  (\w+)", main, re.M) == names
    for page in (main, *(session.parlor(name, "--help").stdout for name in names)):
        assert re.fullmatch(r"Usage: parlor .*\n\n(\S.*\n)+\n(\S.*:\n(  .*\n)+\n)*"
                            r"Options:\n(  .*\n)+\nExit status.*\n", page), page


def test_a_failure_never_exits_with_0(session):
    assert "nothing to undo" in refusal(session, "undo")
    assert "nothing to redo" in refusal(session, "redo", "--json")
    assert "can’t be reached" in refusal(
        session, "show", env={"DBUS_SESSION_BUS_ADDRESS": f"unix:path={session.home}/none"})
    with open("/dev/full", "w") as full:
        result = session.parlor("rules", stdout=full, check=False)
    assert result.returncode == 1 and "No space left" in result.stderr


def test_a_loss_is_never_recorded_unasked(session):
    table = table_with(session, SOLO, "4")
    assert "--resign" in refusal(session, "new")
    assert "--resign" in refusal(session, "load", "-", input="44")
    assert table["Statistics"]["played"] == 0

    assert "counts as a loss" in session.parlor("new", "--resign").stderr
    assert (table["Statistics"]["losses"], table["Moves"]) == (1, [])
    assert len(session.parlor_json("new", "--starter", "2")["moves"]) == 1


def test_the_cost_of_an_undo_is_said_once_a_round(session):
    table = table_with(session, SOLO, "4 1")
    assert "assisted" in session.parlor("undo").stderr
    assert session.parlor("undo").stderr == ""
    assert len(session.parlor_json("redo")["moves"]) == 2
    assert "You resigned" in session.parlor("resign").stdout
    assert table["State"] == "player2-won"


def test_the_result_follows_the_player_and_not_the_order(session):
    table_with(session, SMALL_DUO, "a1 b1 a2 b2 a3", starter=2)
    assert session.parlor("status", "-t", SMALL_DUO).stdout.endswith(": Player 2 won\n")
    assert session.parlor("show", "--plain", "-t", SMALL_DUO).stdout.splitlines()[1:] == [
        "Player 1’s cells: b2, b1.", "Player 2’s cells: a3, a2, a1.", "Winning cells: a1, a2, a3."]


def test_the_board_reads_without_color_and_in_ascii(session):
    table_with(session, DUO, "1 2 1 2 1 2 1")
    assert "1 │*●* ◍  ·" in session.parlor("show", "-t", DUO).stdout
    plain = session.parlor("show", "-t", DUO, env={"LC_ALL": "C"}).stdout
    assert plain.isascii() and "1 |*@* %  ." in plain
    assert session.parlor("rules", env={"LC_ALL": "C"}).stdout.isascii()


def test_rules_have_the_help_with_its_diagrams(session):
    pages = session.parlor_json("rules", "tic-tac-toe")["help"]
    text = session.parlor("rules", "tic-tac-toe").stdout
    assert pages and all(page["title"] in text for page in pages)
    assert text.count("a   b   c") >= sum(1 for page in pages if page["moves"]) > 0


def test_plain_is_taken_everywhere_and_draws_nothing(session):
    table_with(session, SMALL_DUO, "a1 b1 a2 b2 a3")
    session.parlor("select", SMALL_DUO)
    for command in ("list", "rules", "stats", "history", "status", "show", "replay", "review"):
        assert not re.search("[\u2500-\u259f]", session.parlor("--plain", command).stdout), command
    rules = session.parlor("rules", "--plain").stdout
    assert "Player 1’s cells: " in rules and "Marked in the diagram: " in rules


def test_history_is_paged_and_each_round_can_be_stepped_through(session):
    table = table_with(session, SMALL_DUO)
    for first in ("a1", "b1", "c1"):
        table.Play(first)
        table.Play("b2")
        table.Resign()
        table.NewRound()
    session.parlor("select", SMALL_DUO)

    newest = session.parlor_json("history", "--limit", "2")
    oldest, = session.parlor_json("history", "--before", newest[-1]["id"])
    assert [each["moves"][0] for each in (*newest, oldest)] == ["c1", "b1", "a1"]
    assert f"--before {newest[0]['id']}" in session.parlor("history", "-n1").stdout

    assert [each["board"] for each in session.parlor_json("replay", oldest["id"])] == [
        ["...", "...", "1.."], ["...", ".2.", "1.."]]
    assert "1. Player 1 played c1" in session.parlor("replay", "--ply", "1").stdout
    assert "only 2 moves" in refusal(session, "replay", "--ply", "3")
    assert "no such round" in refusal(session, "replay", "９９")


def test_clearing_a_record_asks_first(session):
    table = table_with(session, SOLO, "4")
    table.Resign()
    assert session.parlor_json("stats") == {"table": SOLO, "rank": "", **table["Statistics"]}
    assert [each["table"] for each in session.parlor_json("stats", "--all")] == [SOLO]
    assert re.search(r"Losses +1\n", session.parlor("stats").stdout)
    assert "--yes" in refusal(session, "clear", input="y\n")

    for answer, status, played in (("\n", 1, 1), ("Y\n", 0, 0)):
        terminal = Terminal(session, ["parlor", "clear"])
        terminal.wait("[y/N]")
        terminal.type(answer)
        assert (terminal.finish(), table["Statistics"]["played"]) == (status, played)
    assert session.parlor_json("clear", "--yes")["played"] == 0


def test_a_notice_is_told_once_and_only_to_a_person(session):
    session.saves.parent.mkdir(parents=True)
    session.saves.write_text("not a database, " * 1000)
    assert session.parlor("status").stderr == session.parlor("show", "--json").stderr == ""
    assert "The saves were damaged" in session.parlor("show").stderr
    assert session.parlor("show").stderr == ""


@pytest.mark.parametrize("command", ["solve four-in-a-row", "engine tic-tac-toe", "play --plain",
                                     "play", "load -", "clear"])
@pytest.mark.parametrize("closed", ["<&-", "<&- >&- 2>&-"])
def test_a_closed_input_is_an_empty_one(session, command, closed):
    empty = session.run(["sh", "-c", f"parlor {command}"], check=False)
    result = session.run(["sh", "-c", f"parlor {command} {closed}"], check=False)
    if closed == "<&-":
        assert (result.returncode, result.stdout) == (empty.returncode, empty.stdout)
    else:
        assert result.returncode == (1 if empty.stdout else empty.returncode)


@pytest.mark.parametrize("command", ["watch", "status --follow"])
def test_a_closed_output_ends_a_follower(session, command):
    session.connect().table("tic-tac-toe/easy").Play("b2")
    assert session.run(["sh", "-c", f"parlor {command} --json >&-"], check=False).returncode == 1


def test_the_engine_explains_its_own_rating(session):
    assert "Play as the rival, at this strength" in session.parlor("engine", "--help").stdout
    assert "Hold the rival at this strength" in session.parlor("new", "--help").stdout


def test_a_round_that_the_computer_starts_says_why_it_is_practice(session):
    for table, is_practice in ("four-in-a-row/easy", True), ("tic-tac-toe/easy", False):
        warning = session.parlor("new", "--starter", "2", "-t", table).stderr
        assert ("the computer starts is practice" in warning) == is_practice
        for words in ["show"], ["show", "--plain"], ["play"]:
            shown = session.parlor(*words, "-t", table, input="").stdout
            assert ("Practice, since the computer started" in shown) == is_practice


def test_both_games_warn_that_the_computers_start_is_practice(session):
    said = session.parlor("play", "four-in-a-row/easy", input="new 2\n").stdout
    assert "the computer starts is practice" in said

    terminal = Terminal(session, ["parlor", "play", SOLO])
    terminal.wait("Your turn")
    terminal.type("c")
    terminal.wait("the computer starts is practice")
    terminal.type("y")
    terminal.wait("Practice, since the computer")


def test_the_list_numbers_the_moves_as_a_review_does(session):
    table_with(session, SMALL_DUO, "a1 b1 a2")
    assert session.parlor("show", SMALL_DUO).stdout.endswith(" 1. a1   2. b1   3. a2\n")


def test_the_tally_names_each_winner_and_only_draws_that_happened(session):
    table = table_with(session, SMALL_DUO, "a1 a2 b1 b2 c1")
    tally = "1 win for Player 1, 0 wins for Player 2"
    assert f"{tally}\n" in session.parlor("play", SMALL_DUO, input="stats\n").stdout
    table.NewRound()
    for move in "a1 a2 b1 c1 a3 b2 c2 b3 c3".split():
        table.Play(move)
    assert f"{tally}, 1 draw\n" in session.parlor("play", SMALL_DUO, input="stats\n").stdout


def test_puzzles_have_no_tally_before_the_first(session):
    said = session.parlor("play", "tic-tac-toe/puzzle", input="stats\n").stdout
    assert "No results yet\n" in said and "Solved" not in said
