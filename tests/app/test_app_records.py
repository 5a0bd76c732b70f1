# SPDX-License-Identifier: LGPL-2.1-or-later
"""Rounds that come and go by the clipboard, by files and by dragging."""

import sys
from pathlib import Path

from app.rounds import EASY, FOUR, TIC, play
from harness import wait_for

FRIENDS = """[Game "tic-tac-toe"]
[White "<b>Ann & co</b>"]
[Black "민수"]
[Result "1-0"]

1. a1 b1 2. a2 b2 3. a3 1-0
"""


def choose_file(app, key, title, path):
    app.press(key)
    app.wait_for_title(title)
    app.press("ctrl+a" if key == "ctrl+s" else "ctrl+l")
    app.xdotool("type", str(path))
    # Keys that come quickly can leave some of the dialog's own completion after the cursor.
    app.press("shift+End", "Delete")

    # The dialog takes no Enter until it has looked at what was typed.
    def confirm():
        *others, dialog = app.windows()
        # One that is closing has no actions.
        if others and "default.activate" in (actions := dialog.actions):
            dialog.try_action(actions.index("default.activate"))
        return not others
    wait_for(confirm, "the dialog to close")


def test_a_round_is_copied_pasted_saved_and_opened(app, client, session):
    table = play(client.table(FOUR), "4 4 5")
    app.start(FOUR).press("ctrl+c")
    app.wait_for_speech("The round was copied")
    path = session.home / "a round.pgn"
    choose_file(app, "ctrl+s", "Save Round", path)
    app.wait_for_speech("The round was saved")
    assert path.read_text() == session.parlor("export", "-t", FOUR).stdout

    table.Play("1")
    session.run(["parlor-app", TIC])
    app.wait_for_title("Tic")
    app.press("ctrl+v")
    app.wait_for_name("Move 3: Player 1 played column 5, row 1.")
    assert not app.find("Move 4")

    path.write_text(FRIENDS)
    choose_file(app, "ctrl+o", "Open Round", path)
    app.wait_for_speech("<b>Ann & co</b>: .* accuracy. 민수: .*\nLesson 1")
    choose_file(app, "ctrl+s", "Save Round", sgf := session.home / "a round.SGF")
    wait_for(lambda: sgf.exists() and ";B[ac];W[bc]" in sgf.read_text(), "the round in SGF")
    assert table["Moves"] == list("4451") and client.table(TIC)["Moves"] == []


def test_a_dropped_file_is_reviewed_and_a_picture_is_refused(app, session):
    path = session.home / "board.txt"
    path.write_text(". . . . . . .\n" * 5 + ". . . X O . .\n")
    app.start(EASY)
    window = app.xdotool("getactivewindow")
    session.spawn([sys.executable, Path(__file__).with_name("file_manager.py"), path],
                  env={"GTK_A11Y": "none"})
    app.wait_for_title("Files")
    files = app.xdotool("getactivewindow")
    app.xdotool("windowmove", "--sync", files, 1150, 900, "windowactivate", "--sync", window)
    app.press("ctrl+v")
    app.wait_for_speech("picture of a board")

    path.write_text(FRIENDS)

    def drag():
        app.xdotool("mousemove", "--window", files, 50, 50, "mousedown", 1)
        for x in 30, 10:
            app.xdotool("mousemove", "--window", files, x, 50, "sleep", 0.05)
        for x in 220, 210, 200:
            app.xdotool("mousemove", "--window", window, x, 300, "sleep", 0.05)
        app.xdotool("mouseup", 1, "sleep", 0.2)
        return app.find("Lesson 1")
    wait_for(drag, "the dropped round")
    app.wait_for_name("<b>Ann & co</b>", "label")
