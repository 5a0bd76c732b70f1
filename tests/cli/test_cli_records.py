# SPDX-License-Identifier: LGPL-2.1-or-later
"""Rounds that travel: export, --file, and the samples in records/. The readers' own tests have the
many spellings."""

import datetime
import itertools
import json
import random
from pathlib import Path

import pytest

from cli_helpers import DUO, SMALL_DUO, refusal, table_with
from harness import options, run_page

SAMPLES = Path(__file__).parent / "records"


def read(session, text, *args):
    return json.loads(session.parlor("export", "--json", "--file", "-", *args, input=text).stdout)


def engine(session, game, script):
    lines = session.parlor("engine", game, input=script).stdout.splitlines()
    return [line for line in lines if not line.startswith("info nodes")]


def test_the_examples_of_the_documentation(session):
    run_page(session, "docs/player/records.md")


def test_any_round_reads_back_the_same(session):
    chance = random.Random(16)
    starters = itertools.cycle((1, 2))
    families = {each["family"] for each in session.parlor_json("list")}
    for game in sorted(families | {"tic-tac-toe-4x4"}):
        name = f"{game}/two-player"
        table = table_with(session, name)
        for ending in ("none", "resignation", "board"):
            table.SetUp(options(starter=next(starters)))
            moves_left = 1000 if ending == "board" else chance.randrange(1, 5)
            while (moves_left := moves_left - 1) >= 0 and (legal := table["LegalMoves"]):
                table.Play(chance.choice(legal))
            if ending == "resignation":
                table.Resign()

            for form in ("pgn", "sgf") if game.startswith(("tic-tac-toe", "gomoku")) else ("pgn",):
                written = session.parlor_json("export", "-t", name, "--format", form)
                assert read(session, written["record"], "--format", form) == written
                assert [written[key] for key in ("game", "starter", "moves", "state", "resigned")
                        ] == [game, *(table[key] for key in ("Starter", "Moves", "State",
                                                             "Resigned"))]
                assert written["date"] == datetime.datetime.fromtimestamp(
                    table["Updated"] // 10 ** 6, datetime.timezone.utc).date().isoformat()


def test_a_round_of_the_history_is_exported_and_its_moves_load(session):
    table = table_with(session, SMALL_DUO, "b2 a1")
    table.Resign()
    table.NewRound()
    number = table.History(0, 1)[0]["Id"]
    assert session.parlor("export", "-t", SMALL_DUO, "--format", "moves").stdout == "-\n"
    assert session.parlor("export", "-t", SMALL_DUO, number).stdout.endswith("1. b2 a1 0-1\n")
    moves = session.parlor("export", "-t", SMALL_DUO, number, "--format=moves").stdout
    session.parlor("load", "-t", SMALL_DUO, "-", input=moves)
    assert table["Moves"] == ["b2", "a1"]

    assert "without gravity" in refusal(session, "export", "-t", DUO, "--format", "sgf")
    assert "takes pgn, moves or sgf" in refusal(session, "export", "--format", "x", status=2)


def test_a_record_of_stones_opens_under_its_own_rules(session):
    moves = ";B[hh];W[ig];B[jf])"
    psq = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,5\r\n10,6,9\r\nA.zip\r\nB.zip\r\n-1\r\n"
    for text, table, game in [
        ("1.H8 2.I9 3.J10", "omok", "omok"),
        ("h8i9j10", "renju", "renju"),
        ("(;FF[4]GM[4]" + moves, DUO, "gomoku"),
        ("(;FF[4]GM[4]SZ[15]RU[omok]" + moves, "renju", "omok"),
        ("(;FF[4]GM[4]SZ[15]RU[Freestyle]" + moves, "renju", "gomoku"),
        ("(;FF[4]GM[4]SZ[15]RU[RIF]" + moves, "gomoku", "renju"),
        ("(;FF[4]GM[4]SZ[15]RU[4]" + moves, DUO, "renju"),
        (psq, "omok", "omok"),
        (psq + "1,Renju\r\n", DUO, "renju"),
    ]:
        record = read(session, text, "-t", table, "--format", "sgf")
        assert (record["game"], record["moves"]) == (game, ["h8", "i9", "j10"])
        assert f"RU[{game}]" in record["record"] and record["record"].endswith(moves + "\n")

    result = session.parlor("load", "--json", "-", input="(;GM[4]RU[Caro]" + moves)
    assert "rules that Parlor lacks, “Caro”. The round was read as Gomoku" in result.stderr
    assert json.loads(result.stdout)["moves"][:3] == ["h8", "i9", "j10"]


def test_a_faulty_record_of_stones_is_refused_with_the_place(session):
    for text, parts in [
        ("h8i9p16\nj10", ["Line 1, move 3: “h8i9p16” is not a move"]),
        ("h8 i9 h16", ["Line 1, move 3: “h16” is not a move"]),
        ("h8a1i8a3\nj9a5j10a7j8", ["Line 2, move 9: ", "two open threes"]),
        ("(;GM[4]\nSZ[19];B[aa])", ["Line 2: No installed game has a plain board of 19 by 19"]),
        ("Piskvorky 20x20, 7:7, 0\n9,9,0\n", ["Line 1: ", "20 by 20"]),
    ]:
        message = refusal(session, "replay", "-t", "renju", "--file", "-", input=text)
        assert all(part in message for part in parts), message


def test_the_samples_load_rightly_or_are_refused_as_what_they_are(session):
    table = table_with(session, DUO)
    for name, moves in (("fen-tag.pgn", "344453"), ("unfinished.pgn", "3344"),
                        ("annotated.txt", "3345"), ("solver-link.txt", "3345")):
        session.parlor("load", "-t", DUO, SAMPLES / name)
        assert table["Moves"] == list(moves)

    for name, cause in (("solver-output.txt", "“-2” may be a score"),
                        ("board-of-digits.txt", "picture of a board"),
                        ("board-of-dots.txt", "picture of a board"),
                        ("finished.pgn", "finished. Review it with “parlor review --file")):
        assert cause in refusal(session, "load", "-t", DUO, SAMPLES / name)
    assert table["Moves"] == list("3345")


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_what_show_draws_is_called_a_picture(session, locale):
    for game, move in (("four-in-a-row", "4"), ("tic-tac-toe", "b2"), ("ultimate", "e5"),
                       ("qubic", "1a1")):
        name = f"{game}/two-player"
        table_with(session, name, move)
        picture = session.parlor("show", name, env={"LC_ALL": locale}).stdout
        assert "picture of a board" in refusal(session, "load", "-t", name, "-", input=picture)


def test_a_friends_round_is_reviewed_and_touches_no_table(session):
    before = session.parlor_json("list")
    steps = session.parlor_json("review", "--time-limit", "100", "--file", SAMPLES / "finished.pgn")
    assert (len(steps), steps[-1]["played"]["outcome"]) == (7, "win")

    record = '[Game "Tic-Tac-Toe"] [Starter "2"]\n1... b2 2. a1'
    positions = json.loads(session.parlor("replay", "--json", "--file", "-", input=record).stdout)
    assert (positions[-1]["moves"], positions[-1]["to-move"]) == (["b2", "a1"], 2)
    assert session.parlor_json("list") == before


def test_a_record_loads_only_at_a_table_of_its_game(session):
    record = '[Game "tic-tac-toe"]\n1... b2 *'
    table = table_with(session, DUO, "4")
    assert "a round of tic-tac-toe" in refusal(session, "load", "-t", DUO, "-", input=record)
    assert "Name another level" in refusal(session, "load", "-t", "puzzle", "-", input="33")
    assert table["Moves"] == ["4"]
    loaded = json.loads(session.parlor("load", "--json", "-", input=record).stdout)
    assert loaded["table"].startswith("tic-tac-toe/")
    assert (loaded["moves"], loaded["starter"]) == (["b2"], 2)
    assert session.parlor_json("move", "a1")["moves"][:2] == ["b2", "a1"]


def test_a_record_that_the_rules_contradict_is_refused(session):
    for text, cause in (
            ('[Game "chess"]\n1. e4', "Line 1: The game “chess” is not installed"),
            ("1. 1 2 2. 1 2 3. 1 2 4. 1 0-1", "The result does not fit the moves"),
            ('[Starter "1"]\n1... 4 2. 4', "Line 1: The starter does not fit"),
            ('[FEN "7/7/7/7/x6/7"]\n1... 4', "Line 1: The position in the tag FEN"),
            ("(;SZ[7];B[aa])", "plain board of 7 by 7")):
        assert cause in refusal(session, "replay", "--file", "-", input=text)
    assert read(session, '[Variant "7x6"]\n44')["game"] == "four-in-a-row"


def test_an_order_that_was_made_up_is_owned_up_to(session):
    result = session.parlor("export", "--file", "-", input='[FEN "7/7/7/7/7/2xox2 o"]\n2... 1')
    assert "Moves 1 to 3 lead to it" in result.stderr and '[Starter "1"]' in result.stdout


def test_names_stay_text(session):
    record = ('[Game "tic-tac-toe"]\n[White "<b>%s\033]0;x\a\u202e\\"] $(id)"]\n[Black "민수\\\\"]\n'
              "1. a1 b1 2. a2 b2 3. a3 1-0")
    names = ['<b>%s]0;x"] $(id)', "민수\\"]
    for form in ("pgn", "sgf"):
        written = read(session, record, "--format", form)
        assert written["players"] == read(session, written["record"])["players"] == names
    for command in ("replay", "review"):
        text = session.parlor(command, "--plain", "--file", "-", input=record).stdout
        assert f"{names[0]} won" in text and text.replace("\n", "").isprintable()


def test_solve_reads_a_list_with_spaces_and_keeps_its_own_lines(session):
    scored = "4435 -2\n4435 2\n4 -1\n1 2\n- 1\n44 1 12345 677\n4435 -2 8817 120\n4435 lost\n"
    output = session.parlor("solve", "four-in-a-row",
                            input=(SAMPLES / "spaced-lists.txt").read_text() + scored).stdout
    assert output.splitlines() == ["4435 -2", "4435 -2", "d1d2c1e1 -2", "4435 -2", "4435 -2",
                                   "4 -1", "1 2", "- 1", "44 1", "4435 -2", "4435 -2"]
    for line in ("4 4", "4453,-2", "443 54"):
        assert " may be " in refusal(session, "solve", "four-in-a-row", input=line)


def test_the_engine_takes_the_samples(session):
    answer, move = engine(session, "four-in-a-row", (SAMPLES / "red-yellow-fen.ugi").read_text())
    assert answer == "response false" and move.removeprefix("bestmove ") in set("1234567")

    script = (SAMPLES / "ultimate-fen.ugi").read_text()
    game = session.connect().game("ultimate")
    legal = game.Describe(script.splitlines()[2].partition(" moves ")[2])["LegalMoves"]
    assert [line.split()[1] in legal for line in engine(session, "ultimate", script)] == [True] * 2

    [move] = engine(session, "ultimate", (SAMPLES / "ultimate-next-board.ugi").read_text())
    assert move.split()[1] in game.Describe("e5")["LegalMoves"]


def test_the_engine_sets_up_the_boards_of_whole_rounds_of_ultimate(session):
    chance = random.Random(24)
    game = session.connect().game("ultimate")
    script, choices = "", []
    for _ in range(5):
        moves = []
        while legal := game.Describe(" ".join(moves))["LegalMoves"]:
            if moves and len(moves) % 7 == 0:
                pieces = {move: "xo"[index % 2] for index, move in enumerate(moves)}
                rows = ("".join(pieces.get(f"{column}{row}", ".") for column in "abcdefghi")
                        for row in range(9, 0, -1))
                fen = "/".join(rows)
                for gap in range(9, 0, -1):
                    fen = fen.replace("." * gap, str(gap))
                boards = {"abcdefghi".index(column) // 3 + (9 - int(row)) // 3 * 3 + 1
                          for column, row in legal}
                for field in (moves[-1], min(boards) if len(boards) == 1 else 0):
                    script += f"position fen {fen} {'xo'[len(moves) % 2]} {field}\ngo nodes 1\n"
                    choices.append(legal)
            moves.append(chance.choice(legal))

    answers = engine(session, "ultimate", script)
    assert len(answers) == len(choices) > 30
    assert all(answer.split()[1] in legal for answer, legal in zip(answers, choices))


def test_the_engine_answers_the_same_in_every_locale(session):
    for locale in "C", "C.UTF-8":
        assert "“zoë” is not a move" in session.parlor(
            "engine", "qubic", input="position startpos moves zoë\n", env={"LC_ALL": locale}).stdout


def test_a_runner_is_not_kept_waiting_by_a_bad_position(session):
    assert engine(session, "qubic", "position fen 9/9\nquery gameover\n")[-1] == "response true"
