# SPDX-License-Identifier: LGPL-2.1-or-later
"""Two people play, each through their own service."""

import contextlib
import os
import random
import signal
import sqlite3

import pytest

from harness import options, wait_for
from harness.friends import LINK, befriend, find_free_address
from link_checks import assert_mirrored, refusal, tally

GAME = "tic-tac-toe"


def play(people, moves, game=GAME):
    for move in moves.split():
        mover = next(each for each in people if each.table(game)["ToMove"] == 1)
        mover.table(game).Play(move)
        mover.wait(game, Delivered=True)


@contextlib.contextmanager
def apart(person):
    """Nothing passes meanwhile, so whatever the two do crosses."""
    pid = person.session.daemon_pid(LINK)
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_without_a_friend_nothing_plays_and_nothing_runs(inviter):
    table = inviter.table(GAME)
    assert (table["Kind"], table["Seats"], table["ToMove"], table["Friend"]["Link"]) == \
        ("remote", ["person", "friend"], 0, "none")
    for call, *args in [(table.Play, "b2"), (table.Resign,), (table.Undo,), (table.NewRound,),
                        (table.Hint,), (table.Leave,), (table.AnswerUndo, True),
                        (inviter.client.table(f"{GAME}/easy").Leave,)]:
        assert refusal(call, *args) == "NotAllowed"
    assert inviter.session.daemon_pid(LINK) is None


def test_a_round_a_rematch_and_the_tally(inviter, joiner):
    inviter.table(GAME).SetNames("<b>민지</b>", "")
    first, second = befriend(inviter, joiner, GAME)
    assert first["Friend"]["Link"] == second["Friend"]["Link"] == "connected"
    assert second["Names"][1] == "<b>민지</b>" and first["Names"][1] == second["Names"][0] != ""
    assert refusal(second.SetNames, "Me", "You") == "NotAllowed"
    assert refusal(second.Play, "b2") == "NotYourTurn"
    assert refusal(first.SetUp, options(moves="b2")) == "NotAllowed"

    watcher = second.watch()
    assert first.Play("a1")[2] == ""
    watcher.wait("Moved", 1, 2, "a1")
    for table in first, second:
        assert table["Costs"]["advice"] == "forbidden"
        assert {refusal(table.Hint), refusal(table.Overlay), refusal(table.Analyze, {})} == \
            {"NotAllowed"}

    play([inviter, joiner], "b1 a2 b2 a3")
    watcher.wait("Ended", "player2-won")
    assert (tally(first), refusal(first.Undo)) == ([1, 0, 0], "GameOver")
    assert_mirrored(first, second)

    second.NewRound()
    assert (second["Moves"], second["ToMove"]) == ([], 1)
    inviter.wait(GAME, Moves=[], Starter=2)
    play([inviter, joiner], "b2")
    assert first["Costs"]["new-round"] == "loss"
    first.NewRound()
    assert (first["Moves"], first["ToMove"], tally(first)) == ([], 1, [1, 1, 0])
    joiner.wait(GAME, Moves=[])
    assert_mirrored(first, second)


def test_a_round_of_every_game(inviter, joiner):
    chance = random.Random(1)
    games = [inviter.client.call(path, "org.freedesktop.DBus.Properties", "Get", "ss",
                                 "org.parlor.Games1.Game", "Id")
             for path in inviter.client.manager["Games"]]
    for game in games:
        first, second = befriend(inviter, joiner, game)
        while legal := first["LegalMoves"] or second["LegalMoves"]:
            # The starter fills a line, so that a large board is soon decided.
            move = legal[0] if first["ToMove"] == 1 else chance.choice(legal)
            play([inviter, joiner], move, game)
        assert first["State"] != "playing"
        assert_mirrored(first, second)
    assert len(games) > 10 and len(inviter.listening()) == 1


def test_an_outside_plugin_is_played_too(inviter, joiner, build):
    for person in inviter, joiner:
        person.session.add_plugins(build.file("tests/service/puppet.so"))
    first, second = befriend(inviter, joiner, "puppet")
    while legal := first["LegalMoves"]:
        play([inviter, joiner], legal[0], "puppet")
    assert first["State"] != "playing"
    assert_mirrored(first, second)


def test_taking_back_needs_consent(inviter, joiner):
    first, second = befriend(inviter, joiner, GAME)
    assert refusal(first.Undo) == refusal(second.AnswerUndo, True) == "NothingToUndo"
    play([inviter, joiner], "a1 b1")

    assert first["Costs"]["undo"] == "consent"
    first.Undo()
    assert refusal(first.Undo) == refusal(first.AnswerUndo, True) == "NothingToUndo"
    joiner.wait(GAME, Asker=2, Moves=["a1", "b1"], CanUndo=False)
    assert refusal(second.Undo) == "NotAllowed"
    second.AnswerUndo(False)
    inviter.wait(GAME, Asker=0, Moves=["a1", "b1"])

    first.Undo()
    joiner.wait(GAME, Asker=2)
    first.AnswerUndo(False)
    joiner.wait(GAME, Asker=0, Moves=["a1", "b1"])

    watcher = first.watch()
    first.Undo()
    joiner.wait(GAME, Asker=2)
    second.AnswerUndo(True)
    watcher.wait("Undone", 0)
    assert (first["ToMove"], first["CanRedo"], first["Standing"]) == (1, False, "counted")
    play([inviter, joiner], "b2")
    assert_mirrored(first, second)


