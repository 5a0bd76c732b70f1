# SPDX-License-Identifier: LGPL-2.1-or-later
"""The board with stones: typing a cell, aiming on a phone, and forbidden points."""

from app.rounds import play, wait_for_moves
from harness import options, wait_for

RENJU = "renju/two-player"
DOUBLE_THREE = "f8 i9 g8 j10 h7 k11 h6 e3"


def test_a_typed_cell_sets_off_no_shortcut(app, client):
    table = play(client.table(RENJU), "h8")
    app.start(RENJU).wait_for_focus("h8: player 1.s, black, last move")

    # These are the keys for a new round, the games, undo and quit, among others.
    for keys, cell in [("n 1 1 Return", "n11"), ("G 7 space", "g7"),
                       ("c u q 1 BackSpace 3 Return", "c3")]:
        app.press(*keys.split())
        app.wait_for_speech(f"played {cell}")
    app.press(*"h 1 6 Return".split())
    app.wait_for_speech("“h16” is not a move")
    app.press(*"n 2 Escape u".split())
    app.wait_for_speech("Taken back")

    app.press("l")
    app.wait_for_speech("Enter for the shortcut L")
    app.press("Return")
    app.wait_for_speech("Player 1 played g7")
    app.press("n", "Return")
    wait_for(lambda: len(app.windows()) == 2, "the question about a new round")
    assert table["Moves"] == ["h8", "n11", "g7"]


def test_a_forbidden_point_says_why(app, client, session):
    table = client.table(RENJU)
    table.SetUp(options(starter=2, moves=DOUBLE_THREE.removesuffix(" e3")))
    app.start(RENJU)
    app.press("e", "3", "Return")
    app.wait_for_speech("Player 1 played e3. Forbidden: h8. Player 2.s turn")
    app.press("h", "8")
    app.wait_for_focus("h8 is forbidden: it would make two open threes")
    app.press("Return")
    app.wait_for_speech("^h8 is forbidden: it would make two open threes.$")
    app.press("b", "Return")
    app.wait_for_speech(r"Black stones \(Player 2\): f8, g8, h7, h6")
    app.press("t")
    app.wait_for_speech("^Player 1: The stones at i9, j10 and k11 are an open three")

    app.press("numbersign")
    wait_for(lambda: session.run(["gsettings", "get", "org.parlor.Parlor",
                                  "move-numbers"]).stdout == "true\n", "the preference")

    # On a large board one click plays.
    app.click(app.wait_for_name("j8: empty"))
    wait_for_moves(table, DOUBLE_THREE + " j8")


def test_on_a_phone_a_press_only_aims(app, client):
    table = client.table(RENJU)
    app.set_preferences(window_size="(360, 640)")
    app.start(RENJU)
    points = {node.name.partition(":")[0]: node for node in app.nodes()}

    app.click(points["h8"])
    app.click(points["i8"])
    app.point_at(points["i8"], "mousedown", 1)
    app.point_at(points["j9"], "mouseup", 1)
    app.wait_for_name("Play j9", "button")
    assert table["Moves"] == []

    app.click(points["j9"])
    app.wait_for_speech("played j9")
    app.click(points["h2"])
    app.click(app.wait_for_name("Play h2", "button"))
    wait_for_moves(table, "j9 h2")
