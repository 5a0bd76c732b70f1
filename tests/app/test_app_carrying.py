# SPDX-License-Identifier: LGPL-2.1-or-later
"""The window as one view among many: other clients, restarts and faults."""

import time
from pathlib import Path

from app.driver import APP_ID, App
from app.rounds import EASY, FOUR, TIC, play, wait_for_moves
from harness import NAME, Session, object_path, wait_for


def test_it_opens_on_the_current_table_and_follows_other_clients(app, client, session):
    table = play(client.table(TIC), "b2")
    client.manager.Select(table.path)
    session.stop_daemon()
    app.start().wait_for_name("b2.*: player 1")
    assert len(app.windows()) == 1

    session.parlor("move", "a1")
    app.wait_for_speech("Player 2 played a1")
    client.manager.Select(object_path(EASY))
    table.Play("c3")
    app.wait_for_name("c3.*: player 1")


def test_opponents_keep_their_rounds_and_tell_of_changes(app, client):
    play(client.table(EASY), "1")
    app.start("four-in-a-row/normal").wait_for_name("Play, round running$")
    play(client.table(FOUR), "7")
    app.wait_for_name("Play, round running, changed elsewhere")

    app.press("bracketleft")
    app.wait_for_name("Column 1, row 1: yours")
    wait_for(lambda: client.manager["Current"] == object_path(EASY), "the selection")
    app.click(app.wait_for_name("Opponent: Easy", "button"))
    app.wait_for_name("Easy · round running$")
    app.wait_for_name("Two players · round running, changed elsewhere")
    app.wait_for_focus("Rival")
    app.press("Up", "Up", "Return")
    app.wait_for_name("Column 7, row 1: player 1")
    app.wait_for_focus("Column")
    app.press("bracketleft", "bracketleft", "bracketright")
    wait_for(lambda: client.manager["Current"].endswith("/perfect"), "the selection")
    app.wait_for_name("Play, round running$")


def test_a_phone_leads_to_every_activity_and_back_to_the_opponent(app):
    app.set_preferences(window_size="(360, 640)")
    app.start("four-in-a-row-8x7/hard")
    for tab, title in [("Puzzles", ".*Puzzles"), ("Friend", ".*Friend"), ("Play", ".*8×7, Hard")]:
        app.click(app.wait_for_name(f"{tab}(,|$)", "button"))
        app.wait_for_title(title)
    app.click(app.find("Study$", "button"))
    app.wait_for_name("Next Move")
    app.click(app.find("Play$", "button"))
    app.wait_until_gone("Next Move")
    app.click(app.wait_for_name("Games$", "label"))
    app.wait_for_name("Qubic")


def test_a_table_opens_in_the_one_running_instance(app, client, session):
    def activate(action, *arguments):
        session.run(["gapplication", "action", APP_ID, action, *arguments])

    activate("open-table", f"'{TIC}'")
    app.wait_for_window().wait_for_focus("b2")
    session.run(["parlor-app", "qubic/hard"])
    app.wait_for_name("4d4")
    assert len(app.windows()) == 1
    wait_for(lambda: client.manager["Current"] == object_path("qubic/hard"), "the selection")

    session.run(["parlor-app", "<chess>"])
    app.wait_for_speech("There is no table “<chess>”")
    assert session.run(["parlor-app", "one", "two"], check=False).returncode == 2
    activate("show-games")
    app.wait_for_name("Ultimate")


def test_it_recovers_when_the_daemon_dies(app, client, session):
    table = play(client.table(FOUR), "4")
    app.start(FOUR)
    session.kill_daemon()
    wait_for(session.daemon_pid, "the app to start the daemon again")
    table.Play("5")
    app.wait_for_name("Column 5, row 1: player 2")
    app.press("3")
    wait_for_moves(table, "4 5 3")


def test_a_restart_finds_the_round_and_the_window_as_they_were(app, client, session):
    # Not even the prefix is named, so the app has to find its schema by itself.
    bare = {"XDG_DATA_DIRS": None}
    app.start(FOUR, env=bare).press("4")
    app.wait_for_name("Column 4, row 1: player 1")
    app.xdotool("getactivewindow", "windowsize", 700, 500)
    wait_for(lambda: app.windows()[0].extents[2] <= 700, "the new size")
    app.press("q")
    assert app.process.wait() == 0

    app.start(env=bare).wait_for_name("Column 4, row 1: player 1")
    assert app.windows()[0].extents[2] <= 700


def test_a_maximized_window_opens_maximized(app):
    app.set_preferences(window_maximized=True)
    app.start()
    wait_for(lambda: app.windows()[0].extents[2] > 1200, "the width of the screen")


def test_it_says_why_the_service_cannot_start_and_retries(app, session):
    session.add_service(NAME, "/bin/false")
    app.start().wait_for_name("The game service")
    session.set_daemon_args()
    app.find("Retry", "button").activate()
    app.wait_for_name("Your turn")
    app.wait_until_gone("Retry")


def test_a_move_that_cannot_be_saved_is_offered_again(app, client, session):
    table = play(client.table(FOUR), "4")
    app.start(FOUR)

    # The daemon may make no file any longer, as on a full disk.
    def limit(size):
        session.run(["prlimit", "--pid", session.daemon_pid(), f"--fsize={size}:"])

    limit(1)
    app.press("5")
    app.wait_for_name(".*could not be saved")
    assert table["Moves"] == ["4"]
    limit("unlimited")
    app.find("Retry", "button").activate()
    wait_for_moves(table, "4 5")
    app.wait_until_gone("Retry")


def test_it_says_when_another_session_holds_the_saves(app, session):
    with Session(session.build, home=session.home) as other:
        play(other.connect().table(FOUR), "4")
        app.start(FOUR).wait_for_name("Retry")
    wait_for(lambda: app.press("alt+r") or app.find("Column 4, row 1: player 1"),
             "the other session's move")
    app.wait_until_gone("Retry")


def test_damaged_saves_are_told_once(app, client, session):
    session.saves.parent.mkdir(parents=True)
    session.saves.write_text("This is no database." * 500)
    app.start().wait_for_name("The saves were damaged")
    wait_for(lambda: client.manager["Notices"] == [], "the notice to be dismissed")
    app.find("OK", "button").activate()
    app.wait_until_gone("The saves were damaged")


def test_nothing_runs_while_nothing_moves(session):
    app = App(session, animations=True).start(EASY)
    app.press("4")
    app.wait_for_speech("The computer played")
    status = Path(f"/proc/{app.process.pid}/status")

    def sleeps_a_second():
        before = status.read_text().partition("voluntary_ctxt")[2]
        time.sleep(1)
        return status.read_text().partition("voluntary_ctxt")[2] == before

    wait_for(sleeps_a_second, "the main thread to rest")
