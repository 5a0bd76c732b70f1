# SPDX-License-Identifier: LGPL-2.1-or-later
"""What happens while a search runs."""

import pytest

from checks import assert_has, is_waiting, raises, statistics
from harness import options, wait_for

pytestmark = pytest.mark.threads

ENDLESS = options(time_limit=0)


def test_the_persons_move_goes_out_at_once_and_the_bus_stays_responsive(client, puppet, solo, duo):
    watcher = solo.watch()
    call = puppet.begin_held("choose", solo, "Play", "b2")
    assert watcher.take_events() == [("Moved", 1, 1, "b2")]
    assert_has(solo, Moves=["b2"], ToMove=2)
    duo.Play("a1")
    client.table("tic-tac-toe/easy").Play("a1")
    assert is_waiting(call)
    puppet.release("hold-choose")
    assert call.result() == ("playing", 2, "a1")


@pytest.mark.parametrize("call, state, moves", [
    (("Undo",), "playing", []),
    (("NewRound",), "playing", []),
    (("SetUp", options(moves="c3 c2")), "playing", ["c3", "c2"]),
    (("Resign",), "player2-won", ["b2"]),
], ids=["Undo", "NewRound", "SetUp", "Resign"])
def test_a_change_stops_the_computer(session, puppet, solo, call, state, moves):
    play = puppet.begin_held("choose", solo, "Play", "b2")
    getattr(session.connect().table("puppet/easy"), call[0])(*call[1:])
    assert play.result() == (state, solo["Revision"], "")
    puppet.wait("choose stopped")
    session.stop_daemon()
    assert_has(solo, State=state, Moves=moves)


def test_a_late_move_does_not_land_on_a_changed_board(session, puppet, solo):
    puppet.pull("deaf")
    stale = puppet.begin_held("choose", solo, "Play", "b2")
    solo.Undo()
    assert stale.result()[2] == ""
    fresh = solo.begin("Play", "a1")
    assert solo["Moves"] == ["a1"]
    puppet.release("hold-choose")
    assert fresh.result()[2] == "b1"
    puppet.wait("choose stopped")
    session.stop_daemon()
    assert solo["Moves"] == ["a1", "b1"]


def test_the_computer_moves_though_the_caller_has_left(session, puppet, solo):
    caller = session.connect()
    puppet.begin_held("choose", caller.table("puppet/easy"), "Play", "b2")
    watcher = solo.watch()
    name = caller.connection.get_unique_name()
    caller.close()
    wait_for(lambda: not solo.client.call_bus("NameHasOwner", "s", name))
    assert solo["ToMove"] == 2
    puppet.release("hold-choose")
    watcher.wait("Moved", 2, 2, "a1")


def test_undoing_a_resignation_on_the_computers_turn_gets_its_move(puppet, solo):
    puppet.begin_held("choose", solo, "Play", "b2")
    solo.Resign()
    puppet.release("hold-choose")
    solo.Undo()
    assert_has(solo, Moves=["b2", "a1"], ToMove=1, Statistics=statistics(played=1, losses=1))


def test_redoing_a_move_that_had_no_answer_gets_one(puppet, solo):
    puppet.begin_held("choose", solo, "Play", "b2")
    solo.Undo()
    puppet.release("hold-choose")
    solo.Redo()
    assert_has(solo, Moves=["b2", "a1"], ToMove=1)


@pytest.mark.parametrize("call", [("Hint",), ("Analyze", ENDLESS)], ids=["Hint", "Analyze"])
def test_help_for_an_older_position_is_dropped_and_not_counted(puppet, solo, call):
    puppet.pull("deaf")
    help = puppet.begin_held("analyze", solo, *call)
    assert solo["Standing"] == "counted"
    solo.Play("b2")
    puppet.release("hold-analyze")
    with raises("Stale"):
        help.result()
    puppet.wait("analyze stopped")
    assert solo["Standing"] == "counted"


@pytest.mark.parametrize("search, remote, call", [
    ("choose", "game", ("Choose", "easy", "", {})),
    ("analyze", "game", ("Analyze", "", ENDLESS)),
    ("analyze", "game", ("Review", 1, "a1 a2", ENDLESS)),
    ("analyze", "table", ("Analyze", ENDLESS)),
], ids=["Choose", "Analyze", "Review", "Table.Analyze"])
def test_a_search_stops_when_its_caller_leaves(session, puppet, solo, search, remote, call):
    caller = session.connect()
    remote = caller.game("puppet") if remote == "game" else caller.table("puppet/easy")
    puppet.begin_held(search, remote, *call)
    caller.close()
    puppet.wait(f"{search} stopped")
    session.stop_daemon()
    assert solo["Standing"] == "counted"


def test_progress_and_cancel_are_the_callers_alone(session, client, puppet):
    other = session.connect()
    own, others = client.manager.watch(), other.manager.watch()
    call = puppet.begin_held("analyze", client.game("puppet"), "Analyze", "",
                             options(time_limit=0, token=7))
    _, fraction, work = own.wait("Progress", 7).args
    assert fraction < 0 < work

    other.manager.Cancel(7)
    client.manager.Cancel(8)
    assert others.take() == [] and not call.done
    client.manager.Cancel(7)
    with raises("Cancelled"):
        call.result()
    puppet.wait("analyze stopped")

    puppet.release("hold-analyze")
    own.take()
    client.game("puppet").Analyze("", {})
    assert own.take() == []
    client.game("puppet").Analyze("", options(token=9))
    assert own.take_events()[-1] == ("Progress", 9, 1.0, 1)


def test_a_flood_of_searches_is_capped_and_holds_up_nobody(session, puppet, solo):
    puppet.pull("hold-analyze")
    flooder = session.connect()
    calls = [flooder.game("puppet").begin("Analyze", "", ENDLESS) for _ in range(64)]
    extra = [flooder.game("puppet").begin("Analyze", "", ENDLESS) for _ in range(64)]
    with raises("LimitsExceeded"):
        extra[-1].result()
    assert not any(call.done for call in calls)

    assert solo.Play("b2")[2] == "a1"
    assert flooder.table("puppet/hard").Play("b2")[2] == "a1"
    assert solo.client.game("puppet").Choose("easy", "", {}) == "a1"
    assert solo.client.table("tic-tac-toe/two-player").Hint()

    flooder.close()
    wait_for(lambda: puppet.count("analyze stopped") == puppet.count("analyze began"))
    puppet.release("hold-analyze")
    assert solo.Hint() == "b1"


def test_real_engines_search_side_by_side(client):
    values = options(time_limit=30, threads=2)
    calls = [call for name in ("four-in-a-row", "ultimate", "qubic") for call in (
        client.game(name).begin("Analyze", "", {**values, **options(book=False)}),
        client.game(name).begin("Choose", "hard", "", values))]
    assert all(call.result() for call in calls)
