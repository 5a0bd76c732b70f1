# SPDX-License-Identifier: LGPL-2.1-or-later
"""A table's methods, properties and signals through a round."""

import random
import time

import pytest

from checks import assert_has, refused, statistics
from harness import NAME, TABLE, BusError, object_path, options
from harness.bus import PROPERTIES
from model import Model, read_history
from puppet import LOSS, WIN_100, WIN_500, play


def test_a_round_by_busctl_alone(session):
    table = (NAME, object_path("four-in-a-row/normal"), TABLE)

    def get(name):
        return session.busctl("get-property", *table, name).stdout.replace('"', "").split()[1:]

    reply = session.busctl("call", *table, "Play", "s", "4").stdout
    assert reply == f'sts "playing" 2 "{get("Moves")[2]}"\n'
    while get("State") == ["playing"]:
        reply = session.busctl("call", *table, "Play", "s", get("LegalMoves")[1]).stdout
    assert reply.startswith(f'sts "{get("State")[0]}" {get("Revision")[0]} ')

    pieces = "".join(get("Board")[1:]).replace(".", "")
    assert len(pieces) == int(get("Moves")[0])
    counts = get("Statistics")
    assert counts[counts.index("played") + 1] == "1"

    late = session.busctl("call", *table, "Play", "s", "4", check=False)
    assert late.returncode != 0 and "GameOver: " in late.stderr


def test_a_table_that_was_never_played(client):
    assert_has(client.table("four-in-a-row/easy"),
               Game="four-in-a-row", Level="easy", Moves=[], LegalMoves=list("1234567"),
               Board=["......."] * 6, Starter=1, ToMove=1, State="playing", Resigned=False,
               WinningCells=[], Score=0, Standing="counted", Statistics=statistics(), Rank="",
               Revision=0, Updated=0, AtStake=False, CanUndo=False, CanRedo=False,
               Achievements=[], RankScores=[("expert", 900), ("pro", 1400)])


def test_play_returns_the_state_the_revision_and_the_answer(solo, duo):
    assert solo.Play("a3") == ("playing", 2, "a1")
    assert solo.PlayAt(2, "b3") == ("playing", 4, "b1")
    assert solo.Play("c3") == ("player1-won", 5, "")
    solo.NewRound()
    assert play(solo, LOSS) == ("player2-won", solo["Revision"], "c1")
    assert duo.Play("b2") == ("playing", 1, "")


def test_a_move_is_read_as_typed_and_kept_as_spelled(client):
    table = client.table("four-in-a-row/two-player")
    for text in ("4", " d ", "D", "４", "Ｄ５", "d6\n"):
        table.Play(text)
    assert_has(table, Moves=["4"] * 6, LegalMoves=list("123567"))


def test_each_table_keeps_its_own_round(client, solo):
    solo.Play("b2")
    client.manager.Select(object_path("puppet/hard"))
    play(client.table("puppet/hard"), WIN_500)
    assert_has(solo, Moves=["b2", "a1"], State="playing", Statistics=statistics())


def test_a_win_with_the_last_cell_is_a_win(solo):
    assert play(solo, WIN_100)[0] == "player1-won"
    assert_has(solo, LegalMoves=[], ToMove=0, Score=100)
    assert sorted(solo["WinningCells"]) == ["b1", "b2", "b3"]


def test_results_follow_the_player_and_not_the_order_of_moves(duo):
    duo.SetUp(options(starter=2))
    assert play(duo, "a1 b1 a2 b2 a3")[0] == "player2-won"
    assert_has(duo, Board=["2..", "21.", "21."], Statistics=statistics(played=1, losses=1))


def test_ultimate_is_drawn_when_no_move_is_left(client):
    table = client.table("ultimate/two-player")
    table.SetUp(options(moves="e6d9a7b2f6g9c8h6f8g5c6i7h2e4e1f2i5i6i9i8h4d2b4f3g7a3b8f5g4c1h3f7i2g6"
                              "c7g3b9e8d6a9b7e3d1h1d3b6f1i3h8a4b5c5g1g2a6i1"))
    assert table.Play("c4")[0] == "drawn"
    assert "playing" not in table["Blocks"]


def test_the_revision_and_its_time_grow_with_every_change(session, duo):
    revision = 0
    for method, *args in [("Play", "a1"), ("Undo",), ("Redo",), ("Resign",), ("Undo",),
                          ("NewRound",), ("NewRound",), ("SetUp", options(moves="a1"))]:
        earliest = time.time_ns() // 1000
        getattr(duo, method)(*args)
        assert earliest <= duo["Updated"] <= time.time_ns() // 1000
        assert duo["Revision"] > revision
        revision = duo["Revision"]
    duo.Hint()
    duo.ClearRecord()
    session.kill_daemon()
    assert duo["Revision"] == revision


