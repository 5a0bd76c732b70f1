# SPDX-License-Identifier: LGPL-2.1-or-later
"""Hints, analysis, threats and the review."""

import pytest

from app.rounds import EASY, FOUR, TIC, play, wait_for_moves
from friends import pair
from harness import Session, wait_for


def test_a_hint_tells_its_cost_once_and_goes_with_its_position(app, client):
    table = play(client.table("tic-tac-toe/perfect"), "a1")
    app.start("tic-tac-toe/perfect").press("h")
    assert any("assisted" in text for text in app.answer("Ask the Coach?", "Cancel"))
    assert table["Standing"] == "counted"

    app.press("h")
    app.answer("Ask the Coach?", "Ask the Coach")
    app.wait_for_speech("Ask again for more")
    app.press("h")
    places = app.wait_for_speech("It is .., .. or ..\\. Ask again for the move")
    assert not app.find("Hint: ")
    app.press("h")
    move = app.wait_for_name("Hint: ", "label").name[len("Hint: "):][:2]
    assert table["Standing"] == "assisted" and move in places
    app.wait_for_focus(move)
    app.press("Return")
    app.wait_for_name("Move 4:")
    assert table["Moves"][2] == move and not app.find("Hint: ")

    app.press("m")
    app.wait_for_name("Hint: ")


def test_a_round_can_end_while_a_hint_names_its_places(app, client):
    table = play(client.table(TIC), "a1")
    app.start(TIC).press("h")
    app.wait_for_speech("Ask again for more")
    app.press("h")
    app.wait_for_name(".*It is .., .. or ..", "label")
    table.Resign()
    app.wait_for_name("Review", "button")
    assert not app.find(".*Ask again")


def test_a_hint_gives_its_reason(app, client):
    play(client.table(FOUR), "1 2 1 2 1 2")
    app.start(FOUR).press("m")
    app.wait_for_speech("Hint: column 1. .*(win|four)")


def test_analysis_and_threats_follow_the_round(app, client):
    table = play(client.table(FOUR), "4 4 5 3 3 5 4 5 5 2 3 4 1 1 7 7")
    app.start(FOUR).press("e", "t")
    app.wait_for_name("Column 6, row 5: empty; Player 1: .*threat")
    app.wait_for_name("Column 6, row 4: empty; Player 2: .*threat")
    app.wait_for_name(r"Column 6: empty; (win in|loss in|draw)")

    table.Play("7")
    app.wait_for_name(r"Column 7, from the bottom: (player ..s,? ?){3}; (win in|loss in|draw)")
    app.press("e", "t")
    app.wait_for_name("Column 6, row 5: empty$")
    assert not app.find("Best is")


def test_analysis_of_a_lost_position_names_the_best_try(app, client):
    play(client.table(TIC), "a1 b1 b2")
    app.start(TIC).press("e")
    app.wait_for_name(r"Every move loses to perfect play\. The best try is c3\.")


def test_analysis_is_help_and_does_not_spoil_the_next_round(app, client):
    table = play(client.table(EASY), "1")
    app.start(EASY).press("e")
    app.answer("Ask the Coach?", "Ask the Coach")
    # Which of the two it is depends on the computer's answer.
    app.wait_for_name("(Best is|Every move loses to perfect play. The best try is) column")
    app.press("t")
    app.wait_for_speech("Neither side has a threat")
    assert table["Standing"] == "assisted"

    table.NewRound()
    app.wait_until_gone("Every move|Best is|Analyzing")
    app.press("4")
    app.wait_for_speech("The computer played")
    assert table["Standing"] == "counted" and not app.find("Every move|Best is|Analyzing")


def test_analysis_and_threats_outlast_a_look_at_another_table(app, client):
    play(client.table(FOUR), "4 4 5 3 3 5 4 5 5 2 3 4 1 1 7 7")
    app.start(FOUR).press("e", "t")
    app.wait_for_name("Best is")
    app.press("bracketleft")
    app.wait_for_title(".*Perfect")
    app.press("bracketright")
    app.wait_for_name(".*: empty; Player 1: .*threat")
    app.wait_for_name("Best is")
    assert client.table("four-in-a-row/perfect")["Standing"] == "counted"


def is_in_view(app, node):
    """Above the bar of buttons, under which the panel scrolls."""
    _, y, _, height = node.extents
    return y + height <= app.find("Next Move", "button").extents[1]


