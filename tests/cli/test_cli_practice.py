# SPDX-License-Identifier: LGPL-2.1-or-later
"""The rival, puzzles, progress and names, by commands and in both games."""

import json
import re

from cli_helpers import DUO, refusal, table_with
from harness import run_page
from harness.solver import Puzzle
from pty_terminal import DOWN, ENTER, Terminal

RIVAL = "four-in-a-row/rival"


def test_the_examples_of_the_documentation(session):
    run_page(session, "docs/player/practice.md")


def test_a_puzzle_goes_from_commands_to_the_plain_game(session):
    puzzle = Puzzle(session.connect(), "four-in-a-row", "win-in-3")
    shown = json.loads(session.parlor("puzzle", "--json").stdout)["puzzle"]
    assert (shown["id"], shown["moves-left"]) == (puzzle["Id"], 3)

    right = puzzle.right()
    assert "Not this one" in session.parlor("move", puzzle.wrong()).stdout
    assert "Undo it to try again" in refusal(session, "move", right)
    assert json.loads(session.parlor("review", "--json").stdout)[0]["ply"] == puzzle["Start"] + 1
    review = session.parlor("review").stdout
    assert f"{puzzle['Start'] + 1}.  " in review and f"{puzzle['Start']}.  " not in review
    text = session.parlor("puzzle", input=f"undo\n{right}\nprogress\n").stdout
    for part in ("Not this one", "to try again", "Win in 2 moves.", "That was right.",
                 "Win in 3: Missed 1 of 1."):
        assert part in text
        text = text.partition(part)[2]

    progress = json.loads(session.parlor("progress", "--json").stdout)
    assert [point["rating"] for point in progress["puzzle-ratings"]] == [puzzle.table["Rating"][0]]
    assert "parlor puzzle four-in-a-row --theme win-in-3" in session.parlor("progress").stdout


def test_a_wish_for_a_puzzle_is_granted_or_refused_with_its_cause(session):
    def wish(*words):
        return json.loads(session.parlor("puzzle", "--json", *words).stdout)["puzzle"]

    assert wish("qubic", "--daily")["source"] == "daily"
    first = wish("four in a row", "--theme", "Double Threats")
    assert "double-threat" in first["themes"]
    assert wish("--daily")["source"] == "daily"
    assert wish("--theme", "hold")["id"] != first["id"] == wish("--id", first["id"])["id"]
    assert "Choose win-in-2, " in refusal(session, "puzzle", "--theme", "nope")
    assert "always your move first" in refusal(session, "new", "--starter", "2")
    assert "No such puzzle is waiting" in refusal(session, "puzzle", "--mistakes")
    assert "no other choice" in refusal(session, "puzzle", "--daily", "--mistakes", status=2)

    puzzle = Puzzle(session.connect(), "four-in-a-row", "win-in-3")
    puzzle.table.Play(puzzle.right())
    assert "Add --resign" in refusal(session, "puzzle", "--theme", "hold")
    assert puzzle["Result"] == "open"


def test_the_terminal_game_refutes_a_wrong_move_and_leads_to_the_theme(session):
    puzzle = Puzzle(session.connect(), "four-in-a-row", "win-in-2")
    terminal = Terminal(session, ["parlor", "puzzle"])
    terminal.wait("Win in 2 moves")
    terminal.type(puzzle.wrong())
    terminal.wait("Enter Try again")
    terminal.type("u")
    terminal.wait("Win in 2 moves")
    for title in "Win in 1 move", "Found in the end":
        terminal.type(puzzle.right())
        terminal.wait(title)

    first = puzzle["Id"]
    terminal.type("p")
    terminal.wait("Missed 1 of 1")
    terminal.type(DOWN + ENTER)
    terminal.until(lambda: puzzle["Id"] != first, "the next puzzle")
    assert puzzle.table["PuzzleTheme"] in puzzle["Themes"]


def test_a_puzzle_that_is_given_up_blames_nobody_and_shows_its_solution(session):
    puzzle = Puzzle(session.connect(), "four-in-a-row", "win-in-2")
    right = puzzle.right()
    text = session.parlor("puzzle", input="resign\nreview\ndone\nundo\nhint\n").stdout
    assert "You gave up" in text and "Lesson" not in text
    assert f"Best is column {right}: win in 2." in text and f"Hint: column {right}." in text


def test_the_rival_is_held_and_let_go(session):
    table = table_with(session, RIVAL)
    weakest, strongest = table.client.game("four-in-a-row")["RivalRange"]
    assert f"{weakest} to {strongest}" in refusal(session, "new", "--rating", "5")
    assert "Held at 1234" in session.parlor("new", "--rating", "1234").stdout
    listed = session.parlor("play", input="options\noptions 2\n").stdout
    assert "Hold at 1234, the current choice." in listed
    assert table["HeldStrength"] == weakest
    session.parlor("new", "--rating", "0")
    assert table["HeldStrength"] == 0


def test_names_are_used_and_stay_with_their_round(session):
    session.parlor("names", "Red <b>%s", "노랑")
    table = table_with(session, DUO, "1 2 1 2 1 2")
    assert "Red <b>%s won" in session.parlor("move", "-t", DUO, "1").stdout
    table.NewRound()
    session.parlor("names", "", "Blue")
    assert "Blue’s turn" in session.parlor("status", "-t", DUO).stdout
    assert "Red <b>%s won" in session.parlor("history", DUO).stdout
    assert '[Black "노랑"]' in session.parlor("export", "-t", DUO, "1").stdout
    assert "needs" in refusal(session, "names", "Solo", status=2)


def test_both_games_lead_from_the_puzzles_back_to_the_last_opponent(session):
    said = session.parlor("play", DUO, input="puzzles\nfriend\nplay\n").stdout
    assert re.findall(r"^Four in a Row, (.*)", said, re.M) == [
        "Two players", "Puzzles", "Friend", "Two players"]

    terminal = Terminal(session, ["parlor"])
    terminal.wait("Player 1’s turn")
    terminal.type("z")
    terminal.wait("Z Leave puzzles")
    terminal.repeat_until("z", lambda: terminal.find("Player 1’s turn"))