def test_set_up_takes_a_starter_and_moves(solo, duo):
    watcher = duo.watch()
    duo.SetUp(options(starter=2, moves="b2,a1 c3"))
    assert_has(duo, Moves=["b2", "a1", "c3"], Starter=2, ToMove=1, Standing="practice")
    assert watcher.take_events() == [("Started", 2)]

    duo.SetUp({})
    duo.SetUp(options(starter=1))
    duo.Play("a1")
    duo.SetUp(options(moves="b2", revision=duo["Revision"]))
    assert_has(duo, Starter=1, ToMove=2)


def test_a_call_that_leaves_the_computer_to_move_returns_after_that_move(solo):
    watcher = solo.watch()
    solo.SetUp(options(starter=2))
    assert_has(solo, Moves=["a1"], Starter=2, ToMove=1)
    solo.SetUp(options(moves="b2"))
    assert_has(solo, Moves=["b2", "a1"], Starter=1, ToMove=1)
    assert watcher.take_events() == [("Started", 2), ("Moved", 1, 2, "a1"),
                                     ("Started", 1), ("Moved", 2, 2, "a1")]
    solo.SetUp(options(starter=2))
    solo.NewRound()
    assert_has(solo, Moves=[], Starter=1)


def test_two_players_take_turns_to_start(session, duo):
    duo.Play("a1")
    duo.NewRound()
    assert duo["Starter"] == 2
    duo.NewRound()
    duo.Resign()
    duo.NewRound()
    assert duo["Starter"] == 2
    duo.Play("a1")
    session.kill_daemon()
    duo.NewRound()
    assert duo["Starter"] == 1


def test_who_resigns(solo, duo):
    solo.Play("b2")
    solo.ResignAt(2)
    assert_has(solo, State="player2-won", Resigned=True, ToMove=0, LegalMoves=[], WinningCells=[],
               Moves=["b2", "a1"])
    duo.Play("b2")
    duo.Resign()
    assert_has(duo, State="player1-won", Resigned=True)


def test_undo_goes_back_to_a_persons_turn(solo, duo):
    play(solo, WIN_500)
    solo.Undo()
    assert_has(solo, Moves=["a3", "a1", "b3", "b1"], State="playing", WinningCells=[], Score=0)
    solo.UndoAt(solo["Revision"])
    assert solo["Moves"] == ["a3", "a1"]
    play(duo, "a1 a2 a3")
    duo.Undo()
    assert_has(duo, Moves=["a1", "a2"], ToMove=1)


def test_undo_after_a_resignation_takes_back_only_that(solo):
    solo.Play("b2")
    solo.Resign()
    watcher = solo.watch()
    solo.Undo()
    assert_has(solo, Moves=["b2", "a1"], State="playing", Resigned=False, CanRedo=False)
    assert watcher.take_events() == [("Undone", 2)]


def test_the_computers_first_move_cannot_be_undone(solo):
    solo.SetUp(options(starter=2))
    assert not solo["CanUndo"]
    with refused("NothingToUndo", solo):
        solo.Undo()


def test_redo_outlives_the_daemon_but_not_a_new_move(session, solo):
    play(solo, "a3 b2")
    solo.Undo()
    solo.Undo()
    session.kill_daemon()
    watcher = solo.watch()
    solo.RedoAt(solo["Revision"])
    assert watcher.take_events() == [("Moved", 1, 1, "a3"), ("Moved", 2, 2, "a1")]
    assert solo["CanRedo"]
    solo.Play("c3")
    with refused("NothingToRedo", solo):
        solo.Redo()


def test_hint_and_analyze_speak_of_the_tables_position(client):
    table = client.table("tic-tac-toe/two-player")
    table.SetUp(options(starter=2, moves="a1 b1 a2 b2"))
    assert table.Hint() == "a3"
    assert table.Analyze({}) == client.game("tic-tac-toe").Analyze("a1 b1 a2 b2", {})


@pytest.mark.parametrize("name", ["puppet/easy", "puppet/two-player"])
def test_random_calls_do_what_the_model_does(session, client, name, full):
    table, model = client.table(name), Model(name)
    watcher = table.watch()
    announced = table.properties()
    chance = random.Random(name)
    for _ in range(5000 if full else 250):
        method, *args = model.random_call(chance)
        try:
            getattr(table, method)(*args)
            error = None
        except BusError as refusal:
            error = refusal.short_name
        assert error == model.apply(method, *args), (method, args, model.events[-12:])

        events = []
        for signal in watcher.take():
            if signal.interface == PROPERTIES:
                announced.update(signal.args[1])
            else:
                events.append((signal.name, *signal.args))
        assert events == model.events, (method, args)
        model.events.clear()

        if chance.random() < 0.02:
            session.kill_daemon()
        assert table.properties() == announced
        assert {key: announced[key] for key in model.properties()} == model.properties()
    assert read_history(table) == model.history
