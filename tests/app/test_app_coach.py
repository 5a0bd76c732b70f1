# SPDX-License-Identifier: LGPL-2.1-or-later
"""Hints, analysis, threats and the review."""

from app.rounds import EASY, FOUR, TIC, play, wait_for_moves
from harness import wait_for


def test_a_hint_tells_its_cost_once_and_goes_with_its_position(app, client):
    table = play(client.table("tic-tac-toe/perfect"), "a1")
    app.start("tic-tac-toe/perfect").press("h")
    assert any("assisted" in text for text in app.answer("Use Help?", "Cancel"))
    assert table["Standing"] == "counted"

    app.press("h")
    app.answer("Use Help?", "Use Help")
    move = app.wait_for_name("Hint: ", "label").name[len("Hint: "):][:2]
    assert table["Standing"] == "assisted"
    app.wait_for_focus(move)
    app.press("Return")
    app.wait_for_name("Move 4:")
    assert table["Moves"][2] == move and not app.find("Hint: ")

    app.press("h")
    app.wait_for_name("Hint: ")


def test_a_hint_gives_its_reason(app, client):
    play(client.table(FOUR), "1 2 1 2 1 2")
    app.start(FOUR).press("h")
    app.wait_for_speech("Hint: column 1. .*(win|four)")


def test_analysis_and_threats_follow_the_round(app, client):
    table = play(client.table(FOUR), "4 4 5 3 3 5 4 5 5 2 3 4 1 1 7 7")
    app.start(FOUR).press("e", "t")
    app.wait_for_name("f5: empty; Player 1: .*threat")
    app.wait_for_name("f4: empty; Player 2: .*threat")
    app.wait_for_name(r"Column 6: empty; (win in|loss in|draw)")

    table.Play("7")
    app.wait_for_name(r"Column 7, from the bottom: (player ..s,? ?){3}; (win in|loss in|draw)")
    app.press("e", "t")
    app.wait_for_name("f5: empty$")
    assert not app.find("Best is")


def test_analysis_is_help_and_does_not_spoil_the_next_round(app, client):
    table = play(client.table(EASY), "1")
    app.start(EASY).press("e")
    app.answer("Use Help?", "Use Help")
    app.wait_for_name("Best is column")
    app.press("t")
    app.wait_for_speech("Neither side has a threat")
    assert table["Standing"] == "assisted"

    table.NewRound()
    app.wait_until_gone("Best is|Analyzing")
    app.press("4")
    app.wait_for_speech("The computer played")
    assert table["Standing"] == "counted" and not app.find("Best is|Analyzing")


def test_a_review_finds_the_mistake_and_tries_again_from_there(app, client):
    table = play(client.table(TIC), "b2 b3 a1 c3 a3 a2 c1")
    app.start(TIC).press("v")
    app.wait_for_name("At the start: Best play draws. After move 2: Player 1 is winning.")
    assert app.find("Move 2: Player 2 played b3.* Mistake")

    app.press("Home")
    app.wait_for_name("Start of the round")
    app.press("Right", "Right", "Right", "Left", "Left")
    app.wait_for_speech("Move 1: Best")
    app.press("End", "m")
    app.wait_for_speech("Move 2: Mistake\n.*loss in 3.*Best was .*a1.*: draw")
    app.press("w")
    app.wait_for_name("b3.*: empty")

    app.click(app.find("Try Again From Here", "button"))
    wait_for_moves(table, "b2")
    assert table["Standing"] == "practice"
    app.wait_for_name("Practice round")
    wait_for(lambda: not app.find("Try Again"), "the table's page")
