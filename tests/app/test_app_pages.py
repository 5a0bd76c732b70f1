# SPDX-License-Identifier: LGPL-2.1-or-later
"""The pages and windows around the board, and the files that are installed with it."""

import re

import pytest

from app.driver import APP_ID
from app.rounds import EASY, FOUR, TIC, come_to_a_win, play
from harness import object_path, run_page, wait_for


def test_the_chooser_shows_where_rounds_wait(app, client):
    app.start(FOUR).press("g")
    app.wait_for_focus("Four in a Row, 7 × 6$")
    app.press("Right")
    app.wait_for_focus("Tic-Tac-Toe, 3 × 3$")
    play(client.table(TIC), "b2")
    app.click(app.wait_for_name("Tic-Tac-Toe, 3 × 3. Round waiting: Two players"))
    app.wait_for_focus("b2.*: player 1")
    wait_for(lambda: client.manager["Current"] == object_path(TIC), "the selection")


def test_a_family_has_one_card_that_leads_to_the_size_last_played(app, client):
    play(client.table(FOUR), "4")
    play(client.table("four-in-a-row-8x7/two-player"), "8")
    app.start(TIC).press("g")
    app.wait_for_focus("Tic-Tac-Toe")
    app.press("Left")
    app.wait_for_focus(r"Four in a Row, 8 × 7. Rounds waiting: Two players, Two players \(7 × 6\)")
    assert app.find("5 × 4 · 6 × 5 · 7 × 6 · 8 × 7$") and not app.find("Four in a Row 5")
    app.press("Return")
    app.wait_for_title("Four in a Row 8×7, Two players")
    app.wait_for_name("Column 8, from the bottom: player 1")


def is_inside(app, node):
    x, y, width, height = app.locate(node)
    _, _, window_width, window_height = app.active_window().extents
    return 0 <= x < x + width <= window_width and 0 <= y < y + height <= window_height


def test_a_phone_scrolls_to_the_card_of_the_current_game(app):
    app.set_preferences(window_size="(360, 640)")
    app.start("renju").press("g", "Return")
    card = app.wait_for_focus("Gomoku, Renju")
    wait_for(lambda: is_inside(app, card), "the card to come into view")


def test_large_text_leaves_every_tab_in_sight(app):
    app.set_preferences(window_size="(360, 640)")
    app.set_gtk_settings(font_name="Sans 18")
    app.start(FOUR)
    wait_for(lambda: is_inside(app, app.find("Friend", "button")), "the last activity")
    app.press("question")
    tab = app.wait_for_name("Questions")
    wait_for(lambda: is_inside(app, tab), "the last topic")


def test_a_narrow_window_gives_the_room_of_minimize_and_maximize_to_its_title(app):
    app.set_preferences(window_size="(360, 640)")
    app.set_gtk_settings(decoration_layout=":minimize,maximize,close")
    app.start("gomoku")
    assert app.wait_for_name("Close") and not app.find("Minimize")
    assert app.active_window().extents[2] <= 360

    app.press("ctrl+comma")
    app.wait_for_name("Board Theme")
    # libadwaita 1.7 keeps 360 pixels inside the frame that GTK draws where nothing composites.
    left, _, width, _ = app.active_window().extents
    assert width + 2 * left <= 360
    app.press("Escape")
    app.wait_for_focus("h8")
    app.xdotool("getactivewindow", "windowsize", 800, 640)
    app.wait_for_name("Minimize")


def test_the_size_is_chosen_by_key_and_from_the_title(app, client):
    app.set_preferences(window_size="(360, 640)")
    app.start("four-in-a-row/perfect").press("braceleft")
    app.wait_for_speech("Four in a Row 6×5, Perfect")
    app.press("braceright", "braceright")
    app.wait_for_speech("Four in a Row 8×7, Normal")
    x, _, width, _ = app.wait_for_name("Column 8").extents
    assert x + width <= app.active_window().extents[2] <= 360

    app.click(app.wait_for_name("Size or rules: 8 × 7", "button"))
    app.wait_for_focus("5 × 4")
    app.press("Return")
    app.wait_for_title("Four in a Row 5×4, Normal")
    app.wait_for_focus("Column 3")
    assert not app.find("Column 6")
    wait_for(lambda: client.manager["Current"] == object_path("four-in-a-row-5x4/normal"))
    app.press("s")
    app.wait_for_name("Played: 0")
    assert app.find("Four in a Row 5×4$", "label") and not app.find("Best score")

    app.session.run(["parlor-app", "qubic"])
    app.wait_until_gone("Size or rules")
    app.press("braceright")
    app.wait_for_speech("no other size")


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
    app.wait_for_speech("You: .* accuracy")
    app.press("Home", "Right")
    app.wait_for_name(f"You played column {moves[0]}, row 1", "label")

    app.press("Escape")
    app.wait_until_gone("Next Move")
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


def test_tab_reaches_the_texts_of_the_help_and_no_key_runs_past_their_end(app):
    app.start(FOUR).press("question")
    app.wait_for_focus("Rules")
    app.press(*["Tab"] * 5)
    app.wait_for_focus("The board stands upright")
    app.press("End", "Left", "ctrl+Right", "Left", "Escape")
    app.wait_for_focus("Column 4")


@pytest.mark.parametrize("mnemonic, text", [("k", "Read the board aloud"), ("a", r"\d\.\d+\.\d$")])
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
    run_page(session, "docs/player/app.md")
    app.wait_for_focus("Ultimate")
    wait_for(lambda: client.manager["Current"] == object_path("ultimate/easy"), "the selection")