def test_requests_that_cross_are_settled_alike(inviter, joiner):
    first, second = befriend(inviter, joiner, GAME)
    people = [inviter, joiner]

    def cross(before, acts, state, resigned, moves):
        # The inviter starts each time.
        while first["Starter"] != 1 or first["Moves"]:
            play(people, "" if first["Moves"] else "b2")
            first.NewRound()
            for each in people:
                each.wait(GAME, Moves=[], State="playing")
        play(people, before)
        acts()
        for each in people:
            each.wait(GAME, Delivered=True)
        assert (first["State"], first["Resigned"], first["Moves"]) == \
            (state, resigned, moves.split())
        assert_mirrored(first, second)

    def at_once(*calls):
        def acts():
            with apart(joiner):
                for call, *args in calls:
                    call(*args)
        return acts

    def move_against_consent():
        first.Undo()
        joiner.wait(GAME, Asker=2)
        at_once((first.Play, "c3"), (second.AnswerUndo, True))()

    drawn = "a1 b1 c1 b2 a2 a3 b3 c2 c3"
    cross("a1 b1", at_once((first.Play, "c3"), (second.Resign,)), "player1-won", True, "a1 b1 c3")
    cross(drawn[:-3], at_once((first.Play, "c3"), (second.Resign,)), "drawn", False, drawn)
    cross("a1", at_once((first.Resign,), (second.Resign,)), "player2-won", True, "a1")
    cross("a1", at_once((first.Undo,), (second.Play, "b2")), "playing", False, "a1 b2")
    assert first["Friend"]["Asker"] == 0
    cross("a1 b1", move_against_consent, "playing", False, "a1 b1 c3")
    cross("a1 b1", at_once((first.Undo,), (second.Undo,)), "playing", False, "a1 b1")
    assert (first["Friend"]["Asker"], second["Friend"]["Asker"]) == (1, 2)


def test_moves_wait_on_disk_until_both_are_back(inviter, joiner):
    first, second = befriend(inviter, joiner, GAME)
    play([inviter, joiner], "a1 b1 a2 b2")

    def switch_off(person):
        person.session.add_service(LINK, "/bin/false")
        person.session.kill_daemon(name=LINK)

    switch_off(joiner)
    inviter.wait(GAME, Link="away", Trouble="")
    joiner.wait(GAME, Link="away", Trouble="no-link")
    first.Play("a3")
    first.NewRound()
    assert (first["Friend"]["Delivered"], first["Friend"]["NextRound"], tally(first)) == \
        (False, True, [0, 0, 0])

    switch_off(inviter)
    for person in inviter, joiner:
        person.set_link_args()
        person.session.restart_daemon()
    for person in inviter, joiner:
        person.wait(GAME, Link="connected", Trouble="", Moves=[], NextRound=False)
    assert tally(first) == [1, 0, 0]
    assert_mirrored(first, second)


def test_leaving_resigns_and_closes_everything(inviter, joiner):
    first, second = befriend(inviter, joiner, GAME)
    play([inviter, joiner], "a1")
    wait_for(joiner.listening, "the joiner to listen")
    assert all(place.startswith("127.0.0.1:") for place in inviter.listening() + joiner.listening())

    second.Leave()
    inviter.wait(GAME, Link="left", State="player1-won", Resigned=True)
    assert_mirrored(first, second)
    assert refusal(first.NewRound) == "NotAllowed"
    for person in inviter, joiner:
        wait_for(lambda: not person.listening(), "the port to close")

    befriend(joiner, inviter, GAME)
    assert (tally(first), len(first.History(0, 10)), second["ToMove"]) == ([0, 0, 0], 1, 1)
    first.Leave()
    for person in inviter, joiner:
        wait_for(lambda: person.session.daemon_pid(LINK) is None, "parlor-link to leave")


@pytest.mark.parametrize("invites_again", [False, True])
def test_a_friend_who_left_meanwhile_has_resigned(inviter, joiner, invites_again):
    first, second = befriend(inviter, joiner, GAME)
    if not invites_again:
        inviter.invite("qubic")
    play([inviter, joiner], "a1")
    pid = inviter.session.daemon_pid(LINK)
    os.kill(pid, signal.SIGSTOP)
    first.Leave()
    os.kill(pid, signal.SIGKILL)

    if invites_again:
        wait_for(lambda: inviter.session.daemon_pid(LINK) != pid, "parlor-link to be gone")
        inviter.address = find_free_address()
        befriend(inviter, joiner, GAME)
    else:
        joiner.wait(GAME, Link="left", State="player1-won")
    assert second.History(0, 10)[0]["Resigned"]
    assert_mirrored(first, second)


def test_a_restored_backup_is_no_way_to_take_back(inviter, joiner, tmp_path):
    first, second = befriend(inviter, joiner, GAME)
    play([inviter, joiner], "a1")
    joiner.client.manager.Backup(str(tmp_path / "backup"))
    play([inviter, joiner], "b1 a2")
    joiner.client.manager.Restore(str(tmp_path / "backup"))
    for person in inviter, joiner:
        person.wait(GAME, Trouble="mismatch")
    assert first["Moves"] == ["a1", "b1", "a2"]
    first.Leave()
    assert tally(first) == [0, 0, 0]


def test_a_damaged_link_sets_the_round_aside(inviter):
    inviter.invite(GAME)
    inviter.session.stop_daemon(LINK)
    inviter.session.stop_daemon()
    with contextlib.closing(sqlite3.connect(inviter.session.saves)) as saves, saves:
        saves.execute("UPDATE tables SET friendship = substr(friendship, 1, 40)")
    assert inviter.table(GAME)["Friend"]["Link"] == "none"
    assert [notice[1:] for notice in inviter.client.manager["Notices"]] == \
        [("round-set-aside", f"{GAME}/remote")]
