# SPDX-License-Identifier: LGPL-2.1-or-later
"""Reaches into the saves while no daemon has them."""

import contextlib
import sqlite3

from puppet import play


def run_sql(path, sql, *parameters):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql, parameters).fetchall()


def repeat_last_round(session, count):
    """Copies the last finished round until there are this many of it."""
    run_sql(session.saves,
            "WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)"
            " INSERT INTO rounds (name, ended, starter, moves, state, resigned, standing, score)"
            " SELECT name, ended + n, starter, moves, state, resigned, standing, score"
            " FROM copies, (SELECT * FROM rounds ORDER BY id DESC LIMIT 1)", count)


def grow_history(session, table, count):
    """Leaves saves with this many finished rounds at a table for two, and no daemon."""
    game = table["Game"]
    play(table, " ".join(table["LegalMoves"][:4]))
    table.Resign()
    table.NewRound()
    session.stop_daemon()
    repeat_last_round(session, count)
    run_sql(session.saves, "UPDATE tables SET played = ?1, losses = ?1 WHERE name = ?2", count,
            f"{game}/two-player")
