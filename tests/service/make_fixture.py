#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Adds this release's saves to fixtures/, with a little of everything that a save can hold.

Usage: make_fixture.py BUILD-DIRECTORY
"""

import json
import shutil
import sys
from pathlib import Path

from harness import Build, Session, object_path, options, wait_for
from harness.friends import Person, befriend, forbid_link
from harness.solver import Puzzle
from puppet import play

CURRENT = "four-in-a-row/easy"
PROPERTIES = ["Moves", "Board", "Starter", "ToMove", "State", "Resigned", "Score", "Standing",
              "Statistics", "Rank", "Revision", "Updated", "AtStake", "CanUndo", "CanRedo",
              "Achievements", "Kind", "Start", "Names", "Rating", "RatingChange", "Strength",
              "HeldStrength", "Puzzle", "PuzzleTheme"]
LEARNT = ["four-in-a-row", "tic-tac-toe"]


def win_a_score(client, table):
    while table["State"] != "player1-won":
        table.NewRound()
        while table["State"] == "playing":
            table.Play(client.game("four-in-a-row").Choose("hard", " ".join(table["Moves"]), {}))


def leave_a_redo(client, table):
    play(table, "4 4")
    table.Undo()


def finish_and_begin(client, table):
    table.SetNames("Noughts", "가위")
    play(table, "b1 a1 a2 c1 c2 b2 a3 b3 c3")
    table.NewRound()
    table.Play("b2")


def resign(client, table):
    table.Play("e5")
    table.Resign()


def practise(client, table):
    table.SetUp(options(starter=2, moves="2b3 1a1 4d4"))


def get_rated(client, table):
    table.Play("4")
    table.Resign()
    table.NewRound()


def hold_the_rival(client, table):
    table.SetUp(options(rating=1500))
    table.Play("h8")


def make_a_mistake(client, table):
    table.SetUp(options(starter=2, moves="b2"))
    table.Play("b1")
    while table["State"] == "playing":
        table.Play(table["LegalMoves"][0])


def fail_and_begin_a_puzzle(client, table):
    table.Play(Puzzle(client, "four-in-a-row", "win-in-2").wrong())
    table.Play(Puzzle(client, "four-in-a-row", "win-in-3").right())


def play_a_friend(session, game):
    with Session(session.build) as other:
        people = Person(session), Person(other)
        people[0].table(game).SetNames("Inviter", "")
        people[1].table(game).SetNames("Guest", "")
        for ply, table in enumerate(befriend(*people, game), 1):
            table.Play(str(ply))
            for person in people:
                wait_for(lambda: len(person.table(game)["Moves"]) == ply, "the move to arrive")
        forbid_link(session)


def read_progress(game):
    wait_for(lambda: game.ReadProgress()["Unreviewed"] == 0, "the reviews")
    progress = game.ReadProgress()
    # A theme's title and count come from the plugin, and not from the saves.
    progress["Themes"] = [(each["Id"], each["Missed"], each["Tried"])
                          for each in progress["Themes"]]
    return progress


def main(directory):
    scenes = {CURRENT: win_a_score, "four-in-a-row/hard": leave_a_redo,
              "tic-tac-toe/two-player": finish_and_begin, "ultimate/easy": resign,
              "qubic/normal": practise, "four-in-a-row/rival": get_rated,
              "renju/rival": hold_the_rival, "tic-tac-toe/perfect": make_a_mistake,
              "four-in-a-row/puzzle": fail_and_begin_a_puzzle,
              "four-in-a-row-8x7/remote": lambda _, table: play_a_friend(session, table["Game"])}
    build = Build(directory)
    build.install()
    with Session(build) as session:
        client = session.connect()
        client.manager.Select(object_path(CURRENT))
        target = Path(__file__).parent / "fixtures" / f"saves-{client.manager['Version']}"
        tables = {}
        for name, scene in scenes.items():
            table = client.table(name)
            scene(client, table)
            tables[name] = {"properties": {key: table[key] for key in PROPERTIES},
                            "history": table.History(0, 1000)}
        progress = {game: read_progress(client.game(game)) for game in LEARNT}
        session.stop_daemon()

        with open(f"{target}.json", "x") as expected:
            print(json.dumps({"current": CURRENT, "tables": tables, "progress": progress},
                             indent=1), file=expected)
        shutil.copyfile(session.saves, f"{target}.db")


if __name__ == "__main__":
    main(*sys.argv[1:])
