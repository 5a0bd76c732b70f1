#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Adds this release's saves to fixtures/, with a little of everything that a save can hold.

Usage: make_fixture.py BUILD-DIRECTORY
"""

import json
import shutil
import sys
from pathlib import Path

from harness import Build, Session, object_path, options
from puppet import play

CURRENT = "four-in-a-row/easy"
PROPERTIES = ["Moves", "Board", "Starter", "ToMove", "State", "Resigned", "Score", "Standing",
              "Statistics", "Rank", "Revision", "Updated", "AtStake", "CanUndo", "CanRedo",
              "Achievements"]


def win_a_score(client, table):
    while table["State"] != "player1-won":
        table.NewRound()
        while table["State"] == "playing":
            table.Play(client.game("four-in-a-row").Choose("hard", " ".join(table["Moves"]), {}))


def leave_a_redo(client, table):
    play(table, "4 4")
    table.Undo()


def finish_and_begin(client, table):
    play(table, "b1 a1 a2 c1 c2 b2 a3 b3 c3")
    table.NewRound()
    table.Play("b2")


def resign(client, table):
    table.Play("e5")
    table.Resign()


def practise(client, table):
    table.SetUp(options(starter=2, moves="2b3 1a1 4d4"))


def main(directory):
    scenes = {CURRENT: win_a_score, "four-in-a-row/hard": leave_a_redo,
              "tic-tac-toe/two-player": finish_and_begin, "ultimate/easy": resign,
              "qubic/normal": practise}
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
        session.stop_daemon()

        with open(f"{target}.json", "x") as expected:
            print(json.dumps({"current": CURRENT, "tables": tables}, indent=1), file=expected)
        shutil.copyfile(session.saves, f"{target}.db")


if __name__ == "__main__":
    main(*sys.argv[1:])
