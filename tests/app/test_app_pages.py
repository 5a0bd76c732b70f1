# SPDX-License-Identifier: LGPL-2.1-or-later
"""The pages and windows around the board, and the files that are installed with it."""

import re

import pytest

from app.driver import APP_ID
from app.rounds import EASY, FOUR, TIC, come_to_a_win, play
from harness import object_path, run_page, wait_for


def test_the_chooser_shows_where_rounds_wait(app, client):
    app.start(FOUR).press("g")
    app.wait_for_focus("Four in a Row$")
    app.press("Right")
    app.wait_for_focus("Tic-Tac-Toe$")
    play(client.table(TIC), "b2")
    app.click(app.wait_for_name("Tic-Tac-Toe. Round waiting: Two players"))
    app.wait_for_focus("b2.*: player 1")
    wait_for(lambda: client.manager["Current"] == object_path(TIC), "the selection")


def test_the_record_lists_rounds_that_can_be_stepped_through(app, client):
    table = client.table(EASY)
    table.Play(come_to_a_win(client, table))
    score, moves = table["Score"], table["Moves"]
    table.NewRound()
    play(table, "4").Resign()

    app.start(EASY).press("s")
    app.wait_for_name(f"Scores, newest first: 0; {score}$")
    assert app.find("Played: 2") and app.find(f"Best score: {score}")
    app.click(app.wait_for_name(f"You won, .* {len(moves)} moves, {score}"))
    app.wait_for_speech(f"Move {len(moves)}")
    app.press("Home", "Right")
    app.wait_for_name(f"You played column {moves[0]}, row 1", "label")

    app.press("Escape")
    app.wait_until_gone("Try Again")
    app.press("alt+l")
    app.answer("Clear This Record?", "Cancel")
    assert table["Statistics"]["played"] == 2
    app.press("alt+l")
    app.answer("Clear This Record?", "Clear")
    app.wait_for_name("Played: 0")
    app.wait_until_gone("You won, ")


def test_a_long_history_is_paged(app, client):
    table = client.table(TIC)
    for _ in range(41):
        play(table, "b2").Resign()
        table.NewRound()

    def count():
        return sum(name.endswith("1 move") and "resigned" in name for name in app.names())

    app.start(TIC).press("s")
    older = app.wait_for_name("Show Older", "button")
    assert count() == 40
    older.activate()
    app.wait_until_gone("Show Older")
    assert count() == 41


def test_help_has_every_topic_and_its_diagrams_are_spoken(app):
    app.start(FOUR).press("question")
    app.wait_for_focus("Rules")
    for topic in "Scoring", "Levels", "Strategy", "Questions":
        assert app.find(topic)
    app.wait_for_name("Column 1.*\n", "image")
    app.press("Escape")
    app.wait_for_focus("Column 4")


# Which page of the shortcuts comes first depends on GTK's version.
@pytest.mark.parametrize("mnemonic, text", [("k", "Read the board aloud|Next mistake"),
                                            ("a", "0\\.1")])
def test_the_menu_opens_its_windows(app, mnemonic, text):
    app.start(FOUR).choose_from_menu(mnemonic)
    app.wait_for_name(text)


def test_the_desktop_entry_and_the_metainfo_validate(session):
    share = session.build.datadir
    entry = session.run(["desktop-file-validate", share / f"applications/{APP_ID}.desktop"])
    assert entry.stdout == ""

    # Parlor has no homepage, which AppStream 1.0 warns of.
    report = session.run(["appstreamcli", "validate", "--no-net",
                          share / f"metainfo/{APP_ID}.metainfo.xml"], check=False).stdout
    assert "Validation" in report
    assert set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}


def test_the_manual_page(app, client, session):
    # With a window open, each command hands over to it and returns.
    app.start()
    run_page(session, "docs/app.md")
    app.wait_for_focus("Four in a Row")
    wait_for(lambda: client.manager["Current"] == object_path("ultimate/easy"), "the selection")
