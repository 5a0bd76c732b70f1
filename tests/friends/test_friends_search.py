# SPDX-License-Identifier: LGPL-2.1-or-later
"""A friend's table in the desktop's search, and the notifications of what the friend does."""

import pytest

from cli.pty_terminal import Terminal
from friends.pair import MARKUP, link, play
from harness import wait_for
from search.protocols import (PATH, SEARCH, KRunner, Shell, stand_in_gnome_notifications,
                              stand_in_notifications)

GAME = "four-in-a-row"
TABLE = f"{GAME}/remote"

pytestmark = pytest.mark.usefixtures("provider")


def test_a_round_between_the_two_desktops(session, other):
    shell, krunner = Shell(session), KRunner(other)
    assert not [each for each in shell.ids("four") if TABLE in each]
    assert shell.descriptions("four friend") == ["Friend · Nobody is invited · empty board"]

    mine, theirs = link(session, other, GAME, names=(MARKUP, "Guest"))
    assert f"Friend · {MARKUP}’s turn · empty board" in krunner.descriptions("four")
    assert krunner.descriptions("four 4") == [f"{MARKUP} has not moved yet."]
    for ply, column in enumerate("fafafaf"):
        desktop = krunner if ply % 2 else shell
        desktop.activate(*desktop.ids(f"four {column}"))
        wait_for(lambda: len(mine["Moves"]) == len(theirs["Moves"]) == ply + 1, "the move")
    assert f"Friend · {MARKUP} won · 7 discs played" in krunner.descriptions("four")


def test_one_notification_until_the_table_is_opened(session, other):
    session.add_service(SEARCH, session.build.libexecdir / "parlor-search", "--idle-timeout=0.1")
    server = stand_in_notifications(session, ("actions", "body", "body-markup"))
    theirs, mine = link(other, session, GAME, names=(MARKUP, "Guest"))

    def next_news(words):
        """Joining may have brought one too."""
        while words not in (call := server.take("Notify"))[4]:
            pass
        return call

    theirs.Play("4")
    *_, body, _, _, timeout = next_news("played")
    assert (body, timeout) == ("&lt;b&gt;&amp;&quot;x_%s played column 4, row 1. Your turn.", 0)
    theirs.NewRound()
    _, replaced, _, _, body, *_ = next_news("new round")
    assert (replaced, "x_%s resigned." in body) == (7, True)
    assert not [call for call in server.calls if call[0] == "CloseNotification"]

    screen = Terminal(session, ["parlor", "play", TABLE])
    assert server.take("CloseNotification") == [7]
    server.calls.clear()
    play((mine, theirs), "1 2")
    screen.wait("x_%s played column 2")
    # Tell returns at once, so the provider's leaving is what shows that it has nothing to say.
    session.connect().call(PATH, "org.parlor.Notifier1", "Tell", "ss", TABLE, "moved", name=SEARCH)
    wait_for(lambda: not session.daemon_pid(SEARCH), "the provider to leave")
    assert server.calls == []


def test_gnome_keeps_one_for_each_table(session, other):
    server = stand_in_gnome_notifications(session)
    theirs, _ = link(other, session, GAME, names=(MARKUP, "Guest"))
    theirs.Play("4")
    while "played" not in (call := server.take("AddNotification"))[2]["body"]:
        pass
    assert (call[1], call[2]["body"]) == (TABLE, f"{MARKUP} played column 4, row 1. Your turn.")
    session.parlor("play", TABLE, input="")
    assert server.take("RemoveNotification") == ["org.parlor.Parlor", TABLE]
