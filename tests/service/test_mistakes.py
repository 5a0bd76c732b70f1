# SPDX-License-Identifier: LGPL-2.1-or-later
"""The reviews that the service makes by itself, and the mistakes that return as puzzles."""

import time

import pytest

from checks import raises
from harness import options, wait_for
from harness.processes import children
from saves import repeat_last_round, run_sql

DAY = 86_400_000_000


@pytest.fixture
def client(session):
    return session.connect()


@pytest.fixture
def puzzles(client):
    return client.table("tic-tac-toe/puzzle")


def lose(client, **set_up):
    """Answers the centre at an edge, unless that is among the moves that are set up."""
    table = client.table("tic-tac-toe/perfect")
    table.SetUp(options(starter=2, **{"moves": "b2", **set_up}))
    if table["Moves"] == ["b2"]:
        table.Play("b1")
    while table["State"] == "playing":
        table.Play(client.game("tic-tac-toe").Choose("perfect", " ".join(table["Moves"]), {}))
    assert table["State"] == "player2-won"
    return table


def await_reviews(client):
    game = client.game("tic-tac-toe")
    wait_for(lambda: game.ReadProgress()["Unreviewed"] == 0, "the reviews")
    return game.ReadProgress()


def test_a_mistake_returns_at_growing_intervals_until_it_is_solved(session, client, puzzles):
    lose(client)
    for days in (1, 2, 4):
        puzzles.SetUp(options(source="mistake"))
        assert puzzles["Moves"] == ["b2"]
        assert (puzzles["Puzzle"]["Source"], puzzles["Puzzle"]["Rated"]) == ("mistake", False)
        puzzles.Play("b1")
        with raises("NoPuzzle"):
            puzzles.SetUp(options(source="mistake"))
        session.stop_daemon()
        [(due,)] = run_sql(session.saves, "SELECT due FROM mistakes")
        assert round((due - time.time() * 1e6) / DAY) == days
        run_sql(session.saves, "UPDATE mistakes SET due = due - ?", days * DAY)

    puzzles.SetUp(options(source="mistake"))
    while puzzles["ToMove"] == 1:
        puzzles.Play(client.game("tic-tac-toe").Choose("perfect", " ".join(puzzles["Moves"]), {}))
    assert (puzzles["Puzzle"]["Result"], puzzles["Rating"]) == ("solved", (1500, 500))
    assert await_reviews(client)["Mistakes"] == 0
    puzzles.NewRound()
    assert puzzles["Puzzle"]["Source"] == "collection"


def test_moves_that_were_set_up_are_not_blamed(client):
    lose(client, moves="b2 b1")
    assert await_reviews(client)["Mistakes"] == 0
    table = lose(client)
    progress = await_reviews(client)
    assert (progress["Mistakes"], progress["MistakesDue"]) == (1, 1)
    blameless, own = progress["Rounds"]
    assert (own["Id"], own["Level"]) == (table.History(0, 1)[0]["Id"], "perfect")
    assert own["Accuracy"] < blameless["Accuracy"] == 100

    table.ClearRecord()
    assert [await_reviews(client)[key] for key in ("Rounds", "Mistakes")] == [[], 0]


def test_a_round_is_reviewed_unasked_and_then_the_service_rests(session, client):
    lose(client)
    wait_for(lambda: run_sql(session.saves, "SELECT 1 FROM mistakes"), "the review")
    wait_for(lambda: not children(session.daemon_pid()), "the hosts to leave")


def test_only_recent_rounds_are_taken_up_later(session, client):
    lose(client)
    session.stop_daemon()
    repeat_last_round(session, 30)
    assert [each["Id"] for each in await_reviews(client)["Rounds"]] == list(range(11, 31))


@pytest.mark.parametrize("way", ["restore", "salvage"])
def test_progress_comes_back_whole(session, client, puzzles, way):
    rival = client.table("tic-tac-toe/rival")
    rival.SetNames("Ann", "")
    rival.Play("b2")
    rival.Resign()
    lose(client)
    puzzles.Resign()
    puzzles.SetUp(options(source="mistake"))

    def look():
        ignored = {"Revision": 0}
        return await_reviews(client), rival.properties() | ignored, puzzles.properties() | ignored

    before = look()
    assert all(before[0][key] for key in before[0] if key != "Unreviewed")
    if way == "restore":
        client.manager.Backup(str(session.home / "backup.db"))
        puzzles.NewRound()
        puzzles.ClearRecord()
        rival.ClearRecord()
        assert look() != before
        client.manager.Restore(str(session.home / "backup.db"))
    else:
        session.stop_daemon()
        with open(session.saves, "r+b") as file:
            file.write(b"\xa5" * 4096)
    assert look() == before