def test_a_review_opens_on_a_lesson_and_asks_for_a_better_move(app, client):
    table = play(client.table(TIC), "b2 b3 a1 c3 a3 a2 c1")
    app.set_preferences(window_size="(360, 640)")
    app.start(TIC).press("v")
    app.wait_for_speech("Player 1: 100% accuracy. .*\nLesson 1 of 1: move 2\n.*\nWhat can follow")
    app.wait_for_name("b3.*numbered 1")
    app.wait_for_name(".*numbered 2")
    assert is_in_view(app, app.find("Player 2 played b3", "label"))
    assert app.find("At the start: A draw with best play. After move 2: Player 1 is winning.")
    assert app.find("Move 2: Player 2 played b3.* Mistake")

    app.click(app.find("Find a Better Move", "button"))
    app.wait_for_speech("Find a better move")
    app.click(app.wait_for_name("a2.*: empty"))
    app.wait_for_speech("Not this one\n.*\nWhat can follow. Player 2: a2")
    app.press("Return", "1")
    app.wait_for_speech("Well found!\nYes, a1")
    app.press("Escape", "w")
    app.wait_for_speech("Best was .*a1.*: draw")
    assert table["State"] == "player1-won"

    app.press("Home", "Right", "Right", "Right", "Left", "Left")
    app.wait_for_speech("Move 1: Best")
    app.press("End", "m", "t")
    wait_for_moves(table, "b2")
    assert table["Standing"] == "practice"
    app.wait_for_name("Practice$")
    wait_for(lambda: not app.find("Next Move"), "the table's page")


def test_the_keys_go_back_to_a_review_when_its_menu_closes(app, client):
    play(client.table(TIC), "b2 b3 a1 c3 a3 a2 c1")
    app.start(TIC).press("v")
    app.wait_for_speech("Lesson 1 of 1: move 2")
    app.choose_from_menu("Escape")
    app.wait_for_focus(r"\D*[a-c]\d")


def test_a_review_does_not_take_a_friend_without_a_name_for_the_computer(app, session):
    if not (session.build.libexecdir / "parlor-link").exists():
        pytest.skip("this build has no link")
    with Session(session.build) as other:
        theirs, mine = pair.link(other, session, "tic-tac-toe")
        theirs.SetNames("", "")
        pair.play((theirs, mine), "a1 b1 a2 b2 a3")
        assert mine["Names"][1] == ""
        app.start("tic-tac-toe/remote").press("v")
        app.wait_for_name("At the start.*Your friend is winning")


def test_the_last_round_can_be_reviewed_while_the_next_one_runs(app, client):
    table = client.table(TIC)
    app.start(TIC).press("v")
    app.wait_for_speech("No round has been finished here yet.")
    play(table, "b2 b3 a1 c3 a3 a2 c1").NewRound()
    table.Play("a1")
    app.wait_for_name("Move 1: Player 2 played a1")
    app.press("v")
    app.wait_for_speech("Player 1: 100% accuracy. .*\nLesson 1 of 1: move 2")
    assert table["Moves"] == ["a1"]


def test_a_study_and_a_look_back_leave_the_round_alone(app, client):
    table = play(client.table(EASY), "4 4")
    moves, revision = table["Moves"], table["Revision"]
    app.start(EASY).click(app.wait_for_name("Move 1:"))
    app.wait_for_speech("Looking back at move 1 of 4")
    app.press("period")
    app.wait_for_speech("Looking back at move 2 of 4")
    app.press("Escape")
    app.wait_until_gone("Looking back")

    app.press("y")
    app.wait_for_speech("Best is column 4: win in 21")
    app.press("1", "2", "1", "2", "1", "2")
    app.wait_for_speech("Best is column 1: win in 1")
    app.press("u")
    app.wait_for_speech("Player 1 played column 1, row 3.\nPlayer 2 moves next. Best is column 1")
    app.wait_for_name(".*Player 2 moves next")
    app.press("Escape")
    app.wait_until_gone(".*Player 2 moves next")
    assert (table["Moves"], table["Revision"], table["Standing"]) == (moves, revision, "counted")


def test_a_phone_shows_the_last_moves(app, client):
    play(client.table(FOUR), "4 4 4 4 4 4 5 6 2 3 3 3 3 2 1 6 2 1")
    app.set_preferences(window_size="(360, 640)")
    app.start(FOUR)

    def is_shown():
        _, y, _, height = app.wait_for_name("Move 18:").extents
        return y + height <= app.find("Undo", "button").extents[1]
    wait_for(is_shown, "the last move to come into view")


def test_the_board_makes_room_for_advice_on_a_phone_and_then_stays(app, client):
    table = play(client.table(FOUR), "4 4 4 4 4 4 5 6 2 3 3 3 3 2 1 6 2 1")
    app.set_preferences(window_size="(360, 720)")
    app.start(FOUR).press("e", "t")
    advice, undo = app.wait_for_name("(?s)Best is.*Player 2", "label"), app.find("Undo", "button")
    wait_for(lambda: advice.extents[3] and sum(advice.extents[1::2]) <= undo.extents[1],
             "all of the advice to come into view")
    board = app.find("Column 1").extents
    table.NewRound()
    app.wait_for_name("Best is column 4: win in 21")
    assert app.find("Column 1").extents == board
