# SPDX-License-Identifier: LGPL-2.1-or-later
"""Playing a friend in the app."""

import re

from cli.pty_terminal import Terminal
from friends.pair import MARKUP, allow_link, invite, play, remote, settle
from harness import wait_for
from harness.friends import LOOPBACK, find_free_address, forbid_link

NAME = re.escape(MARKUP)


def press_button(app, name):
    app.wait_for_name(f"{name}$", "button").activate()


def test_the_app_invites_and_plays_the_terminal(app, session, other):
    mine, theirs = remote(session, "tic-tac-toe"), remote(other, "tic-tac-toe")
    app.set_preferences(window_size="(360, 640)")
    app.start("tic-tac-toe")
    app.click(app.wait_for_name("Friend$", "button"))
    app.wait_for_focus("Play a Friend")
    app.press("Tab", "ctrl+a", *"Host", "Tab")
    app.type_in(find_free_address())
    press_button(app, "Invite a Friend")
    app.wait_for_focus("Copy Invitation")
    invitation = app.wait_for_name("parlor:").name
    assert app.active_window().extents[2] <= 360
    app.press("space")
    app.wait_for_speech("was copied")
    app.press("ctrl+v")
    wait_for(lambda: invitation in [node.text for node in app.nodes()], "the pasted invitation")
    app.press("Escape")

    other.parlor("join", invitation, "--name", MARKUP)
    app.wait_for_speech("is connected")
    app.wait_for_name(f"{NAME} is connected")
    screen = Terminal(other, ["parlor"])
    screen.wait("Host’s turn")
    app.press("5")
    screen.wait("Your turn")
    screen.type("1")
    app.wait_for_speech(f"{NAME} played a1")

    screen.type("u")
    app.wait_for_speech("asks to take back")
    app.press("u")
    press_button(app, "Allow")
    screen.wait("Host let you take back")
    app.press("u")
    screen.wait("N Decline")
    screen.type("n")
    app.wait_for_name(f"{NAME} declined")
    for key in "yh":
        app.press(key)
        app.wait_for_speech("are off in a round with a friend")

    play((mine, theirs), "a1 b1 a2 b3")
    app.wait_for_speech("You won")
    theirs.NewRound()
    app.wait_for_name("Last round: You won")
    press_button(app, "Review")
    app.wait_for_name(".*accuracy")


def test_a_clicked_link_asks_before_it_connects(app, session, other):
    mine, theirs = remote(session, "qubic"), remote(other, "qubic")
    invitation = invite(other, "qubic", MARKUP)
    session.run(["gio", "open", invitation])
    app.wait_for_window()
    app.wait_for_name(r"Play Qubic\?")
    app.wait_for_name(f"Joining connects you to the computer at {LOOPBACK}:")
    app.press("Return", "space")
    assert (mine["Friend"]["Link"], theirs["Friend"]["Link"]) == ("none", "invited")

    press_button(app, "Join")
    app.wait_for_speech(f"{NAME} is connected. {NAME}’s turn")
    theirs.Play("1a1")
    settle(theirs)
    forbid_link(other)
    app.wait_for_speech(f"{NAME} is not connected")
    mine.Play("2a1")
    app.wait_for_name("Your move is saved, and waits")
    allow_link(other)
    app.wait_for_speech(f"{NAME} is connected")
    play((mine, theirs), "1b1 2b1 1c1 2c1 1d1")
    app.wait_for_speech(f"{NAME} won")

    press_button(app, "New Round")
    play((mine, theirs), "1a1")
    app.wait_for_name("1a1.*yours")
    cell = app.wait_for_focus(r"\D*\d[a-d]\d").name
    app.click(app.wait_for_name("Friend Menu"))
    app.wait_for_menu()
    app.press("n")
    app.answer("Who Is Playing?", "Cancel")
    assert app.wait_for_focus().name == cell

    app.press("Tab")
    app.click(app.wait_for_name("Friend Menu"))
    app.wait_for_menu()
    app.press("l")
    assert any("counts as a loss" in text for text in app.answer("Leave This Table?", "Leave"))
    app.wait_for_name("Last round: You resigned")
    wait_for(lambda: theirs["Statistics"]["wins"] == 2, "the friend's tally")
