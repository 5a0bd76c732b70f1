# SPDX-License-Identifier: LGPL-2.1-or-later
"""The rival's table over the bus. daemon/test-ratings.c has its house rules."""

import pytest

from checks import assert_has, raises, refused
from harness import options


def give_up(table):
    table.Play(table["LegalMoves"][0])
    table.Resign()


@pytest.mark.parametrize("game", ["four-in-a-row", "puppet"])
def test_the_rival_follows_the_person_unless_it_is_held(session, client, game):
    table, rules = client.table(f"{game}/rival"), client.game(game)
    weakest, strongest = rules["RivalRange"]
    assert_has(table, Kind="computer", Rating=(1500, 500), Provisional=True, HeldStrength=0)

    first = table["Strength"]
    give_up(table)
    rating = table["Rating"]
    assert rating[0] < 1500 and rating[1] < 500
    session.stop_daemon()
    assert_has(table, Rating=rating, RatingChange=round(rating[0]) - 1500, Strength=first)

    table.NewRound()
    assert_has(table, Starter=2, ToMove=1, Standing="counted", RatingChange=0)
    assert weakest <= table["Strength"] < first

    table.SetUp(options(rating=100_000, starter=1))
    session.stop_daemon()
    give_up(table)
    table.NewRound()
    assert_has(table, Rating=rating, Strength=strongest, HeldStrength=strongest)
    assert [each["Strength"] for each in table.History(0, 9)] == [strongest, first]
    assert [point[1:] for point in rules.ReadProgress()["RivalRatings"]] == [(*rating, True)]

    table.SetUp(options(rating=0, starter=1))
    assert table["HeldStrength"] == 0 and table["Strength"] < first
    table.ClearRecord()
    assert_has(table, Rating=(1500, 500), Strength=first)
    assert rules.ReadProgress()["RivalRatings"] == []


def test_choose_takes_a_rating_for_the_rival_alone(client):
    game = client.game("four-in-a-row")
    weakest, strongest = game["RivalRange"]

    def choose(**given):
        return [game.Choose("rival", "4 1 5 1 6 7 7", options(seed=seed, **given))
                for seed in range(12)]

    assert choose() == choose(rating=weakest) == choose(rating=1)
    assert choose(rating=strongest) == ["3"] * 12 != choose()
    with raises("InvalidArgs"):
        game.Choose("easy", "", options(rating=1500))
    with refused("InvalidArgs", client.table("four-in-a-row/easy")):
        client.table("four-in-a-row/easy").SetUp(options(rating=1500))
