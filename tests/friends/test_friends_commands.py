# SPDX-License-Identifier: LGPL-2.1-or-later
"""Playing a friend with commands, and from the library."""

import json
import re
import subprocess

from cli.cli_helpers import Lines, refusal
from friends.pair import MARKUP, allow_link, invite, link, play, remote, settle
from harness import wait_for
from harness.examples import left_to
from harness.friends import LOOPBACK, find_free_address, forbid_link

GAME = "four-in-a-row"


def test_a_round_from_the_invitation_to_the_leaving(session, other):
    address = find_free_address()
    printed = session.parlor("invite", GAME, "--address", address, "--name", MARKUP).stdout
    assert re.fullmatch(rf"parlor:1/{GAME}/{address}/\S+\n", printed)
    assert "No friend has joined" in refusal(session, "move", "4")
    assert "No round has been finished" in refusal(session, "review")
    assert "your own invitation" in refusal(session, "join", printed)
    assert "not a whole invitation" in refusal(other, "join", printed[:-9])
    waiting = session.spawn(["parlor", "wait", "--json"])

    joined = other.parlor("join", "-", "--name", "Guest", input=f"Shall we? “{printed}”").stdout
    assert f"{MARKUP}’s turn" in joined and f"{MARKUP} is connected" in joined
    assert json.loads(waiting.communicate()[0])["to-move"] == 1
    assert refusal(other, "move", "4") == f"parlor: {MARKUP} has not moved yet.\n"

    assert "You played column 4" in session.parlor("move", "4").stdout
    assert f"{MARKUP} played column 4" in other.parlor("wait").stdout
    record = other.parlor("export").stdout
    assert '"<b>&\\"x_%s"]' in record
    for command in ["hint"], ["threats"], ["analyze", "4"], ["review", "--file", "-"]:
        assert "are off in a round with a friend" in refusal(other, *command, input=record)

    assert session.parlor_json("undo")["friend"]["asker"] == 1
    assert "No friend has asked" in refusal(session, "allow")
    settle(remote(session, GAME))
    assert other.parlor_json("allow")["moves"] == []
    assert session.parlor_json("wait")["moves"] == []
    session.parlor("move", "3")
    assert "time is up" in refusal(session, "wait", "--timeout=1")

    assert "counts as a loss" in session.parlor("leave", GAME).stderr
    wait_for(lambda: remote(other, GAME)["Friend"]["Link"] == "left", "the news")
    assert refusal(other, "wait") == f"parlor: {MARKUP} has left.\n"
    assert len(other.parlor_json("review")) == 1


def test_status_and_watch_follow_the_link(session, other, nowhere):
    theirs, mine = link(other, session, GAME, names=("Guest", "Host"))
    play((mine, theirs), "1")
    status = Lines(session.spawn(["parlor", "status", "-f", "--json", "-t", f"{GAME}/remote"]))
    watch = Lines(session.spawn(["parlor", "watch", "-t", f"{GAME}/remote"]))
    assert json.loads(status.next())["friend"]["link"] == "connected"
    watch.until("Your turn")

    forbid_link(other)
    watch.until("Guest is not connected")
    mine.Play("4")
    assert "Guest is not connected" in status.until('"delivered":false')
    assert "Your move is saved, and waits" in session.parlor("show", f"{GAME}/remote").stdout
    assert "firewall" in refusal(session, "reach", GAME, "--address", nowhere)
    assert "needs parlor-link" in refusal(other, "invite", "qubic", "--address", LOOPBACK)

    allow_link(other)
    watch.until("Guest is connected")
    play((mine, theirs), "5")
    mine.Undo()
    settle(mine)
    other.parlor("decline", GAME)
    watch.until("Guest declined")


def test_the_script_of_the_documentation(session, other):
    script, = left_to(__file__, "docs/developer/scripting.md")
    mine = remote(session, "tic-tac-toe")
    bot = other.spawn(["sh", "-ec", script], stdin=subprocess.PIPE)
    bot.stdin.write(invite(session, "tic-tac-toe"))
    bot.stdin.close()
    for move in "c1", "c2", "c3":
        wait_for(lambda: mine["ToMove"] == 1, "the script's move")
        mine.Play(move)
    wait_for(lambda: bot.poll() is not None, "the script to end")
    assert (bot.returncode, mine["State"]) == (0, "player1-won")


def test_the_library(session, other, nowhere):
    script = f"""
import gi, sys
gi.require_version("Parlor", "1.0")
from gi.repository import GLib, Parlor
client = Parlor.Client.new_sync()
invitation = client.inspect_sync(sys.argv[1])
print(invitation.get_game_id(), invitation.get_addresses()[0].split(":")[0])
table = client.join_sync(sys.argv[1], None)
print(table.props.kind.value_nick, table.get_occupant(2).value_nick,
      table.props.friend.get_link().value_nick, table.get_cost(Parlor.Action.ADVICE).value_nick,
      table in list(client.get_game("{GAME}").get_tables()))
table.leave_sync()
try:
    client.join_sync(sys.argv[1], "{nowhere}")
except GLib.Error as error:
    print(Parlor.Error(error.code).value_nick, table.props.friend.is_linked())
"""
    assert session.run(["python3", "-c", script, invite(other, GAME)]).stdout.splitlines() == [
        f"{GAME} {LOOPBACK}", "remote friend connected forbidden False", "unreachable False"]
